//! What has been done to a mix: the part of a game that is saved.

use crate::{
    puzzle_core::{Order, Place},
    store::{Fields, FieldsWriter, Format, Kind},
};

/// One go at a mix, from the start or from Start again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    /// The places of each swap that stands, two by two.
    pub trail: Vec<Place>,
    /// Swaps taken back. Each has counted twice: once made, once undone.
    pub undos: u16,
    pub hinted: bool,
}

impl Attempt {
    pub fn swaps(&self) -> usize {
        self.trail.len() / 2 + 2 * usize::from(self.undos)
    }

    /// Where the trail leads from `start`, unless no game on that board could have left it.
    pub fn order(&self, start: &Order) -> Option<Order> {
        let (swaps, []) = self.trail.as_chunks() else { return None };
        let mut order = start.clone();
        for &[one, other] in swaps {
            if one == other || one.max(other) >= start.pieces().len() || order.is_solved() {
                return None;
            }
            order.swap(one, other);
        }
        Some(order)
    }

    fn read(fields: &mut Fields, [trail, undos, hinted]: [&str; 3]) -> Option<Self> {
        let trail = fields.get(trail)?;
        let (undos, hinted) = (fields.get(undos), fields.get(hinted));
        // A game whose count is in doubt goes on, but sets no record.
        let hinted = hinted != Some(false) || undos.is_none();
        Some(Self { trail, undos: undos.unwrap_or(0), hinted })
    }

    fn write(&self, fields: &mut FieldsWriter, [trail, undos, hinted]: [&str; 3]) {
        fields.set(trail, &self.trail);
        fields.set(undos, &self.undos);
        fields.set(hinted, &self.hinted);
    }
}

/// A game, less its mix, which its link gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    pub(super) attempt: Attempt,
    /// What Start again left behind, for Undo to return to.
    pub(super) earlier: Option<Attempt>,
}

const ATTEMPT: [&str; 3] = ["trail", "undos", "hinted"];
const EARLIER: [&str; 3] = ["earlier_trail", "earlier_undos", "earlier_hinted"];

impl Format for SavedGame {
    const KIND: Kind = Kind { key: "swap.games", version: 1, label: "your game" };

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self {
            attempt: Attempt::read(fields, ATTEMPT)?,
            earlier: Attempt::read(fields, EARLIER),
        })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        self.attempt.write(fields, ATTEMPT);
        if let Some(earlier) = &self.earlier {
            earlier.write(fields, EARLIER);
        }
    }
}
