//! Solving in one call, for a program that can wait for its answer.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use super::{
    Answer, EveryJob, EveryShortest, Job, Tables, Unsolvable, outlook::POSITIONS_A_SECOND,
};
use crate::puzzle_core::{Metric, Puzzle};

/// The work between two looks at the clock: under a millisecond's worth.
const STEP: u64 = 20_000;

/// With less time than this, large tables would take most of it.
const LIMIT_FOR_LARGE_TABLES: Duration = Duration::from_secs(20);

static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// Searches until it has proven a solution the shortest, or `limit` has passed. Either way the
/// answer solves the puzzle, and [`Answer::is_shortest`] tells which.
///
/// A long search uses every core. With a limit of 20 s or more, a board of 17 to 25 places gets
/// tables too, which take some seconds and up to 160 MB.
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
        self.solve_counting(puzzle, Metric::Tiles, limit)
    }

    /// Does the same, with lengths and bounds counted in `metric`.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tilework::{Goal, Metric, Puzzle, Tables};
    ///
    /// let puzzle = Puzzle::new("0 2 3/1 5 6/4 7 8".parse()?, &Goal::BlankLast)?;
    /// let answer = Tables::default().solve_counting(&puzzle, Metric::Pushes, Duration::MAX)?;
    /// assert_eq!((answer.length(), answer.moves.with_counts()), (2, "U2L2".to_owned()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_counting(
        &mut self,
        puzzle: &Puzzle,
        metric: Metric,
        limit: Duration,
    ) -> Result<Answer, Unsolvable> {
        self.solve_while(puzzle, metric, limit, |_| true)
    }

    /// Does the same, but shows `goes_on` the best answer so far, many times a second, and returns
    /// that answer as soon as it says no.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tilework::{Answer, Goal, Metric, Puzzle, Tables};
    ///
    /// let board = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse()?;
    /// let puzzle = Puzzle::new(board, &Goal::BlankLast)?;
    /// let is_long = |best: &Answer| best.length() > 100;
    /// let answer = Tables::default().solve_while(&puzzle, Metric::Tiles, Duration::MAX, is_long)?;
    /// assert!(answer.length() <= 100 && !answer.is_shortest());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_while(
        &mut self,
        puzzle: &Puzzle,
        metric: Metric,
        limit: Duration,
        mut goes_on: impl FnMut(&Answer) -> bool,
    ) -> Result<Answer, Unsolvable> {
        let start = Instant::now();
        let mut job = Job::counting(puzzle.clone(), metric)?;
        if limit >= LIMIT_FOR_LARGE_TABLES {
            job.allow_large_tables(
                (limit.as_secs_f64() * POSITIONS_A_SECOND * *CORES as f64) as u64,
            );
        }
        self.work_until(start, limit, |tables| {
            job.step(tables, STEP);
            job.is_over() || !goes_on(job.answer())
        });
        Ok(job.answer().clone())
    }

    /// Looks for every solution as short as `answer`, in its metric, until it has them all or
    /// `limit` has passed. Gives `None` unless that is a proven answer for this puzzle. Nor does it
    /// count for more than one pair of twins, or in pushes for a parking cell.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tilework::{Goal, Puzzle, Tables};
    ///
    /// let puzzle = Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::BlankLast)?;
    /// let mut tables = Tables::default();
    /// let answer = tables.solve(&puzzle, Duration::MAX)?;
    /// let every = tables.every_shortest(&puzzle, &answer, Duration::MAX).expect("it is proven");
    /// assert_eq!((every.solutions.len(), every.is_complete), (40, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn every_shortest(
        &mut self,
        puzzle: &Puzzle,
        answer: &Answer,
        limit: Duration,
    ) -> Option<EveryShortest> {
        self.every_shortest_while(puzzle, answer, limit, || true)
    }

    /// Does the same, but asks `goes_on` many times a second, and returns those that it has found
    /// as soon as that says no.
    pub fn every_shortest_while(
        &mut self,
        puzzle: &Puzzle,
        answer: &Answer,
        limit: Duration,
        mut goes_on: impl FnMut() -> bool,
    ) -> Option<EveryShortest> {
        let mut job = EveryJob::new(puzzle, answer)?;
        self.work_until(Instant::now(), limit, |tables| {
            job.step(tables, STEP);
            job.end().is_some() || !goes_on()
        });
        Some(job.finish())
    }

    /// Takes steps on all the cores, until one says that it was the last.
    fn work_until(
        &mut self,
        start: Instant,
        limit: Duration,
        mut step: impl FnMut(&mut Self) -> bool,
    ) {
        self.use_threads(*CORES);
        while start.elapsed() < limit && !step(self) {}
        self.use_threads(1);
    }
}
