//! The rules of both puzzles. Everything else rests on this module, and it uses no other.

mod board;
mod faults;
mod goal;
mod moves;
mod order;
mod parity;
mod puzzle;
mod scramble;
mod seed;
mod size;
pub mod words;

pub(crate) use board::usual_length;
pub use board::{Board, GAP, ImpossibleMove, Tile};
pub use faults::{BoardError, ParseBoardError, TileFaults};
pub use goal::{Goal, GoalSizeError, ParseGoalError};
pub use moves::{Direction, Moves, ParseMovesError, Push};
pub use order::Order;
pub use parity::{Parity, ParityCount};
pub use puzzle::Puzzle;
pub use scramble::{Mix, Scramble, SlideCount, SlideCountError};
pub use seed::{Seed, SeedError, Stream};
pub use size::{Place, Size, SizeError};

/// Stores and sends a type as its notation, so that reading it back checks it again.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
