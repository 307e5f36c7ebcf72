//! Proofs in line pushes.
//!
//! Two pushes in a row along one line are one push or none, so the fewest pushes go along a row and
//! a column in turn.

mod batch;
mod builder;
mod heuristic;
mod informed;
mod lines;
mod plain;
mod steps;
mod table;
mod view;

pub use self::{heuristic::PushHeuristic, plain::PlainPushSearch};
