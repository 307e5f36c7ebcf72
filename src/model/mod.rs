//! Games in progress. Input becomes a value, a pure function applies it, and the view follows.

pub mod generator;
pub mod hand;
pub mod intent;
pub mod slide;
pub mod solver;
pub mod swap;
pub mod timeline;
