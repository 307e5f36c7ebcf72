use std::{sync::Arc, task::Poll};

use super::{
    heuristic::TableKind,
    search::{BoundedSearch, Share, Wanted},
    set::{Means, TableSet},
    store::{KeptTable, TableStore},
    upright::{Shape, UprightPuzzle},
};
use crate::puzzle_core::Puzzle;

/// Room for all the tables of one 4×4 goal and the light tables of another. A larger set stays alone.
const MOST_BYTES: usize = 80 << 20;

/// The tables that jobs share. They are built as jobs come to need them, a step at a time, and
/// those longest unused are dropped to stay within 80 MB, or to leave one larger set.
///
/// Tables depend only on a board's size and on where its gap belongs, so keep one value for all.
#[derive(Default)]
pub struct Tables {
    /// The one last used comes last.
    cache: Vec<CacheEntry>,
    store: Option<Arc<dyn TableStore>>,
    /// How many threads may work beside the caller's own.
    more_threads: usize,
    has_waited: bool,
}

/// What is known of one shape and kind.
struct CacheEntry {
    key: (Shape, TableKind),
    /// How many positions have been searched for want of these tables.
    missed: u64,
    set: Option<TableSet>,
}

#[doc(hidden)]
impl Tables {
    /// Tables that take seconds to build are looked for in `store` first, and left there.
    pub fn kept_in(store: Arc<dyn TableStore>) -> Self {
        Self { store: Some(store), ..Self::default() }
    }

    /// Builds a puzzle's tables at once, rather than when a search turns out to need them.
    ///
    /// # Panics
    /// If the puzzle is too large to have such tables.
    pub fn prepare(&mut self, puzzle: &Puzzle, kind: impl Into<TableKind>) {
        let key = (Shape::of(puzzle), kind.into());
        while !self.is_ready(key) {
            self.build(key, Share::WHOLE, u64::MAX);
        }
    }

    /// The lower bound that a solvable puzzle's tables give without any search.
    pub fn estimate(&mut self, puzzle: &Puzzle, kind: impl Into<TableKind> + Copy) -> usize {
        self.prepare(puzzle, kind);
        let search =
            self.search(&UprightPuzzle::new(puzzle), kind.into(), (Share::WHOLE, Wanted::One));
        search.map_or(0, |search| search.estimate())
    }

    pub fn bytes(&self) -> usize {
        self.sets().map(TableSet::bytes).sum()
    }

    /// Lets long searches, and the building of tables, use so many threads. Not in a browser.
    pub fn use_threads(&mut self, threads: usize) {
        self.more_threads = threads.saturating_sub(1);
    }

    /// Hands new tables to the store. Gives `false` for each that it had no room for.
    pub fn keep_new(&mut self) -> Poll<bool> {
        let mut sets = self.cache.iter_mut().filter_map(|entry| entry.set.as_mut());
        match (sets.find(|set| set.has_tables_to_keep()), &self.store) {
            (Some(set), Some(store)) => set.keep(store.as_ref()),
            _ => Poll::Ready(true),
        }
    }

    pub fn has_new_to_keep(&self) -> bool {
        self.sets().any(TableSet::has_tables_to_keep)
    }

    /// Whether anything has had to wait for the store since the last call. A browser's store
    /// answers only once the worker pauses.
    pub fn take_wait(&mut self) -> bool {
        std::mem::take(&mut self.has_waited)
    }

    /// Deletes any that are outdated, and lists the rest.
    pub fn list_kept(&mut self) -> Poll<Vec<KeptTable>> {
        let Some(store) = &self.store else { return Poll::Ready(Vec::new()) };
        let list = store.list();
        self.has_waited |= list.is_pending();
        list.map(|mut kept| {
            kept.extract_if(.., |table| table.is_outdated()).for_each(|it| store.discard(&it.name));
            kept
        })
    }

    /// Forgets them here too, or they would never be kept again.
    pub fn delete_kept(&mut self) -> Poll<()> {
        self.cache.retain(|entry| entry.set.as_ref().is_none_or(|set| !set.is_worth_keeping()));
        self.store.as_ref().map_or(Poll::Ready(()), |store| store.clear())
    }
}

impl Tables {
    pub(crate) fn threads(&self) -> usize {
        1 + self.more_threads
    }

    pub(super) fn is_ready(&self, key: (Shape, TableKind)) -> bool {
        self.set(key).is_some_and(TableSet::is_ready)
    }

    /// From 0 to 1.
    pub(super) fn progress(&self, key: (Shape, TableKind)) -> f32 {
        self.set(key).map_or(0.0, TableSet::progress)
    }

    /// `None` unless the tables are ready.
    pub(super) fn search(
        &mut self,
        frame: &UprightPuzzle,
        kind: TableKind,
        part: (Share, Wanted),
    ) -> Option<Box<dyn BoundedSearch>> {
        self.entry((frame.shape, kind)).set.as_ref()?.search(frame, part)
    }

    /// Adds to the positions searched for want of some tables, and returns how many there are.
    pub(super) fn miss(&mut self, key: (Shape, TableKind), positions: u64) -> u64 {
        let missed = &mut self.entry(key).missed;
        *missed += positions;
        *missed
    }

    /// Works on some tables for about as long as searching `work` positions would take.
    pub(super) fn build(&mut self, key: (Shape, TableKind), share: Share, work: u64) {
        let (store, threads) = (self.store.clone(), self.threads());
        let Some(set) = &mut self.entry(key).set else {
            self.entry(key).set = Some(TableSet::new(key.0, key.1));
            while self.bytes() > MOST_BYTES && self.cache.len() > 1 {
                self.cache.remove(0);
            }
            return;
        };
        let store = store.as_deref().filter(|_| set.is_worth_keeping());
        let step = set.step(Means { store, threads, share }, work);
        self.has_waited |= step.is_pending();
    }

    fn sets(&self) -> impl Iterator<Item = &TableSet> {
        self.cache.iter().filter_map(|entry| entry.set.as_ref())
    }

    fn set(&self, key: (Shape, TableKind)) -> Option<&TableSet> {
        self.cache.iter().find(|entry| entry.key == key)?.set.as_ref()
    }

    /// Finds or adds an entry, and makes it the one last used.
    fn entry(&mut self, key: (Shape, TableKind)) -> &mut CacheEntry {
        match self.cache.iter().position(|entry| entry.key == key) {
            Some(index) => self.cache[index..].rotate_left(1),
            None => self.cache.push(CacheEntry { key, missed: 0, set: None }),
        }
        self.cache.last_mut().expect("an entry was just put last")
    }
}
