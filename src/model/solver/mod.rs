//! The rules of /solver: entering a board, following its solution, and checking someone's own.

mod arrangement;
mod check;
mod examples;
mod grid;
mod remedies;
mod saved;
mod search;
mod setup;
mod solution;

pub use arrangement::Arrangement;
pub use check::verdict;
pub use examples::{EXAMPLES, Example};
pub use grid::Grid;
pub use remedies::{goal_but_for_two, reachable_named_goal};
pub use saved::{FollowSettings, Pace, SavedPicture, SavedPlace};
pub use search::{Method, Solving};
pub use setup::{Finding, Setup};
pub use solution::{Export, Solution, Step};
