//! Batches of boards from a seed: three ways to mix, and the files and worksheets made of them.

pub mod csv;
mod entry;
pub mod exact;
pub mod export;
pub mod lengths;
mod mixed;
pub mod qr;
mod settings;
mod tally;
pub mod worksheet;

pub use entry::{Entry, tile_numbers};
pub use mixed::MixedBatch;
pub use settings::{BoardCount, Method, Settings};
pub use tally::{End, Tally};
