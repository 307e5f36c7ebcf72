//! Which of a layer's candidates are kept.

use super::{
    candidate::Candidate,
    offsets::{self, POINT, Spot},
    score::BoardSummary,
    weights::Weights,
};
use crate::puzzle_core::Size;

/// How many candidates are ranked to estimate the cut for them all.
const SAMPLE: usize = 256;

/// The gap needs room to go round a tile, so the pull ends this many steps from it.
const WITHIN_REACH: i32 = 2;

/// A candidate's rank is its score, and what the state of the whole beam adds to that.
pub struct Cutoff {
    size: Size,
    weights: Weights,
    /// These three go by the gap's place. The last is the sum of the others, and of the crowding.
    pull: Vec<i32>,
    ground: Vec<i32>,
    by_gap: Vec<i32>,
    /// For each step of the distance.
    pressure: i32,
    highest_rank: i32,
    sample: Vec<BoardSummary>,
    ranks: Vec<i32>,
    /// What it costs to share the gap's place with so many of the sample.
    crowding: Vec<i32>,
    crowds: Vec<u16>,
}

impl Cutoff {
    pub fn new(size: Size, weights: Weights) -> Self {
        let crowding = |crowd| (POINT * weights.crowding * (crowd as f32 + 0.5).ln()) as i32;
        Self {
            size,
            weights,
            pull: vec![0; size.places()],
            ground: vec![0; size.places()],
            by_gap: vec![0; size.places()],
            pressure: 0,
            highest_rank: i32::MAX,
            sample: Vec::new(),
            ranks: Vec::new(),
            crowding: (0..=SAMPLE).map(|crowd| crowding(crowd) - crowding(0)).collect(),
            crowds: vec![0; size.places()],
        }
    }

    /// On a mixed board the outer tiles belong further in, so the gap gains by going outward, and
    /// would never pay to come back. This cancels such slopes.
    pub fn level(&mut self, [down, across]: &[Vec<i32>; 2]) {
        let heights = |slopes: &[i32]| {
            let heights = slopes.iter().scan(0, |height, &slope| {
                *height -= (slope as f32 * self.weights.level) as i32;
                Some(*height)
            });
            [0].into_iter().chain(heights).collect::<Vec<_>>()
        };
        let (rows, columns) = (heights(down), heights(across));
        for (row, grounds) in rows.iter().zip(self.ground.chunks_mut(columns.len())) {
            for (column, ground) in columns.iter().zip(grounds) {
                *ground = row + column;
            }
        }
    }

    /// A score that can be compared with those of boards whose gap is far away.
    pub fn levelled(&self, summary: &BoardSummary) -> i32 {
        summary.score + self.ground[usize::from(summary.gap)]
    }

    /// A score cannot see that the gap is far from the work. This draws it there.
    pub fn pull_toward(&mut self, stray: Spot, points_a_step: f32) {
        let (row, column) = offsets::row_and_column(stray);
        for (at_row, pulls) in self.pull.chunks_mut(self.size.width()).enumerate() {
            for (at_column, pull) in pulls.iter_mut().enumerate() {
                let steps = (row.abs_diff(at_row) + column.abs_diff(at_column)) as i32;
                *pull = (POINT * points_a_step) as i32 * steps.max(WITHIN_REACH);
            }
        }
    }

    /// Sets the cut so that about `width` of the candidates make it.
    pub fn set(&mut self, candidates: &[Candidate], width: usize, pressure: f32) {
        self.highest_rank = i32::MAX;
        if candidates.len() <= width {
            return;
        }
        let stride = candidates.len().div_ceil(SAMPLE);
        self.sample.clear();
        self.sample.extend(candidates.iter().step_by(stride).map(|one| one.summary));
        self.pressure = (POINT * pressure) as i32;
        for ((sum, pull), ground) in self.by_gap.iter_mut().zip(&self.pull).zip(&self.ground) {
            *sum = pull + ground;
        }
        for one in &self.sample {
            self.crowds[usize::from(one.gap)] += 1;
        }
        for one in &self.sample {
            let gap = usize::from(one.gap);
            self.by_gap[gap] += self.crowding[usize::from(std::mem::take(&mut self.crowds[gap]))];
        }
        let mut ranks = std::mem::take(&mut self.ranks);
        ranks.clear();
        ranks.extend(self.sample.iter().map(|one| self.rank(one)));
        self.highest_rank = *ranks.select_nth_unstable(width / stride).1;
        self.ranks = ranks;
    }

    #[inline(always)]
    pub fn is_made_by(&self, summary: &BoardSummary) -> bool {
        self.rank(summary) <= self.highest_rank
    }

    #[inline(always)]
    pub fn rank(&self, summary: &BoardSummary) -> i32 {
        summary.score
            + self.pressure * i32::from(summary.distance)
            + self.by_gap[usize::from(summary.gap)]
    }
}
