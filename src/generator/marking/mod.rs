//! Marks a class's answers against a batch.
//!
//! `table` reads the text into answers, with `cells` to tell what a cell looks like and `columns`
//! to settle which column holds what. `verdict` judges one answer, and `class` gathers them.

mod cells;
mod class;
mod columns;
mod table;
mod verdict;

pub use class::{BadRow, Mark, Marks, Pupil, RowFault};
pub use columns::{Role, TableError};
pub use table::{Answer, MOST_ROWS, Table, answer_row};
pub use verdict::Verdict;
