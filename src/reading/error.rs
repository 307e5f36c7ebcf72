//! Why a text gives no board.

use crate::puzzle_core::{
    BoardError, GoalSizeError, Place, Size, Tile,
    words::{counted, grouped, quoted},
};

/// A text that gives no board. It displays as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    pub cause: Cause,
    /// What could be made out, if the shape could.
    pub sketch: Option<Box<Sketch>>,
}

/// A faulty board laid out on its grid, to be shown and mended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    pub size: Size,
    /// In reading order; `None` where nothing was readable.
    pub cells: Vec<Option<Tile>>,
    /// The places that the cause concerns.
    pub faulty: Vec<Place>,
}

/// What is wrong with a text. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("No board was given.")]
    Empty,
    #[error("The text is over 1 MB, which is more than can be read at once.")]
    TooLong,
    #[error("This is not a text file. Save it as plain text or CSV.")]
    NotText,
    #[error("{} in row {} is not a tile.", quoted(.word), .row + 1)]
    NotATile { row: usize, word: String },
    #[error(transparent)]
    Rule(#[from] BoardError),
    /// One row is a place short, and nothing stands for the gap.
    #[error("{0} If the gap belongs there, write it as 0.")]
    GapLeftOut(BoardError),
    /// A plain list that is one short of a square.
    #[error(
        "There are {} places and no gap. For a {} board, write the gap as 0; for another shape, \
         give its rows or its size.", .0.places() - 1, .0.label()
    )]
    NoGap(Size),
    /// A plain list of so many places, which is no square.
    #[error("{}", open_shape(*.0))]
    OpenShape(usize),
    #[error("The text holds {} boards where one is needed.", grouped(*.0 as u64))]
    SeveralBoards(usize),
    #[error("{} is not a goal. A goal is blank-last, blank-first, spiral or a board.", quoted(.0))]
    UnknownGoal(String),
    #[error("The goal is not a board. {0}")]
    FaultyGoal(Box<Cause>),
    #[error(transparent)]
    GoalSize(GoalSizeError),
}

impl Cause {
    /// The sizes that would settle an open shape.
    pub fn possible_sizes(&self) -> Vec<Size> {
        match *self {
            Self::OpenShape(places) => sizes_of(places),
            Self::NoGap(square) => sizes_of(square.places() - 1),
            _ => Vec::new(),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, sketch: None }
    }
}

fn sizes_of(places: usize) -> Vec<Size> {
    (Size::MIN_SIDE..=Size::MAX_SIDE)
        .filter_map(|height| Size::new(places / height, height).ok())
        .filter(|size| size.places() == places)
        .collect()
}

fn open_shape(places: usize) -> String {
    let labels: Vec<String> = sizes_of(places).into_iter().map(Size::label).collect();
    let found = counted(places, "place");
    if labels.is_empty() {
        let side = (places + places.isqrt()).isqrt().clamp(Size::MIN_SIDE, Size::MAX_SIDE);
        format!("No board has {found}. The nearest square, {side}×{side}, has {}.", side * side)
    } else {
        format!("{found} could be {}. Give the rows or the size.", labels.join(" or "))
    }
}
