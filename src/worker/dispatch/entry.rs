//! One board of a request, and the workers' reports on it.

use super::MOST_WORKERS;
use crate::{
    puzzle_core::{Moves, Puzzle},
    solver::{Answer, Share},
    worker::protocol::{Report, Status, Task},
};

pub struct Entry {
    pub puzzle: Puzzle,
    pub report: Report,
    /// Which workers are searching it now.
    pub is_with: [bool; MOST_WORKERS],
    /// If the proof is split, the bound that each worker has proven for its own share.
    pub share_bounds: Option<[usize; MOST_WORKERS]>,
}

impl Entry {
    pub fn new((puzzle, known): (Puzzle, Option<Moves>)) -> Self {
        let solution = known.filter(|moves| puzzle.is_solved_by(moves));
        let answer = solution.map(|moves| Answer {
            moves,
            lower_bound: 0,
            positions: 0,
            metric: Default::default(),
        });
        let report = Report { answer, status: Status::Searching };
        Self { puzzle, report, is_with: [false; MOST_WORKERS], share_bounds: None }
    }

    pub fn is_searching(&self) -> bool {
        self.report.status == Status::Searching
    }

    pub fn is_waiting(&self) -> bool {
        self.is_searching() && !self.is_with.contains(&true)
    }

    /// Hands it to a worker.
    pub fn task_for(&mut self, worker: usize) -> Task {
        self.is_with[worker] = true;
        let share = match self.share_bounds {
            Some(_) => Share { index: worker as u32, of: MOST_WORKERS as u32 },
            None => Share::WHOLE,
        };
        Task::Solve(self.puzzle.clone(), self.report.answer.clone(), share)
    }

    /// Takes in a worker's answer, whose bound holds only for `share`. That may not be the share
    /// last asked for, since messages cross.
    pub fn merge(&mut self, worker: usize, mut heard: Answer, share: Share) {
        match &mut self.share_bounds {
            _ if share == Share::WHOLE => {}
            Some(bounds) => {
                self.is_with[worker] = !heard.is_shortest();
                bounds[worker] = heard.lower_bound;
                heard.lower_bound = bounds.iter().copied().min().unwrap_or(0);
            }
            None => heard.lower_bound = 0,
        }
        self.learn(heard);
    }

    /// Keeps the better of each half of two answers.
    pub fn learn(&mut self, new: Answer) {
        self.report.answer = Some(match self.report.answer.take() {
            None => new,
            Some(old) => Answer {
                lower_bound: old.lower_bound.max(new.lower_bound),
                metric: old.metric,
                positions: old.positions + new.positions,
                moves: if new.moves.len() < old.moves.len() { new.moves } else { old.moves },
            },
        });
    }

    pub fn is_proven(&self) -> bool {
        self.report.answer.as_ref().is_some_and(Answer::is_shortest)
    }
}
