//! The parts of a score that depend only on how far apart two places are.

use std::ops::{Index, IndexMut};

use super::weights::Weights;
use crate::puzzle_core::{Direction, Place, Size};

/// A place, numbered so that the difference of two spots tells the rows and columns between them.
/// A beam names each tile by the spot where it belongs.
pub type Spot = u16;

/// Room for every difference of columns, either way, and for those from [`NO_TILE`].
pub const ROW: i32 = 64;

/// The gap. It is further from every spot than any tile is, where all the tables hold zero.
pub const NO_TILE: Spot = 2 * Size::MAX_SIDE as Spot - 1;

/// A board, and whatever follows it in memory. The fixed length spares checks of bounds.
pub type Cells = [Spot; WINDOW];
pub const WINDOW: usize = (Size::MAX_SIDE * Size::MAX_SIDE).next_power_of_two();

/// Table entries and urgencies are whole numbers, in this many parts of one.
pub const PARTS: f32 = 16.0;

/// Scores are whole numbers, in this many parts of a point.
pub const POINT: f32 = PARTS * PARTS;

pub fn spot(size: Size, place: Place) -> Spot {
    (size.row(place) * ROW as usize + size.column(place)) as Spot
}

#[inline(always)]
pub fn row_and_column(spot: Spot) -> (usize, usize) {
    (usize::from(spot) / ROW as usize, usize::from(spot) % ROW as usize)
}

pub fn steps_between(one: Spot, other: Spot) -> usize {
    let (one, other) = (row_and_column(one), row_and_column(other));
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

/// A table by spot, or by the wrapping difference of two. Its length spares a check of bounds.
pub struct BySpot<T>([T; SPOTS]);

const SPOTS: usize = 4096;

impl<T: Copy + Default> Default for BySpot<T> {
    fn default() -> Self {
        Self([T::default(); SPOTS])
    }
}

impl<T> Index<Spot> for BySpot<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot) % SPOTS]
    }
}

impl<T> IndexMut<Spot> for BySpot<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot) % SPOTS]
    }
}

/// What one move changes for the tile that makes it.
#[derive(Clone, Copy, Default)]
pub struct Travel {
    pub cost: i16,
    pub distance: i8,
    /// 1 if it enters its own row or column, and -1 if it leaves.
    pub joins_line: i8,
}

#[derive(Default)]
pub struct Offsets {
    /// By the way from a tile to its home, and its move.
    pub travel: BySpot<[Travel; 4]>,
    /// By the way from a tile's home to its neighbour's, and the side on which that one lies.
    pub beside: BySpot<[i16; 4]>,
}

impl Offsets {
    pub fn new(size: Size, weights: &Weights) -> Self {
        let (height, width) = (size.height() as i32, size.width() as i32);
        // One step further than any tile is, since each entry is the difference that a move makes.
        let costs_in = |rows| (0..=width).map(move |columns| weights.travel(rows, columns));
        let costs: Vec<f32> = (0..=height).flat_map(costs_in).collect();
        let travel = |down: i32, across: i32| {
            (PARTS * costs[(down.abs() * (width + 1) + across.abs()) as usize]).round() as i32
        };
        let mut offsets = Self::default();
        for down in 1 - height..height {
            for across in 1 - width..width {
                let offset = (down * ROW + across) as Spot;
                for way in Direction::ALL {
                    let (ahead, aside, after) = match way {
                        Direction::Up => (-down, across, travel(down + 1, across)),
                        Direction::Down => (down, across, travel(down - 1, across)),
                        Direction::Left => (-across, down, travel(down, across + 1)),
                        Direction::Right => (across, down, travel(down, across - 1)),
                    };
                    offsets.travel[offset][way as usize] = Travel {
                        cost: (after - travel(down, across)) as i16,
                        distance: if ahead > 0 { -1 } else { 1 },
                        joins_line: i8::from(ahead == 1) - i8::from(ahead == 0),
                    };
                    offsets.beside[offset][way as usize] =
                        (PARTS * weights.neighbours(ahead, aside)).round() as i16;
                }
            }
        }
        offsets
    }
}
