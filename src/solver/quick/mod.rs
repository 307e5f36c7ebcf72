//! Short solutions for any board, with no proof: beam searches of growing width.
//!
//! A beam opens well and loses most of its moves near the end. So each pass keeps the opening of
//! the last, and searches toward it from the other end of the solution.

mod area;
mod beam;
mod pass;
mod score;
mod trail;
mod weights;

use std::ops::Range;

use crate::puzzle_core::{Metric, Moves, Puzzle};
use pass::Pass;

const FIRST_WIDTH: usize = 32;

/// How much wider each pass is than the one before, in percent.
const GROWTH: usize = 20;

/// How much of the best solution each pass keeps, in percent, in rotation.
const KEPT: &[usize] = &[0, 25, 18, 32, 21, 35, 28];

/// A search that soon has a solution, and finds shorter ones for as long as it runs. It knows no
/// clock, and the same steps always give the same results.
///
/// ```
/// use tilework::{Goal, Puzzle, solver::quick::QuickSearch};
///
/// let puzzle = Puzzle::new("8 6 7/2 5 4/3 0 1".parse()?, &Goal::BlankLast)?;
/// let mut search = QuickSearch::new(&puzzle);
/// let best = (0..100).filter_map(|_| search.step(10_000)).last();
/// assert_eq!(best.map(|moves| moves.len()), Some(31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct QuickSearch {
    puzzle: Puzzle,
    metric: Metric,
    best: Option<Moves>,
    /// The pass under way, if any.
    attempt: Option<Attempt>,
    passes: usize,
    width: usize,
    positions: u64,
    is_spent: bool,
}

/// A pass, and the moves of the best solution that it is to replace.
struct Attempt {
    pass: Pass,
    replaces: Range<usize>,
    is_backward: bool,
}

impl QuickSearch {
    /// A search for few single-tile moves.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::counting(puzzle, Metric::Tiles)
    }

    /// A search for solutions that are short by `metric`. An unsolvable board gives a search that
    /// is spent from the start.
    pub fn counting(puzzle: &Puzzle, metric: Metric) -> Self {
        Self {
            puzzle: puzzle.clone(),
            metric,
            best: None,
            attempt: None,
            passes: 0,
            width: FIRST_WIDTH,
            positions: 0,
            is_spent: !puzzle.is_solvable(),
        }
    }

    /// Searches about `work` positions, or fewer if a beam ends. A result is shorter than every one
    /// before it.
    pub fn step(&mut self, work: u64) -> Option<Moves> {
        if self.is_spent {
            return None;
        }
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.next_attempt());
        self.positions += attempt.pass.step(work);
        if attempt.pass.is_over() {
            return self.conclude(attempt);
        }
        self.attempt = Some(attempt);
        None
    }

    /// How many boards it has scored.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Whether it has stopped for good, since a wider beam would find nothing more. Beams tell
    /// boards apart by their hashes, so this is no proof.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    fn next_attempt(&self) -> Attempt {
        let Some(best) = &self.best else {
            let pass = Pass::new(&self.puzzle, self.metric, self.width, usize::MAX);
            return Attempt { pass, replaces: 0..0, is_backward: false };
        };
        let steps = || self.metric.steps(best).map(<[_]>::len);
        let kept = steps().count() * KEPT[self.passes % KEPT.len()] / 100;
        let after = |moves| self.puzzle.board().after(moves).expect("the best moves are possible");
        let is_backward = self.passes % 2 == 1;
        let (replaces, from, to) = if is_backward {
            let start = steps().take(kept).sum();
            (start..best.len(), self.puzzle.goal().clone(), after(&best[..start]))
        } else {
            let end = best.len() - steps().rev().take(kept).sum::<usize>();
            (0..end, self.puzzle.board().clone(), after(&best[..end]))
        };
        // An equal length is welcome too: it gives the next pass a new board to aim at.
        let to_beat = self.metric.count(&best[replaces.clone()]) + 1;
        let pass = Pass::new(&Puzzle::between(from, to), self.metric, self.width, to_beat);
        Attempt { pass, replaces, is_backward }
    }

    fn conclude(&mut self, Attempt { pass, replaces, is_backward }: Attempt) -> Option<Moves> {
        let old = self.best.as_deref().unwrap_or_default();
        self.is_spent = pass.saw_everything() && replaces.len() == old.len();
        self.passes += 1;
        self.width =
            beam::widest(self.puzzle.size(), self.metric).min(self.width * (100 + GROWTH) / 100);

        let found = pass.solution()?;
        let found = if is_backward { found.undone() } else { found };
        let mut moves = Vec::new();
        for part in [&old[..replaces.start], &found, &old[replaces.end..]] {
            pass::append(&mut moves, part);
        }
        // Where moves cancel at a seam, the pushes on either side of it may no longer join.
        if self.best.is_some() && self.metric.count(&moves) > self.metric.count(old) {
            return None;
        }
        let moves = Moves::from(moves);
        let before = self.best.replace(moves.clone());
        before
            .is_none_or(|before| self.metric.count(&moves) < self.metric.count(&before))
            .then_some(moves)
    }
}
