//! The swap puzzle: any two pieces may change places, and there is no gap.

use std::fmt;

use super::{Place, Size, Stream, Tile, board::write_rows};

/// Which piece is in each place. A piece is named by the place where it belongs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(super) Vec<Place>);

impl Order {
    /// Checks that each of the pieces from 0 up appears once.
    pub fn new(pieces: Vec<Place>) -> Option<Self> {
        (0..pieces.len()).all(|piece| pieces.contains(&piece)).then_some(Self(pieces))
    }

    pub fn solved(pieces: usize) -> Self {
        Self((0..pieces).collect())
    }

    /// Sattolo's shuffle. It makes one loop through all the pieces, so none starts at home and
    /// every mix of a size takes the same number of swaps. Links depend on every draw.
    pub fn mixed(pieces: usize, stream: &mut Stream) -> Self {
        let mut order = Self::solved(pieces);
        for place in (1..pieces).rev() {
            order.swap(place, stream.below(place));
        }
        order
    }

    pub fn pieces(&self) -> &[Place] {
        &self.0
    }

    pub fn swap(&mut self, one: Place, other: Place) {
        self.0.swap(one, other);
    }

    pub fn is_home(&self, place: Place) -> bool {
        self.0[place] == place
    }

    pub fn count_home(&self) -> usize {
        (0..self.0.len()).filter(|&place| self.is_home(place)).count()
    }

    pub fn is_solved(&self) -> bool {
        self.count_home() == self.0.len()
    }

    /// Going from each piece to the one in its home leads round a loop. A piece at home is a loop
    /// by itself.
    pub fn loops(&self) -> usize {
        let mut seen = vec![false; self.0.len()];
        let mut loops = 0;
        for start in 0..self.0.len() {
            let mut place = start;
            loops += usize::from(!seen[place]);
            while !seen[place] {
                seen[place] = true;
                place = self.0[place];
            }
        }
        loops
    }

    /// A swap splits one loop at best, and the finished picture has a loop for each piece.
    pub fn fewest_swaps(&self) -> usize {
        self.0.len() - self.loops()
    }

    /// A swap on a shortest way: the first place that needs its piece, and where that piece is.
    pub fn best_swap(&self) -> Option<(Place, Place)> {
        let home = (0..self.0.len()).find(|&place| !self.is_home(place))?;
        Some((home, self.0.iter().position(|&piece| piece == home)?))
    }

    /// Board notation, in which pieces count from 1.
    pub fn notation(&self, size: Size) -> String {
        fmt::from_fn(|f| write_rows(f, size, self.0.iter().map(|&piece| piece as Tile + 1)))
            .to_string()
    }
}
