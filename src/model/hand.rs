//! Picking up, putting down and dragging: how intents become swaps, on any board.

use crate::{
    model::intent::Intent,
    puzzle_core::{Place, Size},
};

/// What the hand did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    PickedUp(Place),
    PutDown(Place),
    /// The piece that was carried, and where it goes. The two always differ.
    Swap(Place, Place),
}

/// Where the player is on a board, and what they hold. Undo restores none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    size: Size,
    focus: Place,
    held: Option<Place>,
    /// The place where a pointer went down, until it comes up.
    pressed: Option<Place>,
    /// The place under a drag, once it has left the place where it began.
    over: Option<Place>,
}

impl Hand {
    pub fn new(size: Size) -> Self {
        Self { size, focus: 0, held: None, pressed: None, over: None }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn focus(self) -> Place {
        self.focus
    }

    pub fn held(self) -> Option<Place> {
        self.held
    }

    pub fn over(self) -> Option<Place> {
        self.over
    }

    /// Whether a piece is off the board: held, pressed or being dragged.
    pub fn lifts(self, place: Place) -> bool {
        self.held == Some(place) || self.pressed == Some(place)
    }

    /// Lets go of everything, and keeps the focus.
    pub fn empty(&mut self) {
        (self.held, self.pressed, self.over) = (None, None, None);
    }

    pub fn apply(&mut self, intent: Intent) -> Option<Handling> {
        match intent {
            Intent::Tap(place) | Intent::Activate(place) => return Some(self.tap(place)),
            Intent::Drop { from, to } if from != to => return Some(self.swap(from, to)),
            // A drag that never left its piece is a wobbly tap; one that came back, a second thought.
            Intent::Drop { from, .. } if self.over.is_none() => return Some(self.tap(from)),
            Intent::Drop { .. } | Intent::Cancel => (self.pressed, self.over) = (None, None),
            Intent::Press(place) => (self.pressed, self.over) = (Some(place), None),
            Intent::DragOver(place) => self.over = Some(place),
            Intent::Escape => return self.held.take().map(Handling::PutDown),
            _ => self.focus = intent.moved_focus(self.size, self.focus).unwrap_or(self.focus),
        }
        None
    }

    fn tap(&mut self, place: Place) -> Handling {
        (self.focus, self.pressed) = (place, None);
        match self.held.take() {
            Some(held) if held == place => Handling::PutDown(place),
            Some(held) => self.swap(held, place),
            None => {
                self.held = Some(place);
                Handling::PickedUp(place)
            }
        }
    }

    fn swap(&mut self, from: Place, to: Place) -> Handling {
        self.empty();
        self.focus = to;
        Handling::Swap(from, to)
    }
}
