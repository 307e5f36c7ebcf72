//! The learned scores, which rank single moves on boards from 4×5 up. `scripts/train score` makes
//! them.

pub mod bearings;
pub mod network;

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bytemuck::{Pod, Zeroable};

use self::network::{Network, Parameters};
use super::weights::{Aim, Weights};
use crate::puzzle_core::{Metric, Size};

/// The file `scores.bin`: a score for each of four sizes of area, and one for a top row.
pub type ScoreFile = [TrainedScore; FOR_TOP_ROW + 1];

pub const FOR_TOP_ROW: usize = 4;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct TrainedScore {
    pub weights: Weights,
    pub parameters: Parameters,
}

/// The same, ready to rank with.
pub type Scores = [(Weights, Arc<Network>); FOR_TOP_ROW + 1];

static SCORES: OnceLock<Scores> = OnceLock::new();
static IS_MISSED: AtomicBool = AtomicBool::new(false);

pub fn unpacked(file: &ScoreFile) -> Scores {
    file.each_ref().map(|score| (score.weights, Arc::new(Network::new(&score.parameters))))
}

/// Which of them ranks for an area. A smaller one is soon proven, and a thinner one is another
/// kind of puzzle.
pub fn index_for(aim: Aim, area: Size, metric: Metric) -> Option<usize> {
    match (aim, area.places()) {
        _ if metric == Metric::Pushes || area.width().min(area.height()) < 4 => None,
        (_, ..=16) => None,
        (Aim::TopRow, _) => Some(FOR_TOP_ROW),
        (Aim::Everything, ..=30) => Some(0),
        (Aim::Everything, ..=42) => Some(1),
        (Aim::Everything, ..=64) => Some(2),
        (Aim::Everything, _) => Some(3),
    }
}

/// A worker has none until it has fetched them. Any other program has them built in.
pub fn scores() -> Option<Scores> {
    #[cfg(not(feature = "worker"))]
    load(include_bytes!("../../../../assets/scores/scores.bin"));
    IS_MISSED.fetch_or(SCORES.get().is_none(), Ordering::Relaxed);
    SCORES.get().cloned()
}

/// Whether a search has had to go without them since the last call.
pub fn take_missed() -> bool {
    IS_MISSED.swap(false, Ordering::Relaxed)
}

pub fn load(file: &[u8]) {
    if SCORES.get().is_none()
        && let Ok(file) = bytemuck::try_pod_read_unaligned(file)
    {
        SCORES.get_or_init(|| unpacked(&file));
    }
}
