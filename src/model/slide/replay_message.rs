//! What /slide says of a replay and its review.

use std::fmt;

use super::{Advice, Part, Pause, Summary, Verdict, seconds_label};
use crate::{
    model::{
        metric_words::{least, step_name},
        playback::PlaybackMessage,
    },
    puzzle_core::{ImpossibleMove, Metric},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ReplayMessage {
    Replaying(Summary),
    /// Worded where the link is read, which keeps those words out of the first download.
    Pasted(String),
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
    Pause {
        metric: Metric,
        pause: Pause,
    },
    /// The end of a split, and the game up to there.
    Split(Part, Summary),
}

impl fmt::Display for ReplayMessage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Replaying(summary) => write!(f, "A replay of {summary}."),
            Self::Pasted(words) => f.write_str(words),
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
            Self::Pause { metric, pause } => {
                let (step, time) = (step_name(*metric), seconds_label(pause.time));
                write!(f, "{step} {} came after a pause of {time}.", pause.step + 1)
            }
            Self::Split(Part::Study, _) => f.write_str("The board as it was studied."),
            Self::Split(Part::Unfinished, so_far) => write!(f, "Left unfinished after {so_far}."),
            Self::Split(part, so_far) => write!(f, "{part} done, after {so_far}."),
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
