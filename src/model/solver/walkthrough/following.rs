//! Follow along: its steps, by tap or at a pace, and the place that it keeps.

use super::{Saved, Walkthrough};
use crate::{
    model::{
        Command, Context, Millis,
        solver::{FollowSettings, Message, SavedPlace, Solving},
    },
    worker::protocol::Status,
};

/// After a slip, how long the search may improve its answer before Follow along takes it up.
const PATIENCE: Millis = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Following {
    No,
    /// As soon as the search ends, or has any answer once its time is up.
    Soon {
        patient_until: Option<Millis>,
    },
    Yes {
        next_step: Option<Millis>,
    },
}

impl Walkthrough {
    pub fn is_following(&self) -> bool {
        matches!(self.following, Following::Yes { .. })
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn follow_soon(&mut self, now: Millis) {
        self.following = Following::Soon { patient_until: Some(now + PATIENCE) };
    }

    pub(crate) fn is_about_to_follow(&self) -> bool {
        matches!(self.following, Following::Soon { .. })
    }

    /// Nobody's hands keep up with steps that they cannot see.
    pub(crate) fn pause(&mut self) {
        self.is_paused = true;
        if let Following::Yes { next_step } = &mut self.following {
            *next_step = None;
        }
    }

    /// Takes up a place from an earlier visit or another tab, and says whether that is a change.
    /// It waits there, since nobody has asked this tab to go on.
    pub(crate) fn resume(&mut self, place: SavedPlace) -> bool {
        let take_up = |solving: &mut Solving| {
            solving.choose(place.method);
            solving.resume(place.moves.clone())
        };
        let is_new = self.place().as_ref() != Some(&place) && self.change(take_up);
        if is_new {
            self.playback.seek_move(place.cursor);
            self.pause();
        }
        is_new
    }

    /// Shows the present step, which gets its full time, and keeps the place.
    pub(crate) fn follow(&mut self, saved: &mut Saved, cx: &mut Context<Message>) {
        if self.solving.solution().is_none() {
            return;
        }
        self.solving.begin();
        self.playback.seek(self.cursor());
        self.following = Following::Yes { next_step: None };
        let FollowSettings { speaks, pace, .. } = saved.settings;
        let step = self.steps(saved.settings).next();
        if step.is_some() && pace.millis > 0 && !self.is_paused {
            self.following = Following::Yes { next_step: Some(cx.now + pace.millis as Millis) };
        }
        saved.keep_place(&self.link, self.place().filter(|_| step.is_some()), cx);
        let message = step.map_or(Message::Done(self.ending), Message::Step);
        if speaks {
            cx.command(Command::Speak(message.to_string(), f32::from(pace.speech_rate) / 100.0));
        }
        cx.announce(message);
    }

    pub(crate) fn follow_at_pace(&mut self, saved: &mut Saved, cx: &mut Context<Message>) {
        self.is_paused = false;
        self.follow(saved, cx);
    }

    pub(super) fn follow_if_due(&mut self, saved: &mut Saved, cx: &mut Context<Message>) {
        if let Following::Soon { patient_until } = self.following
            && (patient_until.is_none() || self.solving.status() != Status::Searching)
        {
            self.follow(saved, cx);
        }
    }
}
