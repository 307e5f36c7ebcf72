//! Teach me: the human method, planned afresh from whatever position the player has reached.

use crate::{
    puzzle_core::{Board, Direction, Place, Puzzle, Tile, words::listed},
    solver::human::{self, Stage},
};

/// One move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub tile: Tile,
    pub place: Place,
    pub direction: Direction,
}

impl Advice {
    pub fn new(board: &Board, direction: Direction) -> Option<Self> {
        let place = board.source(direction)?;
        Some(Self { tile: board.tiles()[place], place, direction })
    }

    /// "Slide tile 5 left, from row 2, column 2."
    pub fn sentence(self, board: &Board) -> String {
        let place = board.size().place_label(self.place);
        format!("Slide tile {} {}, from {place}.", self.tile, self.direction.word())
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

    /// The next move, after the stage and its aim unless those are the same as in `before`.
    pub fn sentences(&self, board: &Board, before: Option<&Self>) -> String {
        let advice = self.advice.sentence(board);
        if before.is_some_and(|before| before.stage.tiles == self.stage.tiles) {
            return advice;
        }
        let aim = |(tile, &place)| format!("{tile} to {}", board.size().place_label(place));
        let aims: Vec<String> = self.stage.tiles.iter().zip(&self.stage.places).map(aim).collect();
        format!("{}. Take {}. {advice}", self.stage.name(), listed(&aims))
    }
}
