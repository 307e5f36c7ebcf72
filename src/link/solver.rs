use super::{Link, Query, QueryWriter, query::with_commas};
use crate::puzzle_core::{Goal, Puzzle, Size};

/// `/solver`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolverLink {
    /// Left as text, so that the page can show a faulty board and keep it for mending.
    pub board: Option<String>,
    pub goal: Goal,
    /// The size chosen on the page, for when there is no board or its shape is open.
    pub size: Option<Size>,
}

impl SolverLink {
    pub fn to(puzzle: &Puzzle) -> Self {
        Self { board: Some(with_commas(puzzle.board())), goal: Goal::of(puzzle.goal()), size: None }
    }
}

impl Link for SolverLink {
    const PATH: &'static str = "solver";

    fn read(query: &mut Query) -> Self {
        Self {
            board: query.text("board").map(str::to_owned),
            goal: query.goal(None),
            size: query.value("size"),
        }
    }

    fn write(&self, query: &mut QueryWriter) {
        query.value("board", self.board.as_ref());
        query.value("size", self.size);
        query.goal(&self.goal);
    }
}
