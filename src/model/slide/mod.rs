//! The sliding game: playing it, being coached through it, and looking back on it.

mod clock;
mod controller;
mod deal;
mod game;
pub mod history;
mod lesson;
mod plan;
mod pushes;
mod review;
mod settings;
mod standing;

pub use clock::{Clock, Millis, rate_label, time_label};
pub use controller::{Action, Controller, Shortcut};
pub use deal::Deal;
pub use game::Game;
pub use lesson::{Advice, Lesson};
pub use plan::Plan;
pub use pushes::Pushes;
pub use review::{Detour, Review};
pub use settings::Settings;
pub use standing::Standing;
