use std::fmt;

use super::{Deal, time_label};
use crate::{
    model::Millis,
    puzzle_core::{MoveTimes, Moves, words::counted},
};

/// A game on one board as it was played, from the history, a link or another site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub deal: Deal,
    pub moves: Moves,
    /// One for each move, if the game was on the clock.
    pub times: Option<MoveTimes>,
}

/// How far a game had come. It displays as "26 moves in 0.909 s".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub moves: usize,
    pub time: Option<Millis>,
}

impl Recording {
    /// With or without its times, which a link may have had no room for.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let has_other_times =
            self.times.as_ref().zip(other.times.as_ref()).is_some_and(|(a, b)| a != b);
        self.deal.puzzle == other.deal.puzzle && self.moves == other.moves && !has_other_times
    }

    pub fn summary(&self) -> Summary {
        Summary { moves: self.moves.len(), time: self.times.as_ref().map(|it| it.end().into()) }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&counted(self.moves, "move"))?;
        self.time.map_or(Ok(()), |time| write!(f, " in {}", seconds_label(time)))
    }
}

/// "7.042 s", or "1:07.042" from a minute on.
pub fn seconds_label(time: Millis) -> String {
    time_label(time) + if time < 60_000 { " s" } else { "" }
}
