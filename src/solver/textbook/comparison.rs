//! The six searches whose counts are compared in a table.

use super::{Algorithm, Heuristic, SearchTree, Strategy};
use crate::puzzle_core::{Moves, Puzzle};

const MOST_PLACES: usize = 9;

/// A search, with the estimate that guides it. All of them find a shortest solution.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    label: &'static str,
    algorithm: Algorithm,
    heuristic: Heuristic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: Moves,
    /// How often the search listed a position's moves. The goal is not expanded, and IDA* counts a
    /// position again in each round.
    pub expanded: u64,
}

impl Search {
    pub const ALL: [Self; 6] = [
        Self::new("Breadth-first", Algorithm::BreadthFirst, Heuristic::Manhattan),
        Self::new("A*, misplaced tiles", Algorithm::AStar, Heuristic::Misplaced),
        Self::new("A*, Manhattan distance", Algorithm::AStar, Heuristic::Manhattan),
        Self::new("A*, linear conflict", Algorithm::AStar, Heuristic::LinearConflict),
        Self::new("IDA*, Manhattan distance", Algorithm::IdaStar, Heuristic::Manhattan),
        Self::new("IDA*, linear conflict", Algorithm::IdaStar, Heuristic::LinearConflict),
    ];

    const fn new(label: &'static str, algorithm: Algorithm, heuristic: Heuristic) -> Self {
        Self { label, algorithm, heuristic }
    }

    pub fn label(self) -> &'static str {
        self.label
    }

    /// What decides between equal choices, and so the count of positions.
    pub fn tie_break(self) -> &'static str {
        match self.algorithm {
            Algorithm::BreadthFirst => "Oldest position first; tiles tried up, down, left, right",
            Algorithm::AStar => "Newest position first; tiles tried up, down, left, right",
            _ => "Tiles tried up, down, left, right, never undoing the last move",
        }
    }

    /// `None` for a board that is unsolvable, or has more than nine places.
    pub fn run(self, puzzle: &Puzzle) -> Option<Outcome> {
        if puzzle.size().places() > MOST_PLACES || !puzzle.is_solvable() {
            return None;
        }
        let Self { algorithm, heuristic, .. } = self;
        let strategy = Strategy { algorithm, heuristic, ..Strategy::default() };
        let mut tree = SearchTree::new(puzzle, strategy)?;
        while tree.expand() {}
        Some(Outcome { moves: tree.solution()?, expanded: tree.expansions().len() as u64 })
    }
}
