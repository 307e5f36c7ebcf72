//! Replays from a link that was pasted: SlidySim's, or this site's own.

use super::{Deal, Recording, ReplayMessage};
use crate::{
    link::{Link, SlideLink},
    reading::slidysim::{self, LinkFault, TimedSolve, Timing},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedReplay {
    pub recording: Recording,
    /// Its link had move times, which did not fit its moves.
    has_lost_times: bool,
    /// Its place among the text's solves, from 1, and how many they are.
    number: (usize, usize),
}

impl PastedReplay {
    /// At least one, and each with possible moves.
    pub fn all_in(text: &str) -> Result<Vec<Self>, LinkFault> {
        let solves = match (slidysim::read_solves(text), own_link(text)) {
            (Err(LinkFault::NoLink), Some(recording)) => {
                return Ok(vec![Self { recording, has_lost_times: false, number: (1, 1) }]);
            }
            (solves, _) => solves?,
        };
        let count = solves.len();
        let pasted = |(number, TimedSolve { puzzle, moves, timing })| {
            let has_lost_times = timing == Timing::Faulty;
            let times = if let Timing::Measured(times) = timing { Some(times) } else { None };
            let recording = Recording { deal: Deal::from(puzzle), moves, times };
            Self { recording, has_lost_times, number: (number, count) }
        };
        Ok((1..).zip(solves).map(pasted).collect())
    }

    /// What to say as it opens.
    pub fn introduction(&self) -> ReplayMessage {
        ReplayMessage::Pasted(self.to_string())
    }

    /// For a choice among a text's solves.
    pub fn label(&self) -> String {
        let size = self.recording.deal.puzzle.size().label();
        format!("{}: {size}, {}", self.number.0, self.recording.summary())
    }
}

impl std::fmt::Display for PastedReplay {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let (number, count @ 2..) = self.number {
            write!(f, "Solve {number} of {count}; the others are under Open a replay. ")?;
        }
        ReplayMessage::Replaying(self.recording.summary()).fmt(f)?;
        f.write_str(match (&self.recording.times, self.has_lost_times) {
            (Some(_), _) => "",
            (None, false) => " The link has no measured move times.",
            (None, true) => " The link’s move times do not fit its moves, and are left out.",
        })
    }
}

fn own_link(text: &str) -> Option<Recording> {
    let query = text.split_once('?')?.1.split([' ', '\n', '\r', '#', '"', '>', ')']).next()?;
    let link = SlideLink::parse(query).0;
    let (deal, moves) = (Deal::of(&link)?, link.moves?);
    deal.puzzle.board().after(&moves).ok()?;
    let times = link.times.filter(|times| times.moments().len() == moves.len());
    Some(Recording { deal, moves, times })
}
