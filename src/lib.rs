//! Sliding-tile puzzles from 2×2 to 20×20: checked boards, reproducible scrambles, a reader for
//! boards as people write them, and a solver that says exactly what it has proven.
//!
//! What this root exports keeps working in every later release. The hidden modules serve the site
//! and promise nothing.

#[doc(hidden)]
pub mod generator;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod puzzle_core;
#[doc(hidden)]
pub mod reading;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod worker;

pub use puzzle_core::{
    Board, BoardError, Direction, GAP, Goal, GoalSizeError, ImpossibleMove, Mix, Moves,
    ParseBoardError, ParseGoalError, ParseMovesError, Push, Puzzle, Scramble, Seed, SeedError,
    Size, SizeError, SlideCount, SlideCountError, Stream, Tile, TileFaults,
};
pub use reading::{
    Entry, MoveFault, MovesReading, ReadError, ReadMovesError, Reading, Way, read_board,
    read_boards, read_moves,
};
pub use solver::{Answer, Job, Tables, Unsolvable};
