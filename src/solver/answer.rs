use serde::{Deserialize, Serialize};

use crate::puzzle_core::{Metric, Moves};

/// What is known about a board: a solution, and how short a solution could still be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The shortest solution found so far.
    pub moves: Moves,
    /// No solution is shorter than this, in the answer's metric.
    pub lower_bound: usize,
    /// How many positions have been searched.
    pub positions: u64,
    /// What the length and the lower bound count.
    #[serde(default, skip_serializing_if = "is_tiles")]
    pub metric: Metric,
}

fn is_tiles(metric: &Metric) -> bool {
    *metric == Metric::Tiles
}

impl Answer {
    /// The length of its solution, in its metric.
    pub fn length(&self) -> usize {
        self.metric.count(&self.moves)
    }

    /// Whether it is proven that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound >= self.length()
    }
}
