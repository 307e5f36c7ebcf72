//! The positions that are still to be expanded: a stack, from which a batch is taken at a time.
//!
//! A batch may span several depths. Most branches soon die out, so batches of one depth would mostly
//! be small, and have few reads to overlap.

use super::{
    automaton::State,
    view::{MOST_VIEWS, Placement},
};
use crate::solver::shortest::upright::PLACES;

const BATCH: usize = 96;

/// Room for a batch's children, in a power of two so that `%` proves an index to be in range.
pub const WIDTH: usize = (4 * BATCH).next_power_of_two();

pub type Nodes = [TileNode; WIDTH];

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct TileNode {
    /// The home of the tile at each place. The gap keeps the last tile that was there, which is
    /// hashed into shares and parts with the rest.
    pub board: [u8; PLACES],
    /// For each view, how many more moves may lead away from the goal, within the limit.
    pub detours: [i16; MOST_VIEWS],
    pub state: State,
    /// The way to its parent, and once it is expanded, to itself.
    pub trail: u32,
    pub depth: u16,
    pub placements: [Placement; MOST_VIEWS],
}

impl TileNode {
    pub fn is_solved(&self, places: usize) -> bool {
        (0..places)
            .all(|place| usize::from(self.board[place]) == place || place == self.state.gap())
    }
}

pub struct Frontier {
    /// The first `count` are the top of the stack, from the top down. Most never reach `below`.
    top: Box<Nodes>,
    count: usize,
    below: Vec<TileNode>,
    spare: Box<Nodes>,
}

impl Frontier {
    pub fn new() -> Self {
        let nodes = || Box::new([TileNode::default(); WIDTH]);
        Self { top: nodes(), count: 0, below: Vec::new(), spare: nodes() }
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.below.clear();
    }

    pub fn push(&mut self, node: TileNode) {
        self.below.push(node);
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0 && self.below.is_empty()
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut TileNode> {
        self.top[..self.count].iter_mut().chain(&mut self.below)
    }

    /// Makes the top of the stack one batch, or all that there is.
    pub fn take_batch(&mut self) {
        if self.count > BATCH {
            self.below.extend(self.top[BATCH..self.count].iter().rev());
            self.count = BATCH;
        }
        let rest = self.below.len().saturating_sub(BATCH - self.count);
        for node in self.below[rest..].iter().rev() {
            self.top[self.count % WIDTH] = *node;
            self.count += 1;
        }
        self.below.truncate(rest);
    }

    pub fn batch(&mut self) -> &mut [TileNode] {
        &mut self.top[..self.count]
    }

    /// `write` is given the batch and room for its children, and says how many it wrote.
    pub fn replace_batch(&mut self, write: impl FnOnce(&Nodes, &mut Nodes) -> usize) {
        self.count = write(&self.top, &mut self.spare);
        std::mem::swap(&mut self.top, &mut self.spare);
    }
}
