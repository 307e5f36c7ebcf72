//! How the orders of a group's tiles are numbered, and what a move makes of each.
//!
//! The tiles are taken in pairs. Orders that differ only in which of a pair comes first are one
//! *family*, and share a byte of a table: an order's lowest three bits say which pairs are swapped.
//! A move takes a whole family to another, so a builder can move eight entries at once.

use std::collections::HashMap;

/// The most tiles in a group: three pairs and one more.
const MOST_TILES: usize = 7;

/// The orders in a family. With fewer than three pairs, some of its numbers are left unused.
pub const FAMILY: usize = 8;

/// 7! orders, in families.
pub const MOST_FAMILIES: usize = 630;

const SHIFTS: usize = 64;

/// A tile going from one rank to another among its group, in reading order.
#[derive(Clone, Copy)]
pub struct Shift(usize);

impl Shift {
    #[inline]
    pub fn between(from: usize, to: usize) -> Self {
        Self((from * 8 + to) % SHIFTS)
    }

    pub fn keeps_order(self) -> bool {
        self.0 / 8 == self.0 % 8
    }
}

pub struct Orders {
    tiles: usize,
    /// The number of each family, by its first order.
    families: HashMap<Order, usize>,
    /// What each shift makes of each family's first order.
    shifted: Box<[[u16; MOST_FAMILIES]; SHIFTS]>,
}

/// A group's tiles, numbered from 0, as they come in reading order. Zeros fill the rest.
type Order = [u8; MOST_TILES];

impl Orders {
    /// For a board of some width: a move passes fewer tiles than that.
    pub fn new(tiles: usize, width: usize) -> Self {
        let firsts = first_orders(tiles);
        let shifted = vec![[0; MOST_FAMILIES]; SHIFTS].try_into().expect("it has that length");
        let mut orders =
            Self { tiles, families: firsts.iter().copied().zip(0..).collect(), shifted };
        let ranks = (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to)));
        for (from, to) in ranks.filter(|&(from, to)| from.abs_diff(to) < width) {
            for (family, mut order) in firsts.iter().copied().enumerate() {
                if from < to {
                    order[from..=to].rotate_left(1);
                } else {
                    order[to..=from].rotate_right(1);
                }
                orders.shifted[Shift::between(from, to).0][family] =
                    orders.number(&order[..tiles]) as u16;
            }
        }
        orders
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        (1..=self.tiles).product()
    }

    /// All their numbers are below this.
    pub fn end(&self) -> usize {
        self.families.len() * FAMILY
    }

    /// The number of an order of the tiles from 0 up. The rising one has 0.
    pub fn number(&self, order: &[u8]) -> usize {
        let (mut first, mut swapped, mut seen) = (Order::default(), 0, 0);
        for (in_first, &tile) in first.iter_mut().zip(order) {
            let pair = tile / 2;
            let is_second = seen >> pair & 1;
            *in_first = 2 * pair + is_second;
            swapped |= (tile ^ *in_first) << pair;
            seen |= 1 << pair;
        }
        self.families[&first] * FAMILY + usize::from(swapped)
    }

    /// What a shift makes of an order.
    #[inline]
    pub fn after(&self, shift: Shift, order: usize) -> usize {
        usize::from(self.shifted[shift.0 % SHIFTS][order / FAMILY]) ^ (order % FAMILY)
    }
}

/// The orders in which no pair is swapped, the rising one first.
fn first_orders(tiles: usize) -> Vec<Order> {
    let mut orders = vec![Order::default()];
    for rank in 0..tiles {
        let longer = |order: Order| {
            let has = move |tile: u8| order[..rank].contains(&tile);
            let next = (0..tiles as u8).filter(move |&it| !has(it) && (it % 2 == 0 || has(it - 1)));
            next.map(move |tile| {
                std::array::from_fn(|at| if at == rank { tile } else { order[at] })
            })
        };
        orders = orders.into_iter().flat_map(longer).collect();
    }
    orders
}
