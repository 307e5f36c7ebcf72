//! A board that was read, and what had to be assumed to read it.

use std::fmt;

use super::{Cause, ReadError};
use crate::puzzle_core::{
    Board, Goal, Tile,
    words::{counted, listed, quoted},
};

/// A board read from text. It displays as what was assumed: "4×4, with 16 as the gap".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    pub board: Board,
    /// Only if the text names one.
    pub goal: Option<Goal>,
    pub assumptions: Vec<Assumption>,
}

/// Something that the text did not spell out in board notation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assumption {
    /// The size that the caller chose, since the text gave none.
    ChosenSize,
    /// A stated size overruled the rows.
    StatedSize,
    /// Tiles were written with nothing between them.
    Packed,
    GapMark(String),
    EmptyCellAsGap,
    HighestAsGap(Tile),
    Label(String),
    /// Text that is no part of the board: the first such piece, and how many follow.
    LeftOut(String, usize),
}

/// One of the boards in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub reading: Result<Reading, ReadError>,
}

impl Entry {
    pub(super) fn aim_at(&mut self, goal: &Goal) {
        let Ok(reading) = &mut self.reading else { return };
        match goal.board(reading.board.size()) {
            Ok(_) => reading.goal = Some(goal.clone()),
            Err(error) => self.reading = Err(Cause::GoalSize(error).into()),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut notes: Vec<String> = self.assumptions.iter().map(ToString::to_string).collect();
        notes.extend(self.goal.as_ref().map(|goal| match goal {
            Goal::Custom(_) => "the goal that the text gives".to_owned(),
            named => format!("the {named} goal"),
        }));
        f.write_str(&self.board.size().label())?;
        if notes.is_empty() { Ok(()) } else { write!(f, ", with {}", listed(&notes)) }
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ChosenSize => f.write_str("the size as chosen"),
            Self::StatedSize => f.write_str("the stated size in place of the rows"),
            Self::Packed => f.write_str("one character for each tile"),
            Self::GapMark(mark) => write!(f, "{} as the gap", quoted(mark)),
            Self::EmptyCellAsGap => f.write_str("the empty cell as the gap"),
            Self::HighestAsGap(tile) => write!(f, "{tile} as the gap"),
            Self::Label(label) => write!(f, "the leading {} as a label", quoted(label)),
            Self::LeftOut(first, 0) => write!(f, "{} left out", quoted(first)),
            Self::LeftOut(first, more) => {
                write!(f, "{} and {} left out", quoted(first), counted(*more, "more line"))
            }
        }
    }
}
