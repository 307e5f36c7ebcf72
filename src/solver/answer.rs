use serde::{Deserialize, Serialize};

use crate::puzzle_core::Moves;

/// What is known about a board: a solution, and how short a solution could still be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The shortest solution found so far.
    pub moves: Moves,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
    /// How many positions have been searched.
    pub positions: u64,
}

impl Answer {
    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound >= self.moves.len()
    }
}
