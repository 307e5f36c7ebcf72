//! The boards at one depth of a beam, and the scoring of where they can go.

use super::{
    candidate::{Candidate, Parent},
    moves::MoveScoring,
    offsets::{Cells, Spot, WINDOW},
    score::Scorer,
    trail::Trail,
};
use crate::puzzle_core::Direction;

/// Boards are kept in blocks of this many cells. One block is copied without a call.
const BLOCK: usize = 32;

/// What the scoring of a layer needs.
pub struct LayerScoring<'a> {
    pub scorer: &'a Scorer,
    pub trail: &'a Trail,
    /// A candidate is of use only with a distance below this.
    pub reach: usize,
}

pub struct Layer {
    blocks: Vec<[Spot; BLOCK]>,
    blocks_a_board: usize,
    moves: Box<MoveScoring>,
    pub boards: usize,
    pub candidates: Vec<Candidate>,
    /// The candidate with the best score, among those that have arrived if any has.
    pub leader: Option<Candidate>,
}

impl Layer {
    pub fn bytes_a_board(cells: usize, candidates: usize) -> usize {
        cells.next_multiple_of(BLOCK) * size_of::<Spot>() + candidates * size_of::<Candidate>()
    }

    pub fn with_room(cells_a_board: usize, boards: usize, candidates_a_board: usize) -> Self {
        let blocks_a_board = cells_a_board.div_ceil(BLOCK);
        Self {
            blocks: vec![[0; BLOCK]; boards * blocks_a_board + WINDOW / BLOCK],
            blocks_a_board,
            moves: MoveScoring::new(),
            boards: 0,
            candidates: Vec::with_capacity(boards * candidates_a_board),
            leader: None,
        }
    }

    pub fn clear(&mut self) {
        self.candidates.clear();
        self.boards = 0;
        self.leader = None;
    }

    #[inline(always)]
    pub fn board(&self, index: usize) -> &[Spot] {
        self.blocks[index * self.blocks_a_board..][..self.blocks_a_board].as_flattened()
    }

    #[inline(always)]
    pub fn add(&mut self, cells: &[Spot]) -> &mut [Spot] {
        let blocks = &mut self.blocks[self.boards * self.blocks_a_board..][..self.blocks_a_board];
        let board = blocks.as_flattened_mut();
        self.boards += 1;
        match (cells.first_chunk::<BLOCK>(), board.as_mut_array::<BLOCK>()) {
            (Some(cells), Some(board)) => *board = *cells,
            _ => board[..cells.len()].copy_from_slice(cells),
        }
        board
    }

    /// Scores each move from the boards that were added last, and counts them.
    pub fn score_moves(&mut self, parents: &[Parent], context: &LayerScoring) -> u64 {
        let (start, first) = (self.candidates.len(), self.boards - parents.len());
        let cells = self.blocks[first * self.blocks_a_board..].as_flattened();
        let count =
            self.moves.score(context.scorer, parents, first, cells, self.blocks_a_board * BLOCK);
        let scored = &self.moves.scored[..count];
        if parents.iter().any(|parent| usize::from(parent.summary.distance) + 1 >= context.reach) {
            let is_of_use = |one: &&Candidate| usize::from(one.summary.distance) < context.reach;
            self.candidates.extend(scored.iter().filter(is_of_use));
        } else {
            self.candidates.extend_from_slice(scored);
        }
        self.find_leader(start);
        count as u64
    }

    /// The same for each push. A push is scored from the one that is a tile shorter.
    pub fn score_pushes(&mut self, parents: &[Parent], context: &LayerScoring) -> u64 {
        let LayerScoring { scorer, trail, reach } = *context;
        let (start, mut count) = (self.candidates.len(), 0);
        let mut candidates = std::mem::take(&mut self.candidates);
        for (board, parent) in (self.boards - parents.len()..).zip(parents) {
            let cells = self.blocks[board * self.blocks_a_board..].as_flattened_mut();
            let cells: &mut Cells = cells.first_chunk_mut().expect("a layer has room for a window");
            for way in Direction::ALL.into_iter().filter(|&way| parent.ways >> way as u8 & 1 == 1) {
                let (mut summary, mut tiles) = (parent.summary, 0);
                while scorer.ways(summary.gap) >> way as u8 & 1 == 1 {
                    let gap = summary.gap;
                    let (after, has_conflicts) = scorer.after(summary, cells, way);
                    summary = after;
                    if has_conflicts {
                        summary.score += scorer.conflicts(gap, cells, way);
                    }
                    cells.swap(gap.into(), summary.gap.into());
                    tiles += 1;
                    if usize::from(summary.distance) < reach {
                        let choice = trail.choice(board, way, tiles);
                        candidates.push(Candidate { summary, choice });
                    }
                }
                scorer.push(cells, parent.summary.gap, way.opposite(), tiles);
                count += tiles as u64;
            }
        }
        self.candidates = candidates;
        self.find_leader(start);
        count
    }

    fn find_leader(&mut self, start: usize) {
        let mut best = self.leader.map_or(i64::MAX, Candidate::order);
        for &candidate in &self.candidates[start..] {
            if candidate.order() < best {
                (best, self.leader) = (candidate.order(), Some(candidate));
            }
        }
    }
}
