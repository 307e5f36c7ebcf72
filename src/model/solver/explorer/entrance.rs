//! Which boards the explorer takes, and what it offers in place of the others.

use std::fmt;

use crate::{
    link::SolverLink,
    model::solver::{EXAMPLES, Setup},
    puzzle_core::{Puzzle, Size},
    solver::textbook::SearchTree,
};

/// Why there is nothing to search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoBoard,
    /// In the reader's own words.
    Unreadable(String),
    TooLarge(Size),
}

/// What the solver offers to watch a search on: its own board if that will do, or else an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub board: SolverLink,
    refusal: Option<Refusal>,
}

impl Invitation {
    pub fn of(setup: &Setup) -> Self {
        let refusal = searchable(setup).err();
        Self { board: if refusal.is_some() { example_board() } else { setup.link() }, refusal }
    }
}

/// Far enough from its goal for the searches to differ, and near enough for each to get there.
pub fn example_board() -> SolverLink {
    SolverLink::to(&EXAMPLES[1].puzzle())
}

pub(super) fn searchable(setup: &Setup) -> Result<Puzzle, Refusal> {
    match setup.puzzle() {
        Ok(puzzle) if puzzle.size().places() <= SearchTree::MOST_PLACES => Ok(puzzle),
        Ok(puzzle) => Err(Refusal::TooLarge(puzzle.size())),
        Err(_) if setup.text().trim().is_empty() => Err(Refusal::NoBoard),
        Err(cause) => Err(Refusal::Unreadable(cause)),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoBoard => f.write_str("There is no board to search yet."),
            Self::Unreadable(cause) => write!(f, "This board cannot be searched. {cause}"),
            Self::TooLarge(size) => write!(
                f,
                "A {} board is too large: the search explorer takes up to 16 places, such as 4×4.",
                size.label()
            ),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.refusal {
            None => f.write_str("See a search work on this board, one position at a time."),
            Some(refusal) => write!(f, "{refusal} These open a 3×3 example instead."),
        }
    }
}
