//! The picture puzzle in which any two pieces may change places.

mod attempt;
mod game;
mod hand;
mod kept;
mod setup;
mod telling;

pub use attempt::SavedGame;
pub use game::{Event, Game, MOST_STARS};
pub use hand::{Hand, Handling};
pub use kept::{Records, Settings, Switch};
pub use setup::Setup;
