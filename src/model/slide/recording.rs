use super::Deal;
use crate::puzzle_core::{MoveTimes, Moves};

/// A game on one board as it was played, from the history, a link or another site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub deal: Deal,
    pub moves: Moves,
    /// One for each move, if the game was on the clock.
    pub times: Option<MoveTimes>,
}
