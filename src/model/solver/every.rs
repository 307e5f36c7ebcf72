//! Every shortest solution of a board: counting them, and keeping them in order.

use super::Message;
use crate::{
    model::{Context, WorkId},
    puzzle_core::{Metric, Moves, Puzzle},
    solver::{Answer, Count, MOST_SOLUTIONS},
    worker::{Work, dispatch::Event, protocol::Failure},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EveryAction {
    Count,
    Stop,
    /// Puts one on show, counted from 0.
    Show(usize),
}

/// How a count stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    /// `None` while the count goes on.
    pub end: Option<Count>,
    pub failure: Option<Failure>,
    /// The metric in which the solutions can differ, and their least and greatest lengths in that.
    pub other: Metric,
    pub other_lengths: [usize; 2],
}

impl Tally {
    /// Whether counting again could find more.
    pub fn is_cut_short(self) -> bool {
        self.end == Some(Count::AtLeast) && self.found < MOST_SOLUTIONS
    }
}

pub struct Every {
    other: Metric,
    /// Each one's length in the other metric, and its letters. They are kept sorted, so the order does
    /// not depend on how they came, and the first is the best in both metrics. Never empty.
    found: Vec<(usize, String)>,
    work: Option<WorkId>,
    is_exact: bool,
    has_left_some_out: bool,
    failure: Option<Failure>,
}

impl Every {
    pub(super) fn start(puzzle: &Puzzle, proven: &Answer, cx: &mut Context<Message>) -> Self {
        let mut every = Self {
            other: proven.metric.other(),
            found: Vec::new(),
            work: Some(cx.start(Work::Every(puzzle.clone(), proven.clone()))),
            is_exact: false,
            has_left_some_out: false,
            failure: None,
        };
        every.add(&proven.moves);
        cx.announce(Message::CountingSolutions);
        every
    }

    pub fn tally(&self) -> Tally {
        let end = if self.is_exact { Count::Exact } else { Count::AtLeast };
        Tally {
            found: self.found.len(),
            end: self.work.is_none().then_some(end),
            failure: self.failure,
            other: self.other,
            other_lengths: [0, self.found.len() - 1].map(|index| self.found[index].0),
        }
    }

    /// How many there are, once that is certain.
    pub fn exact_count(&self) -> Option<usize> {
        self.is_exact.then_some(self.found.len())
    }

    pub fn index_of(&self, moves: &Moves) -> Option<usize> {
        self.found.binary_search(&self.entry(moves)).ok()
    }

    /// A line of letters for each.
    pub fn text(&self) -> String {
        self.found.iter().flat_map(|(_, letters)| [letters, "\n"]).collect()
    }

    /// Their numbers hold only once the count has ended.
    pub(super) fn get(&self, index: usize) -> Option<Moves> {
        self.found.get(index).filter(|_| self.work.is_none())?.1.parse().ok()
    }

    pub(super) fn work(&self) -> Option<WorkId> {
        self.work
    }

    pub(super) fn stop(&mut self, cx: &mut Context<Message>) {
        if self.work.take().is_some() {
            cx.announce(Message::Tally(self.tally()));
        }
    }

    pub(super) fn receive(&mut self, event: Event, cx: &mut Context<Message>) {
        match event {
            Event::Solutions { more, end } => {
                more.iter().for_each(|moves| self.add(moves));
                let Some(end) = end else { return };
                self.is_exact = end == Count::Exact && !self.has_left_some_out;
            }
            Event::Failed(failure) => self.failure = Some(failure),
            _ => return,
        }
        self.stop(cx);
    }

    fn add(&mut self, moves: &Moves) {
        let entry = self.entry(moves);
        match self.found.binary_search(&entry) {
            Ok(_) => {}
            Err(_) if self.found.len() == MOST_SOLUTIONS => self.has_left_some_out = true,
            Err(index) => self.found.insert(index, entry),
        }
    }

    fn entry(&self, moves: &Moves) -> (usize, String) {
        (self.other.count(moves), moves.to_string())
    }
}
