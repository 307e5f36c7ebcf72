//! /generator. The link holds all that the boards depend on, so most controls only lead to
//! another link.

mod batch;
mod lesson;
mod message;
mod progress;
mod state;

pub use batch::Batch;
pub use lesson::{Lesson, LessonText, TooLong};
pub use message::Message;
pub use progress::{Halt, Progress, search_millis};
pub use state::{Action, GeneratorState, MixKind, Printability};
