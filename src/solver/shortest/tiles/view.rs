//! One split of the tiles, seen directly or in a mirror. No move counts in two of its groups, so
//! their distances add up to a lower bound.

use super::pattern::{GroupState, TablePattern};
use crate::solver::shortest::{
    heuristic::TableWords,
    upright::{PLACES, Symmetry, UprightPuzzle},
};

/// A position has to pass the bound of every view. More than two cost more time than they save.
pub const MOST_VIEWS: usize = 2;

pub const MOST_GROUPS: usize = 4;

pub struct SplitView {
    /// For each tile, which of the view's groups it is in.
    pub group_of: [u8; PLACES],
    pub groups: Vec<TileGroup>,
}

pub struct TileGroup {
    /// Which of the heuristic's patterns it reads.
    pub pattern: usize,
    /// Lays the board on that pattern.
    pub turn: Symmetry,
}

/// A position as one view sees it, group by group.
pub type Placement = [GroupState; MOST_GROUPS];

impl SplitView {
    /// The starting position, and the lower bound that the view gives it.
    pub fn locate(
        &self,
        patterns: &[TablePattern],
        tables: &[TableWords],
        frame: &UprightPuzzle,
    ) -> (Placement, usize) {
        let (mut placement, mut bound) = (Placement::default(), 0);
        for (index, TileGroup { pattern, turn }) in self.groups.iter().enumerate() {
            let mut board = vec![0; frame.board.len()];
            for (&place, &home) in turn.iter().zip(&frame.board) {
                board[usize::from(place)] = turn[usize::from(home)];
            }
            placement[index] =
                patterns[*pattern].locate(&tables[*pattern], &board, turn[frame.gap].into());
            bound += usize::from(placement[index].distance);
        }
        (placement, bound)
    }
}
