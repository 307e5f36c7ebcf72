use super::{
    frame::{Frame, Shape},
    heuristic::{Heuristic, HeuristicBuilder},
    informed::Scratch,
    splits::Grade,
};
use crate::puzzle_core::Puzzle;

/// Room for the heavy tables of one shape and the light tables of several.
const MOST_BYTES: usize = 72 << 20;

/// What heavy tables take while they are built, near enough.
const HEAVY_BYTES: usize = 56 << 20;
const LIGHT_BYTES: usize = 8 << 20;

/// Boards of up to this many places have pattern tables, and so can always be proven.
pub const MOST_PLACES_WITH_TABLES: usize = 16;

/// The pattern tables that jobs share. They are built as jobs come to need them, a step at a time,
/// and those longest unused are dropped to stay within 72 MB.
///
/// Tables depend only on a board's size and on where its gap belongs, so keep one value for all.
#[derive(Default)]
pub struct Tables {
    /// The one last used comes last.
    cache: Vec<CacheEntry>,
    scratch: Scratch,
}

/// What is kept for one shape and grade.
struct CacheEntry {
    key: (Shape, Grade),
    /// How many positions have been searched for want of these tables.
    missed: u64,
    stock: Stock,
}

enum Stock {
    Empty,
    Building(Box<HeuristicBuilder>),
    Ready(Heuristic),
}

impl CacheEntry {
    fn bytes(&self) -> usize {
        match (&self.stock, self.key.1) {
            (Stock::Empty, _) => 0,
            (Stock::Building(_), Grade::Light) => LIGHT_BYTES,
            (Stock::Building(_), Grade::Heavy) => HEAVY_BYTES,
            (Stock::Ready(heuristic), _) => heuristic.bytes(),
        }
    }
}

#[doc(hidden)]
impl Tables {
    /// Builds a puzzle's tables at once, rather than when a search turns out to need them.
    ///
    /// # Panics
    /// If the puzzle has more than 16 places.
    pub fn prepare(&mut self, puzzle: &Puzzle, grade: Grade) {
        let shape = Frame::new(puzzle).shape;
        while !self.is_ready(shape, grade) {
            self.build(shape, grade, u64::MAX);
        }
    }

    /// The lower bound that a solvable puzzle's tables give without any search.
    pub fn estimate(&mut self, puzzle: &Puzzle, grade: Grade) -> usize {
        self.prepare(puzzle, grade);
        let frame = Frame::new(puzzle);
        let bounds = |(heuristic, _): (&Heuristic, _)| {
            heuristic.views.iter().map(|view| heuristic.locate(view, &frame).1).max()
        };
        self.borrow(frame.shape, grade).and_then(bounds).unwrap_or(0)
    }

    pub fn bytes(&self) -> usize {
        self.cache.iter().map(CacheEntry::bytes).sum()
    }
}

impl Tables {
    pub(super) fn is_ready(&self, shape: Shape, grade: Grade) -> bool {
        let is_it = |entry: &&CacheEntry| entry.key == (shape, grade);
        self.cache.iter().find(is_it).is_some_and(|entry| matches!(entry.stock, Stock::Ready(_)))
    }

    pub(super) fn borrow(
        &mut self,
        shape: Shape,
        grade: Grade,
    ) -> Option<(&Heuristic, &mut Scratch)> {
        self.entry(shape, grade);
        match &self.cache.last()?.stock {
            Stock::Ready(heuristic) => Some((heuristic, &mut self.scratch)),
            _ => None,
        }
    }

    /// Adds to the positions searched for want of some tables, and returns how many there are.
    pub(super) fn miss(&mut self, shape: Shape, grade: Grade, positions: u64) -> u64 {
        let missed = &mut self.entry(shape, grade).missed;
        *missed += positions;
        *missed
    }

    /// Works on some tables for about as long as searching `work` positions would take.
    pub(super) fn build(&mut self, shape: Shape, grade: Grade, work: u64) {
        let automaton = self.cache.iter().find_map(|entry| match &entry.stock {
            Stock::Ready(heuristic) if entry.key.0.size == shape.size => {
                Some(heuristic.automaton.clone())
            }
            _ => None,
        });
        let stock = &mut self.entry(shape, grade).stock;
        match stock {
            Stock::Empty => {
                *stock = Stock::Building(HeuristicBuilder::new(shape, grade, automaton).into());
                while self.bytes() > MOST_BYTES {
                    self.cache.remove(0);
                }
            }
            Stock::Building(builder) => {
                if let Some(heuristic) = builder.step(work) {
                    *stock = Stock::Ready(heuristic);
                }
            }
            Stock::Ready(_) => {}
        }
    }

    /// Finds or adds an entry, and makes it the one last used.
    fn entry(&mut self, shape: Shape, grade: Grade) -> &mut CacheEntry {
        let key = (shape, grade);
        match self.cache.iter().position(|entry| entry.key == key) {
            Some(index) => self.cache[index..].rotate_left(1),
            None => self.cache.push(CacheEntry { key, missed: 0, stock: Stock::Empty }),
        }
        self.cache.last_mut().expect("an entry was just put last")
    }
}
