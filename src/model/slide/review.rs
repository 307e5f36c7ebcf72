//! A finished game against the shortest way, filled in as the solver answers.

use crate::puzzle_core::{Direction, Size};

/// What the solver has said about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Finding {
    length: usize,
    is_shortest: bool,
    first_move: Option<Direction>,
}

/// Moves in a row that each led away from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// How many moves came before it.
    pub after: usize,
    pub moves: usize,
}

impl Detour {
    /// Every move changes the distance by one, so each step away takes another to mend.
    pub fn cost(self) -> usize {
        2 * self.moves
    }
}

/// A game's length against that of the best solution known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub moves: usize,
    pub best: Option<usize>,
    pub is_shortest: bool,
}

/// Positions are named by the number of moves made to reach them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    findings: Vec<Option<Finding>>,
}

impl Review {
    /// Whether a board is small enough to prove the distance of every position.
    pub fn is_exact_for(size: Size) -> bool {
        size.places() <= 16
    }

    /// For a game that reached the goal in so many moves.
    pub fn new(moves: usize) -> Self {
        let mut review = Self { findings: vec![None; moves + 1] };
        review.record(moves, &[], true);
        review
    }

    pub fn moves(&self) -> usize {
        self.findings.len() - 1
    }

    pub fn record(&mut self, position: usize, solution: &[Direction], is_shortest: bool) {
        let first_move = solution.first().copied();
        self.findings[position] = Some(Finding { length: solution.len(), is_shortest, first_move });
    }

    /// The true distance to the goal, once it is proven.
    pub fn distance(&self, position: usize) -> Option<usize> {
        self.proven(position).map(|finding| finding.length)
    }

    pub fn positions_proven(&self) -> usize {
        self.findings.iter().flatten().filter(|finding| finding.is_shortest).count()
    }

    /// A move toward the goal, where the player's own led away from it.
    pub fn better_move(&self, position: usize) -> Option<Direction> {
        let (here, next) = (self.proven(position)?, self.proven(position + 1)?);
        here.first_move.filter(|_| next.length > here.length)
    }

    pub fn detours(&self) -> Vec<Detour> {
        let mut detours: Vec<Detour> = Vec::new();
        for after in (0..self.moves()).filter(|&position| self.better_move(position).is_some()) {
            match detours.last_mut() {
                Some(last) if last.after + last.moves == after => last.moves += 1,
                _ => detours.push(Detour { after, moves: 1 }),
            }
        }
        detours
    }

    pub fn verdict(&self) -> Verdict {
        let (best, is_shortest) = (self.findings[0].map(|it| it.length), self.proven(0).is_some());
        Verdict { moves: self.moves(), best, is_shortest }
    }

    fn proven(&self, position: usize) -> Option<Finding> {
        (*self.findings.get(position)?).filter(|finding| finding.is_shortest)
    }
}
