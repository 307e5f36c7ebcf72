//! /generator.

mod progress;

pub use progress::{Halt, Progress, search_millis};
