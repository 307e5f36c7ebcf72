//! Teach me: the human method, planned afresh from whatever position the player has reached.

use crate::{
    puzzle_core::{Board, Direction, Place, Push, Puzzle, Size, Tile},
    solver::human::{self, Stage},
};

/// One move or push to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Of a line, the tile furthest from the gap.
    pub tile: Tile,
    pub place: Place,
    pub direction: Direction,
    /// How many tiles move.
    pub tiles: usize,
    pub size: Size,
}

impl Advice {
    pub fn new(board: &Board, direction: Direction) -> Option<Self> {
        Self::to_push(board, direction.into())
    }

    pub fn to_push(board: &Board, push: Push) -> Option<Self> {
        let mut after = board.clone();
        after.push(push)?;
        let (place, Push { direction, tiles }) = (after.gap(), push);
        Some(Self { tile: board.tiles()[place], place, direction, tiles, size: board.size() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub stage: Stage,
    pub advice: Advice,
}

impl Lesson {
    /// `None` once the board is solved, or if it cannot be.
    pub fn at(position: &Puzzle) -> Option<Self> {
        let stage = human::next_stage(position)?;
        Some(Self { advice: Advice::new(position.board(), *stage.moves.first()?)?, stage })
    }
}
