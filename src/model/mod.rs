//! Each screen as a state machine, with no browser in it.
//!
//! A [`Screen`] takes [`Input`]s and asks for [`Command`]s. A [`Driver`] runs one, and the site's
//! runtime, or a test's, carries the commands out.

mod command;
mod context;
pub mod data;
mod driver;
mod errand;
pub mod fingers;
pub mod game_list;
pub mod generator;
pub mod hand;
pub mod intent;
pub mod language;
pub mod metric_words;
pub mod playback;
pub mod pointers;
pub mod recognising;
mod screen;
pub mod slide;
pub mod solver;
pub mod stray_taps;
pub mod swap;
pub mod unfinished;
pub mod voice;
mod wait;
pub mod watching;

pub use command::{Command, RecordReply, WorkId};
pub use context::Context;
pub use driver::{Driver, Surroundings};
pub use errand::{ChosenFile, Errand, FileError, FileId, HistoryFile, Reply};
pub use screen::{Input, Screen, Visit};
pub use wait::Wait;

pub use crate::puzzle_core::Millis;
