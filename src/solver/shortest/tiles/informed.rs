//! IDA* over pattern tables, depth first through batches of positions.

use std::{collections::HashSet, sync::Arc};

use super::{
    automaton::{Automaton, GapPath, State},
    batch::{ChildBatch, Reader, TileNode},
    pattern::TablePattern,
    view::{MOST_VIEWS, Placement, SplitView},
};
use crate::solver::shortest::{
    heuristic::TableWords,
    part::Part,
    search::{BoundedSearch, Levels, SearchState, Share, Wanted},
    upright::{PLACES, UprightPuzzle},
};

/// Any deeper, and sorting costs more than it saves.
const SORTED_DEPTHS: usize = 16;

/// The depth at which a proof is shared out: deep enough that the shares come out even.
const SHARING_DEPTH: usize = 18;

pub struct InformedSearch {
    frame: UprightPuzzle,
    patterns: Arc<[TablePattern]>,
    views: Arc<[SplitView]>,
    tables: Vec<TableWords>,
    automaton: Arc<Automaton>,
    share: Share,
    part: Part,
    wanted: Wanted,
    /// Solutions that the automaton hides: all that have been made, and those still to be given.
    variants: (HashSet<GapPath>, Vec<GapPath>),
    /// Each view's placement and lower bound for the starting position.
    starts: Vec<(Placement, usize)>,
    has_begun: bool,
    levels: Levels<TileNode>,
    batch: Box<ChildBatch>,
}

impl InformedSearch {
    pub fn new(
        frame: &UprightPuzzle,
        (patterns, views, tables): (Arc<[TablePattern]>, Arc<[SplitView]>, Vec<TableWords>),
        automaton: Arc<Automaton>,
        (share, wanted): (Share, Wanted),
    ) -> Self {
        Self {
            starts: views.iter().map(|view| view.locate(&patterns, &tables, frame)).collect(),
            frame: frame.clone(),
            patterns,
            views,
            tables,
            automaton,
            share,
            part: Part::WHOLE,
            wanted,
            variants: Default::default(),
            has_begun: false,
            levels: Levels::new(),
            batch: ChildBatch::new(),
        }
    }

    fn begin(&mut self, limit: usize) {
        let mut top = TileNode {
            board: [0; PLACES],
            placements: Default::default(),
            detours: [0; MOST_VIEWS],
            state: State::start(self.frame.gap),
            parent: 0,
        };
        top.board[..self.frame.board.len()].copy_from_slice(&self.frame.board);
        for (view, &(placement, bound)) in self.starts.iter().enumerate() {
            (top.placements[view], top.detours[view]) = (placement, (limit - bound) as i16 / 2);
        }
        self.levels.nodes.push(top);
        self.levels.open(0);
    }

    fn found(&mut self, trail: &[u8]) -> SearchState {
        if self.wanted == Wanted::Every {
            let (made, waiting) = &mut self.variants;
            let variants = self.automaton.variants(trail).into_iter();
            waiting.extend(variants.filter(|variant| made.insert(variant.clone())));
        }
        SearchState::Found(
            self.frame.moves(&trail.iter().map(|&gap| gap.into()).collect::<Vec<_>>()),
        )
    }
}

impl BoundedSearch for InformedSearch {
    fn estimate(&self) -> usize {
        self.starts.iter().map(|&(_, bound)| bound).max().unwrap_or(0)
    }

    fn restart(&mut self) {
        (self.has_begun, self.variants) = Default::default();
        self.levels.clear();
    }

    fn confine(&mut self, part: Part) {
        self.part = part;
    }

    fn run(&mut self, limit: usize, work: u64) -> (SearchState, u64) {
        if !std::mem::replace(&mut self.has_begun, true) && self.estimate() <= limit {
            self.begin(limit);
        }
        if let Some(variant) = self.variants.1.pop() {
            return (self.found(&variant), 1);
        }
        let reader = |view| Reader::new(view, &self.patterns, &self.tables);
        let readers: Vec<_> = self.views.iter().map(reader).collect();
        let (levels, mut positions) = (&mut self.levels, 0);
        while let Some((depth, next)) = levels.next() {
            if depth == limit {
                // With no moves left, only the goal itself passes the tables.
                levels.pass(next + 1);
                let trail = levels.trail(next, |node| node.parent as usize);
                let trail: GapPath = trail.iter().map(|node| node.state.gap() as u8).collect();
                return (self.found(&trail), positions);
            }
            if positions >= work {
                return (SearchState::Unfinished, positions);
            }
            let start = levels.nodes.len();
            let (expanded, children) = self.batch.expand(&levels.nodes, next, &self.automaton);
            levels.pass(expanded);
            positions += children as u64;
            for (view, reader) in readers.iter().enumerate() {
                self.batch.sift(&levels.nodes, view, reader);
            }
            if depth < SORTED_DEPTHS {
                self.batch.put_best_first(readers.len());
            }
            self.batch.add_to(&mut levels.nodes);
            if depth + 1 == SHARING_DEPTH {
                levels.keep(start, |node| self.share.holds(&node.board));
            }
            if let Some(holds) = self.part.sieve(depth + 1) {
                levels.keep(start, |node| holds(&node.board));
            }
            levels.open(start);
        }
        (SearchState::RuledOut, positions)
    }
}
