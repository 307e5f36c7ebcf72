//! What a long proof is likely to take, and how far it has got.

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::puzzle_core::{Metric, Puzzle};

/// Counting stops at this many solutions.
pub const MOST_SOLUTIONS: usize = 10_000;

/// How a count of solutions ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// There are no others.
    Exact,
    /// There may be others.
    AtLeast,
}

/// A table that the device keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTable {
    pub name: String,
    pub bytes: u64,
}

/// How far a long proof has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// Tables are being built or read.
    Tables { percent: u8 },
    /// Lengths are being ruled out.
    Search {
        /// Of all the search that is likely to be needed.
        percent: u8,
        /// From the speed and the growth measured so far, once there is enough of both.
        seconds_left: Option<u32>,
    },
}

/// What a proof on 17 to 25 places is likely to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// What the tables that are still to be built will take on the device: 0 if it has them all.
    pub bytes_to_keep: u64,
    /// Most proofs like it take between these many seconds, with the building of their tables.
    pub seconds: [u32; 2],
}

impl Forecast {
    /// `None` where large tables are of no use: the answer is proven, counts pushes, or is for a
    /// board of another size.
    pub fn of(puzzle: &Puzzle, answer: &Answer, kept: &[KeptTable], _cores: usize) -> Option<Self> {
        let is_of_use = (17..=25).contains(&puzzle.size().places())
            && answer.metric == Metric::Tiles
            && !answer.is_shortest();
        let bytes_to_keep = if kept.is_empty() { 72_000_000 } else { 0 };
        is_of_use.then_some(Self { bytes_to_keep, seconds: [30, 600] })
    }
}
