//! Turns, flips and renames a puzzle, so that few sets of tables serve every goal.

use crate::puzzle_core::{Direction, Moves, Place, Puzzle, Size};

/// Where a turn or a flip takes each place.
pub type Symmetry = [u8; 16];

/// All that tables depend on: an upright size, and where the gap belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub size: Size,
    pub gap_home: Place,
}

impl Shape {
    /// The symmetries that leave the gap's home where it is, the identity first.
    pub fn mirrors(self) -> impl Iterator<Item = Symmetry> {
        symmetries(self.size).filter(move |it| usize::from(it[self.gap_home]) == self.gap_home)
    }
}

/// A puzzle of up to 16 places, set upright with the gap's home as early as can be.
pub struct Frame {
    pub shape: Shape,
    /// The home of the tile at each place.
    pub board: Vec<u8>,
    pub gap: Place,
    original_size: Size,
    to_original: Symmetry,
}

impl Frame {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (original_size, goal) = (puzzle.size(), puzzle.goal());
        let turn = symmetries(original_size).min_by_key(|it| it[goal.gap()]);
        let turn = turn.expect("every size can be set upright");
        let homes = goal.places();
        let (mut board, mut to_original) = (vec![0; homes.len()], [0; 16]);
        for (place, &tile) in puzzle.board().tiles().iter().enumerate() {
            board[usize::from(turn[place])] = turn[homes[usize::from(tile)]];
            to_original[usize::from(turn[place])] = place as u8;
        }
        let shape = Shape { size: upright(original_size), gap_home: turn[goal.gap()].into() };
        Self { shape, board, gap: turn[puzzle.board().gap()].into(), original_size, to_original }
    }

    /// The moves of the original puzzle that take the gap through these places.
    pub fn moves(&self, gaps: &[Place]) -> Moves {
        let step = |pair: &[Place]| {
            let [to, from] = [0, 1].map(|index| usize::from(self.to_original[pair[index]]));
            let leads_there = |&way: &_| self.original_size.neighbour(from, way) == Some(to);
            Direction::ALL.into_iter().find(leads_there).expect("the gap moves one place at a time")
        };
        gaps.windows(2).map(step).collect()
    }
}

/// No wider than high, so that a move passes few places in reading order.
fn upright(size: Size) -> Size {
    let (short, long) = (size.width().min(size.height()), size.width().max(size.height()));
    Size::new(short, long).expect("both sides come from a size")
}

/// Every way to lay a board on its upright size.
fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> {
    let target = upright(size);
    let fits =
        move |way: &u8| if way & 4 == 0 { size == target } else { size.width() >= size.height() };
    (0..8).filter(fits).map(move |way| {
        let mut symmetry = [0; 16];
        for (place, image) in symmetry.iter_mut().enumerate().take(size.places()) {
            let (row, column) = (size.row(place), size.column(place));
            let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
            let row = if way & 2 == 0 { row } else { target.height() - 1 - row };
            let column = if way & 1 == 0 { column } else { target.width() - 1 - column };
            *image = target.place(row, column) as u8;
        }
        symmetry
    })
}
