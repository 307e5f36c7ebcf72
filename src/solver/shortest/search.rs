//! A search within a limit: what it covers, and what it comes to.

use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::puzzle_core::Moves;

/// A depth-first search for solutions within a limit, which can pause.
pub trait BoundedSearch: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// A lower bound for the starting position.
    fn estimate(&self) -> usize;

    /// Goes back to the start, as is needed before the limit changes.
    fn restart(&mut self);

    /// From its next start on, it may leave out whatever lies outside `part`. If the part holds the
    /// first shortest solution in dictionary order, it must find one, whichever tables it reads.
    fn confine(&mut self, _part: Part) {}

    /// Looks on for about `work` more positions, and returns how many it searched. It may miss a
    /// solution that is shorter than `limit`. After finding one, it goes on to the next.
    fn run(&mut self, limit: usize, work: u64) -> (SearchState, u64);
}

/// How far a search for a solution within some number of moves has got.
#[derive(Debug, PartialEq, Eq)]
pub enum SearchState {
    Found(Moves),
    /// Every solution is longer, apart from any already found.
    RuledOut,
    Unfinished,
}

/// Which of the solutions at the limit a search has to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    One,
    Every,
}

/// One of several parts of a proof, which together cover every sequence of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: u32,
    pub of: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    /// Smaller shares that together cover this one.
    pub(super) fn divided(self, parts: u32) -> impl Iterator<Item = Self> {
        (0..parts).map(move |part| Self { index: self.index + part * self.of, of: parts * self.of })
    }

    /// Whether a position falls to it. That looks random, and is the same on every device.
    pub(super) fn holds(self, position: &[u8]) -> bool {
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.of == 1 || (position.iter().fold(0, mix) >> 40) as u32 % self.of == self.index
    }
}

/// The positions of a search through batches: for each depth reached, one batch on a stack.
pub struct Levels<Node> {
    pub nodes: Vec<Node>,
    /// For each batch, where it starts, and its first node that is still to be expanded.
    marks: Vec<(usize, usize)>,
}

impl<Node> Levels<Node> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), marks: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.marks.clear();
    }

    /// Drops the batches that are spent. Returns the depth of the top one, counted from 0, and the
    /// index of its next node.
    pub fn next(&mut self) -> Option<(usize, usize)> {
        while let Some((start, _)) = self.marks.pop_if(|(_, next)| *next == self.nodes.len()) {
            self.nodes.truncate(start);
        }
        self.marks.last().map(|&(_, next)| (self.marks.len() - 1, next))
    }

    /// Notes that the top batch's nodes before `next` are done with.
    pub fn pass(&mut self, next: usize) {
        if let Some(mark) = self.marks.last_mut() {
            mark.1 = next;
        }
    }

    /// Makes a batch of the nodes from `start` on.
    pub fn open(&mut self, start: usize) {
        self.marks.push((start, start));
    }

    /// Thins out the nodes from `start` on.
    pub fn keep(&mut self, start: usize, is_kept: impl Fn(&Node) -> bool) {
        self.nodes.extract_if(start.., |node| !is_kept(node)).for_each(drop);
    }

    /// The nodes on the way to one of the top batch, from the top of the search.
    pub fn trail(&self, last: usize, parent: impl Fn(&Node) -> usize) -> Vec<&Node> {
        let above = |&node: &&Node| Some(&self.nodes[parent(node)]);
        let upward = std::iter::successors(Some(&self.nodes[last]), above);
        let mut trail: Vec<_> = upward.take(self.marks.len()).collect();
        trail.reverse();
        trail
    }
}
