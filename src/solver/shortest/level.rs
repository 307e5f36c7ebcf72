//! A batch of positions at one depth, and the fast search's inner loops.
//!
//! One position at a time, a search mostly waits: for a table entry to come from memory, then for
//! the branch on it to be put right. These loops take a batch through one stage after another
//! without branching on what they read, so the processor fetches many entries at once.

use super::{
    Share,
    automaton::{Automaton, State},
    heuristic::{Estimate, Heuristic, View},
    packed::Packed,
};

/// A power of two, so that `% WIDTH` proves an index to be in range for next to nothing.
const WIDTH: usize = 512;

#[derive(Clone, Copy, Default)]
struct Node {
    state: State,
    /// Its index in the level above.
    parent: u32,
}

/// Boxed, since levels are large and change hands all the time.
pub type Levels = Vec<Box<Level>>;

pub struct Level {
    nodes: [Node; WIDTH],
    boards: [Packed; WIDTH],
    /// For each view, how it sees each node.
    estimates: Vec<[Estimate; WIDTH]>,
    /// The first `count` are the nodes that nothing has ruled out.
    alive: [u32; WIDTH],
    count: usize,
    /// How many of those have been expanded.
    expanded: usize,
}

/// A table entry, the tile whose move led to it, and its bit once that has been read.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    entry: u32,
    tile: u8,
    twos_bit: bool,
}

pub type Lookups = [Lookup; WIDTH];

pub fn lookups() -> Box<Lookups> {
    Box::new([Lookup::default(); WIDTH])
}

impl Level {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            nodes: [Node::default(); WIDTH],
            boards: [Packed::default(); WIDTH],
            estimates: Vec::new(),
            alive: [0; WIDTH],
            count: 0,
            expanded: 0,
        })
    }

    /// Makes this the top level, with one position.
    pub fn start(&mut self, board: Packed, gap: usize, estimates: &[Estimate]) {
        self.make_room(estimates.len());
        self.nodes[0] = Node { state: State::start(gap), parent: 0 };
        self.boards[0] = board;
        self.estimates.iter_mut().zip(estimates).for_each(|(all, &estimate)| all[0] = estimate);
        (self.alive[0], self.count, self.expanded) = (0, 1, 0);
    }

    pub fn is_spent(&self) -> bool {
        self.expanded == self.count
    }

    /// Fills this level with those children of the next nodes `above` that may still reach the
    /// goal within the limit. Returns how many children it looked at.
    pub fn descend(
        &mut self,
        above: &mut Self,
        heuristic: &Heuristic,
        lookups: &mut Lookups,
    ) -> u64 {
        self.make_room(heuristic.views.len());
        self.expand(above, &heuristic.automaton);
        let children = self.count;
        for (index, view) in heuristic.views.iter().enumerate() {
            self.sift(above, heuristic, (index, view), lookups);
        }
        for &index in &self.alive[..self.count] {
            let Node { state, parent } = self.nodes[index as usize % WIDTH];
            self.boards[index as usize % WIDTH] =
                above.boards[parent as usize % WIDTH].swapped(state.gap(), state.last_gap());
        }
        children as u64
    }

    /// Drops the nodes that belong to other shares of the proof.
    pub fn keep_share(&mut self, share: Share) {
        let mut kept = 0;
        for at in 0..self.count {
            let index = self.alive[at];
            self.alive[kept] = index;
            kept += usize::from(self.boards[index as usize].scrambled() % share.of == share.index);
        }
        self.count = kept;
    }

    /// Puts first the nodes that look nearest the goal, where a solution is likeliest to be.
    pub fn put_best_first(&mut self, heuristic: &Heuristic) {
        let estimates = &self.estimates[..heuristic.views.len()];
        let detours =
            |index: u32| estimates.iter().map(|it| it[index as usize].detours).sum::<i32>();
        // The key goes above the index, so that it is worked out once and plain numbers are sorted.
        let alive = &mut self.alive[..self.count];
        alive.iter_mut().for_each(|index| *index |= (!detours(*index) as u32) << 16);
        alive.sort_unstable();
        alive.iter_mut().for_each(|index| *index &= 0xffff);
    }

    /// The places of the gap on the way to the last level's first node.
    pub fn trail(levels: &[Box<Self>]) -> Vec<usize> {
        let mut index = levels.last().map_or(0, |level| level.alive[0]);
        let mut gaps = vec![0; levels.len()];
        for (gap, level) in gaps.iter_mut().zip(levels).rev() {
            let node = level.nodes[index as usize];
            (*gap, index) = (node.state.gap(), node.parent);
        }
        gaps
    }

    fn make_room(&mut self, views: usize) {
        if self.estimates.len() < views {
            self.estimates.resize(views, [Estimate::default(); WIDTH]);
        }
    }

    fn expand(&mut self, above: &mut Self, automaton: &Automaton) {
        let (mut count, mut expanded) = (0, above.expanded);
        while expanded < above.count && count + 4 <= WIDTH {
            let parent = above.alive[expanded % WIDTH];
            expanded += 1;
            for state in automaton.after(above.nodes[parent as usize % WIDTH].state) {
                // Every move is written, and a rejected one is overwritten by the next.
                self.nodes[count % WIDTH] = Node { state, parent };
                count += usize::from(state != State::REJECTED);
            }
        }
        for (alive, index) in self.alive[..count].iter_mut().zip(0..) {
            *alive = index;
        }
        (above.expanded, self.count, self.expanded) = (expanded, count, 0);
    }

    /// Drops the nodes that one view puts beyond the limit.
    fn sift(
        &mut self,
        above: &Self,
        heuristic: &Heuristic,
        view: (usize, &View),
        lookups: &mut Lookups,
    ) {
        let (estimates, estimates_above) = (&mut self.estimates[view.0], &above.estimates[view.0]);
        let (view, patterns) = (view.1, heuristic.patterns_by_tile(view.1));
        let count = self.count.min(WIDTH);
        for (&index, lookup) in self.alive[..count].iter().zip(lookups.iter_mut()) {
            let Node { state, parent } = self.nodes[index as usize % WIDTH];
            let parent = parent as usize % WIDTH;
            let (from, to) = (state.gap(), state.last_gap());
            let tile = above.boards[parent].at(from);
            let group = usize::from(view.groups[tile]);
            let [from, to] = [from, to].map(|place| usize::from(view.mirror[place]));
            let (placement, entry) =
                patterns[tile].slide(estimates_above[parent].placements[group], from, to);
            let estimate = &mut estimates[index as usize % WIDTH];
            *estimate = estimates_above[parent];
            estimate.placements[group] = placement;
            *lookup = Lookup { entry, tile: tile as u8, twos_bit: false };
        }
        // The shorter this loop, the more of its reads are under way at once.
        for lookup in &mut lookups[..count] {
            lookup.twos_bit = patterns[usize::from(lookup.tile) % 16].twos_bit(lookup.entry);
        }
        let mut kept = 0;
        for (at, lookup) in lookups[..count].iter().enumerate() {
            let (index, tile) = (self.alive[at], usize::from(lookup.tile) % 16);
            let estimate = &mut estimates[index as usize % WIDTH];
            let placement = &mut estimate.placements[usize::from(view.groups[tile])];
            estimate.detours -= i32::from(placement.settle(lookup.twos_bit));
            self.alive[kept % WIDTH] = index;
            kept += usize::from(estimate.detours >= 0);
        }
        self.count = kept;
    }
}
