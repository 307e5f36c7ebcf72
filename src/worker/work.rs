use super::protocol::Options;
use crate::{
    generator::exact::ExactRequest,
    puzzle_core::{Board, Moves, Puzzle},
    reading::Way,
};

/// A job for the workers.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// Boards to solve, each of which may come with a solution to improve on.
    Solve(Vec<(Puzzle, Option<Moves>)>, Options),
    /// Every position of a game, by the number of moves made to reach it.
    Review(Puzzle, Moves),
    MakeExact(ExactRequest),
    /// The positions that each of the textbook's searches expands.
    Compare(Puzzle),
    /// The boards of a long text, or else the one that it mixes from this solved board.
    Read(String, Board),
    /// A long text of moves, to be played out.
    Try(String, Puzzle, Option<Way>),
}

impl Work {
    pub fn solve(puzzle: Puzzle) -> Self {
        Self::Solve(vec![(puzzle, None)], Options::default())
    }
}
