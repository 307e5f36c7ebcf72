//! Proofs in single-tile moves.

mod automaton;
mod batch;
mod builder;
mod heuristic;
mod informed;
mod layout;
mod pattern;
mod plain;
mod splits;
mod view;

pub use self::{heuristic::TileHeuristic, plain::PlainSearch};
