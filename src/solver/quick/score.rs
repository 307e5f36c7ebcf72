//! How promising a board looks. A score is no bound, only a ranking: lower is better.
//!
//! Here a tile is named by the place where it belongs, and so is the gap.

use super::weights::{Aim, Weights};
use crate::puzzle_core::{Direction, Place, Puzzle, Size};

/// Scores are whole numbers, in this many parts of a point.
pub const POINT: f32 = 128.0;

pub type Cell = u16;

/// All that a beam needs to know of a board without looking at it.
#[derive(Clone, Copy)]
pub struct Summary {
    /// Counted from the start's.
    pub score: i32,
    pub hash: u32,
    /// The Manhattan distance of the tiles aimed at.
    pub distance: u16,
    pub gap: Cell,
}

/// What one tile in one place adds to a [`Summary`].
#[derive(Clone, Copy)]
struct Single {
    score: i32,
    hash: u32,
    distance: u16,
    /// Whether the place is in the tile's own column, and in its own row.
    in_line: [bool; 2],
}

/// What a tile pays for another, by the way in which the other lies.
#[derive(Clone, Copy, Default)]
struct Pair {
    /// Next to it.
    beside: [i16; 4],
    /// Anywhere in its own row or column, while it is there too.
    in_line: [i16; 4],
}

pub struct Scorer {
    size: Size,
    /// By tile and place.
    singles: Vec<Single>,
    /// By tile and other tile.
    pairs: Vec<Pair>,
    /// By place and way. Off the board it is the place itself, and a tile pays nothing for itself.
    neighbours: Vec<[Cell; 4]>,
    coordinates: Vec<(u8, u8)>,
}

impl Scorer {
    pub fn new(puzzle: &Puzzle, aim: Aim, weights: &Weights) -> Self {
        let size = puzzle.size();
        let places = || 0..size.places();
        let around = |at| Direction::ALL.map(|way| size.neighbour(at, way).unwrap_or(at) as Cell);
        let mut scorer = Self {
            size,
            singles: Vec::with_capacity(size.places().pow(2)),
            pairs: Vec::with_capacity(size.places().pow(2)),
            neighbours: places().map(around).collect(),
            coordinates: places().map(|at| (size.row(at) as u8, size.column(at) as u8)).collect(),
        };
        scorer.fill_tables(aim, weights, puzzle.goal().gap());
        scorer
    }

    fn fill_tables(&mut self, aim: Aim, weights: &Weights, gap: Place) {
        let size = self.size;
        let places = || 0..size.places();
        let urgency: Vec<f32> = places().map(|tile| weights.urgency(size, tile, gap)).collect();
        let travel: Vec<f32> =
            places().map(|at| weights.travel(size.row(at), size.column(at))).collect();
        for tile in places() {
            let is_aimed_at = tile != gap && (aim == Aim::Everything || size.row(tile) == 0);
            // `other` is a place for the tile in one table, and a second tile in the other.
            for other in places() {
                let (down, across) = self.offset(tile, other);
                let (rows, columns) =
                    (down.unsigned_abs() as usize, across.unsigned_abs() as usize);
                let distance = if is_aimed_at { (rows + columns) as u16 } else { 0 };
                // Every move takes a tile from where the gap goes, so tiles can pay for the gap.
                let points = weights.gap_away * self.distance(other, gap) as f32
                    + urgency[tile] * travel[size.place(rows, columns)];
                self.singles.push(Single {
                    score: (POINT * points) as i32,
                    hash: scramble(self.singles.len()),
                    distance,
                    in_line: [columns == 0, rows == 0],
                });
                self.pairs.push(if tile == other || tile == gap || other == gap {
                    Pair::default()
                } else {
                    Pair::new(down, across, urgency[tile] + urgency[other], weights)
                });
            }
        }
    }

    /// The puzzle's board, with its tiles renamed.
    pub fn start(&self, puzzle: &Puzzle) -> (Vec<Cell>, Summary) {
        let homes = puzzle.goal().places();
        let tiles = || puzzle.board().tiles().iter().map(|&tile| homes[usize::from(tile)]);
        let distance = tiles()
            .enumerate()
            .map(|(at, tile)| self.singles[tile * homes.len() + at].distance)
            .sum();
        let summary = Summary { score: 0, hash: 1, distance, gap: puzzle.board().gap() as Cell };
        (tiles().map(|tile| tile as Cell).collect(), summary)
    }

    /// The place one step away, or the same place at the board's edge.
    #[inline]
    pub fn neighbour(&self, place: Place, way: Direction) -> Place {
        self.neighbours[place][way as usize].into()
    }

    /// Moves the gap so many steps, in the way that is given for the gap itself.
    #[inline]
    pub fn slide_gap(&self, cells: &mut [Cell], mut gap: Place, way: Direction, steps: usize) {
        for _ in 0..steps {
            let next = self.neighbour(gap, way);
            cells.swap(gap, next);
            gap = next;
        }
    }

    pub fn distance(&self, from: Place, to: Place) -> i32 {
        let (down, across) = self.offset(from, to);
        down.abs() + across.abs()
    }

    /// The summary once the tile at `from` has slid into the gap.
    #[inline(always)]
    pub fn after(&self, before: Summary, cells: &[Cell], from: Place, way: Direction) -> Summary {
        let (tile, to) = (usize::from(cells[from]), usize::from(before.gap));
        let of_tile = tile * cells.len()..(tile + 1) * cells.len();
        let (singles, pairs) = (&self.singles[of_tile.clone()], &self.pairs[of_tile]);
        let (old, new) = (singles[from], singles[to]);
        let mut score = before.score + new.score - old.score;
        score += self.beside(pairs, cells, to) - self.beside(pairs, cells, from);
        // A tile passes no other along its way, so only the line across it can change.
        let crosses_rows = matches!(way, Direction::Up | Direction::Down);
        let (enters, leaves) =
            (new.in_line[usize::from(crosses_rows)], old.in_line[usize::from(crosses_rows)]);
        if enters | leaves {
            let conflicts =
                self.conflicts(pairs, cells, if enters { to } else { from }, crosses_rows);
            score += if enters { conflicts } else { -conflicts };
        }
        Summary {
            score,
            hash: before.hash ^ old.hash ^ new.hash,
            distance: before.distance + new.distance - old.distance,
            gap: from as Cell,
        }
    }

    #[inline(always)]
    fn beside(&self, pairs: &[Pair], cells: &[Cell], at: Place) -> i32 {
        let around = self.neighbours[at];
        (0..4)
            .map(|way| i32::from(pairs[usize::from(cells[usize::from(around[way])])].beside[way]))
            .sum()
    }

    #[inline(always)]
    fn conflicts(&self, pairs: &[Pair], cells: &[Cell], at: Place, in_row: bool) -> i32 {
        let (row, column) = self.coordinates[at];
        let (width, height) = (self.size.width(), self.size.height());
        let (first, stride, count, back) = match in_row {
            true => (usize::from(row) * width, 1, width, Direction::Left),
            false => (usize::from(column), width, height, Direction::Up),
        };
        // In `Direction::ALL`, each way back is followed by its opposite.
        let cost = |place: Place| {
            pairs[usize::from(cells[place])].in_line[back as usize + usize::from(place > at)]
        };
        (0..count).map(|step| i32::from(cost(first + step * stride))).sum()
    }

    fn offset(&self, from: Place, to: Place) -> (i32, i32) {
        let (from, to) = (self.coordinates[from], self.coordinates[to]);
        (i32::from(to.0) - i32::from(from.0), i32::from(to.1) - i32::from(from.1))
    }
}

impl Pair {
    /// For another tile that belongs `down` and `across` from this one.
    fn new(down: i32, across: i32, urgency: f32, weights: &Weights) -> Self {
        let ways = [(-down, across), (down, across), (-across, down), (across, down)];
        let conflict = (POINT * weights.conflict * urgency) as i16;
        Self {
            beside: ways.map(|(ahead, aside)| (POINT * weights.neighbours(ahead, aside)) as i16),
            in_line: ways.map(|(ahead, aside)| if ahead < 0 && aside == 0 { conflict } else { 0 }),
        }
    }
}

/// A number that looks random (SplitMix64's mixing).
fn scramble(index: usize) -> u32 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}
