//! Which shortest lengths can be asked for, and the four that have names.

use crate::puzzle_core::{Board, Size};

/// Up to this many places, every board is visited and any length that exists can be had.
pub const MOST_PLACES_LISTED: usize = 9;

/// The longest shortest solution on offer for a goal.
pub fn longest(goal: &Board) -> usize {
    // How far the farthest board is depends only on where the goal has its gap.
    match (goal.size().places(), goal.possible_moves().count()) {
        (4, _) => 6,
        (6, _) => 21,
        (8, 2) => 36,
        (8, _) => 35,
        (9, 4) => 30,
        (9, _) => 31,
        _ if is_fifteen(goal.size()) => 65,
        _ => 40,
    }
}

/// A length that is not on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("On {}, the shortest solution can be 1 to {longest} moves. {}", .size.label(), self.reason())]
pub struct LengthError {
    size: Size,
    longest: usize,
}

impl LengthError {
    fn reason(self) -> &'static str {
        if self.size.places() <= MOST_PLACES_LISTED {
            "No board needs more for this goal."
        } else {
            "Longer ones take too long to prove."
        }
    }
}

pub fn check_length(length: usize, goal: &Board) -> Result<(), LengthError> {
    let longest = longest(goal);
    let error = LengthError { size: goal.size(), longest };
    if (1..=longest).contains(&length) { Ok(()) } else { Err(error) }
}

pub fn nearest(length: usize, goal: &Board) -> usize {
    length.clamp(1, longest(goal))
}

/// The length to ask for after a change of size or goal: the same level, or the nearest in range.
pub fn carried_over(length: usize, from: Size, goal: &Board) -> usize {
    match Level::of(length, from) {
        Some(level) => level.length(goal.size()),
        None => nearest(length, goal),
    }
}

/// A named difficulty: a fixed length for each size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    pub fn of(length: usize, size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.length(size) == length)
    }

    /// Seeded boards depend on the length of `Hard`, so it never changes.
    pub fn length(self, size: Size) -> usize {
        let lengths = match size.places() {
            4 => [2, 3, 5, 6],
            6 => [6, 10, 14, 18],
            8 => [12, 18, 24, 30],
            9 => [10, 16, 22, 28],
            _ if is_fifteen(size) => [14, 28, 44, 60],
            _ => [12, 20, 30, 40],
        };
        lengths[self as usize]
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Fiendish => "Fiendish",
        }
    }
}

fn is_fifteen(size: Size) -> bool {
    size == Size::of::<4, 4>()
}
