//! From a link to the puzzle that it names, and from one game to the link of the next.

use crate::{
    link::{Link, SlideLink},
    puzzle_core::{Board, Goal, Mix, Moves, Puzzle, Seed, Size},
};

const USUAL_SIZE: Size = Size::of::<4, 4>();

/// What a link says about the game itself, without how it looks or any replay of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub puzzle: Puzzle,
    /// Absent when the link spelled out the board.
    pub seed: Option<Seed>,
    pub unassisted: bool,
}

impl Deal {
    /// `None` if the link names no board yet.
    pub fn of(link: &SlideLink) -> Option<Self> {
        let goal = Self::goal_of(link);
        let unassisted = link.unassisted;
        match (&link.board, &link.seed) {
            (Some(board), _) => {
                Some(Self { puzzle: Puzzle::between(board.clone(), goal), seed: None, unassisted })
            }
            (None, seed) => Some(Self::drawn(goal, seed.clone()?, unassisted)),
        }
    }

    /// A board from `seed`, with the size, goal and rules of `link`.
    pub fn shuffled(link: &SlideLink, seed: Seed) -> Self {
        Self::drawn(Self::goal_of(link), seed, link.unassisted)
    }

    /// Sam Loyd's 14-15 puzzle, which has no solution.
    pub fn loyd() -> Self {
        let goal = usual_goal(USUAL_SIZE);
        let mut board = goal.clone();
        board.swap(13, 14);
        Self { puzzle: Puzzle::between(board, goal), seed: None, unassisted: false }
    }

    pub fn link(&self) -> SlideLink {
        SlideLink {
            size: self.seed.is_some().then(|| self.puzzle.size()),
            seed: self.seed.clone(),
            board: self.seed.is_none().then(|| self.puzzle.board().clone()),
            goal: Goal::of(self.puzzle.goal()),
            unassisted: self.unassisted,
            ..SlideLink::default()
        }
    }

    pub fn replay_link(&self, moves: Moves) -> SlideLink {
        SlideLink { moves: Some(moves), ..self.link() }
    }

    /// What its game is saved under. A change of picture keeps the game.
    pub fn key(&self) -> String {
        self.link().address()
    }

    fn drawn(goal: Board, seed: Seed, unassisted: bool) -> Self {
        let board = Mix::Uniform.draw(&goal, &mut seed.stream()).board;
        Self { puzzle: Puzzle::between(board, goal), seed: Some(seed), unassisted }
    }

    /// A goal that is a board gives the size, unless the link has another.
    fn goal_of(link: &SlideLink) -> Board {
        let size = match (&link.board, link.size, &link.goal) {
            (Some(board), ..) | (None, None, Goal::Custom(board)) => board.size(),
            (None, size, _) => size.unwrap_or(USUAL_SIZE),
        };
        link.goal.board(size).unwrap_or_else(|_| usual_goal(size))
    }
}

/// A board that is spelled out, with no rules of its own.
impl From<Puzzle> for Deal {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, seed: None, unassisted: false }
    }
}

fn usual_goal(size: Size) -> Board {
    Goal::BlankLast.board(size).expect("a named goal has every size")
}
