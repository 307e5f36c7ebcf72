//! What the solver has found, and which solution is on show.

use std::sync::Arc;

use super::solution::{Ending, Solution};
use crate::{
    model::metric_words::least,
    puzzle_core::{Metric, Moves, Puzzle, words::grouped},
    solver::{Answer, Reduction, textbook::Estimates},
    worker::protocol::{Report, Status},
};

#[derive(Clone, Debug)]
pub struct Solving {
    puzzle: Puzzle,
    metric: Metric,
    is_human: bool,
    best: Option<Answer>,
    status: Status,
    /// The search is held up by its tables, for long enough to be worth a word.
    is_preparing: bool,
    solution: Option<Arc<Solution>>,
}

impl Solving {
    pub fn new(puzzle: Puzzle, metric: Metric) -> Self {
        let status = Status::Searching;
        Self {
            puzzle,
            metric,
            is_human: false,
            best: None,
            status,
            is_preparing: false,
            solution: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub fn is_human(&self) -> bool {
        self.is_human
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Says whether that is worth telling.
    pub(super) fn set_preparing(&mut self, is_preparing: bool) -> bool {
        !std::mem::replace(&mut self.is_preparing, is_preparing) && is_preparing
    }

    pub fn best(&self) -> Option<&Answer> {
        self.best.as_ref()
    }

    pub fn solution(&self) -> Option<&Arc<Solution>> {
        self.solution.as_ref()
    }

    /// Shows the human method's solution, or else the best so far.
    pub fn choose(&mut self, is_human: bool) {
        self.is_human = is_human;
        let solution = match (is_human, &self.best) {
            (false, Some(best)) => Solution::new(&self.puzzle, best.moves.clone(), self.metric),
            (false, None) if self.status == Status::Searching => None,
            // The human method needs no worker, so there is an answer even if that has failed.
            _ => Solution::human(&self.puzzle, self.metric),
        };
        self.solution = solution.map(Arc::new);
    }

    /// Shows another of the shortest.
    pub fn show(&mut self, moves: Moves) {
        self.is_human = false;
        self.solution = Solution::new(&self.puzzle, moves, self.metric).map(Arc::new);
    }

    pub fn receive(&mut self, report: Report) {
        self.status = report.status;
        self.best = report.answer.or(self.best.take());
        let is_beaten =
            |shown: &Arc<Solution>| !self.is_human && self.shorter_than(shown).is_some();
        if self.solution.as_ref().is_none_or(is_beaten) {
            self.choose(self.is_human);
        }
    }

    /// The length of a solution that beats this one.
    pub fn shorter_than(&self, solution: &Solution) -> Option<usize> {
        Some(self.best.as_ref()?.length()).filter(|&best| best < solution.length())
    }

    pub fn lower_bound(&self) -> usize {
        let estimate = || {
            if !self.puzzle.board().is_plain() {
                return 0;
            }
            let (estimates, size) = (Estimates::of(&self.puzzle), self.puzzle.size());
            match self.metric {
                Metric::Tiles => estimates.linear_conflict,
                // No push moves more tiles than the longest line holds.
                Metric::Pushes => {
                    estimates.linear_conflict.div_ceil(size.width().max(size.height()) - 1)
                }
            }
        };
        self.best.as_ref().map_or_else(estimate, |best| best.lower_bound)
    }

    /// For `data-state`, which speaks of the solution on show.
    pub fn state_of(&self, solution: Option<&Arc<Solution>>) -> &'static str {
        match solution {
            Some(solution) if solution.length() <= self.lower_bound() => "shortest",
            _ if self.status == Status::Searching => "searching",
            _ => "unproven",
        }
    }

    /// "54 moves; at least 48 are needed", then "52 moves, the shortest possible".
    pub fn headline(&self, ending: Ending) -> String {
        let Some(length) = self.solution.as_ref().map(|it| it.length()) else {
            return "Looking for a solution…".to_owned();
        };
        let lower_bound = self.lower_bound();
        let (moves, bound) = (self.metric.counted(length), grouped(lower_bound as u64));
        match length {
            0 if ending == Ending::Solved => format!("{moves}: it is already solved"),
            0 => format!("{moves}: it is already as near as it can come"),
            _ if length <= lower_bound => format!("{moves}, the {} possible", least(self.metric)),
            _ if self.best().is_some_and(Answer::is_shortest) => {
                format!("{moves}; the shortest takes {bound}")
            }
            _ if lower_bound == 0 => moves,
            _ if lower_bound == 1 => format!("{moves}; at least 1 is needed"),
            _ => format!("{moves}; at least {bound} are needed"),
        }
    }

    fn is_past_proof(&self) -> bool {
        let is_for_twins =
            |it: Reduction| it.has_other_placings() && !it.can_prove_twins(self.metric);
        self.puzzle.board().has_twins() && Reduction::of(&self.puzzle).is_some_and(is_for_twins)
    }

    /// What someone should know about the search, beyond the headline.
    pub fn remark(&self) -> String {
        let length = self.solution.as_ref().map(|solution| solution.length());
        match self.status {
            Status::Failed(failure) => format!("{failure} The answer here still works."),
            Status::Searching if self.is_preparing => "Preparing the tables…".to_owned(),
            Status::Searching if length.is_some() && self.puzzle.size().places() > 16 => {
                "You can use this solution while the search goes on.".to_owned()
            }
            Status::TimeUp if self.is_past_proof() => {
                "It is short. With look-alike tiles, the shortest is proven only in moves, on up to 16 places.".to_owned()
            }
            Status::Stopped | Status::TimeUp if length > Some(self.lower_bound()) => {
                "It works, but a shorter one may exist.".to_owned()
            }
            _ => String::new(),
        }
    }
}
