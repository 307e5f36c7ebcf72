use super::{Link, Query, QueryWriter};
use crate::{
    picture::PictureChoice,
    puzzle_core::{Board, Goal, MoveTimes, Moves, Seed, Size},
};

/// `/slide`. A `board` takes the place of `size` and `seed`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlideLink {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub board: Option<Board>,
    pub goal: Goal,
    /// Absent for numbers.
    pub picture: Option<PictureChoice>,
    /// Opens a replay.
    pub moves: Option<Moves>,
    /// When the replay's moves were made.
    pub times: Option<MoveTimes>,
    /// `assist=off`: no hints and no solving.
    pub unassisted: bool,
}

impl Link for SlideLink {
    const PATH: &'static str = "slide";

    fn read(query: &mut Query) -> Self {
        let board: Option<Board> = query.value("board");
        let size = query.value("size");
        let unassisted = query.switch("assist") == Some(false);
        Self {
            size,
            seed: query.value("seed"),
            goal: query.goal(board.as_ref().map(Board::size).or(size)),
            board,
            picture: query.value("picture"),
            moves: query.value("moves"),
            times: query.value("times"),
            unassisted,
        }
    }

    fn write(&self, query: &mut QueryWriter) {
        query.value("size", self.size);
        query.value("seed", self.seed.as_ref());
        query.board("board", self.board.as_ref());
        query.goal(&self.goal);
        query.value("picture", self.picture);
        query.value("assist", self.unassisted.then_some("off"));
        query.value("moves", self.moves.as_ref().map(Moves::with_counts));
        query.value("times", self.times.as_ref());
    }
}
