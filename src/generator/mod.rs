//! Batches of boards from a seed: the ways to mix, the files and worksheets made of them, and the
//! marking of a class's answers.

pub mod csv;
mod entry;
pub mod exact;
pub mod export;
mod graded;
mod headings;
pub mod lengths;
pub mod marking;
mod mixed;
mod pattern;
pub mod qr;
mod records;
pub mod roster;
mod settings;
mod tally;
pub mod wording;
pub mod worksheet;

pub use entry::{Entry, tile_numbers};
pub use graded::GradedBatch;
pub use mixed::MixedBatch;
pub use pattern::{Pattern, Spoiler};
pub use settings::{BoardCount, Method, Settings};
pub use tally::{End, Tally};
