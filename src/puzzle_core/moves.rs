use std::{fmt, ops::Deref, str::FromStr};

use super::{
    Direction, Size, serde_as_text,
    words::{grouped, quoted, whole_number},
};

/// A line of tiles pushed toward the gap together. It counts as `tiles` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    /// The way that the tiles go.
    pub direction: Direction,
    /// How many of them go.
    pub tiles: usize,
}

impl Push {
    /// The push that takes this one back.
    pub const fn undone(self) -> Self {
        Self { direction: self.direction.opposite(), tiles: self.tiles }
    }

    /// The same, one tile at a time.
    pub fn moves(self) -> impl Iterator<Item = Direction> {
        std::iter::repeat_n(self.direction, self.tiles)
    }
}

impl From<Direction> for Push {
    fn from(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }
}

/// A sequence of single-tile moves, written as letters. `R2` reads as `RR`.
///
/// ```
/// let moves: tilework::Moves = "L2 U".parse()?;
/// assert_eq!(moves.len(), 3);
/// assert_eq!(moves.to_string(), "LLU");
/// assert_eq!(moves.undone().with_counts(), "DR2");
/// # Ok::<(), tilework::ParseMovesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Direction>);

/// Why a text is not in move notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// This character names no direction.
    #[error("{} is not a move. Moves are U, D, L and R.", quoted(&.0.to_string()))]
    NotAMove(char),
    /// This count is 0, or more than any board allows.
    #[error("The count {} fits no board: a push moves 1 to 19 tiles.", quoted(.0))]
    Count(String),
    /// There are more than 100,000 moves.
    #[error("There are more than {} moves.", grouped(Moves::MOST_READ as u64))]
    TooMany,
}

impl Moves {
    /// The longest sequence that is read from text.
    pub const MOST_READ: usize = 100_000;

    /// The moves that take these back.
    pub fn undone(&self) -> Self {
        self.iter().rev().map(|way| way.opposite()).collect()
    }

    /// The same moves named by the way that the gap goes, as textbooks do, or back again.
    pub fn gap_way(&self) -> Self {
        self.iter().map(|way| way.opposite()).collect()
    }

    /// Each run in one direction, as one push.
    pub fn pushes(&self) -> impl Iterator<Item = Push> {
        self.chunk_by(PartialEq::eq).map(|run| Push { direction: run[0], tiles: run.len() })
    }

    /// The short form: `R2U` for `RRU`.
    pub fn with_counts(&self) -> String {
        let mut text = String::new();
        for run in self.chunk_by(PartialEq::eq) {
            // No board allows a longer run, but whatever is written has to read back.
            for push in run.chunks(Size::MAX_SIDE - 1) {
                text.push(push[0].letter());
                if push.len() > 1 {
                    text.push_str(&push.len().to_string());
                }
            }
        }
        text
    }
}

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl From<Vec<Direction>> for Moves {
    fn from(moves: Vec<Direction>) -> Self {
        Self(moves)
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl Extend<Direction> for Moves {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let mut moves = Self::default();
        let mut rest = text.trim_start();
        while let Some(letter) = rest.chars().next() {
            let direction =
                Direction::from_letter(letter).ok_or(ParseMovesError::NotAMove(letter))?;
            // A large board's solution is tens of thousands of bare letters.
            if moves.len() < Self::MOST_READ && matches!(rest.as_bytes(), [_, b'A'..=b'Z', ..]) {
                moves.0.push(direction);
                rest = &rest[1..];
                continue;
            }
            let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
            let (count, after) = rest[1..].split_at(digits);
            let tiles = whole_number(count).unwrap_or(1);
            if !(1..Size::MAX_SIDE).contains(&tiles) {
                return Err(ParseMovesError::Count(count.to_owned()));
            }
            moves.extend(Push { direction, tiles }.moves());
            if moves.len() > Self::MOST_READ {
                return Err(ParseMovesError::TooMany);
            }
            rest = after.trim_start();
        }
        Ok(moves)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(|way| way.letter()).collect::<String>())
    }
}

serde_as_text!(Moves);
