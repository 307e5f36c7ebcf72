use super::{
    frame::{Frame, Shape},
    guide::{Guide, GuideBuilder},
    guided::Scratch,
    splits::Grade,
};
use crate::puzzle_core::Puzzle;

/// Room for the heavy tables of one shape and the light tables of several.
const MOST_BYTES: usize = 72 << 20;

/// What heavy tables take while they are built, near enough.
const HEAVY_BYTES: usize = 56 << 20;
const LIGHT_BYTES: usize = 8 << 20;

/// The pattern tables that jobs share. They are built as jobs come to need them, a step at a time,
/// and those longest unused are dropped to stay within 72 MB.
///
/// Tables depend only on a board's size and on where its gap belongs, so keep one value for all.
#[derive(Default)]
pub struct Tables {
    /// The one last used comes last.
    shelves: Vec<Shelf>,
    scratch: Scratch,
}

/// What is kept for one shape and grade.
struct Shelf {
    key: (Shape, Grade),
    /// How many positions have been searched for want of these tables.
    missed: u64,
    stock: Stock,
}

enum Stock {
    Empty,
    Building(Box<GuideBuilder>),
    Ready(Guide),
}

impl Shelf {
    fn bytes(&self) -> usize {
        match (&self.stock, self.key.1) {
            (Stock::Empty, _) => 0,
            (Stock::Building(_), Grade::Light) => LIGHT_BYTES,
            (Stock::Building(_), Grade::Heavy) => HEAVY_BYTES,
            (Stock::Ready(guide), _) => guide.bytes(),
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
        let bounds = |(guide, _): (&Guide, _)| {
            guide.views.iter().map(|view| guide.locate(view, &frame).1).max()
        };
        self.borrow(frame.shape, grade).and_then(bounds).unwrap_or(0)
    }

    pub fn bytes(&self) -> usize {
        self.shelves.iter().map(Shelf::bytes).sum()
    }
}

impl Tables {
    pub(super) fn is_ready(&self, shape: Shape, grade: Grade) -> bool {
        let is_it = |shelf: &&Shelf| shelf.key == (shape, grade);
        self.shelves.iter().find(is_it).is_some_and(|shelf| matches!(shelf.stock, Stock::Ready(_)))
    }

    pub(super) fn borrow(&mut self, shape: Shape, grade: Grade) -> Option<(&Guide, &mut Scratch)> {
        self.shelf(shape, grade);
        match &self.shelves.last()?.stock {
            Stock::Ready(guide) => Some((guide, &mut self.scratch)),
            _ => None,
        }
    }

    /// Adds to the positions searched for want of some tables, and returns how many there are.
    pub(super) fn miss(&mut self, shape: Shape, grade: Grade, positions: u64) -> u64 {
        let missed = &mut self.shelf(shape, grade).missed;
        *missed += positions;
        *missed
    }

    /// Works on some tables for about as long as searching `work` positions would take.
    pub(super) fn build(&mut self, shape: Shape, grade: Grade, work: u64) {
        let automaton = self.shelves.iter().find_map(|shelf| match &shelf.stock {
            Stock::Ready(guide) if shelf.key.0.size == shape.size => Some(guide.automaton.clone()),
            _ => None,
        });
        let stock = &mut self.shelf(shape, grade).stock;
        match stock {
            Stock::Empty => {
                *stock = Stock::Building(GuideBuilder::new(shape, grade, automaton).into());
                while self.bytes() > MOST_BYTES {
                    self.shelves.remove(0);
                }
            }
            Stock::Building(builder) => {
                if let Some(guide) = builder.step(work) {
                    *stock = Stock::Ready(guide);
                }
            }
            Stock::Ready(_) => {}
        }
    }

    /// Finds or adds a shelf, and makes it the one last used.
    fn shelf(&mut self, shape: Shape, grade: Grade) -> &mut Shelf {
        let key = (shape, grade);
        match self.shelves.iter().position(|shelf| shelf.key == key) {
            Some(index) => self.shelves[index..].rotate_left(1),
            None => self.shelves.push(Shelf { key, missed: 0, stock: Stock::Empty }),
        }
        self.shelves.last_mut().expect("a shelf was just put last")
    }
}
