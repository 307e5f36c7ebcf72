//! From the text to a finding: its boards, a scramble, or a grid that is still being typed.

use std::sync::Arc;

use super::{Finding, Grid, Setup};
use crate::{
    link::GoalScope,
    puzzle_core::{
        Board, Goal,
        words::{counted, grouped},
    },
    reading::{Listed, Way, slidysim::holds_link},
};

impl Setup {
    /// The boards of the text, which is often just one.
    pub fn listed(&self) -> &Arc<Vec<Listed>> {
        &self.listed
    }

    pub fn picked(&self) -> usize {
        self.picked
    }

    /// Turns to another of the text's boards.
    pub fn pick(&mut self, index: usize) {
        if index < self.listed.len() {
            self.forget_boards_goal();
            self.take_listed(index);
            self.note_as_typed();
        }
    }

    /// Takes the boards of a long text. The text box holds only the one that is picked.
    pub fn set_list(&mut self, listed: Vec<Listed>) {
        (self.listed, self.is_text_long, self.way) = (Arc::new(listed), true, None);
        self.pick(0);
    }

    /// Whether the text holds a replay link that a worker has yet to unpack.
    pub fn awaits_unpacking(&self) -> bool {
        self.unpacked_text().is_none() && holds_link(&self.text)
    }

    pub fn set_unpacked(&mut self, listed: Vec<Listed>) {
        self.unpacked = Some((self.text.clone(), Arc::new(listed)));
        self.read(None);
        self.note_as_typed();
    }

    fn unpacked_text(&self) -> Option<&Arc<Vec<Listed>>> {
        self.unpacked.as_ref().filter(|(text, _)| *text == self.text).map(|(_, listed)| listed)
    }

    /// Of just two boards, the second may be meant as the goal.
    pub fn second_as_goal(&self) -> Option<Goal> {
        let [first, second] = &self.listed[..] else { return None };
        let (start, end) = first.board.as_ref().zip(second.board.as_ref())?;
        let is_open = first.goal.is_none() && second.goal.is_none() && start.size() == end.size();
        Some(Goal::of(end)).filter(|goal| is_open && *goal != self.goal)
    }

    /// What a scramble in a new text would start from.
    pub fn solved_for_next_text(&self) -> Board {
        self.solved(&self.page_goal)
    }

    pub(super) fn solved(&self, goal: &Goal) -> Board {
        let usual = || Goal::default().board(self.chosen_size);
        goal.board(self.chosen_size).or_else(|_| usual()).expect("a named goal has every size")
    }

    pub(super) fn read(&mut self, way: Option<Way>) {
        (self.listed, self.picked, self.way) = (Arc::default(), 0, None);
        (self.grid, self.is_text_long) = (Grid::blank(self.chosen_size), false);
        let unpacked = self.unpacked_text().cloned();
        let listed =
            unpacked.unwrap_or_else(|| Listed::all_in(&self.text, self.chosen_size).into());
        let has_board = listed.iter().any(|listed| listed.board.is_some());
        let mut faulty_grid = Grid::read_back(&self.text).filter(|_| !has_board);
        if self.text.trim().is_empty() || self.awaits_unpacking() {
            self.finding = Finding::Nothing;
        } else if let Some(grid) = faulty_grid.take_if(|grid| grid.blanks() > 0) {
            self.await_rest(grid);
        } else if !has_board
            && let Some((scrambled, way)) =
                Listed::scrambled(&self.text, &self.solved(&self.goal), way)
        {
            self.way = way;
            self.take(scrambled);
        } else {
            self.listed = listed;
            self.take_listed(0);
            // The reader's sketch may have taken the highest number for the gap.
            self.grid = faulty_grid.unwrap_or(self.grid.clone());
        }
    }

    pub(super) fn await_rest(&mut self, grid: Grid) {
        let message = format!("{} still to fill in.", counted(grid.blanks(), "place"));
        self.finding = Finding::Fault { message, places: Vec::new(), possible_sizes: Vec::new() };
        self.grid = grid;
    }

    fn take_listed(&mut self, index: usize) {
        let (mut listed, all) = (self.listed[index].clone(), self.listed.len());
        self.picked = index;
        if all > 1 && listed.board.is_some() {
            let [number, all] = [index + 1, all].map(|count| grouped(count as u64));
            listed.note = format!("board {number} of {all}: {}", listed.note);
        }
        if self.is_text_long {
            self.text = listed.board.as_ref().map(Board::to_string).unwrap_or_default();
        }
        self.take(listed);
    }

    fn take(&mut self, Listed { board, goal, note, fault, .. }: Listed) {
        if let Some(goal) = goal {
            (self.goal, self.scope) = (goal, GoalScope::Board);
        }
        let (cause, sketch) = fault.map(|fault| (fault.cause, fault.sketch)).unzip();
        let sketch = sketch.flatten();
        self.grid = match (&board, sketch.as_deref()) {
            (Some(board), _) => board.into(),
            (_, Some(sketch)) => sketch.into(),
            _ => Grid::blank(self.chosen_size),
        };
        self.finding = match board {
            Some(board) => Finding::Board { board, assumed: note },
            None => Finding::Fault {
                message: note,
                possible_sizes: cause.map(|cause| cause.possible_sizes()).unwrap_or_default(),
                places: sketch.map(|sketch| sketch.faulty).unwrap_or_default(),
            },
        };
    }
}
