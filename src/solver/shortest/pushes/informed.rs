//! IDA* over push tables, depth first through batches of line states.

use std::sync::Arc;

use super::{
    batch::{LineBatch, LineNode},
    lines::Axis,
    steps::PushSteps,
    table::{PushPattern, Slack},
    view::{PushView, VIEWS, gap_path},
};
use crate::{
    puzzle_core::Moves,
    solver::shortest::{
        heuristic::TableWords,
        search::{BoundedSearch, Levels, SearchState, Share},
        upright::UprightPuzzle,
    },
};

/// Any deeper, and sorting costs more than it saves.
const SORTED_DEPTHS: usize = 12;

/// The depth at which a proof is shared out: deep enough that the shares come out even.
const SHARING_DEPTH: usize = 9;

pub struct InformedPushSearch {
    frame: UprightPuzzle,
    /// What each view reads.
    tables: [(Arc<PushPattern>, TableWords); VIEWS],
    steps: Arc<PushSteps>,
    share: Share,
    /// By the axis of the last push, and then of the first. Their slacks are for a limit of 0.
    starts: [[LineNode; 2]; 2],
    has_begun: bool,
    levels: Levels<LineNode>,
    batch: Box<LineBatch>,
}

impl InformedPushSearch {
    /// `views` are by the axis of the last push.
    pub fn new(
        frame: &UprightPuzzle,
        tables: [(Arc<PushPattern>, TableWords); VIEWS],
        (views, steps): (&[Vec<PushView>; 2], Arc<PushSteps>),
        share: Share,
    ) -> Self {
        let starts = [0, 1].map(|last_axis| {
            let mut starts = [0, 1].map(|axis| LineNode {
                step: PushSteps::standing(last_axis, 1 - axis, frame.gap),
                ..LineNode::default()
            });
            for (index, (view, (pattern, table))) in
                views[last_axis].iter().zip(&tables).enumerate()
            {
                for (start, state) in starts.iter_mut().zip(view.states(&pattern.lines, frame)) {
                    start.colours.as_array_mut()[index] = state.1;
                    // The start's own push is not among the table's steps.
                    let steps = view.allowance() as i16 - 1;
                    start.slacks[index] = Slack::new(steps, pattern.distance(table, state));
                }
            }
            starts
        });
        let (frame, levels, batch) = (frame.clone(), Levels::new(), LineBatch::new());
        Self { frame, tables, steps, share, starts, has_begun: false, levels, batch }
    }

    /// The start of solutions of `length` pushes whose first is along `axis`, if there may be any.
    /// With it comes the position's other state, which stands for its parent.
    fn start(&self, axis: Axis, length: usize) -> Option<[LineNode; 2]> {
        let starts = self.starts[(axis + length + 1) % 2];
        let slacks = starts[axis].slacks.map(|slack| slack.raised_by(length));
        let is_in_reach = length > 0 && slacks.iter().all(|slack| slack.pushes() >= 0);
        is_in_reach.then_some([LineNode { slacks, ..starts[axis] }, starts[1 - axis]])
    }

    fn begin(&mut self, limit: usize) {
        let starts: Vec<_> = (0..2).filter_map(|axis| self.start(axis, limit)).collect();
        let nodes = &mut self.levels.nodes;
        nodes.extend(starts.iter().map(|&[_, parent]| parent));
        nodes.extend((0..).zip(&starts).map(|(parent, &[start, _])| LineNode { parent, ..start }));
        self.levels.open(starts.len());
    }

    /// The moves through a node of the last depth and on to the gap's home, if they solve the
    /// board: the colours may be home where the tiles are not.
    fn solution(&self, last: usize) -> Option<Moves> {
        let (shape, trail) = (self.frame.shape, self.levels.trail(last, |it| it.parent as usize));
        let corners = trail.iter().map(|node| self.steps.get(node.step).gap());
        // The first view puts the node at a goal state of its table, so its line passes the home.
        let gaps = gap_path(shape.size, self.frame.gap, corners.chain([shape.gap_home]));
        let mut board = self.frame.board.clone();
        gaps.windows(2).for_each(|pair| board.swap(pair[0], pair[1]));
        is_solved(&board).then(|| self.frame.moves(&gaps))
    }
}

/// For a board given as the home of the tile at each place.
fn is_solved(board: &[u8]) -> bool {
    board.iter().zip(0..).all(|(&home, place)| home == place)
}

impl BoundedSearch for InformedPushSearch {
    fn estimate(&self) -> usize {
        let may_do = |&length: &usize| (0..2).any(|axis| self.start(axis, length).is_some());
        (1..).find(may_do).filter(|_| !is_solved(&self.frame.board)).unwrap_or(0)
    }

    fn restart(&mut self) {
        self.has_begun = false;
        self.levels.clear();
    }

    fn run(&mut self, limit: usize, work: u64) -> (SearchState, u64) {
        if !std::mem::replace(&mut self.has_begun, true) {
            if is_solved(&self.frame.board) {
                return (SearchState::Found(Moves::default()), 0);
            }
            self.begin(limit);
        }
        let mut positions = 0;
        while let Some((depth, next)) = self.levels.next() {
            if depth + 1 == limit {
                self.levels.pass(next + 1);
                match self.solution(next) {
                    Some(moves) => return (SearchState::Found(moves), positions),
                    None => continue,
                }
            }
            if positions >= work {
                return (SearchState::Unfinished, positions);
            }
            let start = self.levels.nodes.len();
            let (expanded, children) = self.batch.expand(&self.levels.nodes, next, &self.steps);
            self.levels.pass(expanded);
            positions += children as u64;
            for (view, (pattern, table)) in self.tables.iter().enumerate() {
                self.batch.sift(view, &self.steps, pattern, table);
            }
            if depth < SORTED_DEPTHS {
                self.batch.put_best_first();
            }
            self.levels.nodes.extend(self.batch.survivors());
            if depth + 1 == SHARING_DEPTH {
                let position = |node: &LineNode| node.colours.to_array().map(u32::to_le_bytes);
                self.levels.keep(start, |node| self.share.holds(position(node).as_flattened()));
            }
            self.levels.open(start);
        }
        (SearchState::RuledOut, positions)
    }
}
