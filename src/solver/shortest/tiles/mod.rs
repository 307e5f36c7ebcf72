//! Proofs in single-tile moves.

mod automaton;
mod batch;
mod builder;
mod contest;
mod frontier;
mod heuristic;
mod informed;
mod layout;
mod orders;
mod pattern;
mod plain;
mod splits;
mod trails;
mod view;

pub use self::{heuristic::TileHeuristic, plain::PlainSearch};
