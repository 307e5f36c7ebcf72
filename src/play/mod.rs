//! Games in progress. Input becomes a value, a pure function applies it, and the view follows.

pub mod intent;
pub mod slide;
pub mod solving;
pub mod swap;
pub mod timeline;
