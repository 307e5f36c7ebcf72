//! The stored formats of the games, a lesson and a proof. They name games by their links, and know no screen.

mod lesson;
mod proof;
mod saved_games;
pub mod sheets;
pub mod slide;
pub mod swap;

pub use lesson::{ClassAnswers, Lesson, LessonText, TooLong};
pub use proof::{ProofState, SavedProof, SavedProofs};
pub use saved_games::{GAMES_KEPT, MOST_UNFINISHED, Resumable, SavedGames};
