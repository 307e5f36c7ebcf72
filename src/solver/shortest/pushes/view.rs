//! The ways in which a search reads its tables.
//!
//! A solution's last push is along the row or the column of the gap's home. Any position that the
//! same push could end in is then as near as the goal, and any that one more push leads to is at
//! most one further. So a table can be read turned or flipped, though that moves its gap's home: the
//! tiles take the colours that they would have once the gap was slid there.

use super::lines::{Axis, Colours, Lines};
use crate::{
    puzzle_core::{Place, Size},
    solver::shortest::upright::{Shape, Symmetry, UprightPuzzle},
};

/// A fifth would save about as many reads as it adds. View `n` reads table `n % tables`.
pub const VIEWS: usize = 4;

pub struct PushView {
    size: Size,
    symmetry: Symmetry,
    /// The colour of the tile that belongs at each place.
    colours: Vec<u8>,
    /// By how much its table's distance may exceed the true one: 0 or 1.
    allowance: usize,
}

impl PushView {
    /// The most telling views for solutions whose last push is along `last_axis`, best first.
    /// `colourings` are the tables' own.
    pub fn best(shape: Shape, colourings: &[Vec<u8>], last_axis: Axis) -> Vec<Self> {
        let mut views = Vec::<Self>::new();
        for colouring in colourings.iter().cycle().take(VIEWS) {
            let candidates =
                shape.symmetries().map(|it| Self::new(shape, colouring, it, last_axis));
            let best = candidates.min_by_key(|view| {
                let is_repeat = views.iter().any(|other| other.groups_like(view, shape.gap_home));
                let moves_home = usize::from(view.symmetry[shape.gap_home]) != shape.gap_home;
                (is_repeat, view.allowance, moves_home)
            });
            views.extend(best);
        }
        views
    }

    fn new(shape: Shape, colouring: &[u8], symmetry: Symmetry, last_axis: Axis) -> Self {
        let Shape { size, gap_home } = shape;
        let end = symmetry.iter().position(|&image| usize::from(image) == gap_home);
        let end = end.expect("a symmetry reaches every place");
        let corners = [(gap_home, end), (end, gap_home)];
        let corner = size.place(size.row(corners[last_axis].0), size.column(corners[last_axis].1));
        let mut colours: Vec<_> =
            (0..size.places()).map(|place| colouring[usize::from(symmetry[place])]).collect();
        for pair in gap_path(size, end, [corner, gap_home]).windows(2) {
            colours.swap(pair[0], pair[1]);
        }
        Self { size, symmetry, colours, allowance: usize::from(corner != end) }
    }

    /// Whether the same tiles share a colour in both.
    fn groups_like(&self, other: &Self, gap_home: Place) -> bool {
        let homes = || (0..self.colours.len()).filter(|&home| home != gap_home);
        let is_pair = |view: &Self, a: Place, b: Place| view.colours[a] == view.colours[b];
        homes().all(|a| homes().all(|b| is_pair(self, a, b) == is_pair(other, a, b)))
    }

    pub fn allowance(&self) -> usize {
        self.allowance
    }

    /// What its table calls the line along `axis` through a place.
    pub fn line(&self, lines: &Lines, axis: Axis, place: Place) -> usize {
        lines.through(self.symmetry[place].into())[self.axis_seen(axis)]
    }

    /// Where a place's colour lies, when the whole board is read along `axis`.
    pub fn bit(&self, axis: Axis, place: Place) -> usize {
        let (size, seen) = (self.size, usize::from(self.symmetry[place]));
        2 * [seen, size.column(seen) * size.height() + size.row(seen)][self.axis_seen(axis)]
    }

    /// A puzzle's two line states: its row's, then its column's.
    pub fn states(&self, lines: &Lines, puzzle: &UprightPuzzle) -> [(usize, Colours); 2] {
        let mut seen = Symmetry::default();
        for (&image, &home) in self.symmetry.iter().zip(&puzzle.board) {
            seen[usize::from(image)] = self.colours[usize::from(home)];
        }
        let states = lines.states(self.symmetry[puzzle.gap].into(), |place| seen[place]);
        [0, 1].map(|axis| states[self.axis_seen(axis)])
    }

    fn axis_seen(&self, axis: Axis) -> Axis {
        let [first, second] = [0, 1].map(|place| self.size.row(self.symmetry[place].into()));
        axis ^ usize::from(first != second)
    }
}

/// Every place that the gap is in, as it goes straight to one corner after another.
pub fn gap_path(size: Size, start: Place, corners: impl IntoIterator<Item = Place>) -> Vec<Place> {
    let (mut path, mut gap) = (vec![start], start);
    for corner in corners {
        let step = if size.row(gap) == size.row(corner) { 1 } else { size.width() };
        while gap != corner {
            gap = if corner > gap { gap + step } else { gap - step };
            path.push(gap);
        }
    }
    path
}
