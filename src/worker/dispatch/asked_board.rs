//! One board of a request, and the workers' reports on it.

use crate::{
    puzzle_core::{Metric, Moves, Puzzle},
    solver::{Answer, MOST_WORKERS, Share},
    worker::protocol::{Report, Status},
};

pub struct AskedBoard {
    pub puzzle: Puzzle,
    pub report: Report,
    /// Which workers are searching it now.
    pub is_with: [bool; MOST_WORKERS],
    /// If the proof is split, the bound that each worker has reached in its own share.
    pub shares: Vec<usize>,
}

impl AskedBoard {
    pub fn new(puzzle: Puzzle, known: Option<Moves>, metric: Metric) -> Self {
        let solution = known.filter(|moves| puzzle.is_solved_by(moves));
        let answer = solution.map(|moves| Answer { moves, lower_bound: 0, positions: 0, metric });
        let report = Report { answer, status: Status::Searching };
        Self { puzzle, report, is_with: [false; MOST_WORKERS], shares: Vec::new() }
    }

    pub fn is_searching(&self) -> bool {
        self.report.status == Status::Searching
    }

    pub fn is_waiting(&self) -> bool {
        self.is_searching() && !self.is_with.contains(&true)
    }

    /// Splits the proof between the first so many workers.
    pub fn split(&mut self, workers: usize) {
        let bound = self.report.answer.as_ref().map_or(0, |answer| answer.lower_bound);
        self.shares = vec![bound; workers];
    }

    pub fn share_of(&self, worker: usize) -> Share {
        match self.shares.len() {
            0 => Share::WHOLE,
            workers => Share { index: worker as u32, of: workers as u32 },
        }
    }

    /// The best answer, with the bound that a worker has reached in its own share.
    pub fn known_to(&self, worker: usize) -> Option<Answer> {
        let mut answer = self.report.answer.clone()?;
        let own = self.shares.get(worker).copied().unwrap_or(0);
        answer.lower_bound = answer.lower_bound.max(own);
        Some(answer)
    }

    /// Takes in a worker's answer, whose bound holds only for `share`. That may not be the share
    /// last asked for, since messages cross.
    pub fn merge(&mut self, worker: usize, mut heard: Answer, share: Share) {
        if share != Share::WHOLE {
            let mut bound = 0;
            if share == self.share_of(worker) {
                self.is_with[worker] = !heard.is_shortest();
                self.shares[worker] = heard.lower_bound;
                bound = self.shares.iter().copied().min().unwrap_or(0);
            }
            heard.lower_bound = bound;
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
                moves: if new.length() < old.length() { new.moves } else { old.moves },
            },
        });
    }

    pub fn is_proven(&self) -> bool {
        self.report.answer.as_ref().is_some_and(Answer::is_shortest)
    }

    pub fn length(&self) -> Option<usize> {
        self.report.answer.as_ref().map(Answer::length)
    }
}
