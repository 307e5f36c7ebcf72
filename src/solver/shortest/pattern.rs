//! A pattern table: for each arrangement of one group of tiles, how many moves of those tiles it
//! takes to bring them home, when all other tiles move for free.
//!
//! The table knows the gap's region, so a move changes that distance by exactly one (Clausecker and
//! Reinefeld's zero-aware tables). One bit an entry is then enough to tell up from down: the twos
//! bit of the distance.

use std::sync::Arc;

use super::layout::{Layout, Places, Shift, each_place, order_of};
use crate::puzzle_core::Size;

pub struct PatternDatabase {
    /// Shared with the other groups of as many tiles.
    pub layout: Arc<Layout>,
    words_per_row: usize,
    bits: Vec<u64>,
    /// The group's tiles, each named by its home.
    pub homes: Places,
    goal_row: usize,
    /// The places that are black on a chessboard.
    black: Places,
}

/// Where a group's tiles are: the covered places in 16 bits, their order in 14, and the distance's
/// lowest 2 bits on top, where they wrap round by themselves.
#[derive(Clone, Copy, Default)]
pub struct Placement(u32);

impl Placement {
    const ONE_MOVE: u32 = 1 << 30;

    /// Completes a [`PatternDatabase::slide`] with the entry's bit. Says whether the tile went further away.
    #[inline]
    pub fn settle(&mut self, twos_bit: bool) -> bool {
        let further = self.0.wrapping_add(Self::ONE_MOVE);
        let is_further = (further >> 31 == 1) == twos_bit;
        // One less and one more differ by two, which is the top bit.
        self.0 = further ^ u32::from(!is_further) << 31;
        is_further
    }
}

impl PatternDatabase {
    /// Slides a tile of the group, and returns the entry to settle the new placement with.
    #[inline]
    pub fn slide(&self, placement: Placement, from: usize, to: usize) -> (Placement, u32) {
        let (shift, covered) = Shift::of(placement.0 as Places, 1 << from, 1 << to);
        let order = self.layout.reordered((placement.0 >> 16 & 0x3fff) as usize, shift);
        let placement =
            Placement(placement.0 & 3 << 30 | (order as u32) << 16 | u32::from(covered));
        (placement, self.entry(self.layout.row(covered, from), order))
    }

    #[inline]
    pub fn twos_bit(&self, entry: u32) -> bool {
        self.bits[entry as usize / 64] >> (entry % 64) & 1 == 1
    }

    /// The group's placement and whole distance on a board, given as the home of the tile at each place.
    pub fn locate(&self, board: &[u8], gap: usize) -> (Placement, usize) {
        let (mut covered, mut tiles, mut count) = (0, [0; 16], 0);
        for (place, &home) in board.iter().enumerate() {
            if self.homes >> home & 1 == 1 {
                covered |= 1 << place;
                tiles[count] = home;
                count += 1;
            }
        }
        let order = order_of(&tiles[..count]);
        let distance = self.distance(self.layout.row(covered, gap), order);
        (Placement((distance as u32) << 30 | (order as u32) << 16 | u32::from(covered)), distance)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..]) + self.layout.bytes() / Arc::strong_count(&self.layout)
    }

    /// One bit does not hold a distance, so this walks downhill to the goal and counts the steps.
    fn distance(&self, mut row: usize, mut order: usize) -> usize {
        let mut steps = 0;
        while (row, order) != (self.goal_row, 0) {
            // Going down from an even distance flips the twos bit.
            let nearer = self.twos_bit(self.entry(row, order)) == self.is_odd(row);
            (row, order) = (self.layout.moves(row))
                .map(|(row, shift)| (row, self.layout.reordered(order, shift)))
                .find(|&(row, order)| self.twos_bit(self.entry(row, order)) == nearer)
                .expect("a solvable board's tiles can get home");
            steps += 1;
        }
        steps
    }

    #[inline]
    fn entry(&self, row: usize, order: usize) -> u32 {
        (row * self.words_per_row * 64 + order) as u32
    }

    /// Whether a row's distances are odd. Each move takes one tile to the other colour.
    fn is_odd(&self, row: usize) -> bool {
        ((self.layout.rows[row].0 ^ self.homes) & self.black).count_ones() % 2 == 1
    }
}

/// Fills a [`PatternDatabase`] by breadth-first search from the goal, a row at a time.
pub struct PatternBuilder {
    /// Until an entry is settled, its bit here says whether the search has reached it.
    pattern: PatternDatabase,
    settled: Vec<u64>,
    reorderings: Vec<Vec<u16>>,
    /// The rows that may hold entries at `distance`, and those that may at the next.
    rows: Vec<usize>,
    is_next: Vec<bool>,
    distance: usize,
    frontier: Vec<u64>,
    orders: Vec<u16>,
    moved: Vec<u64>,
}

impl PatternBuilder {
    /// `spare` is working memory, as [`finish`](Self::finish) gives it back.
    pub fn new(
        size: Size,
        homes: Places,
        gap_home: usize,
        layout: Arc<Layout>,
        mut spare: Vec<u64>,
    ) -> Self {
        let (rows, words_per_row) = (layout.rows.len(), layout.orders().div_ceil(64));
        let goal_row = layout.row(homes, gap_home);
        let mut bits = vec![0; rows * words_per_row];
        bits[goal_row * words_per_row] = 1;
        spare.clear();
        spare.shrink_to(bits.len());
        spare.reserve_exact(bits.len());
        spare.resize(bits.len(), 0);
        let is_black = |&place: &usize| (size.row(place) + size.column(place)) % 2 == 1;
        let black = each_place(Places::MAX).filter(is_black).map(|place| 1 << place).sum();
        Self {
            reorderings: layout.reorderings_by_shift(),
            settled: spare,
            pattern: PatternDatabase { layout, words_per_row, bits, homes, goal_row, black },
            rows: vec![goal_row],
            is_next: vec![false; rows],
            distance: 0,
            frontier: vec![0; words_per_row],
            orders: Vec::new(),
            moved: vec![0; words_per_row],
        }
    }

    /// Does about as much as searching `work` positions would take, and says whether it is done.
    pub fn step(&mut self, work: u64) -> bool {
        const OPERATIONS_PER_POSITION: u64 = 4;
        let mut operations = 0;
        while operations / OPERATIONS_PER_POSITION < work {
            if let Some(row) = self.rows.pop() {
                self.settle(row);
                self.spread(row);
                operations += (16 + self.frontier.len() + self.orders.len()) as u64;
                continue;
            }
            let is_next = &mut self.is_next;
            self.rows.extend((0..is_next.len()).filter(|&row| std::mem::take(&mut is_next[row])));
            self.distance += 1;
            if self.rows.is_empty() {
                return true;
            }
        }
        false
    }

    /// The table, and the working memory. Were that freed, small allocations would split it up, and
    /// WebAssembly, which never gives memory back, would need as much again for the next table.
    pub fn finish(self) -> (PatternDatabase, Vec<u64>) {
        (self.pattern, self.settled)
    }

    /// Gives a row's newly reached entries their bit, and notes them as the frontier.
    fn settle(&mut self, row: usize) {
        let start = row * self.frontier.len();
        let cleared = if self.distance & 2 == 0 { u64::MAX } else { 0 };
        let words = self.pattern.bits[start..].iter_mut().zip(&mut self.settled[start..]);
        for (frontier, (bits, settled)) in self.frontier.iter_mut().zip(words) {
            *frontier = *bits & !*settled;
            *settled |= *frontier;
            *bits ^= *frontier & cleared;
        }
        self.orders.clear();
        for (index, mut word) in self.frontier.iter().copied().enumerate() {
            self.orders.extend((0..word.count_ones()).map(|_| {
                let bit = word.trailing_zeros();
                word &= word - 1;
                index as u16 * 64 + bit as u16
            }));
        }
    }

    /// Marks all that is one move from the frontier as reached.
    fn spread(&mut self, row: usize) {
        if self.orders.is_empty() {
            return;
        }
        let PatternDatabase { layout, bits, .. } = &mut self.pattern;
        for (target, shift) in layout.moves(row) {
            // Most moves pass no other tile of the group, and so carry 64 entries at once.
            let moved = if shift.keeps_order() {
                &self.frontier
            } else {
                let (reordering, moved) =
                    (&self.reorderings[shift.index()][..], &mut self.moved[..]);
                moved.fill(0);
                for &order in &self.orders {
                    let order = usize::from(reordering[usize::from(order)]);
                    moved[order / 64] |= 1 << (order % 64);
                }
                &self.moved
            };
            let start = target * moved.len();
            let words = bits[start..].iter_mut().zip(&self.settled[start..]);
            for (moved, (bits, settled)) in moved.iter().zip(words) {
                *bits |= moved & !settled;
            }
            self.is_next[target] = true;
        }
    }
}
