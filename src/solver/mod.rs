//! Solving: a first answer at once, then shorter ones, then a proof.

pub mod human;
pub mod quick;
pub mod textbook;
