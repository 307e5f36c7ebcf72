//! Tunes the weights whose worth shows only in a solution's whole length, such as which part of the
//! board to finish first. Each step solves one board with them nudged one way, then the opposite.

use std::array::from_fn;

use bytemuck::cast;
use tilework::{
    Metric, Puzzle, Stream,
    solver::quick::{learned::Scores, pass::Pass, weights::Weights},
};

use crate::model::{NONE, WEIGHTS};

const NUDGES: Weights = Weights {
    power: 0.08,
    zigzag: 0.15,
    away: 1.5,
    far: 0.15,
    edge: 0.06,
    top: 0.1,
    haste: 2.0,
    haste_far: 2.0,
    haste_edge: 1.0,
    haste_top: 1.5,
    crossing: 0.15,
    conflict_on_edge: 4.0,
    gap_away: 0.6,
    gap_outward: 0.04,
    level: 0.1,
    crowding: 1.2,
    pull: 0.8,
    pull_when_idle: 1.0,
    stray_far: 0.5,
    stray_remote: 0.5,
    pressure: 1.0,
    pressure_when_waiting: 1.0,
    ..NONE
};

/// Moves the weights of one score, and returns the mean of the two lengths.
pub fn step(
    (scores, index): (&mut Scores, usize),
    puzzle: &Puzzle,
    (width, rate): (usize, f32),
    stream: &mut Stream,
) -> usize {
    let weights: [f32; WEIGHTS] = cast(scores[index].0);
    let nudges = cast::<_, [f32; WEIGHTS]>(NUDGES).map(|nudge| [nudge, -nudge][stream.below(2)]);
    let nudged = |by: f32| cast::<[f32; WEIGHTS], _>(from_fn(|at| weights[at] + by * nudges[at]));
    let [with, against] = [1.0, -1.0].map(|by| {
        scores[index].0 = nudged(by);
        let mut pass = Pass::new(puzzle, Metric::Tiles, (width, usize::MAX), Some(scores.clone()));
        while !pass.is_over() {
            pass.step(u64::MAX);
        }
        pass.solution().expect("a pass with nothing to beat has one").len()
    });
    // By luck alone, two solutions of one board differ by about the root of their length.
    let gain = (against as f32 - with as f32) / (with as f32).sqrt();
    scores[index].0 = nudged(rate * gain.clamp(-2.0, 2.0));
    with.midpoint(against)
}
