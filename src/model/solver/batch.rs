//! Solve all: every board of a text, and the table of their answers.

use std::sync::Arc;

use super::{Message, Setup};
use crate::{
    generator::csv::{Csv, as_text},
    model::{Context, WorkId},
    puzzle_core::{Goal, Metric, Puzzle, words::grouped},
    reading::Listed,
    solver::MOST_PLACES_WITH_TABLES,
    worker::{
        Work,
        protocol::{Failure, Options, Priority, Report, Status},
    },
};

/// The boards of one request. Each of its messages costs a look at all of them.
const BOARDS_AT_A_TIME: usize = 100;

/// More time than this would seldom prove a board that has no tables.
const MILLIS_WITHOUT_TABLES: u32 = 1000;

const HEADINGS: [&str; 10] = [
    "number",
    "line",
    "board",
    "goal",
    "state",
    "length",
    "lower_bound",
    "moves",
    "note",
    "metric",
];

pub struct Batch {
    boards: Arc<Vec<Listed>>,
    /// For the boards that name none.
    goal: Goal,
    metric: Metric,
    rows: Vec<Option<Row>>,
    done: usize,
    /// The request under way, with the rows that it is for.
    running: Option<(WorkId, Vec<usize>)>,
    failure: Option<Failure>,
}

/// What came of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Solved {
        moves: String,
        /// In the batch's metric, like the bound.
        length: usize,
        lower_bound: usize,
    },
    /// With a goal that it can reach.
    Unsolvable(Goal),
    Invalid(String),
}

impl Row {
    /// As the command line and `data-state` word it.
    pub fn state(&self) -> &'static str {
        match self {
            Self::Solved { length, lower_bound, .. } if length <= lower_bound => "shortest",
            Self::Solved { .. } => "unproven",
            Self::Unsolvable(_) => "unsolvable",
            Self::Invalid(_) => "invalid",
        }
    }

    pub fn length(&self) -> Option<usize> {
        if let Self::Solved { length, .. } = self { Some(*length) } else { None }
    }

    pub fn remark(&self) -> String {
        match self {
            Self::Solved { length, lower_bound, .. } if length <= lower_bound => "Shortest".into(),
            Self::Solved { lower_bound, .. } => {
                format!("At least {}", grouped(*lower_bound as u64))
            }
            Self::Unsolvable(goal) => format!("Impossible. It can reach the goal {goal}."),
            Self::Invalid(cause) => cause.clone(),
        }
    }
}

impl Batch {
    pub(super) fn new(setup: &Setup) -> Self {
        let boards = Arc::clone(setup.listed());
        let rows = vec![None; boards.len()];
        Self {
            boards,
            goal: setup.page_goal().clone(),
            metric: setup.metric(),
            rows,
            done: 0,
            running: None,
            failure: None,
        }
    }

    /// Whether it still answers what the page holds.
    pub(super) fn is_for(&self, setup: &Setup) -> bool {
        Arc::ptr_eq(&self.boards, setup.listed())
            && self.goal == *setup.page_goal()
            && self.metric == setup.metric()
    }

    pub(super) fn work(&self) -> Option<WorkId> {
        self.running.as_ref().map(|(work, _)| *work)
    }

    pub fn rows(&self) -> &[Option<Row>] {
        &self.rows
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.rows.len()
    }

    pub fn progress(&self) -> String {
        let [done, all] = [self.done, self.rows.len()].map(|count| grouped(count as u64));
        match self.failure {
            _ if self.is_finished() => format!("All {all} boards are done."),
            _ if self.is_running() => format!("{done} of {all} boards done…"),
            Some(failure) => format!("{failure} {done} of {all} boards are done."),
            None => format!("Stopped with {done} of {all} boards done."),
        }
    }

    /// One line for each board. The solver reads it back. Lengths in pushes say so in a last column.
    pub fn csv(&self) -> String {
        let columns = HEADINGS.len() - usize::from(self.metric == Metric::Tiles);
        let mut csv = Csv::new(&HEADINGS[..columns]);
        for (index, (listed, row)) in self.boards.iter().zip(&self.rows).enumerate() {
            let (length, bound, moves, note) = match row {
                Some(Row::Solved { moves, length, lower_bound }) => {
                    (length.to_string(), lower_bound.to_string(), moves.as_str(), String::new())
                }
                other => {
                    let note = other.as_ref().map(Row::remark).unwrap_or_default();
                    (String::new(), String::new(), "", note)
                }
            };
            let cells: [&str; _] = [
                &(index + 1).to_string(),
                &listed.line.to_string(),
                &listed.board.as_ref().map(ToString::to_string).unwrap_or_default(),
                &listed.goal.as_ref().unwrap_or(&self.goal).to_string(),
                row.as_ref().map_or("waiting", Row::state),
                &length,
                &bound,
                moves,
                &as_text(&note),
                &self.metric.to_string(),
            ];
            csv.row(&cells[..columns]);
        }
        csv.finish()
    }

    pub(super) fn stop(&mut self, cx: &mut Context<Message>) {
        self.running = None;
        cx.announce(Message::Finding(self.progress()));
    }

    /// Hands out the next boards that are still to do.
    pub(super) fn go_on(&mut self, cx: &mut Context<Message>) {
        let (mut indices, mut puzzles) = (Vec::new(), Vec::<(Puzzle, _)>::new());
        let has_tables = |puzzle: &Puzzle| puzzle.size().places() <= MOST_PLACES_WITH_TABLES;
        for index in 0..self.rows.len() {
            if self.rows[index].is_some() {
                continue;
            }
            match self.puzzle(index) {
                Err(cause) => self.finish(index, Row::Invalid(cause)),
                Ok(puzzle)
                    if puzzles
                        .first()
                        .is_some_and(|it| has_tables(&it.0) != has_tables(&puzzle)) => {}
                Ok(puzzle) => {
                    indices.push(index);
                    puzzles.push((puzzle, None));
                }
            }
            if indices.len() == BOARDS_AT_A_TIME {
                break;
            }
        }
        self.failure = None;
        let Some((first, _)) = puzzles.first() else { return self.stop(cx) };
        let millis =
            if has_tables(first) { Options::default().millis } else { MILLIS_WITHOUT_TABLES };
        let options = Options { priority: Priority::Background, millis };
        self.running = Some((cx.start(Work::Solve(puzzles, self.metric, options)), indices));
    }

    pub(super) fn receive(&mut self, position: usize, report: Report, cx: &mut Context<Message>) {
        let Some((_, indices)) = &self.running else { return };
        let (index, indices) = (indices[position], indices.clone());
        let row = match (report.status, report.answer, self.puzzle(index)) {
            (Status::Failed(failure), ..) => {
                self.failure = Some(failure);
                return self.stop(cx);
            }
            (Status::Unsolvable, _, Ok(puzzle)) => Row::Unsolvable(puzzle.reachable_goal()),
            (Status::Shortest | Status::TimeUp, Some(answer), _) => Row::Solved {
                moves: answer.moves.to_string(),
                length: answer.length(),
                lower_bound: answer.lower_bound,
            },
            _ => return,
        };
        self.finish(index, row);
        if indices.iter().all(|&index| self.rows[index].is_some()) {
            self.go_on(cx);
        }
    }

    fn finish(&mut self, index: usize, row: Row) {
        self.done += usize::from(self.rows[index].replace(row).is_none());
    }

    fn puzzle(&self, index: usize) -> Result<Puzzle, String> {
        let Listed { board, goal, note, .. } = &self.boards[index];
        let board = board.clone().ok_or_else(|| note.clone())?;
        Puzzle::new(board, goal.as_ref().unwrap_or(&self.goal)).map_err(|error| error.to_string())
    }
}
