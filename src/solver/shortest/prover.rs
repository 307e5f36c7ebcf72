//! Picks the search for a proof, and decides when tables have become worth building.

use std::task::Poll;

use super::{
    growth::{GROWTH, growth_of, positions_of_limits},
    heuristic::{Grade, TableKind},
    part::Part,
    part_queue::{PartQueue, PartReport},
    pushes::PlainPushSearch,
    search::{BoundedSearch, SearchState, Share, Wanted},
    tables::Tables,
    threads,
    tiles::PlainSearch,
    upright::{MOST_PLACES_WITH_LARGE_TABLES, MOST_PLACES_WITH_TABLES, Shape, UprightPuzzle},
};
use crate::puzzle_core::{Metric, Moves, Puzzle};

/// Heavy tables save little on a search shorter than this, so it does not count toward them.
const SHORT_SEARCH: u64 = 1_000_000;

const LIGHT: TableKind = TableKind::Tiles(Grade::Light);
const HEAVY: TableKind = TableKind::Tiles(Grade::Heavy);

/// Looks for a solution of one length after another, from a true lower bound upward.
pub struct Prover {
    /// Only a board that can have tables has one.
    frame: Option<UprightPuzzle>,
    metric: Metric,
    share: Share,
    /// If there is one, its tables search only the parts in it, and the caller raises the limit.
    parts: Option<PartQueue>,
    wanted: Wanted,
    may_build_large: bool,
    /// One for each thread. Those that have ended the present limit are last.
    searches: Vec<Box<dyn BoundedSearch>>,
    unfinished: usize,
    /// What several threads have found at once.
    found: Vec<Moves>,
    /// The tables that the searches read.
    kind: Option<TableKind>,
    /// The tables that have to be finished before the search goes on.
    awaited: Option<TableKind>,
    has_asked_store: bool,
    /// Whether some tables were ready before it began.
    had_tables: bool,
    limit: usize,
    positions: u64,
    /// The positions searched with these tables in the last three limits, the present one last.
    by_limit: [u64; 3],
}

impl Prover {
    pub fn new(puzzle: &Puzzle, share: Share) -> Self {
        Self::counting(puzzle, Metric::Tiles, share)
    }

    pub fn counting(puzzle: &Puzzle, metric: Metric, share: Share) -> Self {
        let (plain, most_places): (Box<dyn BoundedSearch>, _) = match metric {
            Metric::Tiles => (Box::new(PlainSearch::new(puzzle)), MOST_PLACES_WITH_LARGE_TABLES),
            Metric::Pushes => (Box::new(PlainPushSearch::new(puzzle)), MOST_PLACES_WITH_TABLES),
        };
        Self {
            frame: (puzzle.size().places() <= most_places).then(|| UprightPuzzle::new(puzzle)),
            metric,
            share,
            parts: None,
            wanted: Wanted::One,
            may_build_large: false,
            limit: plain.estimate(),
            searches: vec![plain],
            unfinished: 1,
            found: Vec::new(),
            kind: None,
            awaited: None,
            has_asked_store: false,
            had_tables: false,
            positions: 0,
            by_limit: [0; 3],
        }
    }

    /// Finds every solution of `length`, which is proven the shortest. A change of tables starts it
    /// again, so it may find one more than once.
    pub fn of_every(puzzle: &Puzzle, metric: Metric, length: usize) -> Self {
        Self {
            wanted: Wanted::Every,
            limit: length,
            ..Self::counting(puzzle, metric, Share::WHOLE)
        }
    }

    /// Once it has tables, it searches only the parts that it is handed. So its limit holds for
    /// the whole proof, and its share says only which table it builds first.
    pub fn in_parts(puzzle: &Puzzle, share: Share) -> Self {
        Self { parts: Some(PartQueue::default()), ..Self::new(puzzle, share) }
    }

    /// Replaces its parts, unless these are of a limit that it has left behind.
    pub fn assign(&mut self, limit: usize, parts: &[Part]) {
        self.parts.iter_mut().filter(|_| limit == self.limit).for_each(|it| it.assign(parts));
    }

    /// What has come of its parts since the last call, if it is ready for more.
    pub fn take_reports(&mut self) -> Option<Vec<PartReport>> {
        let is_ready = self.has_tables() && !self.is_waiting_for_tables();
        let reports = self.parts.as_mut()?.take_reports();
        (is_ready || !reports.is_empty()).then_some(reports)
    }

    pub fn is_waiting_for_parts(&self) -> bool {
        let is_ready = self.has_tables() && !self.is_waiting_for_tables();
        is_ready && self.parts.as_ref().is_some_and(PartQueue::is_empty)
    }

    /// For a caller with time to spare. A board of 17 to 25 places may then build tables, where it
    /// would only have read any that were ready, and a smaller one gets heavy tables sooner.
    pub fn allow_large_tables(&mut self) {
        self.may_build_large = true;
    }

    /// Only a proof that has run for a while is shared. If several limits are still to come, its
    /// workers go straight to heavy tables, and can build one each.
    pub fn expect_limits(&mut self, limits: u32) {
        let places = self.frame.as_ref().map_or(0, |frame| frame.shape.size.places());
        let has_heavy =
            self.metric == Metric::Tiles && (13..=MOST_PLACES_WITH_TABLES).contains(&places);
        if has_heavy && self.share != Share::WHOLE && limits >= 3 {
            self.awaited = Some(HEAVY);
        }
    }

    /// The length now being tried: all shorter ones are ruled out.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Skips to a longer limit. In tiles, it must have the parity of every solution.
    pub fn raise_limit(&mut self, limit: usize) {
        if limit > self.limit {
            let is_next = self.unfinished == 0;
            self.by_limit = if is_next { [self.by_limit[1], self.by_limit[2], 0] } else { [0; 3] };
            self.limit = limit;
            self.parts.iter_mut().for_each(|parts| parts.assign(&[]));
            self.searches.iter_mut().for_each(|search| search.restart());
            self.unfinished = self.searches.len();
        }
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    pub fn has_tables(&self) -> bool {
        self.kind.is_some()
    }

    pub fn is_waiting_for_tables(&self) -> bool {
        self.awaited.is_some()
    }

    /// How much of the tables that it waits for is there, from 0 to 1.
    pub fn tables_progress(&self, tables: &Tables) -> Option<f32> {
        Some(tables.progress((self.frame.as_ref()?.shape, self.awaited?)))
    }

    /// About how many positions it takes to rule out so many limits, from where it is. That is known
    /// once it has ruled out two with its tables.
    pub fn positions_left(&self, limits: u32) -> Option<u64> {
        let [before, last, present] = self.by_limit.map(|positions| positions as f64);
        let growth = growth_of(before, last);
        // A limit that has run over is taken to have a little more to go.
        let whole = (last * growth).max(present * 1.1);
        let all = positions_of_limits(whole, growth, limits);
        let is_known = self.has_tables() && before > 0.0 && last + present >= SHORT_SEARCH as f64;
        is_known.then_some((all - present) as u64)
    }

    /// The least work that is worth giving it at a time.
    pub fn least_work(&self, tables: &Tables) -> u64 {
        let threads = if self.awaited.is_some() { tables.threads() } else { self.searches.len() };
        if threads > 1 { threads::LEAST_WORK } else { 1 }
    }

    /// Works on the present limit, or on tables, for about `work` positions, and returns how many
    /// it searched. A limit that is ruled out gives way to the next.
    pub fn run(&mut self, tables: &mut Tables, work: u64) -> (SearchState, u64) {
        self.take_up_best(tables);
        if let (Some(frame), Some(kind)) = (&self.frame, self.awaited) {
            self.work_on_tables(frame.shape, kind, tables, work);
            return (SearchState::Unfinished, 0);
        }
        let before_tables = self.frame.as_ref().zip(self.better()).filter(|_| !self.has_tables());
        let work = before_tables.map_or(work, |(frame, kind)| work.min(price(frame.shape, kind)));
        let (outcome, positions) = self.search(work);
        self.positions += positions;
        self.by_limit[2] += positions;
        if outcome == SearchState::RuledOut && self.wanted == Wanted::One {
            self.raise_limit(self.limit + if self.metric == Metric::Tiles { 2 } else { 1 });
            if self.searches.len() < self.threads(tables) {
                self.kind.inspect(|&kind| _ = self.start_searches(kind, tables));
            }
        }
        self.weigh_better_tables(tables, &outcome, positions);
        (outcome, positions)
    }

    fn search(&mut self, work: u64) -> (SearchState, u64) {
        let (limit, mut positions) = (self.limit, 0);
        if let (Some(parts), Some(_)) = (&mut self.parts, self.kind) {
            return parts.run(self.searches[0].as_mut(), limit, work);
        }
        if self.found.is_empty() {
            let searches = &mut self.searches[..self.unfinished];
            let results = threads::round(searches, work, |search, work| search.run(limit, work));
            for (index, (outcome, searched)) in results.into_iter().enumerate().rev() {
                positions += searched;
                match outcome {
                    SearchState::Found(moves) => self.found.push(moves),
                    SearchState::RuledOut => {
                        self.unfinished -= 1;
                        self.searches.swap(index, self.unfinished);
                    }
                    SearchState::Unfinished => {}
                }
            }
        }
        let outcome = match self.found.pop() {
            Some(moves) => SearchState::Found(moves),
            None if self.unfinished == 0 => SearchState::RuledOut,
            None => SearchState::Unfinished,
        };
        (outcome, positions)
    }

    fn threads(&self, tables: &Tables) -> usize {
        let is_long = self.positions > SHORT_SEARCH || self.wanted == Wanted::Every;
        if is_long && self.parts.is_none() { tables.threads() } else { 1 }
    }

    /// Changes to the best tables that are ready, whichever job built them.
    fn take_up_best(&mut self, tables: &mut Tables) {
        let Some(frame) = &self.frame else { return };
        let kinds: &[TableKind] = match self.metric {
            Metric::Tiles => &[HEAVY, LIGHT],
            Metric::Pushes => &[TableKind::Pushes],
        };
        let best = kinds.iter().copied().find(|&kind| tables.is_ready((frame.shape, kind)));
        if let Some(kind) = best.filter(|_| best > self.kind)
            && self.start_searches(kind, tables).is_some()
        {
            self.by_limit = [0; 3];
            self.had_tables |= self.positions == 0;
        }
        self.awaited = self.awaited.filter(|&kind| Some(kind) > self.kind);
    }

    /// Starts the present limit again. Changes nothing if other shapes have crowded the tables out.
    fn start_searches(&mut self, kind: TableKind, tables: &mut Tables) -> Option<()> {
        let share = if self.parts.is_some() { Share::WHOLE } else { self.share };
        let (frame, shares) = (self.frame.as_ref()?, share.divided(self.threads(tables) as u32));
        let searches = shares.map(|share| tables.search(frame, kind, (share, self.wanted)));
        self.searches = searches.collect::<Option<_>>()?;
        (self.kind, self.unfinished) = (Some(kind), self.searches.len());
        self.parts.iter_mut().for_each(PartQueue::restart);
        Some(())
    }

    /// Heavy tables that the device keeps are read sooner than light ones are built.
    fn work_on_tables(&mut self, shape: Shape, kind: TableKind, tables: &mut Tables, work: u64) {
        if kind != LIGHT || self.has_asked_store {
            tables.build((shape, kind), self.share, work);
        } else if let Poll::Ready(kept) = tables.list_kept() {
            self.has_asked_store = true;
            if let (_, true) = shape.bytes_kept(Metric::Tiles, &kept) {
                self.awaited = Some(HEAVY);
            }
        }
    }

    /// The next tables up from those in use.
    fn better(&self) -> Option<TableKind> {
        let is_large = self.frame.as_ref()?.shape.size.places() > MOST_PLACES_WITH_TABLES;
        match (self.metric, self.kind) {
            (Metric::Pushes, None) => Some(TableKind::Pushes),
            (Metric::Tiles, None) if is_large => self.may_build_large.then_some(HEAVY),
            (Metric::Tiles, None) => Some(LIGHT),
            (Metric::Tiles, Some(LIGHT)) => Some(HEAVY),
            _ => None,
        }
    }

    /// Asks for better tables once going without them has cost, or is about to cost, their price.
    fn weigh_better_tables(&mut self, tables: &mut Tables, outcome: &SearchState, positions: u64) {
        let (Some(frame), Some(better)) = (&self.frame, self.better()) else { return };
        let ahead = match (self.kind, self.wanted) {
            (None, _) => Some(0),
            // Light tables from an earlier board mean that this is one of several.
            _ if self.may_build_large
                && self.had_tables
                && self.positions > price(frame.shape, LIGHT) =>
            {
                Some(price(frame.shape, better))
            }
            _ if self.positions <= SHORT_SEARCH => return,
            (_, Wanted::Every) => Some(0),
            // A change of tables starts only one part again.
            _ if self.parts.is_some() => Some(self.positions),
            // A change of tables starts the limit again, so the time for it is between limits.
            _ => (*outcome == SearchState::RuledOut).then_some(self.positions * GROWTH),
        };
        let missed = tables.miss((frame.shape, better), positions);
        if ahead.is_some_and(|ahead| missed + ahead >= price(frame.shape, better)) {
            self.awaited = Some(better);
        }
    }
}

/// How many positions it is worth searching to avoid building some tables. A first set saves so
/// much that it comes long before the search has cost as much as it does.
fn price(shape: Shape, kind: TableKind) -> u64 {
    match (kind, shape.size.places()) {
        (LIGHT | TableKind::Pushes, ..=12) => 5_000,
        (LIGHT, _) => 100_000,
        (HEAVY, ..=MOST_PLACES_WITH_TABLES) => 30_000_000,
        (HEAVY | TableKind::Pushes, _) => 3_000_000,
    }
}
