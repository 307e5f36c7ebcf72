//! What one answer comes to.

use std::fmt;

use super::cells::claims_impossible;
use crate::{
    generator::Entry,
    puzzle_core::words::{counted, grouped},
    reading::{MoveFault, ReadMovesError, Way, read_moves},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `shortest` is there only when it is proven.
    Solved {
        moves: usize,
        shortest: Option<usize>,
    },
    NotFinished {
        moves: usize,
    },
    ImpossibleMove(MoveFault),
    RightlyCalledImpossible,
    WronglyCalledImpossible,
}

impl Verdict {
    /// It comes with whatever else the teacher should know of the answer.
    pub(super) fn of(text: &str, entry: &Entry) -> Result<(Self, String), ReadMovesError> {
        let reading = match (claims_impossible(text), entry.is_solvable) {
            (true, false) => return Ok((Self::RightlyCalledImpossible, String::new())),
            (true, true) => return Ok((Self::WronglyCalledImpossible, String::new())),
            (false, _) => read_moves(text, &entry.puzzle, None)?,
        };
        let moves = reading.moves.len();
        let verdict = match reading.fault {
            Some(fault) => Self::ImpossibleMove(fault),
            None if reading.end != *entry.puzzle.goal() => Self::NotFinished { moves },
            // An answer that meets the lower bound is its own proof.
            None if moves == entry.lower_bound => Self::Solved { moves, shortest: Some(moves) },
            None => Self::Solved { moves, shortest: entry.shortest() },
        };
        let is_assumed = reading.way == Some(Way::Gap) || reading.left_out.is_some();
        let remarks = [
            (!entry.is_solvable).then(|| "This board cannot be solved.".to_owned()),
            is_assumed.then(|| format!("Read as {reading}.")),
        ];
        Ok((verdict, Vec::from_iter(remarks.into_iter().flatten()).join(" ")))
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::RightlyCalledImpossible)
    }

    /// Moves over the shortest.
    pub fn excess(self) -> Option<usize> {
        let Self::Solved { moves, shortest } = self else { return None };
        moves.checked_sub(shortest?)
    }

    /// Its name in a file.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Solved { .. } => "solved",
            Self::NotFinished { .. } => "not finished",
            Self::ImpossibleMove(_) => "impossible move",
            Self::RightlyCalledImpossible => "rightly called impossible",
            Self::WronglyCalledImpossible => "wrongly called impossible",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Solved { moves, .. } => {
                write!(f, "Solved in {}", counted(moves, "move"))?;
                match self.excess() {
                    Some(0) => f.write_str(", the shortest."),
                    Some(excess) => write!(f, ", {} over the shortest.", grouped(excess as u64)),
                    None => f.write_str(". The shortest is not proven."),
                }
            }
            Self::NotFinished { moves } => {
                write!(f, "Not finished after {}.", counted(moves, "move"))
            }
            Self::ImpossibleMove(fault) => fault.fmt(f),
            Self::RightlyCalledImpossible => f.write_str("Right: this board is impossible."),
            Self::WronglyCalledImpossible => {
                f.write_str("Called impossible, but it can be solved.")
            }
        }
    }
}
