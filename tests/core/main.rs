//! The puzzle core and links.

#[path = "../common/mod.rs"]
mod common;
