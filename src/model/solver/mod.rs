//! /solver: entering a board, following its solution, and checking someone's own.

mod action;
mod answering;
mod arrangement;
mod attempts;
mod check;
mod editing;
mod examples;
mod grid;
mod message;
mod pictures;
mod remedies;
mod saved;
mod search;
mod setup;
mod solution;
mod state;
mod student;
mod typing;
mod update;
mod walkthrough;

pub use action::Action;
pub use arrangement::Arrangement;
pub use check::verdict;
pub use examples::{EXAMPLES, Example};
pub use grid::Grid;
pub use message::{Ending, Message};
pub use pictures::CutPhoto;
pub use remedies::{Remedy, goal_but_for_two, reachable_named_goal};
pub use saved::{FollowSettings, Pace, SavedArrangement, SavedPicture, SavedPlace};
pub use search::{Method, Solving, Summary};
pub use setup::{Finding, Setup};
pub use solution::{Export, Solution, Step};
pub use state::{SolverState, Stage};
pub use student::{Student, StudentAction};
pub use typing::TypingAction;
pub use walkthrough::{Walkthrough, WalkthroughAction};
