//! Boards that stand a good chance of needing a given number of moves.
//!
//! Links depend on every number here. So candidates are judged by their Manhattan distance, which
//! is fixed for ever, and never by the solver's estimates, which may improve.

use std::ops::RangeInclusive;

use crate::{
    generator::lengths::Level,
    puzzle_core::{Board, GAP, Mix, Place, Scramble, SlideCount, Stream},
};

/// Longer walks nearly always have a short cut, and random boards are the better bet.
const LONGEST_WALK: usize = 40;

pub(super) struct Candidates {
    goal: Board,
    homes: Vec<Place>,
    length: usize,
}

impl Candidates {
    pub(super) fn new(goal: Board, length: usize) -> Self {
        Self { homes: goal.places(), goal, length }
    }

    /// Draws a board, and returns it if it is worth a search.
    pub(super) fn draw(&self, stream: &mut Stream) -> Option<Scramble> {
        let (mix, detours) = self.source();
        let scramble = mix.draw(&self.goal, stream);
        let detour = self.detour(&scramble.board)?;
        // Each move changes the Manhattan distance by one, so every solution shares its parity.
        let is_likely = detour % 2 == 0 && detours.contains(&detour);
        (is_likely && self.is_hard_enough(&scramble.board)).then_some(scramble)
    }

    /// From Hard on, some tile must have to move away from its home. None ever has to on 2×2.
    pub(super) fn is_hard_enough(&self, board: &Board) -> bool {
        let size = board.size();
        size.places() == 4
            || self.length < Level::Hard.length(size)
            || self.detour(board) != Some(0)
    }

    /// How to draw, and the detours that make the length likely and its proof quick.
    fn source(&self) -> (Mix, RangeInclusive<usize>) {
        match SlideCount::new(self.length) {
            Ok(slides) if self.length <= LONGEST_WALK => {
                // On a small board no tile is far from home, so long solutions are mostly detour.
                let longest_detour = match self.goal.size().places() {
                    10 => 16,
                    12 => 12,
                    _ => 10,
                };
                (Mix::Slides(slides), 0..=longest_detour)
            }
            _ => (Mix::Uniform, 12..=16),
        }
    }

    /// By how much the length exceeds the board's Manhattan distance.
    fn detour(&self, board: &Board) -> Option<usize> {
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        let steps =
            tiles.map(|(place, &tile)| board.size().distance(place, self.homes[usize::from(tile)]));
        self.length.checked_sub(steps.sum())
    }
}
