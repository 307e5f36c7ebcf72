//! How the arrangements of a group of tiles are numbered.
//!
//! An arrangement is a *row* and an *order*. The row says which places the group's tiles cover, and
//! in which of the regions between them the gap is. The order says which tile is where among those
//! places. A move changes each part on its own, by one look-up.

use crate::puzzle_core::{Direction, Size};

/// A set of places, one bit each.
pub type Places = u16;

/// The most tiles in a group: 7! orders fit 13 bits, and 7 tiles make at most 8 regions.
pub const MOST_TILES: usize = 7;

const SHIFTS: usize = 64;

pub struct Layout {
    /// For each set of covered places, in rising order: its first row in the top 16 bits, and below
    /// that the region of each free place in 3 bits.
    regions: Vec<u64>,
    /// A set's index in `regions` is the sum of these, for its low and its high byte. A table by the
    /// whole set would be simpler, but would crowd the patterns out of the processor's cache.
    index_parts: [[u16; 256]; 2],
    /// For each order, what each shift makes of it.
    reorder: Vec<[u16; SHIFTS]>,
    /// For each row, the covered places and the gap's region.
    pub rows: Vec<(Places, Places)>,
    neighbours: [Places; 16],
}

/// A tile going from one rank to another among its group, in reading order.
#[derive(Clone, Copy)]
pub struct Shift {
    from: usize,
    to: usize,
}

impl Shift {
    /// The shift, and the places then covered, when a tile slides. Each place is given as its bit.
    #[inline]
    pub fn of(covered: Places, from: Places, to: Places) -> (Self, Places) {
        let others = covered ^ from;
        let rank = |place: Places| (others & (place - 1)).count_ones() as usize;
        (Self { from: rank(from), to: rank(to) }, others | to)
    }

    pub fn keeps_order(self) -> bool {
        self.from == self.to
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.from * 8 + self.to) % SHIFTS
    }
}

impl Layout {
    pub fn new(size: Size, tiles: usize) -> Self {
        let mut neighbours = [0; 16];
        for (place, around) in neighbours.iter_mut().enumerate().take(size.places()) {
            let next_to = Direction::ALL.into_iter().filter_map(|way| size.neighbour(place, way));
            *around = next_to.map(|place| 1 << place).sum();
        }
        let mut layout = Self {
            regions: Vec::new(),
            index_parts: [[0; 256]; 2],
            reorder: (0..(1..=tiles).product()).map(|order| reorderings(tiles, order)).collect(),
            rows: Vec::new(),
            neighbours,
        };
        let board = Places::MAX >> (16 - size.places());
        for covered in (0..=board).filter(|covered| covered.count_ones() as usize == tiles) {
            layout.add_rows(covered, board & !covered);
        }
        layout
    }

    #[inline]
    pub fn row(&self, covered: Places, gap: usize) -> usize {
        let [low, high] = covered.to_le_bytes().map(usize::from);
        let regions =
            self.regions[usize::from(self.index_parts[0][low] + self.index_parts[1][high])];
        ((regions >> 48) + (regions >> (3 * gap) & 7)) as usize
    }

    #[inline]
    pub fn reordered(&self, order: usize, shift: Shift) -> usize {
        usize::from(self.reorder[order][shift.index()])
    }

    /// How many orders there are: the factorial of the number of tiles.
    pub fn orders(&self) -> usize {
        self.reorder.len()
    }

    /// For each shift, what it makes of each order: the same table, turned for going through orders.
    pub fn reorderings_by_shift(&self) -> Vec<Vec<u16>> {
        (0..SHIFTS).map(|shift| self.reorder.iter().map(|it| it[shift]).collect()).collect()
    }

    /// Where each move of one of the group's tiles leads from `row`.
    pub fn moves(&self, row: usize) -> impl Iterator<Item = (usize, Shift)> {
        let (covered, region) = self.rows[row];
        each_place(covered).flat_map(move |from| {
            each_place(self.neighbours[from] & region).map(move |to| {
                let (shift, covered) = Shift::of(covered, 1 << from, 1 << to);
                (self.row(covered, from), shift)
            })
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.regions[..])
            + size_of_val(&self.reorder[..])
            + size_of_val(&self.rows[..])
    }

    fn add_rows(&mut self, covered: Places, mut free: Places) {
        let first_row = self.rows.len();
        let mut regions = (first_row as u64) << 48;
        while free != 0 {
            let (mut region, mut edge) = (0, free & free.wrapping_neg());
            while edge != 0 {
                region |= edge;
                free &= !edge;
                edge = each_place(edge).fold(0, |all, place| all | self.neighbours[place]) & free;
            }
            let number = (self.rows.len() - first_row) as u64;
            regions |= each_place(region).map(|place| number << (3 * place)).sum::<u64>();
            self.rows.push((covered, region));
        }
        // Sets with the same high byte come in a run, in which the low byte alone gives the place.
        let [low, high] = covered.to_le_bytes().map(usize::from);
        let index = self.regions.len() as u16;
        if self.rows[..first_row].last().is_none_or(|last| last.0 >> 8 != covered >> 8) {
            self.index_parts[1][high] = index;
        }
        self.index_parts[0][low] = index - self.index_parts[1][high];
        self.regions.push(regions);
    }
}

pub fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}

/// The number of an order of distinct values, counting from the rising one (its Lehmer code).
pub fn order_of(values: &[u8]) -> usize {
    values.iter().enumerate().fold(0, |order, (index, value)| {
        let lower_later = values[index..].iter().filter(|later| *later < value).count();
        order * (values.len() - index) + lower_later
    })
}

/// The values from 0 in their order numbered `order`.
fn in_order(tiles: usize, mut order: usize) -> [u8; MOST_TILES] {
    let mut values = [0; MOST_TILES];
    for index in (0..tiles).rev() {
        let value = (order % (tiles - index)) as u8;
        order /= tiles - index;
        values[index] = value;
        values[index + 1..tiles].iter_mut().for_each(|later| *later += u8::from(*later >= value));
    }
    values
}

fn reorderings(tiles: usize, order: usize) -> [u16; SHIFTS] {
    let (values, mut reorder) = (in_order(tiles, order), [0; SHIFTS]);
    for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
        // No board with tables is more than four wide, so a move passes at most three tiles.
        if from.abs_diff(to) <= 3 {
            let mut values = values;
            if from < to {
                values[from..=to].rotate_left(1);
            } else {
                values[to..=from].rotate_right(1);
            }
            reorder[Shift { from, to }.index()] = order_of(&values[..tiles]) as u16;
        }
    }
    reorder
}
