//! Prove it: a search with large tables and no time limit, which begins only once it is confirmed.

use super::Message;
use crate::{model::Context, solver::Progress, worker::dispatch::Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofAction {
    /// Asks what it would take.
    Offer,
    Decline,
    Begin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Proof {
    #[default]
    Unasked,
    Offered,
    /// It has taken the place of the usual search, and is stopped and continued like that.
    Begun {
        progress: Progress,
        lacks_room: bool,
    },
}

impl Proof {
    pub(super) const START: Self =
        Self::Begun { progress: Progress::Tables { percent: 0 }, lacks_room: false };

    pub fn is_begun(self) -> bool {
        matches!(self, Self::Begun { .. })
    }

    pub(super) fn has_tables(self) -> bool {
        matches!(self, Self::Begun { progress: Progress::Search { .. }, .. })
    }

    /// Progress comes several times a second, so only a new phase is told.
    pub(super) fn receive(&mut self, event: &Event, cx: &mut Context<Message>) {
        let had_tables = self.has_tables();
        let Self::Begun { progress, lacks_room } = self else { return };
        match *event {
            Event::Progress(now) => *progress = now,
            Event::TablesNotKept if !*lacks_room => {
                *lacks_room = true;
                cx.announce(Message::NoRoom);
            }
            _ => {}
        }
        // Word of the lack of room comes at the same moment, and matters more.
        if !*lacks_room && !had_tables && self.has_tables() {
            cx.announce(Message::TablesReady);
        }
    }
}
