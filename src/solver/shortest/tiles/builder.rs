//! Fills a pattern table by breadth-first search from the goal, a row at a time.
//!
//! It works with each row's entries side by side, so that a move carries many at once, and turns the
//! table round at the end.

use std::sync::Arc;

use super::{
    layout::TableLayout,
    orders::{FAMILY, MOST_FAMILIES},
    pattern::TablePattern,
};
use crate::solver::shortest::heuristic::{Builder, zeroed};

/// Room for a byte for each family, in a power of two so that `%` proves an index to be in range.
const ROOM: usize = MOST_FAMILIES.next_power_of_two();

/// What becomes of a family's byte when some of its pairs are swapped.
static SWAPPED: [[u8; 256]; FAMILY] = {
    let (mut swapped, mut at) = ([[0; 256]; FAMILY], 0);
    while at < FAMILY * 256 * FAMILY {
        let (pairs, byte, bit) = (at % FAMILY, at / FAMILY % 256, at / FAMILY / 256);
        swapped[pairs][byte] |= (byte as u8 >> bit & 1) << (bit ^ pairs);
        at += 1;
    }
    swapped
};

pub struct PatternBuilder {
    layout: Arc<TableLayout>,
    /// Until an entry is settled, its bit here says whether the search has reached it.
    bits: Vec<u64>,
    settled: Vec<u64>,
    settled_count: usize,
    /// The rows that may hold entries at `distance`, and those that may at the next.
    rows: Vec<u32>,
    is_next: Vec<bool>,
    distance: usize,
    frontier: Vec<u64>,
    /// The families in which the frontier has entries, each with its byte.
    families: [(u16, u8); ROOM],
    moved: [u8; ROOM],
}

impl PatternBuilder {
    pub fn new(pattern: &TablePattern, settled: Vec<u64>, spare: Vec<u64>) -> Self {
        let words_per_row = pattern.layout.orders.end().div_ceil(64);
        let mut bits = zeroed(spare, settled.len());
        bits[pattern.goal_row * words_per_row] = 1;
        Self {
            layout: pattern.layout.clone(),
            bits,
            settled,
            settled_count: 0,
            rows: vec![pattern.goal_row as u32],
            is_next: vec![false; pattern.layout.rows.len()],
            distance: 0,
            frontier: vec![0; words_per_row],
            families: [(0, 0); ROOM],
            moved: [0; ROOM],
        }
    }

    /// Gives a row's newly reached entries their bit, and notes them as the frontier. Returns in
    /// how many families they are.
    fn settle(&mut self, row: usize) -> usize {
        let start = row * self.frontier.len();
        let cleared = if self.distance & 2 == 0 { u64::MAX } else { 0 };
        let words = self.bits[start..].iter_mut().zip(&mut self.settled[start..]);
        for (frontier, (bits, settled)) in self.frontier.iter_mut().zip(words) {
            *frontier = *bits & !*settled;
            *settled |= *frontier;
            *bits ^= *frontier & cleared;
        }
        let mut count = 0;
        for (index, word) in self.frontier.iter().enumerate().filter(|(_, word)| **word != 0) {
            self.settled_count += word.count_ones() as usize;
            for (family, byte) in (index as u16 * 8..).zip(word.to_le_bytes()) {
                // Every family is written, and an empty one is overwritten by the next.
                self.families[count % ROOM] = (family, byte);
                count += usize::from(byte != 0);
            }
        }
        count
    }

    /// Marks all that is one move from the frontier as reached.
    fn spread(&mut self, row: usize, families: usize) {
        let (words, orders) = (self.frontier.len(), &self.layout.orders);
        self.layout.moves(row).for_each(|(target, shift)| {
            self.is_next[target] = true;
            let start = target * words;
            let targets = self.bits[start..][..words].iter_mut().zip(&self.settled[start..]);
            let reach =
                |((bits, settled), moved): ((&mut u64, &u64), u64)| *bits |= moved & !settled;
            // Most moves pass no other tile of the group, and so carry 64 entries at once.
            if shift.keeps_order() {
                return targets.zip(self.frontier.iter().copied()).for_each(reach);
            }
            for &(family, byte) in &self.families[..families] {
                let order = orders.after(shift, usize::from(family) * FAMILY);
                self.moved[order / FAMILY % ROOM] = SWAPPED[order % FAMILY][usize::from(byte)];
            }
            let moved = self.moved.as_chunks_mut().0.iter_mut();
            targets
                .zip(moved.map(|bytes| u64::from_le_bytes(std::mem::take(bytes))))
                .for_each(reach);
        });
    }
}

impl Builder for PatternBuilder {
    fn step(&mut self, work: u64) -> bool {
        let mut spent = 0;
        while spent < work {
            if let Some(row) = self.rows.pop() {
                let families = self.settle(row as usize);
                if families > 0 {
                    self.spread(row as usize, families);
                }
                spent += (8 + self.frontier.len() + families / 4) as u64;
                continue;
            }
            let rows = (0..).zip(&mut self.is_next);
            self.rows.extend(rows.filter_map(|(row, it)| std::mem::take(it).then_some(row)));
            self.distance += 1;
            if self.rows.is_empty() {
                return true;
            }
        }
        false
    }

    fn filled(&self) -> f32 {
        self.settled_count as f32 / (self.layout.rows.len() * self.layout.orders.count()) as f32
    }

    fn finish(self: Box<Self>) -> (Vec<u64>, Vec<u64>) {
        let (mut table, words_per_row) = (self.settled, self.frontier.len());
        let words_per_order = self.layout.rows.len().div_ceil(64);
        for (at, rows) in self.bits.chunks(64 * words_per_row).enumerate() {
            for word in 0..words_per_row {
                let square =
                    transposed(std::array::from_fn(|row| rows[row * words_per_row + word]));
                for (order, bits) in (64 * word..).zip(square) {
                    table[order * words_per_order + at] = bits;
                }
            }
        }
        (table, self.bits)
    }
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller blocks.
fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << side) + 1);
        for band in square.chunks_mut(2 * side) {
            let (upper, lower) = band.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> side ^ *lower) & low_blocks;
                (*upper, *lower) = (*upper ^ difference << side, *lower ^ difference);
            }
        }
    }
    square
}
