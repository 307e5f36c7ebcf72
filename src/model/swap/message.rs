//! All that /swap says, in words and notes. There is no wrong move, so nothing here scolds.

use std::fmt;

use tr::tr;

use super::{Event, Game};
use crate::puzzle_core::Place;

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
    pub has_new_sticker: bool,
    game: Game,
}

impl Message {
    pub const FANFARE: &[f32] = &[C, E, G, HIGH_C, G, HIGH_C];

    pub fn greeting() -> String {
        tr!("Hello!")
    }

    /// Its last sentence, if that only tells what the page shows in another way.
    pub fn aside(&self) -> Option<String> {
        let has_progress = match self.event {
            Event::Opened => self.game.swaps() > 0 && !self.game.is_won(),
            event => matches!(event, Event::Swapped(..) | Event::Undone(..)),
        };
        let sticker = self.has_new_sticker.then(|| tr!("You have a new sticker!"));
        sticker.or_else(|| has_progress.then(|| self.game.progress() + "."))
    }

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
        f.write_str(&then(self.game.words(self.event), self.aside()))
    }
}

impl Game {
    /// "3 of 9 in the right place".
    pub fn progress(&self) -> String {
        let total = self.size().places();
        tr!(
            "{n} of {total} in the right place"
                | "{n} of {total} in the right place" % self.order().count_home(),
            total
        )
    }

    /// All that is needed to play without seeing: piece 1 belongs in the first place, and so on.
    pub fn label(&self, place: Place) -> String {
        let mut parts = vec![
            tr!(
                "Piece {piece} of {total}",
                piece = self.number(place),
                total = self.size().places()
            ),
            self.size().place_label(place),
            if self.order().is_home(place) {
                tr!("in the right place")
            } else {
                tr!("not in its place yet")
            },
        ];
        if self.hand().held() == Some(place) {
            parts.push(tr!("picked up"));
        } else if self.is_hinted(place) {
            parts.push(tr!("hint"));
        }
        parts.join(", ")
    }

    pub fn message(&self, event: Event) -> Message {
        Message { event, has_new_sticker: false, game: self.clone() }
    }

    fn words(&self, event: Event) -> String {
        match event {
            Event::Opened | Event::Won if self.is_won() => self.praise(),
            Event::Opened if self.swaps() > 0 => tr!("Here is your game again."),
            Event::Opened | Event::Won => tr!("Tap a piece, then tap another to swap them."),
            Event::PickedUp(place) => {
                tr!("Picked up piece {piece}. Where does it go?", piece = self.number(place))
            }
            Event::PutDown(place) => tr!("Put down piece {piece}.", piece = self.number(place)),
            Event::Swapped(from, to) | Event::Undone(from, to) => {
                let (first, second) = (self.number(to), self.number(from));
                let swap = if matches!(event, Event::Undone(..)) {
                    tr!("Swapped back pieces {first} and {second}.", first, second)
                } else {
                    tr!("Swapped pieces {first} and {second}.", first, second)
                };
                then(swap, self.homecoming(to, from))
            }
            Event::NothingToUndo => tr!("There is nothing to undo."),
            Event::Hinted(from, to) => tr!(
                "Try swapping piece {first} ({here}) with piece {second} ({there}).",
                first = self.number(from),
                here = self.size().place_label(from),
                second = self.number(to),
                there = self.size().place_label(to),
            ),
            Event::StartedAgain => tr!("Back to the start, with the same mix."),
        }
    }

    fn praise(&self) -> String {
        let is_best = self.swaps() == self.size().places() - 1;
        then(
            tr!("You did it! The picture took {n} swap."
                | "You did it! The picture took {n} swaps." % self.swaps()),
            is_best.then(|| tr!("Nobody can do it in fewer.")),
        )
    }

    fn homecoming(&self, one: Place, other: Place) -> Option<String> {
        let home: Vec<Place> =
            [one, other].into_iter().filter(|&it| self.order().is_home(it)).collect();
        match home[..] {
            [] => None,
            [place] => Some(tr!("Piece {piece} is home!", piece = self.number(place))),
            _ => Some(tr!("Both are home!")),
        }
    }

    fn number(&self, place: Place) -> usize {
        self.order().pieces()[place] + 1
    }
}

fn then(sentence: String, next: Option<String>) -> String {
    match next {
        Some(next) => format!("{sentence} {next}"),
        None => sentence,
    }
}
