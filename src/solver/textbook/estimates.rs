use super::Heuristic;
use crate::puzzle_core::{Board, GAP, Puzzle, Size, Tile};

/// Three lower bounds on a solution's length. None of them counts the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimates {
    /// The tiles that are not in their places.
    pub misplaced: usize,
    /// The rows and columns between each tile and its place, added up.
    pub manhattan: usize,
    /// The Manhattan distance, plus two for each tile that has to leave its own row or column so
    /// that the others there can pass.
    pub linear_conflict: usize,
}

impl Estimates {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (homes, tiles) = (Homes::of(puzzle.goal()), puzzle.board().tiles());
        Self {
            misplaced: homes.misplaced(tiles),
            manhattan: homes.manhattan(tiles),
            linear_conflict: homes.linear_conflict(tiles),
        }
    }
}

/// Where each tile belongs, ready for measuring many boards.
pub(super) struct Homes {
    goal: Board,
    /// The row and column of each tile's place.
    by_tile: Vec<(usize, usize)>,
}

impl Homes {
    pub fn of(goal: &Board) -> Self {
        let size = goal.size();
        let by_tile = goal.places().iter().map(|&at| (size.row(at), size.column(at))).collect();
        Self { goal: goal.clone(), by_tile }
    }

    pub fn estimate(&self, heuristic: Heuristic, tiles: &[Tile]) -> usize {
        match heuristic {
            Heuristic::Misplaced => self.misplaced(tiles),
            Heuristic::Manhattan => self.manhattan(tiles),
            Heuristic::LinearConflict => self.linear_conflict(tiles),
        }
    }

    fn misplaced(&self, tiles: &[Tile]) -> usize {
        tiles
            .iter()
            .zip(self.goal.tiles())
            .filter(|&(&tile, &due)| tile != GAP && tile != due)
            .count()
    }

    fn manhattan(&self, tiles: &[Tile]) -> usize {
        let size = self.goal.size();
        let steps = |(place, &tile): (usize, &Tile)| {
            let (row, column) = self.home(tile)?;
            Some(row.abs_diff(size.row(place)) + column.abs_diff(size.column(place)))
        };
        tiles.iter().enumerate().filter_map(steps).sum()
    }

    fn linear_conflict(&self, tiles: &[Tile]) -> usize {
        let size = self.goal.size();
        let home_at = |row, column| self.home(tiles[size.place(row, column)]);
        let in_rows = (0..size.height()).map(|row| {
            let homes = (0..size.width()).filter_map(|column| home_at(row, column));
            must_leave(homes.filter(|home| home.0 == row).map(|home| home.1))
        });
        let in_columns = (0..size.width()).map(|column| {
            let homes = (0..size.height()).filter_map(|row| home_at(row, column));
            must_leave(homes.filter(|home| home.1 == column).map(|home| home.0))
        });
        self.manhattan(tiles) + 2 * in_rows.chain(in_columns).sum::<usize>()
    }

    fn home(&self, tile: Tile) -> Option<(usize, usize)> {
        (tile != GAP).then(|| self.by_tile[usize::from(tile)])
    }
}

/// How many of a line's own tiles must step out: all but the most that are already in order.
/// Counting reversed pairs instead would overestimate when three tiles conflict.
fn must_leave(homes: impl Iterator<Item = usize>) -> usize {
    // For each length, the lowest home that ends a rising sequence of that length.
    let mut ends = [0; Size::MAX_SIDE];
    let (mut longest, mut count) = (0, 0);
    for home in homes {
        let length = ends[..longest].iter().take_while(|&&end| end < home).count();
        ends[length] = home;
        longest = longest.max(length + 1);
        count += 1;
    }
    count - longest
}
