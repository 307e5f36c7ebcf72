//! Proofs: searches that try every sequence of moves up to a length (IDA*).

mod automaton;
mod frame;
mod heuristic;
mod informed;
mod layout;
mod level;
mod outcome;
mod packed;
mod pattern;
mod plain;
mod prover;
mod splits;
mod tables;

pub use self::{
    outcome::{Outcome, Share},
    plain::PlainSearch,
    prover::{GROWTH, Prover},
    splits::Grade,
    tables::{MOST_PLACES_WITH_TABLES, Tables},
};
