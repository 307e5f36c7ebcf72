//! What /slide says of a replay and its review.

use std::fmt;

use super::{Advice, Verdict};
use crate::{
    model::{metric_words::least, playback::PlaybackMessage},
    puzzle_core::{ImpossibleMove, Metric, words::counted},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayMessage {
    Replaying {
        moves: usize,
    },
    /// Without a move to blame, there was no board to make them on.
    MovesUnused(Option<ImpossibleMove>),
    Playback(PlaybackMessage),
    Verdict(Verdict),
    Examined {
        metric: Metric,
        steps: usize,
        distance: Option<usize>,
    },
    Detour {
        played: Advice,
        better: Advice,
    },
}

impl fmt::Display for ReplayMessage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Replaying { moves: count } => {
                write!(f, "A replay of {}.", counted(*count, "move"))
            }
            Self::MovesUnused(Some(why)) => write!(f, "The link’s moves were not used. {why}"),
            Self::MovesUnused(None) => {
                f.write_str("The link’s moves were not used. They need a board or a seed.")
            }
            Self::Playback(message) => message.fmt(f),
            Self::Verdict(verdict) => verdict.fmt(f),
            Self::Examined { metric, steps, distance: None } => {
                write!(f, "After {}.", metric.counted(*steps))
            }
            Self::Examined { metric, steps, distance: Some(left) } => {
                write!(f, "After {}, the goal was {left} away.", metric.counted(*steps))
            }
            Self::Detour { played: Advice { tile, direction, .. }, better } => {
                write!(f, "Tile {tile} {} was a detour. Better: {better}", direction.word())
            }
        }
    }
}

/// It claims only what is proven.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "This game took {}.", self.metric.counted(self.length))?;
        let Some(best) = self.best else { return Ok(()) };
        match (self.is_shortest, best < self.length) {
            (true, false) => write!(f, " That is the {} possible.", least(self.metric)),
            (true, true) => {
                write!(f, " The shortest solution takes {}.", self.metric.counted(best))
            }
            (false, false) => {
                f.write_str(" No shorter solution has been found, but one may exist.")
            }
            (false, true) => write!(
                f,
                " The best solution found takes {}, and a shorter one may exist.",
                self.metric.counted(best)
            ),
        }
    }
}
