//! Every page's address, read and written in one place.

mod address;
mod generator;
mod query;
mod slide;
mod solver;
mod swap;

pub use address::{LONGEST_LINK, Link};
pub use generator::*;
pub use query::{Query, QueryWriter};
pub use slide::*;
pub use solver::*;
pub use swap::*;
