//! Solving and generating away from the page: what is said between them, and each side's part.

pub mod dispatch;
pub mod protocol;
pub mod scheduler;
mod work;

pub use work::Work;
