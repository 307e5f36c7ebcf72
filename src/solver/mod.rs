//! Solving: a first answer at once, then shorter ones, then a proof.

mod answer;
mod at_once;
#[doc(hidden)]
pub mod human;
mod job;
#[doc(hidden)]
mod outlook;
#[doc(hidden)]
pub mod quick;
#[doc(hidden)]
pub mod shortest;
#[doc(hidden)]
pub mod textbook;

pub use answer::Answer;
pub use at_once::solve;
pub use job::{Job, Unsolvable};
#[doc(hidden)]
pub use outlook::{Count, Forecast, KeptTable, MOST_SOLUTIONS, Progress};
pub use shortest::{MOST_PLACES_WITH_TABLES, Share, Tables};

// Only so that these released paths keep working. Nothing in the solver uses them.
pub use crate::worker::{dispatch, protocol, scheduler};
