//! One shape's tables of one kind, as they are fetched, built and kept.

use std::{sync::Arc, task::Poll};

use super::{
    heuristic::{Builder, Grade, TableHeuristic, TableKind, TableWords},
    pushes::PushHeuristic,
    search::{BoundedSearch, Share, Wanted},
    store::{self, TableStore},
    threads,
    tiles::TileHeuristic,
    upright::{Shape, UprightPuzzle},
};
use crate::puzzle_core::Metric;

/// A smaller set is built about as soon as it is fetched.
const LEAST_BYTES_TO_KEEP: usize = 4 << 20;

/// While building a table, the store is asked again after this much work, since another worker may
/// have finished the same one.
const WORK_BETWEEN_LOOKS: u64 = 2_000_000;

pub struct TableSet {
    kind: TableKind,
    heuristic: Arc<dyn TableHeuristic>,
    tables: Vec<TableSlot>,
    /// Each with the index of its table.
    builders: Vec<(usize, Box<dyn Builder>)>,
    spare: Vec<u64>,
    work_since_look: u64,
}

struct TableSlot {
    name: String,
    length: usize,
    fingerprint: u64,
    words: Option<TableWords>,
    /// It was built here, and the store has yet to take it.
    is_to_be_kept: bool,
}

/// What a step may use.
#[derive(Clone, Copy)]
pub struct Means<'a> {
    pub store: Option<&'a dyn TableStore>,
    pub threads: usize,
    /// Workers that build the same set each begin with their share of its tables, and fetch the rest.
    pub share: Share,
}

impl TableSet {
    pub fn new(shape: Shape, kind: TableKind) -> Self {
        let (metric, heuristic): (_, Arc<dyn TableHeuristic>) = match kind {
            TableKind::Tiles(grade) => (Metric::Tiles, Arc::new(TileHeuristic::new(shape, grade))),
            TableKind::Pushes => (Metric::Pushes, Arc::new(PushHeuristic::new(shape))),
        };
        let lengths = heuristic.lengths();
        let table = |(index, &length)| TableSlot {
            name: shape.table_name(metric, index, lengths.len()),
            length,
            fingerprint: heuristic.fingerprint(index),
            words: None,
            is_to_be_kept: false,
        };
        let tables = lengths.iter().enumerate().map(table).collect();
        Self {
            kind,
            heuristic,
            tables,
            builders: Vec::new(),
            spare: Vec::new(),
            work_since_look: 0,
        }
    }

    /// What its tables take once they are finished.
    pub fn bytes(&self) -> usize {
        self.tables.iter().map(|table| (table.length + 1) * size_of::<u64>()).sum()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.kind != Grade::Light.into() && self.bytes() >= LEAST_BYTES_TO_KEEP
    }

    pub fn is_ready(&self) -> bool {
        self.tables.iter().all(|table| table.words.is_some())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let finished = self.tables.iter().filter(|table| table.words.is_some()).count();
        let begun: f32 = self.builders.iter().map(|(_, builder)| builder.filled()).sum();
        (finished as f32 + begun) / self.tables.len() as f32
    }

    /// `None` until it is ready.
    pub fn search(
        &self,
        frame: &UprightPuzzle,
        part: (Share, Wanted),
    ) -> Option<Box<dyn BoundedSearch>> {
        let tables = self.tables.iter().map(|table| table.words.clone()).collect::<Option<_>>()?;
        Some(self.heuristic.clone().search(tables, frame, part))
    }

    /// Works on its tables for about as long as searching `work` positions would take. It is
    /// pending if it can only wait for the store.
    pub fn step(&mut self, means: Means, work: u64) -> Poll<()> {
        self.work_since_look = self.work_since_look.saturating_add(work);
        if self.builders.len() < means.threads || self.work_since_look >= WORK_BETWEEN_LOOKS {
            self.fetch_or_begin(means);
        }
        if self.builders.is_empty() && !self.is_ready() {
            return Poll::Pending;
        }
        let are_done = threads::round(&mut self.builders, work, |(_, it), work| it.step(work));
        for at in (0..are_done.len()).rev().filter(|&at| are_done[at]) {
            let (index, words) = self.end_builder(at);
            let table = &mut self.tables[index];
            table.words = Some(store::sealed(words, table.fingerprint));
            table.is_to_be_kept = means.store.is_some();
        }
        if self.is_ready() {
            self.spare = Vec::new();
        }
        Poll::Ready(())
    }

    /// Hands the store what was built here, and says whether there was room for all of it.
    pub fn keep(&mut self, store: &dyn TableStore) -> Poll<bool> {
        let mut outcome = Poll::Ready(true);
        for table in self.tables.iter_mut().filter(|table| table.is_to_be_kept) {
            match table.words.as_ref().map(|words| store.keep(&table.name, words)) {
                Some(Poll::Ready(had_room)) => {
                    table.is_to_be_kept = false;
                    if !had_room {
                        return Poll::Ready(false);
                    }
                }
                _ => outcome = Poll::Pending,
            }
        }
        outcome
    }

    pub fn has_tables_to_keep(&self) -> bool {
        self.tables.iter().any(|table| table.is_to_be_kept)
    }

    fn fetch_or_begin(&mut self, means: Means) {
        let (count, workers) = (self.tables.len(), means.share.of.max(1) as usize);
        let first = means.share.index as usize % count;
        let mut order: Vec<_> = (first..count).chain(0..first).collect();
        let is_own = |index: &usize| index % workers == first;
        order.sort_by_key(|index| !is_own(index));
        for index in order {
            let at = self.builders.iter().position(|(table, _)| *table == index);
            let has_turn = at.is_some() || self.builders.len() < means.threads;
            let table = &mut self.tables[index];
            if table.words.is_some() || !has_turn {
                continue;
            }
            let fetch = |store: &dyn TableStore| store.fetch(&table.name, table.length + 1);
            let Poll::Ready(kept) = means.store.map_or(Poll::Ready(None), fetch) else { return };
            table.words = kept.filter(|words| store::is_whole(words, table.fingerprint));
            self.work_since_look = 0;
            match (&table.words, at) {
                (Some(_), Some(at)) => drop(self.end_builder(at)),
                (None, None) => {
                    let mut words = Vec::with_capacity(table.length + 1);
                    words.resize(table.length, 0);
                    let spare = std::mem::take(&mut self.spare);
                    self.builders.push((index, self.heuristic.builder(index, words, spare)));
                }
                _ => {}
            }
        }
    }

    fn end_builder(&mut self, at: usize) -> (usize, Vec<u64>) {
        let (index, builder) = self.builders.remove(at);
        let words;
        (words, self.spare) = builder.finish();
        (index, words)
    }
}
