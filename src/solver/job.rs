use super::{
    Answer, Share, Tables, human,
    shortest::{Outcome, PlainSearch},
};
use crate::puzzle_core::{Direction, Moves, Puzzle};

/// The search for one board's shortest solution. It has a valid answer from the start.
pub struct Job {
    puzzle: Puzzle,
    answer: Answer,
    search: PlainSearch,
}

/// A board that no moves can bring to its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("No moves lead from this board to its goal.")]
#[non_exhaustive]
pub struct Unsolvable;

impl Job {
    pub fn new(puzzle: Puzzle) -> Result<Self, Unsolvable> {
        Self::shortest_only(puzzle, None)
    }

    #[doc(hidden)]
    pub fn sharing(puzzle: Puzzle, _share: Share) -> Result<Self, Unsolvable> {
        Self::new(puzzle)
    }

    /// A job that spends all its work on the proof. `known` saves finding a first solution.
    #[doc(hidden)]
    pub fn shortest_only(puzzle: Puzzle, known: Option<Moves>) -> Result<Self, Unsolvable> {
        let moves = match known.filter(|moves| puzzle.is_solved_by(moves)) {
            Some(moves) => moves,
            None if puzzle.is_solvable() => human::joined(&human::solve(&puzzle)),
            None => return Err(Unsolvable),
        };
        let search = PlainSearch::new(&puzzle);
        let answer = Answer { moves, lower_bound: search.estimate(), positions: 0 };
        Ok(Self { puzzle, answer, search })
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Takes `moves` as the answer, if they are a shorter solution.
    pub fn know_solution(&mut self, moves: &[Direction]) {
        if moves.len() < self.answer.moves.len() && self.puzzle.is_solved_by(moves) {
            self.answer.moves = moves.to_vec().into();
        }
    }

    /// Takes the caller's word that no solution has fewer than `bound` moves.
    pub fn know_bound(&mut self, bound: usize) {
        let length = self.answer.moves.len();
        let bound = length - length.saturating_sub(bound) / 2 * 2;
        if bound > self.answer.lower_bound {
            self.answer.lower_bound = bound;
            self.search.restart();
        }
    }

    pub fn step(&mut self, _tables: &mut Tables, mut work: u64) {
        while work > 0 && !self.answer.is_shortest() {
            let (outcome, positions) = self.search.run(self.answer.lower_bound, work);
            self.answer.positions += positions;
            work -= positions;
            match outcome {
                Outcome::Found(moves) => self.know_solution(&moves),
                Outcome::RuledOut => self.know_bound(self.answer.lower_bound + 2),
                Outcome::Unfinished => {}
            }
        }
    }
}
