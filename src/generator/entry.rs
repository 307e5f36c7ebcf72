//! One generated board, and what is known of it.

use crate::puzzle_core::{
    Board, Moves, Puzzle,
    words::{counted, grouped},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    /// The slides that made it from the goal, if it was mixed that way.
    pub slides: Option<Moves>,
    /// The verdict of the parity rule, which knows nothing of how the board was made.
    pub is_solvable: bool,
    /// The best solution so far.
    pub solution: Option<Moves>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
}

impl Entry {
    pub fn new(puzzle: Puzzle, slides: Option<Moves>) -> Self {
        Self {
            is_solvable: puzzle.is_solvable(),
            solution: slides.as_ref().map(Moves::undone),
            lower_bound: 0,
            puzzle,
            slides,
        }
    }

    /// The board that `solution` solves, when no shorter solution exists.
    pub fn proven(solution: Moves, goal: &Board) -> Option<Self> {
        let board = goal.after(&solution.undone()).ok()?;
        let mut entry = Self::new(Puzzle::between(board, goal.clone()), None);
        entry.learn(&solution, solution.len());
        Some(entry)
    }

    /// Keeps whichever solution and bound are better.
    pub fn learn(&mut self, solution: &Moves, lower_bound: usize) {
        if self.solution.as_ref().is_none_or(|known| solution.len() < known.len()) {
            self.solution = Some(solution.clone());
        }
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    /// The shortest length, once it is proven.
    pub fn shortest(&self) -> Option<usize> {
        self.solution.as_ref().map(|moves| moves.len()).filter(|&length| length == self.lower_bound)
    }

    /// Whether the solver has anything left to find out.
    pub fn is_unproven(&self) -> bool {
        self.is_solvable && self.shortest().is_none()
    }

    /// Moves that lead from the goal to the board, to set up a real puzzle.
    pub fn set_up(&self) -> Option<Moves> {
        self.slides.clone().or_else(|| self.solution.as_ref().map(Moves::undone))
    }

    /// "Shortest: 22 moves", or the bounds.
    pub fn length_in_words(&self) -> Option<String> {
        if !self.is_solvable {
            return Some("Impossible".to_owned());
        }
        let length = counted(self.solution.as_ref()?.len(), "move");
        Some(match (self.shortest(), self.lower_bound) {
            (Some(_), _) => format!("Shortest: {length}"),
            (None, 0) => format!("Needs at most {length}"),
            (None, bound) => format!("Needs {} to {length}", grouped(bound as u64)),
        })
    }
}

/// Moves as the numbers on the tiles, which need no sense of direction: "5 8 7".
pub fn tile_numbers(from: &Board, moves: &Moves) -> String {
    from.tiles_moved(moves).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
