//! Solving in one call, for a program that can wait for its answer.

use std::time::{Duration, Instant};

use super::{Answer, Job, Tables, Unsolvable};
use crate::puzzle_core::Puzzle;

/// The work between two looks at the clock: under a millisecond's worth.
const STEP: u64 = 20_000;

/// Searches until it has proven a solution the shortest, or `limit` has passed. Either way the
/// answer solves the puzzle, and [`Answer::is_shortest`] tells which.
///
/// For many boards, [`Tables::solve`] is faster. A browser can neither block nor read this clock,
/// so there, step a [`Job`].
///
/// ```
/// use std::time::Duration;
/// use tilework::{Goal, Puzzle};
///
/// let puzzle = Puzzle::new("1 2 3/0 4 6/7 5 8".parse()?, &Goal::BlankLast)?;
/// let answer = tilework::solve(&puzzle, Duration::from_secs(10))?;
/// assert_eq!(answer.moves.to_string(), "LUL");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle, limit: Duration) -> Result<Answer, Unsolvable> {
    Tables::default().solve(puzzle, limit)
}

impl Tables {
    /// Does what [`solve`] does, and keeps the tables that it builds for the next board.
    pub fn solve(&mut self, puzzle: &Puzzle, limit: Duration) -> Result<Answer, Unsolvable> {
        let start = Instant::now();
        let mut job = Job::new(puzzle.clone())?;
        while !job.answer().is_shortest() && start.elapsed() < limit {
            job.step(self, STEP);
        }
        Ok(job.answer().clone())
    }
}
