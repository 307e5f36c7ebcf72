//! What pieces show: the built-in pictures, photos, and still drawings of boards.

mod names;
mod scene;
mod sheet;

pub use names::{Picture, PictureChoice};
pub use sheet::{Face, PieceBox, SHEET_SIDE, Sheet, piece_box};
