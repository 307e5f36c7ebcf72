//! Solving: a first answer at once, then shorter ones, then a proof.

mod answer;
pub mod human;
mod job;
pub mod quick;
pub mod shortest;
pub mod textbook;

pub use answer::Answer;
pub use job::{Job, Unsolvable};
pub use shortest::{MOST_PLACES_WITH_TABLES, Share, Tables};

// Only so that these released paths keep working. Nothing in the solver uses them.
pub use crate::worker::{dispatch, protocol, scheduler};
