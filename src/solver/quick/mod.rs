//! Short solutions for any board, with no proof: beam searches of growing width.
//!
//! Each pass keeps the opening of the last, and searches toward it from the other end of the
//! solution. The modules that are public are so for `examples/train`.

mod area;
pub mod beam;
mod candidate;
mod cut;
mod headway;
mod layer;
pub mod learned;
mod lines;
mod mask;
mod moves;
pub mod offsets;
pub mod pass;
pub mod ranking;
mod score;
mod trail;
pub mod tuned;
pub mod weights;

use std::ops::Range;

use crate::puzzle_core::{Metric, Moves, Puzzle, Size};
use pass::Pass;
use weights::Aim;

const FIRST_WIDTH: usize = 32;

/// More than any beam has the memory for.
const WIDEST: usize = 1 << 21;

/// How much of the latest solution each pass keeps, in percent, in rotation.
const KEPT: &[usize] = &[0, 15, 10, 25, 12, 30, 20];

/// A pass may lose this much against the best solution, in percent and at most. Its opening is new,
/// and so gives the next pass a new board to aim at.
const DETOUR_PERCENT: usize = 4;
const LONGEST_DETOUR: usize = 4;

/// How much wider each pass is than the one before, in percent. A small board gains most from many
/// tries, and a large one from width.
fn growth(size: Size) -> usize {
    (size.places() / 2).clamp(20, 45)
}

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
    latest: Option<Moves>,
    /// The length of the shortest solution so far.
    record: usize,
    /// Whether the next pass starts from the goal: the other end than the latest solution's did.
    is_backward: bool,
    /// The pass under way, if any.
    attempt: Option<Rewrite>,
    passes: usize,
    width: usize,
    positions: u64,
    is_spent: bool,
}

/// A pass, and the moves of the latest solution that it is to replace.
struct Rewrite {
    pass: Pass,
    replaces: Range<usize>,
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
            latest: None,
            record: usize::MAX,
            is_backward: false,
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

    /// One of several searches of a board, which then all go different ways. The first is lane 0.
    pub fn in_lane(self, lane: usize) -> Self {
        Self {
            is_backward: lane % 2 == 1,
            passes: 3 * lane,
            width: FIRST_WIDTH + 5 * (lane % 17),
            ..self
        }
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

    fn next_attempt(&self) -> Rewrite {
        let Some(latest) = &self.latest else {
            let (board, goal) = (self.puzzle.board().clone(), self.puzzle.goal().clone());
            let (from, to) = if self.is_backward { (goal, board) } else { (board, goal) };
            let pass = self.pass(&Puzzle::between(from, to), usize::MAX);
            return Rewrite { pass, replaces: 0..0 };
        };
        let steps = || self.metric.steps(latest).map(<[_]>::len);
        let kept = steps().count() * KEPT[self.passes % KEPT.len()] / 100;
        let after = |moves| self.puzzle.board().after(moves).expect("its moves are possible");
        let (replaces, from, to) = if self.is_backward {
            let start = steps().take(kept).sum();
            (start..latest.len(), self.puzzle.goal().clone(), after(&latest[..start]))
        } else {
            let end = latest.len() - steps().rev().take(kept).sum::<usize>();
            (0..end, self.puzzle.board().clone(), after(&latest[..end]))
        };
        let detour =
            if kept == 0 { 0 } else { LONGEST_DETOUR.min(self.record * DETOUR_PERCENT / 100) };
        let length_kept = steps().count() - self.metric.count(&latest[replaces.clone()]);
        let to_beat = (self.record + detour + 1).saturating_sub(length_kept);
        let pass = self.pass(&Puzzle::between(from, to), to_beat);
        Rewrite { pass, replaces }
    }

    fn pass(&self, puzzle: &Puzzle, to_beat: usize) -> Pass {
        let index = learned::index_for(Aim::Everything, puzzle.size(), self.metric);
        Pass::new(puzzle, self.metric, (self.width, to_beat), index.and_then(|_| learned::scores()))
    }

    fn conclude(&mut self, Rewrite { pass, replaces }: Rewrite) -> Option<Moves> {
        let old = self.latest.as_deref().unwrap_or_default();
        self.is_spent = pass.saw_everything() && replaces.len() == old.len();
        self.passes += 1;
        let size = self.puzzle.size();
        self.width = (self.width * (100 + growth(size)) / 100).min(WIDEST);

        let found = pass.solution()?;
        let found = if self.is_backward { found.undone() } else { found };
        let mut moves = Vec::new();
        for part in [&old[..replaces.start], &found, &old[replaces.end..]] {
            pass::append(&mut moves, part);
        }
        let (length, moves) = (self.metric.count(&moves), Moves::from(moves));
        self.latest = Some(moves.clone());
        self.is_backward = !self.is_backward;
        let is_record = length < self.record;
        self.record = self.record.min(length);
        is_record.then_some(moves)
    }
}
