//! Picks the views that suit a board, by trying each pair on low limits first.
//!
//! One pair can search several times fewer positions than another, and a board that favours it at
//! one limit mostly does at the next. Reading all views at once saves no more than it costs.

use super::informed::InformedSearch;
use crate::solver::shortest::{
    part::Part,
    search::{BoundedSearch, SearchState},
};

/// Trials stay so far below the limit, and so cost a small share of it.
const TRIALS_BELOW: usize = 6;

/// A trial that takes so many positions is the last.
const ENOUGH_POSITIONS: u64 = 500_000;

pub struct Contest {
    /// Each covers the same sequences of moves, so any of them will do for any limit or part.
    searches: Vec<InformedSearch>,
    leader: usize,
    has_begun: bool,
    /// For each search, one like it of the whole proof. None once the leader is settled.
    trials: Vec<InformedSearch>,
    trial_limit: usize,
    /// The positions of the trials that have ended that limit, and last of the one under way.
    costs: Vec<u64>,
}

impl Contest {
    pub fn new(searches: Vec<InformedSearch>, trials: Vec<InformedSearch>) -> Self {
        let trial_limit = trials.iter().map(InformedSearch::estimate).max().unwrap_or(0);
        Self { searches, leader: 0, has_begun: false, trials, trial_limit, costs: vec![0] }
    }

    fn run_trial(&mut self, work: u64) -> u64 {
        let turn = self.costs.len() - 1;
        let (outcome, positions) = self.trials[turn].run(self.trial_limit, work);
        self.costs[turn] += positions;
        if outcome != SearchState::Unfinished {
            self.trials[turn].restart();
            if self.costs.len() == self.trials.len() {
                self.end_round();
            }
            self.costs.push(0);
        }
        positions
    }

    fn end_round(&mut self) {
        let costs = std::mem::take(&mut self.costs);
        let longer = self.searches[self.leader].longer_mut().take();
        self.leader = (0..costs.len()).min_by_key(|&at| costs[at]).unwrap_or(0);
        *self.searches[self.leader].longer_mut() = longer;
        self.trial_limit += 2;
        if costs[self.leader] >= ENOUGH_POSITIONS {
            self.trials.clear();
        }
    }
}

impl BoundedSearch for Contest {
    fn estimate(&self) -> usize {
        self.searches.iter().map(InformedSearch::estimate).max().unwrap_or(0)
    }

    fn restart(&mut self) {
        self.searches[self.leader].restart();
        self.has_begun = false;
    }

    fn confine(&mut self, part: Part) {
        self.searches.iter_mut().for_each(|search| search.confine(part));
    }

    fn run(&mut self, limit: usize, work: u64) -> (SearchState, u64) {
        let mut positions = 0;
        while !self.has_begun && !self.trials.is_empty() && self.trial_limit + TRIALS_BELOW <= limit
        {
            positions += self.run_trial(work - positions);
            if positions >= work {
                return (SearchState::Unfinished, positions);
            }
        }
        self.has_begun = true;
        let (outcome, searched) = self.searches[self.leader].run(limit, work - positions);
        (outcome, positions + searched)
    }
}
