//! Proofs: searches that try every sequence of moves up to a length (IDA*).

mod automaton;
mod frame;
mod guide;
mod guided;
mod layout;
mod level;
mod packed;
mod pattern;
mod plain;
mod prover;
mod splits;
mod tables;

use serde::{Deserialize, Serialize};

pub use self::{
    plain::PlainSearch,
    prover::{GROWTH, Prover},
    splits::Grade,
    tables::Tables,
};
use crate::puzzle_core::Moves;

/// Boards of up to this many places have pattern tables, and so can always be proven.
pub const MOST_PLACES_WITH_TABLES: usize = 16;

/// How far a search for a solution within some number of moves has got.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(Moves),
    /// Every solution is longer.
    RuledOut,
    Unfinished,
}

/// One of several parts of a proof, which together cover every sequence of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: u32,
    pub of: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
}
