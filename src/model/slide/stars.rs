//! One to three stars for a win. `examples/stars.rs` plays the games that the limits are set from.

use crate::{puzzle_core::Puzzle, solver::human};

pub const MOST_STARS: usize = 3;

/// The most moves that earn two stars, and three, on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarLimits {
    pub two: usize,
    pub three: usize,
}

impl StarLimits {
    /// Following the human method earns one star, unless that happens to be par.
    pub fn new(puzzle: &Puzzle, par: usize) -> Self {
        let method = human::joined(&human::solve(puzzle)).len();
        let most = if method > par { method - 1 } else { usize::MAX };
        // Every solution is an even number of moves over par.
        let limit = |over: usize| par + over.min(most - par) / 2 * 2;
        Self { two: limit(par + 4), three: limit(par * 2 / 5 + 2) }
    }

    pub fn stars(self, moves: usize) -> usize {
        1 + usize::from(moves <= self.two) + usize::from(moves <= self.three)
    }
}
