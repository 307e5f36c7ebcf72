//! A push table: with the tiles merged into four colours, how far each line state is from the
//! nearer of the goal's two.
//!
//! One push moves tiles of several groups, so tables of groups would not add up. A step changes the
//! distance by at most one, so an entry holds only its remainder by three, plus one, in 2 bits.

use std::collections::HashMap;

use super::lines::{Colours, Lines};
use crate::puzzle_core::Place;

pub const ENTRIES_A_WORD: usize = 32;

/// What a table is for, and how it is numbered.
pub struct PushPattern {
    pub lines: Lines,
    /// The goal's two line states.
    pub goals: [(usize, Colours); 2],
    /// An entry is the sum of its line's start, its block's start and its place in the block. A
    /// block holds the states with the same high half.
    entries_a_line: u32,
    block_starts: Vec<u32>,
    places_in_block: Vec<u16>,
    pub low_bits: u32,
    /// Each block's high half, and which list holds its low halves.
    pub blocks: Vec<(Colours, usize)>,
    pub low_halves: Vec<Vec<u16>>,
}

/// How many tiles have each colour.
fn census(colours: Colours, tiles: u32) -> [u8; 4] {
    let mut counts = [0; 4];
    (0..tiles).for_each(|tile| counts[(colours >> (2 * tile)) as usize % 4] += 1);
    counts
}

impl PushPattern {
    pub fn new(lines: Lines, gap_home: Place, colour_of_home: &[u8]) -> Self {
        let goals = lines.states(gap_home, |home| colour_of_home[home]);
        let tiles = lines.size().places() as u32 - 1;
        let (low_tiles, all) = (tiles.div_ceil(2), census(goals[0].1, tiles));
        let (mut lists, mut low_halves) = (HashMap::new(), Vec::<Vec<u16>>::new());
        let place_in_block = |low: Colours| {
            let list = *lists.entry(census(low, low_tiles)).or_insert(low_halves.len());
            low_halves.resize(lists.len(), Vec::new());
            low_halves[list].push(low as u16);
            low_halves[list].len() as u16 - 1
        };
        let places_in_block = (0..1 << (2 * low_tiles)).map(place_in_block).collect();
        let (mut blocks, mut entries_a_line) = (Vec::new(), 0);
        let block_start = |high: Colours| {
            let (start, taken) = (entries_a_line, census(high, tiles - low_tiles));
            let left: [u8; 4] = std::array::from_fn(|it| all[it].wrapping_sub(taken[it]));
            if let Some(&list) = lists.get(&left) {
                blocks.push((high, list));
                entries_a_line += low_halves[list].len().next_multiple_of(ENTRIES_A_WORD) as u32;
            }
            start
        };
        let block_starts = (0..1 << (2 * (tiles - low_tiles))).map(block_start).collect();
        let low_bits = 2 * low_tiles;
        Self {
            lines,
            goals,
            entries_a_line,
            block_starts,
            places_in_block,
            low_bits,
            blocks,
            low_halves,
        }
    }

    pub fn words(&self) -> usize {
        self.lines.count() * self.entries_a_line as usize / ENTRIES_A_WORD
    }

    #[inline(always)]
    pub fn entry(&self, line: usize, colours: Colours) -> u32 {
        let (high, low) = (colours >> self.low_bits, colours & ((1 << self.low_bits) - 1));
        line as u32 * self.entries_a_line
            + self.block_starts[high as usize]
            + u32::from(self.places_in_block[low as usize])
    }

    /// Two bits do not hold a distance, so this walks downhill to the goal and counts the steps.
    pub fn distance(&self, table: &[u64], mut state: (usize, Colours)) -> usize {
        let code = |(line, colours)| {
            let entry = self.entry(line, colours);
            code_in(table[entry as usize / ENTRIES_A_WORD], entry)
        };
        let mut steps = 0;
        while !self.goals.contains(&state) {
            let (nearer, mut next) = ((code(state) + 1) % 3 + 1, None);
            self.lines.each_crossing(state.0, state.1, |line, colours| {
                next = next.or(Some((line, colours)).filter(|&it| code(it) == nearer));
            });
            state = next.expect("a solvable board's colours can get home");
            steps += 1;
        }
        steps
    }
}

/// What an entry holds for a distance. 0 stands for a state not yet reached.
#[inline(always)]
pub fn code_of(distance: usize) -> u8 {
    (distance % 3) as u8 + 1
}

#[inline(always)]
pub fn code_in(word: u64, entry: u32) -> u8 {
    (word >> (entry as usize % ENTRIES_A_WORD * 2)) as u8 % 4
}

/// How many pushes a state has to spare by one table, above the two bits of its code there.
#[derive(Clone, Copy, Default)]
pub struct Slack(i16);

impl Slack {
    /// By the old code and the new. A push that leads nearer costs no slack, and one further two.
    const CHANGES: [[i16; 4]; 4] = {
        let (mut changes, mut pair) = ([[0; 4]; 4], 0);
        while pair < 16 {
            let (old, new) = (pair / 4, pair % 4);
            changes[old as usize][new as usize] = new - old - 4 * ((new - old + 4) % 3);
            pair += 1;
        }
        changes
    };

    /// For a state that may take so many steps.
    pub fn new(steps: i16, distance: usize) -> Self {
        Self((steps - distance as i16) << 2 | i16::from(code_of(distance)))
    }

    pub fn raised_by(self, pushes: usize) -> Self {
        Self(self.0 + 4 * pushes as i16)
    }

    /// For a neighbouring state, which has this code.
    #[inline(always)]
    pub fn after_push(self, code: u8) -> Self {
        Self(self.0 + Self::CHANGES[self.0 as usize % 4][usize::from(code) % 4])
    }

    #[inline(always)]
    pub fn pushes(self) -> i16 {
        self.0 >> 2
    }
}
