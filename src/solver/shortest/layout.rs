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

pub struct Layout {
    /// For each set of covered places: its first row in the top 16 bits, and below that the
    /// region of each free place in 3 bits.
    regions: Box<[u64; 1 << 16]>,
    /// For each shift and order, the order that results.
    reorder: Vec<u16>,
    /// How many orders there are: the factorial of the number of tiles.
    pub orders: usize,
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
    fn index(self) -> usize {
        self.from * MOST_TILES + self.to
    }
}

impl Layout {
    pub fn new(size: Size, tiles: usize) -> Self {
        let mut neighbours = [0; 16];
        for (place, around) in neighbours.iter_mut().enumerate().take(size.places()) {
            let next_to = Direction::ALL.into_iter().filter_map(|way| size.neighbour(place, way));
            *around = next_to.map(|place| 1 << place).sum();
        }
        let orders = (1..=tiles).product();
        let mut layout = Self {
            regions: vec![0; 1 << 16].try_into().expect("the length is the array's"),
            reorder: reorderings(tiles, orders),
            orders,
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
        let regions = self.regions[usize::from(covered)];
        ((regions >> 48) + (regions >> (3 * gap) & 7)) as usize
    }

    #[inline]
    pub fn reordered(&self, order: usize, shift: Shift) -> usize {
        usize::from(self.reorder[shift.index() * self.orders + order])
    }

    /// What `shift` makes of each order.
    pub fn reordering(&self, shift: Shift) -> &[u16] {
        &self.reorder[shift.index() * self.orders..][..self.orders]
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
        size_of_val(&*self.regions) + size_of_val(&self.reorder[..]) + size_of_val(&self.rows[..])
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
        self.regions[usize::from(covered)] = regions;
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

fn reorderings(tiles: usize, orders: usize) -> Vec<u16> {
    let mut reorder = vec![0; tiles * MOST_TILES * orders];
    for order in 0..orders {
        for from in 0..tiles {
            let mut values = in_order(tiles, order);
            for to in from..tiles {
                values.swap(to.saturating_sub(1).max(from), to);
                let shifted = order_of(&values[..tiles]);
                reorder[Shift { from, to }.index() * orders + order] = shifted as u16;
                reorder[Shift { from: to, to: from }.index() * orders + shifted] = order as u16;
            }
        }
    }
    reorder
}
