//! Fills a push table by breadth-first search from the goal, a block at a time.

use std::sync::Arc;

use super::{
    lines::Colours,
    table::{ENTRIES_A_WORD, PushPattern, code_of},
};
use crate::solver::shortest::heuristic::{Builder, zeroed};

/// The lower bit of each entry in a word.
const LOW_BITS: u64 = u64::MAX / 3;

/// Neighbours are gathered from several blocks, up to this many, and then reached together.
const NEIGHBOURS_AT_ONCE: usize = 1024;

/// Room for those and one more block's: at most 2,520 states, on lines of at most 8 places.
const MOST_NEIGHBOURS: usize = 1 << 15;

const OPERATIONS_PER_POSITION: u64 = 3;

pub struct PushBuilder {
    pattern: Arc<PushPattern>,
    codes: Vec<u64>,
    /// A bit for each entry whose neighbours have been reached. A word serves two words of codes.
    expanded: Vec<u64>,
    expanded_count: usize,
    /// The count when the present distance was begun.
    count_before: usize,
    distance: usize,
    /// Counts through the lines, and within each through the blocks.
    next_block: usize,
    /// Entries that are one step further than `distance`, unless they were reached before.
    neighbours: Box<[u32; MOST_NEIGHBOURS]>,
    neighbour_count: usize,
}

impl PushBuilder {
    pub fn new(pattern: Arc<PushPattern>, codes: Vec<u64>, spare: Vec<u64>) -> Self {
        let goals = pattern.goals.map(|(line, colours)| pattern.entry(line, colours));
        let mut builder = Self {
            neighbours: Box::new([0; MOST_NEIGHBOURS]),
            neighbour_count: goals.len(),
            pattern,
            expanded: zeroed(spare, codes.len().div_ceil(2)),
            codes,
            expanded_count: 0,
            count_before: 0,
            distance: 0,
            next_block: 0,
        };
        builder.neighbours[..goals.len()].copy_from_slice(&goals);
        builder.reach_neighbours(0);
        builder
    }

    /// Lists the neighbours of a block's states at the present distance. Returns its words.
    fn expand(&mut self, line: usize, block: usize) -> usize {
        let pattern = self.pattern.as_ref();
        let (high, list) = pattern.blocks[block];
        let (high, lows) = (high << pattern.low_bits, &pattern.low_halves[list]);
        let first = pattern.entry(line, high | Colours::from(lows[0])) as usize / ENTRIES_A_WORD;
        let wanted = LOW_BITS * u64::from(code_of(self.distance));
        let (neighbours, mut count) = (&mut *self.neighbours, self.neighbour_count);
        for (word, lows) in (first..).zip(lows.chunks(ENTRIES_A_WORD)) {
            let (other, expanded) = (self.codes[word] ^ wanted, &mut self.expanded[word / 2]);
            let mut due = !(other | other >> 1 | *expanded >> (word % 2)) & LOW_BITS;
            *expanded |= due << (word % 2);
            self.expanded_count += due.count_ones() as usize;
            while due != 0 {
                let colours = high | Colours::from(lows[due.trailing_zeros() as usize / 2]);
                due &= due - 1;
                pattern.lines.each_crossing(line, colours, |line, colours| {
                    neighbours[count % MOST_NEIGHBOURS] = pattern.entry(line, colours);
                    count += 1;
                });
            }
        }
        self.neighbour_count = count;
        lows.len() / ENTRIES_A_WORD
    }

    /// A short loop with no branch, so that many of its reads are under way at once.
    fn reach_neighbours(&mut self, distance: usize) {
        let (code, codes) = (u64::from(code_of(distance)), &mut self.codes[..]);
        let count = std::mem::take(&mut self.neighbour_count);
        for entry in self.neighbours[..count].iter().map(|&entry| entry as usize) {
            let (word, bit) = (&mut codes[entry / ENTRIES_A_WORD], entry % ENTRIES_A_WORD * 2);
            *word |= code * (!(*word | *word >> 1) & 1 << bit);
        }
    }
}

impl Builder for PushBuilder {
    fn step(&mut self, work: u64) -> bool {
        let (blocks, mut operations) = (self.pattern.blocks.len(), 0);
        while operations / OPERATIONS_PER_POSITION < work {
            if self.next_block == blocks * self.pattern.lines.count() {
                self.reach_neighbours(self.distance + 1);
                if self.expanded_count == self.count_before {
                    return true;
                }
                (self.next_block, self.count_before) = (0, self.expanded_count);
                self.distance += 1;
            }
            let words = self.expand(self.next_block / blocks, self.next_block % blocks);
            operations += 1 + words as u64 / 2;
            if self.neighbour_count >= NEIGHBOURS_AT_ONCE {
                operations += self.neighbour_count as u64;
                self.reach_neighbours(self.distance + 1);
            }
            self.next_block += 1;
        }
        false
    }

    fn filled(&self) -> f32 {
        self.expanded_count as f32 / (self.codes.len() * ENTRIES_A_WORD) as f32
    }

    fn finish(self: Box<Self>) -> (Vec<u64>, Vec<u64>) {
        (self.codes, self.expanded)
    }
}
