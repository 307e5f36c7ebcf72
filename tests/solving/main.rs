//! The rules of /solver.

mod answers;
#[path = "../common/mod.rs"]
mod common;
mod entry;
mod examples;
mod pictures;
mod saved;

use tilework::{
    Puzzle,
    solver::{Answer, Job, Tables},
};

/// What the solver knows once it has finished, or has searched so many positions.
fn searched(puzzle: &Puzzle, positions: u64) -> Answer {
    let (mut job, mut tables) = (Job::new(puzzle.clone()).unwrap(), Tables::default());
    while !job.answer().is_shortest() && job.answer().positions < positions {
        job.step(&mut tables, 10_000);
    }
    job.answer().clone()
}
