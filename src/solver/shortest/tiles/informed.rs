//! IDA* over pattern tables, depth first through batches of positions.

use std::{collections::HashSet, sync::Arc};

use super::{
    automaton::{Automaton, GapPath, State},
    batch::{ChildBatch, Reader},
    frontier::{Frontier, TileNode},
    pattern::TablePattern,
    trails::Trails,
    view::{Placement, SplitView},
};
use crate::solver::shortest::{
    heuristic::TableWords,
    part::Part,
    search::{BoundedSearch, SearchState, Share, Wanted},
    upright::UprightPuzzle,
};

/// Any deeper, and sorting costs more than it saves.
const SORTED_DEPTHS: u16 = 16;

/// Few positions come within so many moves of a limit's end, so it costs little to allow those one
/// detour more. That mostly finds a solution of the next limit, which is then never searched.
const LENIENT_MOVES: usize = 29;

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
    frontier: Frontier,
    trails: Trails,
    /// Solutions within the limit that are still to be given.
    solutions: Vec<GapPath>,
    /// One that is two moves over the limit at which it was found.
    longer: Option<GapPath>,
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
            frontier: Frontier::new(),
            trails: Trails::default(),
            solutions: Vec::new(),
            longer: None,
            batch: ChildBatch::new(),
        }
    }

    /// The solution that it holds for the next limit, which any search of this board may give.
    pub fn longer_mut(&mut self) -> &mut Option<GapPath> {
        &mut self.longer
    }

    fn begin(&mut self, limit: usize) {
        let mut top = TileNode { state: State::start(self.frame.gap), ..TileNode::default() };
        top.board[..self.frame.board.len()].copy_from_slice(&self.frame.board);
        for (view, &(placement, bound)) in self.starts.iter().enumerate() {
            (top.placements[view], top.detours[view]) = (placement, (limit - bound) as i16 / 2);
        }
        self.frontier.push(top);
    }

    /// Lists the children of the next batch of positions, and notes any solutions among those.
    fn expand(&mut self, limit: usize) {
        self.frontier.take_batch();
        if self.trails.is_crowded() {
            self.trails.keep_only(self.frontier.all().map(|node| &mut node.trail).collect());
        }
        let lenient_depth = (self.wanted == Wanted::One && self.longer.is_none())
            .then(|| limit - LENIENT_MOVES.min(limit * 5 / 9));
        let places = self.frame.board.len();
        self.batch.clear();
        for (index, node) in self.frontier.batch().iter_mut().enumerate() {
            let depth = usize::from(node.depth);
            if depth == SHARING_DEPTH && !self.share.holds(&node.board)
                || self.part.sieve(depth).is_some_and(|holds| !holds(&node.board))
            {
                continue;
            }
            node.trail = self.trails.add(node.trail, node.state.gap());
            if Some(depth) == lenient_depth {
                node.detours = node.detours.map(|detours| detours + 1);
            }
            if depth < limit || !node.is_solved(places) {
                self.batch.add_children(index, node, &self.automaton);
            } else if depth == limit {
                self.solutions.push(self.trails.path(node.trail));
            } else {
                // Only the extra detour lets a position pass the limit, and by two moves.
                self.longer = Some(self.trails.path(node.trail));
            }
        }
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
        (self.has_begun, self.variants, self.solutions) = Default::default();
        self.frontier.clear();
        self.trails.clear();
    }

    fn confine(&mut self, part: Part) {
        self.part = part;
    }

    fn run(&mut self, limit: usize, work: u64) -> (SearchState, u64) {
        if !std::mem::replace(&mut self.has_begun, true) && self.estimate() <= limit {
            // A trail has one place more than it has moves.
            self.solutions.extend(self.longer.take_if(|trail| trail.len() == limit + 1));
            self.begin(limit);
        }
        if let Some(variant) = self.variants.1.pop() {
            return (self.found(&variant), 1);
        }
        let (patterns, tables) = (self.patterns.clone(), self.tables.clone());
        let readers: Vec<_> =
            self.views.iter().map(|view| Reader::new(view, &patterns, &tables)).collect();
        let mut positions = 0;
        loop {
            if let Some(solution) = self.solutions.pop() {
                return (self.found(&solution), positions);
            } else if self.frontier.is_empty() {
                return (SearchState::RuledOut, positions);
            } else if positions >= work {
                return (SearchState::Unfinished, positions);
            }
            self.expand(limit);
            self.frontier.replace_batch(|parents, children| {
                positions += self.batch.begin(parents) as u64;
                for (view, reader) in readers.iter().enumerate() {
                    self.batch.sift(parents, view, reader);
                }
                if parents[0].depth < SORTED_DEPTHS {
                    self.batch.put_best_first(readers.len());
                }
                self.batch.write(parents, children, &readers)
            });
        }
    }
}
