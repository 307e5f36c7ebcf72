//! What a search within a limit covers, and what it comes to.

use serde::{Deserialize, Serialize};

use crate::puzzle_core::Moves;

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
