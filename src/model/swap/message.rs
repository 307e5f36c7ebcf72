//! All that /swap says, in words and notes. There is no wrong move, so nothing here scolds.

use std::fmt;

use super::{Event, Game};
use crate::puzzle_core::{Place, words::counted};

// In hertz. All are from one major chord.
const LOW_G: f32 = 392.0;
const C: f32 = 523.25;
const E: f32 = 659.25;
const G: f32 = 784.0;
const HIGH_C: f32 = 1046.5;

/// What has just happened, and the game as that left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub event: Event,
    game: Game,
}

impl Message {
    pub const GREETING: &str = "Hello!";
    pub const FANFARE: &[f32] = &[C, E, G, HIGH_C, G, HIGH_C];

    pub fn notes(&self) -> &'static [f32] {
        let is_home = |place| self.game.order().is_home(place);
        match self.event {
            Event::Opened | Event::NothingToUndo => &[],
            Event::PickedUp(_) => &[C],
            Event::Swapped(from, to) if is_home(from) || is_home(to) => &[E, G],
            Event::Won => Self::FANFARE,
            Event::Hinted(..) => &[G, G],
            _ => &[LOW_G],
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.game.words(self.event))
    }
}

impl Game {
    /// "3 of 9 in the right place".
    pub fn progress(&self) -> String {
        format!("{} of {} in the right place", self.order().count_home(), self.size().places())
    }

    /// All that is needed to play without seeing: piece 1 belongs in the first place, and so on.
    pub fn label(&self, place: Place) -> String {
        let home =
            if self.order().is_home(place) { "in the right place" } else { "not in its place yet" };
        let note = match (self.hand().held() == Some(place), self.is_hinted(place)) {
            (true, _) => ", picked up",
            (false, true) => ", hint",
            (false, false) => "",
        };
        let (piece, total) = (self.number(place), self.size().places());
        format!("Piece {piece} of {total}, {}, {home}{note}", self.size().place_label(place))
    }

    pub fn message(&self, event: Event) -> Message {
        Message { event, game: self.clone() }
    }

    fn words(&self, event: Event) -> String {
        let swaps = counted(self.swaps(), "swap");
        match event {
            Event::Opened | Event::Won if self.is_won() => {
                let is_best = self.swaps() == self.size().places() - 1;
                let praise = if is_best { " Nobody can do it in fewer." } else { "" };
                format!("You did it! The picture took {swaps}.{praise}")
            }
            Event::Opened if self.swaps() > 0 => {
                format!("Here is your game again. {}.", self.progress())
            }
            Event::Opened | Event::Won => "Tap a piece, then tap another to swap them.".to_owned(),
            Event::PickedUp(place) => {
                format!("Picked up piece {}. Where does it go?", self.number(place))
            }
            Event::PutDown(place) => format!("Put down piece {}.", self.number(place)),
            Event::Swapped(from, to) => format!("Swapped {}", self.swap_in_words(to, from)),
            Event::Undone(from, to) => format!("Swapped back {}", self.swap_in_words(to, from)),
            Event::NothingToUndo => "There is nothing to undo.".to_owned(),
            Event::Hinted(from, to) => format!(
                "Try swapping piece {} ({}) with piece {} ({}).",
                self.number(from),
                self.size().place_label(from),
                self.number(to),
                self.size().place_label(to),
            ),
            Event::StartedAgain => "Back to the start, with the same mix.".to_owned(),
        }
    }

    fn swap_in_words(&self, one: Place, other: Place) -> String {
        let (first, second) = (self.number(one), self.number(other));
        let home = match (self.order().is_home(one), self.order().is_home(other)) {
            (true, true) => "Both are home! ".to_owned(),
            (true, false) => format!("Piece {first} is home! "),
            (false, true) => format!("Piece {second} is home! "),
            (false, false) => String::new(),
        };
        format!("pieces {first} and {second}. {home}{}.", self.progress())
    }

    fn number(&self, place: Place) -> usize {
        self.order().pieces()[place] + 1
    }
}
