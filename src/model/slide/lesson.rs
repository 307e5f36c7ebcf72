//! Teach me: the human method, planned afresh from whatever position the player has reached.

use crate::{
    puzzle_core::{Board, Direction, Place, Puzzle, Size, Tile},
    solver::human::{self, Stage},
};

/// One move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub tile: Tile,
    pub place: Place,
    pub direction: Direction,
    pub size: Size,
}

impl Advice {
    pub fn new(board: &Board, direction: Direction) -> Option<Self> {
        let place = board.source(direction)?;
        Some(Self { tile: board.tiles()[place], place, direction, size: board.size() })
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
