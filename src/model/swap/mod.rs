//! /swap: the picture puzzle in which any two pieces may change places.

mod attempt;
mod game;
mod kept;
mod message;
mod removed_photos;
mod saved;
mod setup;
mod state;
mod stickers;

pub use attempt::SavedGame;
pub use game::{Event, Game, MOST_STARS};
pub use kept::{Records, Settings, Switch};
pub use message::Message;
pub use setup::Setup;
pub use state::{Action, SwapState};
pub use stickers::{Sticker, Stickers};
