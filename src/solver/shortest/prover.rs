//! Picks the search for a proof, and decides when tables have become worth building.

use super::{
    Grade, MOST_PLACES_WITH_TABLES, Outcome, PlainSearch, Share, Tables,
    frame::{Frame, Shape},
    informed::InformedSearch,
};
use crate::puzzle_core::Puzzle;

/// About how many times more positions a limit takes than the one before.
pub const GROWTH: u64 = 6;

/// Heavy tables save little on a search shorter than this, so it does not count toward them.
const SHORT_SEARCH: u64 = 1_000_000;

/// Looks for a solution of one length after another, from a true lower bound upward.
pub struct Prover {
    /// Only a board that can have tables has one.
    frame: Option<Frame>,
    share: Share,
    search: Search,
    limit: usize,
    positions: u64,
    /// The tables that have to be finished before the search goes on.
    awaited: Option<Grade>,
}

enum Search {
    Plain(PlainSearch),
    Informed(Grade, InformedSearch),
}

impl Prover {
    pub fn new(puzzle: &Puzzle, share: Share) -> Self {
        let has_tables = puzzle.size().places() <= MOST_PLACES_WITH_TABLES;
        let plain = PlainSearch::new(puzzle);
        Self {
            frame: has_tables.then(|| Frame::new(puzzle)),
            share,
            limit: plain.estimate(),
            search: Search::Plain(plain),
            positions: 0,
            awaited: None,
        }
    }

    /// The length now being tried: all shorter ones are ruled out.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Skips to a longer limit, which must have the parity of every solution.
    pub fn raise_limit(&mut self, limit: usize) {
        if limit > self.limit {
            self.limit = limit;
            match &mut self.search {
                Search::Plain(search) => search.restart(),
                Search::Informed(_, search) => search.restart(),
            }
        }
    }

    pub fn is_waiting_for_tables(&self) -> bool {
        self.awaited.is_some()
    }

    /// Works on the present limit, or on tables, for about `work` positions, and returns how many
    /// it searched. A limit that is ruled out gives way to the next.
    pub fn run(&mut self, tables: &mut Tables, work: u64) -> (Outcome, u64) {
        self.take_up_best(tables);
        let (outcome, positions) = match (&mut self.search, &self.frame, self.awaited) {
            (_, Some(frame), Some(grade)) => {
                tables.build(frame.shape, grade, work);
                return (Outcome::Unfinished, 0);
            }
            (Search::Informed(grade, search), Some(frame), None) => {
                let Some((heuristic, scratch)) = tables.borrow(frame.shape, *grade) else {
                    // Other shapes have crowded them out.
                    self.awaited = Some(*grade);
                    return (Outcome::Unfinished, 0);
                };
                search.run((frame, heuristic), scratch, self.limit, work)
            }
            (Search::Plain(search), Some(frame), None) => {
                search.run(self.limit, work.min(price(frame.shape, Grade::Light)))
            }
            (Search::Plain(search), None, _) => search.run(self.limit, work),
            (Search::Informed(..), None, _) => unreachable!("a informed search has a frame"),
        };
        self.positions += positions;
        if outcome == Outcome::RuledOut {
            self.raise_limit(self.limit + 2);
        }
        self.weigh_better_tables(tables, &outcome, positions);
        (outcome, positions)
    }

    fn grade(&self) -> Option<Grade> {
        match self.search {
            Search::Plain(_) => None,
            Search::Informed(grade, _) => Some(grade),
        }
    }

    /// Changes to the best tables that are ready, whichever job built them.
    fn take_up_best(&mut self, tables: &mut Tables) {
        let Some(frame) = &self.frame else { return };
        let mut grades = [Grade::Heavy, Grade::Light].into_iter();
        let best = grades.find(|&grade| tables.is_ready(frame.shape, grade));
        self.awaited = self.awaited.filter(|&grade| Some(grade) > best);
        if let Some(grade) = best.filter(|_| best > self.grade())
            && let Some((heuristic, _)) = tables.borrow(frame.shape, grade)
        {
            self.search =
                Search::Informed(grade, InformedSearch::new(frame, heuristic, self.share));
        }
    }

    /// Asks for better tables once going without them has cost, or is about to cost, their price.
    fn weigh_better_tables(&mut self, tables: &mut Tables, outcome: &Outcome, positions: u64) {
        let Some(Frame { shape, .. }) = self.frame else { return };
        let (better, ahead) = match self.grade() {
            None => (Grade::Light, Some(0)),
            // A change of tables starts the limit again, so the time for it is between limits.
            Some(Grade::Light) if self.positions > SHORT_SEARCH => {
                (Grade::Heavy, (*outcome == Outcome::RuledOut).then_some(self.positions * GROWTH))
            }
            _ => return,
        };
        let missed = tables.miss(shape, better, positions);
        if ahead.is_some_and(|ahead| missed + ahead >= price(shape, better)) {
            self.awaited = Some(better);
        }
    }
}

/// How many positions it is worth searching to avoid building some tables. Light tables are cheap
/// beside what they save, so they come long before the search has cost as much as they do.
fn price(shape: Shape, grade: Grade) -> u64 {
    match grade {
        Grade::Light if shape.size.places() <= 12 => 5_000,
        Grade::Light => 100_000,
        Grade::Heavy => 70_000_000,
    }
}
