//! The parts of one limit that a worker has been handed, searched one after another.

use serde::{Deserialize, Serialize};

use super::{
    part::Part,
    search::{BoundedSearch, SearchState},
};

/// A part is given back after so many positions, some seconds' worth, to be cut smaller. Nothing of
/// a part can be saved before its end.
pub const MOST_POSITIONS_A_PART: u64 = 64_000_000;

/// What came of one part. It is true whenever it arrives, and whoever was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartReport {
    pub part: Part,
    pub limit: usize,
    pub positions: u64,
    /// It was searched whole, and holds no solution. Otherwise it was too large.
    pub is_ruled_out: bool,
}

#[derive(Default)]
pub struct PartQueue {
    waiting: Vec<Part>,
    /// The positions searched in the first, once that has begun.
    searched: Option<u64>,
    /// Those that the next list may still name, since messages cross.
    ruled_out: Vec<Part>,
    reports: Vec<PartReport>,
}

impl PartQueue {
    /// Replaces its parts. The one under way goes on, if it is still the first.
    pub fn assign(&mut self, parts: &[Part]) {
        let first = self.waiting.first().copied();
        self.ruled_out.retain(|part| parts.contains(part));
        self.waiting = parts.iter().copied().filter(|it| !self.ruled_out.contains(it)).collect();
        if self.waiting.first() != first.as_ref() {
            self.restart();
        }
    }

    /// Begins the first part again, as a new search must.
    pub fn restart(&mut self) {
        self.searched = None;
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn take_reports(&mut self) -> Vec<PartReport> {
        std::mem::take(&mut self.reports)
    }

    /// As [`BoundedSearch::run`] does, but no part rules out the limit.
    pub fn run(
        &mut self,
        search: &mut dyn BoundedSearch,
        limit: usize,
        work: u64,
    ) -> (SearchState, u64) {
        let Some(&part) = self.waiting.first() else { return (SearchState::Unfinished, 0) };
        if self.searched.is_none() {
            search.confine(part);
            search.restart();
        }
        let (outcome, positions) = search.run(limit, work);
        let searched = self.searched.take().unwrap_or(0) + positions;
        let is_too_large = searched > MOST_POSITIONS_A_PART && part.bits() < Part::MOST_BITS;
        match outcome {
            // It stays first and starts again, so it can never be ruled out past its solution.
            SearchState::Found(_) => return (outcome, positions),
            SearchState::Unfinished if !is_too_large => self.searched = Some(searched),
            _ => {
                let is_ruled_out = outcome == SearchState::RuledOut;
                self.ruled_out.extend(is_ruled_out.then_some(part));
                self.reports.push(PartReport { part, limit, positions: searched, is_ruled_out });
                self.waiting.remove(0);
            }
        }
        (SearchState::Unfinished, positions)
    }
}
