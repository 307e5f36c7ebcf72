//! What the network sees of a board: two maps of where its tiles have to go.

use crate::{
    puzzle_core::Size,
    solver::quick::offsets::{self, NO_TILE, Spot},
};

/// Roughly how far one place is from another, down and across, and whether that one is on an edge.
pub type Bearing = u8;

/// How many bearings there are along one line: seven either way, and having arrived.
const A_LINE: u8 = 15;
const ARRIVED: u8 = A_LINE / 2;

pub const OF_GAP: Bearing = A_LINE * A_LINE;
const OF_WALL: Bearing = OF_GAP + 1;

/// Every number that fits in a bearing, so that a table by bearing needs no check of bounds.
pub const BEARINGS: usize = 1 << Bearing::BITS;

/// The first map has, at each place, the bearing of its tile's home. The second has, at each home,
/// the bearing of its tile: it is the first map of the way back from the goal, which is as long.
pub const MAPS: usize = 2;

type ByEnds = [[u8; SIDE]; SIDE];
const SIDE: usize = Size::MAX_SIDE.next_power_of_two();

/// How one size lays out its maps. Each has a wall all round, which two rows share at their ends.
pub struct MapLayout {
    pub stride: usize,
    pub length: usize,
    down: ByEnds,
    across: ByEnds,
}

impl MapLayout {
    pub fn new(size: Size) -> Self {
        let table = |length| {
            std::array::from_fn(|from| std::array::from_fn(|to| along_line(from, to, length)))
        };
        Self {
            stride: size.width() + 1,
            length: Self::length(size),
            down: table(size.height()),
            across: table(size.width()),
        }
    }

    pub fn length(size: Size) -> usize {
        (size.height() + 2) * (size.width() + 1) + 1
    }

    #[inline(always)]
    pub fn index(&self, spot: Spot) -> usize {
        let (row, column) = offsets::row_and_column(spot);
        (row + 1) * self.stride + column + 1
    }

    #[inline(always)]
    pub fn bearing(&self, from: Spot, to: Spot) -> Bearing {
        let (from, to) = (offsets::row_and_column(from), offsets::row_and_column(to));
        self.down[from.0 % SIDE][to.0 % SIDE] * A_LINE + self.across[from.1 % SIDE][to.1 % SIDE]
    }

    /// Both maps, one after the other, for these tiles at these places.
    pub fn draw(&self, tiles: &[(Spot, Spot)]) -> Vec<Bearing> {
        let mut maps = vec![OF_WALL; MAPS * self.length];
        for &(_, at) in tiles {
            (maps[self.index(at)], maps[self.length + self.index(at)]) = (OF_GAP, OF_GAP);
        }
        for &(tile, at) in tiles.iter().filter(|&&(tile, _)| tile != NO_TILE) {
            self.put(&mut maps, tile, at);
        }
        maps
    }

    #[inline(always)]
    pub fn slide(&self, maps: &mut [Bearing], tile: Spot, from: Spot, to: Spot) {
        maps[self.index(from)] = OF_GAP;
        self.put(maps, tile, to);
    }

    #[inline(always)]
    fn put(&self, maps: &mut [Bearing], tile: Spot, at: Spot) {
        maps[self.index(at)] = self.bearing(at, tile);
        maps[self.length + self.index(tile)] = self.bearing(tile, at);
    }
}

fn along_line(from: usize, to: usize, length: usize) -> u8 {
    let is_edge = to == 0 || to == length - 1;
    let reach = match from.abs_diff(to) {
        0 => u8::from(is_edge),
        1 => 2 + u8::from(is_edge),
        2 => 4,
        3 => 5,
        4 | 5 => 6,
        _ => 7,
    };
    if to < from || to == 0 { ARRIVED - reach } else { ARRIVED + reach }
}

/// A tile's bearing down and across, each from -7 to 7. The gap and the wall have none.
pub fn parts(bearing: Bearing) -> Option<[i8; 2]> {
    let parts = [bearing / A_LINE, bearing % A_LINE];
    (bearing < OF_GAP).then(|| parts.map(|part| part as i8 - ARRIVED as i8))
}

/// One of the eight ways to turn or flip a board.
#[derive(Clone, Copy)]
pub struct Turn(pub usize);

impl Turn {
    pub const COUNT: usize = 8;

    pub fn of_bearing(self, bearing: Bearing) -> Bearing {
        parts(bearing).map_or(bearing, |parts| {
            let [down, across] = self.of(parts).map(|part| ARRIVED.wrapping_add_signed(part));
            down * A_LINE + across
        })
    }

    /// For the corners of a square, in reading order.
    pub fn of_corner(self, corner: usize) -> usize {
        let [down, across] = self.of([corner / 2, corner % 2].map(|half| 2 * half as i8 - 1));
        2 * usize::from(down > 0) + usize::from(across > 0)
    }

    fn of(self, [down, across]: [i8; 2]) -> [i8; 2] {
        let flipped = |part: i8, bit| if self.0 & bit == 0 { part } else { -part };
        let (down, across) = (flipped(down, 1), flipped(across, 2));
        if self.0 & 4 == 0 { [down, across] } else { [across, down] }
    }
}
