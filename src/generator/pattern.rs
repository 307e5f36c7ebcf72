//! What repeats from sheet to sheet of a batch: which boards are impossible, and the rise in
//! length. Links depend on every draw that is made here.

use super::{Entry, Tally, lengths::Level};
use crate::puzzle_core::{Board, GAP, Place, Puzzle, Seed, Size, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    each: usize,
    impossible: usize,
}

impl Default for Pattern {
    fn default() -> Self {
        Self { each: 6, impossible: 0 }
    }
}

impl Pattern {
    /// Every sheet keeps at least one board that can be solved.
    pub fn new(each: usize, impossible: usize) -> Self {
        let each = each.max(1);
        Self { each, impossible: impossible.min(each - 1) }
    }

    /// The boards on a sheet.
    pub const fn each(self) -> usize {
        self.each
    }

    pub const fn impossible(self) -> usize {
        self.impossible
    }

    /// For each board of a sheet, whether it is an impossible one.
    fn impossible_turns(self, seed: &Seed) -> Vec<bool> {
        let mut stream = derived(seed, "turns").stream();
        let mut free: Vec<usize> = (0..self.each).collect();
        let mut turns = vec![false; self.each];
        for _ in 0..self.impossible {
            turns[free.remove(stream.below(free.len()))] = true;
        }
        turns
    }

    /// The length of each board of a graded sheet, in even steps from Easy to Hard. An impossible
    /// board is made from one as long as its neighbour, so that it looks as mixed.
    pub fn graded_lengths(self, size: Size, seed: &Seed) -> Vec<usize> {
        let (easy, hard) = (Level::Easy.length(size), Level::Hard.length(size));
        let last_step = self.each - self.impossible - 1;
        let mut step = 0;
        let length = |is_impossible: bool| {
            let rise = (hard - easy) * step.min(last_step) + last_step / 2;
            step += usize::from(!is_impossible);
            easy + rise / last_step.max(1)
        };
        self.impossible_turns(seed).into_iter().map(length).collect()
    }
}

/// A seed for one purpose, whose numbers have nothing to do with those for another.
pub(super) fn derived(seed: &Seed, purpose: &str) -> Seed {
    let mut stream = seed.stream();
    let (first, second) = (stream.below(1 << 30), stream.below(1 << 30));
    format!("{purpose} {first} {second}").parse().expect("it is a short text")
}

/// Takes a batch's boards in order, and exchanges two tiles of those that are to be impossible.
pub struct Spoiler {
    turns: Vec<bool>,
    passed: usize,
    stream: Stream,
    spoilt: Tally,
}

impl Spoiler {
    /// Draws for a board that is not yet in the batch. The smallest sizes may have none left.
    const MOST_TRIES: usize = 40;

    pub fn new(pattern: Pattern, seed: &Seed) -> Self {
        let (turns, stream) = (pattern.impossible_turns(seed), derived(seed, "swaps").stream());
        Self { turns, passed: 0, stream, spoilt: Tally::new(usize::MAX) }
    }

    pub fn pass(&mut self, entry: Entry) -> Entry {
        let is_turn = self.turns[self.passed % self.turns.len()];
        self.passed += 1;
        if !is_turn {
            return entry;
        }
        let mut board = entry.puzzle.board().clone();
        for tries in 0..Self::MOST_TRIES {
            board = self.exchanged(&entry.puzzle, tries < Self::MOST_TRIES / 2);
            if self.spoilt.add(&board) {
                break;
            }
        }
        Entry::new(Puzzle::between(board, entry.puzzle.goal().clone()), None)
    }

    /// Two tiles exchanged amid others that are home would stand out, so strays are preferred.
    fn exchanged(&mut self, puzzle: &Puzzle, prefers_strays: bool) -> Board {
        let (mut board, goal) = (puzzle.board().clone(), puzzle.goal().tiles());
        let tiles = board.tiles();
        let mut places: Vec<Place> = (0..tiles.len()).filter(|&at| tiles[at] != GAP).collect();
        let is_stray = |&at: &Place| tiles[at] != goal[at];
        if prefers_strays && places.iter().copied().filter(is_stray).count() >= 2 {
            places.retain(is_stray);
        }
        let mut draw = || places.remove(self.stream.below(places.len()));
        board.swap(draw(), draw());
        board
    }
}
