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
        let is_dotted = text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        let text = &if is_dotted { text.replace('.', " ") } else { text.to_owned() };
        let text = solution_before_remark(text, entry).unwrap_or(text);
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

/// The moves of `4 5 8 (easy)`, `4 5 8 = 3` or `4 5 8, 3 moves`, if they solve the board.
fn solution_before_remark<'a>(text: &'a str, entry: &Entry) -> Option<&'a str> {
    let length = |moves: &str| {
        let reading = read_moves(moves, &entry.puzzle, None).ok()?;
        (reading.fault.is_none() && reading.end == *entry.puzzle.goal())
            .then(|| reading.moves.len())
    };
    let bracketed =
        text.split_once('(').filter(|(_, rest)| rest.find(')') == rest.len().checked_sub(1));
    let to_number = text.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let counted = to_number.rsplit_once(|letter: char| !letter.is_ascii_digit());
    let counted =
        counted.map(|(moves, count)| (moves.trim_end_matches([' ', '=', ':', ',']), count));
    let bracketed = bracketed.filter(|(moves, _)| length(moves).is_some());
    let counted =
        || counted.filter(|(moves, count)| length(moves).is_some_and(|it| Ok(it) == count.parse()));
    bracketed.or_else(counted).map(|(moves, _)| moves)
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
