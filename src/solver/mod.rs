//! Solving: a first answer at once, then shorter ones, then a proof.

mod answer;
mod at_once;
#[allow(missing_docs)]
mod checkpoint;
mod every;
#[allow(missing_docs)]
pub mod first_row;
#[allow(missing_docs)]
pub mod human;
mod job;
#[allow(missing_docs)]
mod outlook;
#[allow(missing_docs)]
pub mod quick;
#[allow(missing_docs)]
mod reduction;
#[allow(missing_docs)]
pub mod shortest;
#[allow(missing_docs)]
pub mod textbook;
mod work_spent;

pub use answer::Answer;
pub use at_once::solve;
pub use checkpoint::Checkpoint;
pub use every::{Count, EveryJob, EveryShortest, MOST_SOLUTIONS};
pub use job::{Job, Unsolvable};
pub use outlook::{Forecast, MOST_WORKERS, Progress, workers_for};
pub use reduction::Reduction;
pub use shortest::{KeptTable, MOST_PLACES_WITH_LARGE_TABLES, TABLES_CACHE, TableStore};
pub use shortest::{MOST_PLACES_WITH_TABLES, Part, PartReport, Share, Tables};
