//! /solver: entering a board, following its solution, and checking someone's own.

mod action;
mod answering;
mod arrangement;
mod attempts;
mod batch;
mod check;
mod editing;
mod every;
mod examples;
pub mod explorer;
mod grid;
mod long_text;
mod message;
mod pictures;
mod proof;
mod remedies;
mod saved;
mod scan;
mod search;
mod setup;
mod solution;
mod state;
mod student;
mod tables;
mod typing;
mod update;
mod walkthrough;

pub use action::Action;
pub use arrangement::Arrangement;
pub use batch::{Batch, Row};
pub use check::verdict;
pub use every::{Every, EveryAction, Tally};
pub use examples::{EXAMPLES, Example};
pub use grid::Grid;
pub use message::{
    Ending, Message, effort_in_words, forecast_in_words, progress_in_words, tables_in_words,
};
pub use pictures::CutPhoto;
pub use proof::{Proof, ProofAction};
pub use remedies::Remedy;
pub use saved::{FollowSettings, Pace, SavedArrangement, SavedPicture, SavedPlace};
pub use scan::{Outcome, Question, Request, Scan, ScanAction, Verdict};
pub use search::{Method, Solving, Summary};
pub use setup::{Finding, Setup};
pub use solution::{Export, Solution, Step};
pub use state::{SolverState, Stage};
pub use student::{Student, StudentAction};
pub use tables::{KeptTables, TablesAction};
pub use typing::TypingAction;
pub use walkthrough::{Walkthrough, WalkthroughAction};
