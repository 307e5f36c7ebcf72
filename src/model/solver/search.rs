//! What the solver has found, and which solution is on show.

use std::sync::Arc;

use super::Solution;
use crate::{
    puzzle_core::{Metric, Moves, Puzzle, Size},
    solver::{Answer, textbook::Estimates},
    worker::protocol::{Report, Status},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Shortest,
    Human,
}

/// How good the solution on show is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub size: Size,
    pub metric: Metric,
    pub length: Option<usize>,
    pub lower_bound: usize,
    /// Whether some solution, on show or not, is as short as the bound.
    pub is_bound_reached: bool,
    pub status: Status,
}

#[derive(Clone, Debug)]
pub struct Solving {
    puzzle: Puzzle,
    metric: Metric,
    method: Method,
    best: Option<Answer>,
    status: Status,
    solution: Option<Arc<Solution>>,
    /// Someone has begun the solution, so a shorter one is only offered.
    is_begun: bool,
}

impl Solving {
    pub fn new(puzzle: Puzzle, metric: Metric, method: Method) -> Self {
        let status = Status::Searching;
        let mut solving =
            Self { puzzle, metric, method, best: None, status, solution: None, is_begun: false };
        solving.choose(method);
        solving
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn best(&self) -> Option<&Answer> {
        self.best.as_ref()
    }

    pub fn solution(&self) -> Option<&Arc<Solution>> {
        self.solution.as_ref()
    }

    /// Shows this method's best solution, from its start.
    pub fn choose(&mut self, method: Method) {
        (self.method, self.is_begun) = (method, false);
        let solution = match (method, &self.best) {
            (Method::Shortest, Some(best)) => {
                Solution::new(&self.puzzle, best.moves.clone(), self.metric)
            }
            (Method::Shortest, None) if self.status == Status::Searching => None,
            // The human method needs no worker, so there is an answer even if that has failed.
            _ => Solution::human(&self.puzzle, self.metric),
        };
        self.solution = solution.map(Arc::new);
    }

    pub fn begin(&mut self) {
        self.is_begun = self.solution.is_some();
    }

    /// Takes up a solution from an earlier visit or from a list, if it does solve the puzzle.
    pub fn resume(&mut self, moves: Moves) -> bool {
        let Some(solution) = Solution::new(&self.puzzle, moves, self.metric) else { return false };
        if self.solution.as_ref().is_none_or(|shown| shown.moves() != solution.moves()) {
            self.solution = Some(Arc::new(solution));
        }
        self.begin();
        true
    }

    pub fn receive(&mut self, report: Report) {
        self.status = report.status;
        self.best = report.answer.or(self.best.take());
        if self.solution.is_none() || !self.is_begun && self.shorter().is_some() {
            self.choose(self.method);
        }
    }

    /// The length of a solution that beats the one on show, when the shortest is wanted.
    pub fn shorter(&self) -> Option<usize> {
        let best = self.best.as_ref()?.length();
        (self.method == Method::Shortest && best < self.solution.as_ref()?.length()).then_some(best)
    }

    pub fn lower_bound(&self) -> usize {
        let estimate = || {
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
    pub fn state(&self) -> &'static str {
        match &self.solution {
            Some(solution) if solution.length() <= self.lower_bound() => "shortest",
            _ if self.status == Status::Searching => "searching",
            _ => "unproven",
        }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            size: self.puzzle.size(),
            metric: self.metric,
            length: self.solution.as_ref().map(|solution| solution.length()),
            lower_bound: self.lower_bound(),
            is_bound_reached: self.best.as_ref().is_some_and(Answer::is_shortest),
            status: self.status,
        }
    }
}
