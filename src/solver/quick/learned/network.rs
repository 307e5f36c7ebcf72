//! A small network that scores each square of four places on a board's maps. A move changes ten
//! squares, however large the board is.

use bytemuck::{Pod, Zeroable, cast};
use wide::{i16x8, u8x16};

use super::bearings::{BEARINGS, Bearing, MAPS, MapLayout, OF_GAP, Turn};
use crate::{
    puzzle_core::Direction,
    solver::quick::offsets::{POINT, Spot},
};

/// The first half of the filters raise the score, and the others lower it.
pub const FILTERS: usize = 4;

/// A unit is a filter, turned one way.
pub const UNITS: usize = FILTERS * Turn::COUNT;

/// A unit adds up a byte for each corner of its square. It counts for as much as that sum is over
/// this, and the sum stops at 255, so two units' changes fit in one signed byte.
pub const THRESHOLD: u8 = 192;

/// What one step of a unit or of a cost adds to a score.
pub const GRAIN: i32 = POINT as i32 / 4;

pub const CORNERS: usize = 4;

const VECTORS: usize = UNITS / 16;

/// What training finds, by map and by bearing.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parameters {
    /// For having that bearing anywhere.
    pub costs: [[i16; BEARINGS]; MAPS],
    /// For having it at each corner of a square.
    pub filters: [[[[u8; FILTERS]; CORNERS]; BEARINGS]; MAPS],
}

pub struct Network {
    costs: [[i16; BEARINGS]; MAPS],
    inputs: [[[[u8x16; VECTORS]; CORNERS]; BEARINGS]; MAPS],
}

/// A part of a map, before and after a move.
type Patch<const ROWS: usize, const COLUMNS: usize> = [[[Bearing; COLUMNS]; ROWS]; 2];

impl Network {
    pub fn new(parameters: &Parameters) -> Self {
        let mut network = Self { costs: parameters.costs, inputs: Zeroable::zeroed() };
        for (inputs, filters) in network.inputs.iter_mut().zip(&parameters.filters) {
            for turn in (0..Turn::COUNT).map(Turn) {
                let corners: [_; CORNERS] = std::array::from_fn(|corner| turn.of_corner(corner));
                for (bearing, inputs) in inputs.iter_mut().enumerate() {
                    let turned = &filters[usize::from(turn.of_bearing(bearing as Bearing))];
                    for (input, corner) in inputs.iter_mut().zip(corners) {
                        let units = bytemuck::bytes_of_mut(input).chunks_mut(Turn::COUNT);
                        units.zip(turned[corner]).for_each(|(units, byte)| units[turn.0] = byte);
                    }
                }
            }
        }
        network
    }

    /// Each unit's sum for a square with these corners.
    #[inline(always)]
    pub fn sums(&self, map: usize, corners: [Bearing; CORNERS]) -> [u8x16; VECTORS] {
        let mut sums = [u8x16::default(); VECTORS];
        for (vector, sum) in sums.iter_mut().enumerate() {
            let input = |at: usize| self.inputs[map][usize::from(corners[at])][at][vector];
            let (top, bottom) =
                (input(0).saturating_add(input(1)), input(2).saturating_add(input(3)));
            *sum = top.saturating_add(bottom);
        }
        sums
    }

    /// What it adds to a score that `tile` moves one way, between these places.
    #[inline(always)]
    pub fn change(
        &self,
        (layout, maps): (&MapLayout, &[Bearing]),
        tile: Spot,
        [from, to]: [Spot; 2],
        way: Direction,
    ) -> i32 {
        let (of_home, of_tile) = (layout.bearing(to, tile), layout.bearing(tile, to));
        let mut homes: Patch<3, 3> = patch(layout, maps, layout.length + layout.index(tile));
        homes[1][1][1] = of_tile;
        let square = |row, column| self.change_of_square(1, &homes, row, column);
        let by_homes = square(0, 0) + square(0, 1) + square(1, 0) + square(1, 1);

        let first = layout.index(from.min(to));
        let (leaves, enters) =
            if matches!(way, Direction::Down | Direction::Right) { (1, 2) } else { (2, 1) };
        let (before, by_places) = if matches!(way, Direction::Left | Direction::Right) {
            let mut places: Patch<3, 4> = patch(layout, maps, first);
            (places[0][1][enters], places[1][1][enters]) = (OF_GAP, of_home);
            places[1][1][leaves] = OF_GAP;
            let square = |row, column| self.change_of_square(0, &places, row, column);
            let above = square(0, 0) + square(0, 1) + square(0, 2);
            (places[0][1][leaves], above + square(1, 0) + square(1, 1) + square(1, 2))
        } else {
            let mut places: Patch<4, 3> = patch(layout, maps, first);
            (places[0][enters][1], places[1][enters][1]) = (OF_GAP, of_home);
            places[1][leaves][1] = OF_GAP;
            let square = |row, column| self.change_of_square(0, &places, row, column);
            let left = square(0, 0) + square(1, 0) + square(2, 0);
            (places[0][leaves][1], left + square(0, 1) + square(1, 1) + square(2, 1))
        };

        let cost = |map: usize, bearing: Bearing| i32::from(self.costs[map][usize::from(bearing)]);
        let costs = cost(0, of_home) - cost(0, before) + cost(1, of_tile) - cost(1, homes[0][1][1]);
        GRAIN * (costs + i32::from((by_homes + by_places).reduce_add()))
    }

    #[inline(always)]
    fn change_of_square<const ROWS: usize, const COLUMNS: usize>(
        &self,
        map: usize,
        [before, after]: &Patch<ROWS, COLUMNS>,
        row: usize,
        column: usize,
    ) -> i16x8 {
        let corners = |at: &[[Bearing; COLUMNS]; ROWS]| {
            [at[row][column], at[row][column + 1], at[row + 1][column], at[row + 1][column + 1]]
        };
        let (before, after) = (self.sums(map, corners(before)), self.sums(map, corners(after)));
        let floor = u8x16::splat(THRESHOLD);
        let rise = |vector: usize| after[vector].max(floor) - before[vector].max(floor);
        let mut change = i16x8::ZERO;
        for vector in 0..VECTORS / 2 {
            let pairs: i16x8 = cast(rise(vector) - rise(vector + VECTORS / 2));
            change += (pairs >> 8) + (pairs << 8 >> 8);
        }
        change
    }
}

/// Twice the same patch, which starts a row above and a column before `index`.
#[inline(always)]
fn patch<const ROWS: usize, const COLUMNS: usize>(
    layout: &MapLayout,
    maps: &[Bearing],
    index: usize,
) -> Patch<ROWS, COLUMNS> {
    let mut patch = [[0; COLUMNS]; ROWS];
    for (row, bearings) in patch.iter_mut().enumerate() {
        let start = index + row * layout.stride - layout.stride - 1;
        bearings.copy_from_slice(&maps[start..start + COLUMNS]);
    }
    [patch; 2]
}
