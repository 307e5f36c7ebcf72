//! What a beam has to finish, and how it tells which boards are nearer to that.

use std::sync::Arc;

use super::{
    learned::{self, Scores, bearings::MapLayout, network::Network},
    tuned,
    weights::{Aim, Weights},
};
use crate::puzzle_core::{Metric, Size};

pub struct Ranking {
    pub aim: Aim,
    pub metric: Metric,
    pub weights: Weights,
    /// Adds to the score that the weights give.
    pub network: Option<Arc<Network>>,
}

impl Ranking {
    pub fn best(aim: Aim, area: Size, metric: Metric, scores: Option<&Scores>) -> Self {
        let (weights, network) = match scores.zip(learned::index_for(aim, area, metric)) {
            Some((scores, index)) => (scores[index].0, Some(scores[index].1.clone())),
            None => (*tuned::weights(aim, area, metric), None),
        };
        Self { aim, metric, weights, network }
    }

    /// A board is its tiles, and then any maps, at two bearings to a cell.
    pub fn cells_a_board(&self, size: Size) -> usize {
        size.places() + self.network.as_ref().map_or(0, |_| MapLayout::length(size))
    }
}
