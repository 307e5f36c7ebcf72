//! Moves, whoever makes them, and what the status line says of them.

use leptos::prelude::*;
use tilework::{
    Push,
    model::{
        slide::{Clock, Game, Millis, time_label},
        timeline::Pushed,
    },
    puzzle_core::words::counted,
};

use super::session::Session;
use crate::browser::clock;

impl Session {
    /// The player's own push.
    pub fn push(self, push: Push) {
        if !self.game.read_untracked().is_won() {
            self.play("", |game, now| game.push(push, now));
        }
    }

    pub fn can_undo(self) -> bool {
        let game = self.game.read();
        game.can_undo() || (!game.is_started() && self.left_behind.read().is_some())
    }

    /// Takes back a push; failing that, Start again or Shuffle.
    pub fn undo(self) {
        if !untrack(|| self.can_undo()) {
            self.status.say("There is nothing to undo.");
        } else if self.change(Game::resume_last_try) {
            self.announce_jump("Back to where you were.");
        } else if self.game.read_untracked().can_undo() {
            self.play("Undone. ", Game::undo);
        } else if let Some(deal) = self.left_behind.get_untracked() {
            self.go_to(deal);
        }
    }

    pub fn redo(self) {
        if self.game.read_untracked().can_redo() {
            self.play("Redone. ", Game::redo);
        } else {
            self.status.say("There is nothing to redo.");
        }
    }

    pub fn start_again(self) {
        self.change(Game::start_again);
        self.announce_jump("Back at the start. Undo returns to where you were.");
    }

    pub fn toggle_explore(self) {
        let explore = !self.settings.get_untracked().explore;
        self.change_settings(|settings| settings.explore = explore);
        self.status.say(if explore {
            "Explore mode is on. Arrows go from place to place, and Enter pushes. E turns it off."
        } else {
            "Explore mode is off. Arrows slide the tiles."
        });
    }

    /// Makes a move, records a win, and returns the words for what happened.
    pub fn make_move(
        self,
        act: impl FnOnce(&mut Game, Option<Millis>) -> Option<Pushed>,
    ) -> Option<String> {
        let now = self.settings.get_untracked().timed.then(clock::steady_now);
        let pushed = self.change(|game| act(game, now))?;
        self.coach.follow(&pushed);
        let moved = pushed.sentence(self.game.read_untracked().board());
        if self.game.read_untracked().is_won() {
            return Some(self.finish());
        }
        Some(moved + &self.next_lesson())
    }

    fn play(self, lead: &str, act: impl FnOnce(&mut Game, Option<Millis>) -> Option<Pushed>) {
        let taken_over = if self.coach.stop() { "You have taken over. " } else { "" };
        if let Some(words) = self.make_move(act) {
            self.status.say([taken_over, lead, &words].concat());
        }
    }

    fn announce_jump(self, words: &str) {
        self.coach.stop();
        self.coach.forget_route();
        self.status.say(words.to_owned() + &self.next_lesson());
    }

    fn finish(self) -> String {
        self.coach.dismiss();
        self.save();
        let record = self.record_game();
        let game = self.game.read_untracked();
        let moves = counted(game.trail().move_count(), "move");
        let (time, mark) = match game.clock() {
            Clock::Stopped(time) => {
                (format!(", in a time of {}", time_label(time)), game.standing().mark())
            }
            _ => (String::new(), None),
        };
        let note = record.or(mark).map(|note| format!(" {note}")).unwrap_or_default();
        format!("Solved in {moves}{time}!{note}")
    }
}
