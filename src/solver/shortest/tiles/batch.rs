//! The children of a batch of positions, and the fast search's inner loops.
//!
//! One position at a time, a search mostly waits: for a table entry to come from memory, then for
//! the branch on it to be put right. These loops take a batch through one stage after another
//! without branching on what they read, so the processor fetches many entries at once. Only the
//! children that pass become whole positions.

use super::{
    automaton::{Automaton, State},
    frontier::{Nodes, TileNode, WIDTH},
    layout::{TableLayout, slide},
    pattern::{GroupState, TablePattern, bit},
    view::{MOST_GROUPS, MOST_VIEWS, SplitView},
};
use crate::solver::shortest::{heuristic::TableWords, upright::PLACES};

/// A move from a node.
#[derive(Clone, Copy, Default)]
struct Child {
    state: State,
    parent: u16,
    tile: u8,
}

/// A child's way to its bit in a table.
#[derive(Clone, Copy, Default)]
struct Lookup {
    moved: GroupState,
    /// The index of its covered places, then its entry, and then the entry's bit.
    found: u32,
    group: u8,
    gap: u8,
    last_gap: u8,
}

pub struct ChildBatch {
    children: [Child; WIDTH],
    detours: [[i16; MOST_VIEWS]; WIDTH],
    /// For each view, what each child's move makes of the tile's group.
    moved: [[GroupState; WIDTH]; MOST_VIEWS],
    /// The first `count` are the children that nothing has ruled out.
    alive: [u16; WIDTH],
    count: usize,
    lookups: [Lookup; WIDTH],
}

/// A view's tables, laid out to be reached in few steps.
pub struct Reader<'a> {
    group_of: [u8; PLACES],
    turns: [[u8; PLACES]; MOST_GROUPS],
    layouts: [&'a TableLayout; MOST_GROUPS],
    bits_per_order: [u32; MOST_GROUPS],
    tables: [&'a [u64]; MOST_GROUPS],
}

impl<'a> Reader<'a> {
    pub fn new(view: &SplitView, patterns: &'a [TablePattern], tables: &'a [TableWords]) -> Self {
        let groups: [_; MOST_GROUPS] =
            std::array::from_fn(|at| &view.groups[at % view.groups.len()]);
        Self {
            group_of: view.group_of,
            turns: groups.map(|group| group.turn),
            layouts: groups.map(|group| patterns[group.pattern].layout.as_ref()),
            bits_per_order: groups.map(|group| patterns[group.pattern].bits_per_order() as u32),
            tables: groups.map(|group| &tables[group.pattern][..]),
        }
    }

    #[inline]
    fn group_of(&self, child: Child) -> usize {
        usize::from(self.group_of[usize::from(child.tile) % PLACES]) % MOST_GROUPS
    }
}

impl ChildBatch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            children: [Child::default(); WIDTH],
            detours: [[0; MOST_VIEWS]; WIDTH],
            moved: [[GroupState::default(); WIDTH]; MOST_VIEWS],
            alive: [0; WIDTH],
            count: 0,
            lookups: [Lookup::default(); WIDTH],
        })
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline]
    pub fn add_children(&mut self, parent: usize, node: &TileNode, automaton: &Automaton) {
        let mut count = self.count;
        for state in automaton.after(node.state) {
            // Every move is written, and a rejected one is overwritten by the next.
            let child = &mut self.children[count % WIDTH];
            (child.state, child.parent) = (state, parent as u16);
            count += usize::from(state != State::REJECTED);
        }
        self.count = count;
    }

    /// Readies the children to be sifted, and returns their number.
    pub fn begin(&mut self, parents: &Nodes) -> usize {
        for (index, child) in self.children[..self.count].iter_mut().enumerate() {
            let parent = &parents[usize::from(child.parent) % WIDTH];
            child.tile = parent.board[child.state.gap()];
            (self.detours[index], self.alive[index]) = (parent.detours, index as u16);
        }
        self.count
    }

    /// Drops the children that one view puts beyond the limit.
    #[inline(never)]
    pub fn sift(&mut self, parents: &Nodes, view: usize, reader: &Reader) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has the one feature that the function needs.
            return unsafe { self.sift_with_popcnt(parents, view, reader) };
        }
        self.sift_anywhere(parents, view, reader);
    }

    /// The first x86-64 processors cannot count bits in one step, so a plain build never does.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt")]
    fn sift_with_popcnt(&mut self, parents: &Nodes, view: usize, reader: &Reader) {
        self.sift_anywhere(parents, view, reader);
    }

    #[inline(always)]
    fn sift_anywhere(&mut self, parents: &Nodes, view: usize, reader: &Reader) {
        let (view, lookups) = (view % MOST_VIEWS, &mut self.lookups[..self.count]);
        for (lookup, &index) in lookups.iter_mut().zip(&self.alive) {
            let child = self.children[usize::from(index) % WIDTH];
            let group = reader.group_of(child);
            let [gap, last_gap] =
                [child.state.gap(), child.state.last_gap()].map(|it| reader.turns[group][it]);
            lookup.moved = parents[usize::from(child.parent) % WIDTH].placements[view][group];
            (lookup.group, lookup.gap, lookup.last_gap) = (group as u8, gap, last_gap);
        }
        // The shorter each loop, the more of its rounds the processor has under way at once.
        for Lookup { moved, found, group, gap, last_gap } in lookups.iter_mut() {
            let layout = reader.layouts[usize::from(*group) % MOST_GROUPS];
            let [from, to] = [*gap, *last_gap].map(|place| 1 << (usize::from(place) % PLACES));
            let (shift, covered) = slide(moved.covered, from, to);
            moved.order = layout.orders.after(shift, moved.order.into()) as u16;
            (moved.covered, *found) = (covered, layout.index_of(covered) as u32);
        }
        for Lookup { moved, found, group, gap, .. } in lookups.iter_mut() {
            let group = usize::from(*group) % MOST_GROUPS;
            let row = reader.layouts[group].row(*found as usize, (*gap).into());
            *found = u32::from(moved.order) * reader.bits_per_order[group] + row as u32;
        }
        for Lookup { found, group, .. } in lookups.iter_mut() {
            *found = bit(reader.tables[usize::from(*group) % MOST_GROUPS], *found as usize).into();
        }
        let mut kept = 0;
        for (at, &Lookup { mut moved, found, .. }) in lookups.iter().enumerate() {
            let child = self.alive[at];
            let index = usize::from(child) % WIDTH;
            let detours = self.detours[index][view] - i16::from(moved.settle(found != 0));
            (self.moved[view][index], self.detours[index][view]) = (moved, detours);
            self.alive[kept % WIDTH] = child;
            kept += usize::from(detours >= 0);
        }
        self.count = kept;
    }

    /// Puts first the children that look nearest the goal, where a solution is likeliest to be.
    pub fn put_best_first(&mut self, views: usize) {
        // The key goes above the index, so that it is worked out once and plain numbers are sorted.
        let key = |&index: &u16| {
            let detours: i16 = self.detours[usize::from(index)][..views].iter().sum();
            (!detours as u32) << 16 | u32::from(index)
        };
        let mut keys: Vec<_> = self.alive[..self.count].iter().map(key).collect();
        keys.sort_unstable();
        self.alive.iter_mut().zip(keys).for_each(|(alive, key)| *alive = key as u16);
    }

    /// Makes whole positions of the children that are left, and returns their number.
    #[inline(never)]
    pub fn write(&self, parents: &Nodes, nodes: &mut Nodes, readers: &[Reader]) -> usize {
        for (node, &index) in nodes.iter_mut().zip(&self.alive[..self.count]) {
            let index = usize::from(index) % WIDTH;
            let child = self.children[index];
            let parent = &parents[usize::from(child.parent) % WIDTH];
            node.board = parent.board;
            node.board[child.state.last_gap()] = child.tile;
            for (view, reader) in (0..MOST_VIEWS).zip(readers) {
                node.placements[view] = parent.placements[view];
                node.placements[view][reader.group_of(child)] = self.moved[view][index];
            }
            (node.detours, node.state) = (self.detours[index], child.state);
            (node.trail, node.depth) = (parent.trail, parent.depth + 1);
        }
        self.count
    }
}
