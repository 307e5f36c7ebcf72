//! Fractions for CSS and SVG. The browser writes them, since Rust's own way is a large download.

use tilework::{
    Size,
    picture::{PieceBox, piece_box},
    puzzle_core::Place,
};

pub fn decimal(number: f64) -> String {
    js_sys::JSON::stringify(&number.into()).map(String::from).unwrap_or_default()
}

/// The part of a sheet that belongs at a place.
pub fn piece_view_box(size: Size, place: Place) -> String {
    let PieceBox { x, y, width, height } = piece_box(size, place);
    [x, y, width, height].map(decimal).join(" ")
}
