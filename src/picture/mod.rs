//! The built-in pictures.

mod names;

pub use names::{Picture, PictureChoice};
