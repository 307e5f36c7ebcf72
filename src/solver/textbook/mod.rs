//! The estimates and searches of the textbooks, for students to check their own programs against.

mod estimates;
mod searches;

pub use estimates::Estimates;
pub use searches::{Outcome, Search};
