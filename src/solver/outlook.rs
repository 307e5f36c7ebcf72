//! What a long proof is likely to take, and how far it has got.

use super::{
    Answer, KeptTable, MOST_PLACES_WITH_LARGE_TABLES, MOST_PLACES_WITH_TABLES, Reduction,
    shortest::Shape, textbook::Estimates,
};
use crate::puzzle_core::{Metric, Puzzle};

/// About how fast one core of a desktop searches with large tables, and builds them.
pub const POSITIONS_A_SECOND: f64 = 20e6;
const BYTES_A_SECOND: f64 = 15e6;

/// Most proofs take within this many times of what their board suggests.
const SPREAD: f64 = 6.0;

/// The most workers that share a proof, however many cores there are.
pub const MOST_WORKERS: usize = 16;

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Tables are being built or read.
    Tables { percent: u8 },
    /// Lengths are being ruled out.
    Search {
        /// Of the limit that a long proof is trying, or else of all that there is time for.
        percent: u8,
        /// From the speed and the growth measured so far, once there is enough of both.
        seconds_left: Option<u32>,
    },
}

impl Progress {
    pub fn percent(self) -> u8 {
        let (Self::Tables { percent } | Self::Search { percent, .. }) = self;
        percent
    }
}

/// How many workers a device can give a proof. Each needs its own copy of the tables, up to a
/// sixth of a gigabyte, and together they may have a sixth of the memory.
pub fn workers_for(cores: usize, gigabytes: Option<f64>) -> usize {
    const WITH_UNKNOWN_MEMORY: usize = 4;
    cores.min(gigabytes.map_or(WITH_UNKNOWN_MEMORY, |it| it as usize)).clamp(1, MOST_WORKERS)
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
    /// board of another size or with several twins.
    pub fn of(puzzle: &Puzzle, answer: &Answer, kept: &[KeptTable], cores: usize) -> Option<Self> {
        let reduction = Reduction::of(puzzle).filter(|it| it.is_exact(answer.metric))?;
        let puzzle = reduction.plain();
        let sizes = MOST_PLACES_WITH_TABLES + 1..=MOST_PLACES_WITH_LARGE_TABLES;
        if !sizes.contains(&puzzle.size().places())
            || answer.metric != Metric::Tiles
            || answer.is_shortest()
        {
            return None;
        }
        let shape = Shape::of(puzzle);
        let bytes_to_keep = match shape.bytes_kept(Metric::Tiles, kept) {
            (_, true) => 0,
            (bytes, false) => {
                (megabytes_of_tables(shape) * 1_000_000).saturating_sub(bytes).max(1_000_000)
            }
        };
        let workers = cores.max(1) as f64;
        let building = bytes_to_keep as f64 / BYTES_A_SECOND;
        let searching = likely_positions(puzzle, answer.length()) / POSITIONS_A_SECOND / workers;
        let seconds = [building / 2.0 + searching / SPREAD, building * 2.0 + searching * SPREAD];
        Some(Self { bytes_to_keep, seconds: seconds.map(|seconds| seconds.max(1.0).ceil() as u32) })
    }
}

/// A fit, by least squares on the logarithm, to seeded boards of every size from 17 to 25 places.
fn likely_positions(puzzle: &Puzzle, length: usize) -> f64 {
    let size = puzzle.size();
    let (a_detour, a_move, rest) = match size.width().min(size.height()) {
        2 => (0.143, 0.059, -7.1),
        3 => (0.076, 0.118, -4.3),
        _ => (0.163, 0.093, -3.1),
    };
    let over_manhattan = length - Estimates::of(puzzle).manhattan;
    10_f64.powf(a_detour * over_manhattan as f64 + a_move * length as f64 + rest)
}

/// Working this out means listing every placement of six tiles, which would hold up the page.
fn megabytes_of_tables(Shape { size, gap_home }: Shape) -> u64 {
    match (size.width(), size.height(), gap_home) {
        (2, 9, 8) => 10,
        (2, 9, 6) => 14,
        (2, 9, _) => 19,
        (2, 10, 8) => 36,
        (2, 10, 6) => 46,
        (2, 10, _) => 55,
        (2, 11, _) => 51,
        (2, ..) => 93,
        (3, 6, 0 | 3) => 15,
        (3, 6, 6) => 11,
        (3, 6, _) => 8,
        (3, 7, 0 | 3) => 57,
        (3, 7, 6) => 47,
        (3, 7, _) => 28,
        (3, ..) => 67,
        (4, 5, 8 | 9) => 19,
        (4, 5, _) => 14,
        (4, ..) => 21,
        (.., 0) => 97,
        (.., 1) => 72,
        (.., 12) => 24,
        _ => 48,
    }
}
