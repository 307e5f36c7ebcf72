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

    /// How many lengths a proof has still to try. All of a board's lengths in tiles are even, or
    /// all are odd.
    pub(super) fn limits_left(&self) -> u32 {
        let spread = self.length().saturating_sub(self.lower_bound) as u32;
        if self.metric == Metric::Tiles { spread / 2 } else { spread }
    }
}
