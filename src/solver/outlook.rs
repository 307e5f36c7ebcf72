//! What a long proof is likely to take, and how far it has got.

use serde::{Deserialize, Serialize};

use super::{Answer, KeptTable};
use crate::puzzle_core::{Metric, Puzzle};

/// About how fast one core of a desktop searches with large tables.
pub const POSITIONS_A_SECOND: f64 = 40e6;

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

impl Progress {
    /// Of two shares of a proof, the progress of the one that will end later.
    pub fn behind(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |progress| match *progress {
            Self::Tables { percent } => (0, percent.into()),
            Self::Search { seconds_left: None, .. } => (1, 0),
            Self::Search { seconds_left: Some(seconds), .. } => (2, u32::MAX - seconds),
        })
    }
}

/// How many workers a device can give a proof. Each needs its own copy of the tables, about an
/// eighth of a gigabyte, and together they may have an eighth of the memory.
pub fn workers_for(cores: usize, gigabytes: Option<f64>) -> usize {
    const WITH_UNKNOWN_MEMORY: usize = 4;
    cores.min(gigabytes.map_or(WITH_UNKNOWN_MEMORY, |it| it as usize)).max(1)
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
