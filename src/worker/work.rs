use super::protocol::Options;
use crate::{
    generator::exact::ExactRequest,
    puzzle_core::{Board, Metric, Moves, Puzzle, WinRule},
    reading::Way,
    solver::{Answer, Checkpoint},
};

/// A job for the workers.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// Boards to solve, each of which may come with a solution to improve on.
    Solve(Vec<(Puzzle, Option<Moves>)>, Metric, Options),
    /// One board that someone is watching. If it is large, each core looks for a short solution.
    SolveOnEveryCore(Puzzle, Metric),
    /// The shortest way to place the first row. It is reported as one board is.
    FirstRow(Puzzle),
    /// Every position of a game, by the length in this metric of the moves made to reach it.
    Review(Puzzle, Moves, Metric),
    /// A proof with large tables and all the cores, from where it had got to. It has no time limit.
    Prove(Puzzle, Answer, Checkpoint),
    /// Every solution as short as this proven answer.
    Every(Puzzle, Answer),
    /// Which tables the device keeps.
    ListTables,
    /// Deletes them, and then lists what is left.
    DeleteTables,
    MakeExact(ExactRequest),
    /// The positions that each of the textbook's searches expands.
    Compare(Puzzle),
    /// The boards of a long text, or else the one that it mixes from this solved board.
    Read(String, Board),
    /// A long text of moves, to be played out.
    Try(String, Puzzle, Option<Way>),
}

impl Work {
    pub fn solve(puzzle: Puzzle, metric: Metric) -> Self {
        Self::Solve(vec![(puzzle, None)], metric, Options::default())
    }

    /// The fewest moves that win by a rule.
    pub fn win(puzzle: Puzzle, rule: WinRule) -> Self {
        match rule {
            WinRule::WholeBoard => Self::solve(puzzle, Metric::Tiles),
            WinRule::FirstRow => Self::FirstRow(puzzle),
        }
    }
}
