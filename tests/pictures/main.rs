//! The pictures and drawings as a real SVG renderer draws them, and the rules for photos.

mod album;
#[path = "../common/mod.rs"]
mod common;
mod crop;
mod drawing;
mod photo;
mod raster;
mod scenes;
