//! A pattern table: for each arrangement of one group of tiles, how many moves of those tiles it
//! takes to bring them home, when all other tiles move for free.
//!
//! The table knows the gap's region, so a move changes that distance by exactly one (Clausecker and
//! Reinefeld's zero-aware tables). One bit an entry is then enough to tell up from down: the twos
//! bit of the distance.
//!
//! The entries of one order lie side by side. Most moves keep the order and go to a near row, so a
//! search mostly reads memory that it has just read.

use std::sync::Arc;

use super::layout::{Places, TableLayout, each_place};
use crate::puzzle_core::Size;

/// What a table is for, and how it is numbered.
pub struct TablePattern {
    /// Shared with the other groups of as many tiles.
    pub layout: Arc<TableLayout>,
    /// The group's tiles, each named by its home.
    pub homes: Places,
    pub goal_row: usize,
    /// The places that are black on a chessboard.
    black: Places,
}

/// Where a group's tiles are, and how far from home.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub struct GroupState {
    pub covered: Places,
    pub order: u16,
    pub distance: u16,
}

impl GroupState {
    /// Completes a move with the bit of its new entry. Says whether the tile went further away.
    #[inline]
    pub fn settle(&mut self, twos_bit: bool) -> bool {
        let further = self.distance.wrapping_add(1);
        let is_further = (further & 2 != 0) == twos_bit;
        self.distance = further.wrapping_sub(2 * u16::from(!is_further));
        is_further
    }
}

impl TablePattern {
    pub fn new(size: Size, layout: Arc<TableLayout>, homes: Places, gap_home: usize) -> Self {
        let is_black = |&place: &usize| (size.row(place) + size.column(place)) % 2 == 1;
        let black = each_place(Places::MAX).filter(is_black).map(|place| 1 << place).sum();
        Self { goal_row: layout.row(layout.index_of(homes), gap_home), layout, homes, black }
    }

    /// Both rows and orders are padded to whole words.
    pub fn words(&self) -> usize {
        self.bits_per_order() * self.layout.orders.end().div_ceil(64)
    }

    pub fn bits_per_order(&self) -> usize {
        self.layout.rows.len().next_multiple_of(64)
    }

    /// The group's state on a board given as the home of the tile at each place.
    pub fn locate(&self, bits: &[u64], board: &[u8], gap: usize) -> GroupState {
        let own = || board.iter().enumerate().filter(|&(_, home)| self.homes >> home & 1 == 1);
        let covered = own().map(|(place, _)| 1 << place).sum();
        let number = |home: u8| (self.homes & ((1 << home) - 1)).count_ones() as u8;
        let tiles: Vec<_> = own().map(|(_, &home)| number(home)).collect();
        let order = self.layout.orders.number(&tiles);
        let row = self.layout.row(self.layout.index_of(covered), gap);
        GroupState { covered, order: order as u16, distance: self.distance(bits, row, order) }
    }

    /// One bit does not hold a distance, so this walks downhill to the goal and counts the steps.
    fn distance(&self, bits: &[u64], mut row: usize, mut order: usize) -> u16 {
        let twos_bit = |row: usize, order: usize| bit(bits, order * self.bits_per_order() + row);
        let mut steps = 0;
        while (row, order) != (self.goal_row, 0) {
            // Going down from an even distance flips the twos bit.
            let nearer = twos_bit(row, order) == self.is_odd(row);
            (row, order) = (self.layout.moves(row))
                .map(|(row, shift)| (row, self.layout.orders.after(shift, order)))
                .find(|&(row, order)| twos_bit(row, order) == nearer)
                .expect("a solvable board's tiles can get home");
            steps += 1;
        }
        steps
    }

    /// Whether a row's distances are odd. Each move takes one tile to the other colour.
    fn is_odd(&self, row: usize) -> bool {
        ((self.layout.rows[row].0 ^ self.homes) & self.black).count_ones() % 2 == 1
    }
}

#[inline]
pub fn bit(table: &[u64], entry: usize) -> bool {
    table[entry / 64] >> (entry % 64) & 1 == 1
}
