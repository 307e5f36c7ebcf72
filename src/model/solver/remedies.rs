//! Goals that an unsolvable board can reach instead.

use crate::puzzle_core::{Goal, Puzzle};

/// The first named goal that the board can reach.
pub fn reachable_named_goal(puzzle: &Puzzle) -> Option<Goal> {
    let is_reachable =
        |goal: &Goal| Puzzle::new(puzzle.board().clone(), goal).is_ok_and(|it| it.is_solvable());
    Goal::NAMED.into_iter().find(is_reachable)
}

/// The goal with its two highest tiles exchanged. Any exchange flips the parity, so every board
/// can reach either its goal or this one.
pub fn goal_but_for_two(puzzle: &Puzzle) -> Goal {
    let (mut goal, places) = (puzzle.goal().clone(), puzzle.goal().places());
    goal.swap(places[places.len() - 1], places[places.len() - 2]);
    Goal::of(&goal)
}
