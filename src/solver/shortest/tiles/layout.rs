//! How the arrangements of a group of tiles are numbered.
//!
//! An arrangement is a *row* and an *order*. The row says which places the group's tiles cover, and
//! in which of the regions between them the gap is. The order says which tile is where among those
//! places. A move changes each part on its own.

use std::collections::HashMap;

use super::orders::{Orders, Shift};
use crate::{
    puzzle_core::{Direction, Size},
    solver::shortest::upright::PLACES,
};

/// A set of places, one bit each.
pub type Places = u32;

/// A set of up to 25 places is looked up in two halves.
const LOW_PLACES: usize = 12;
const LOW_HALVES: usize = 1 << LOW_PLACES;
const HIGH_HALVES: usize = 1 << 13;

/// Few sets part the board in a way of their own, so each need only say which map is its.
const MOST_MAPS: usize = 1 << 13;

/// The number of the region that each free place is in.
type RegionMap = [u8; PLACES];

pub struct TableLayout {
    pub orders: Orders,
    /// For each row, the covered places and the gap's region.
    pub rows: Vec<(Places, Places)>,
    /// For each set of covered places in rising order, its first row, and below that its map.
    sets: Vec<u32>,
    maps: Vec<RegionMap>,
    /// A set's index is the sum of these, for its low and its high half. A table by the whole set
    /// would be simpler, but would crowd the patterns out of the processor's cache.
    index_parts: Box<([u16; LOW_HALVES], [u32; HIGH_HALVES])>,
    neighbours: [Places; PLACES],
}

impl TableLayout {
    pub fn new(size: Size, tiles: usize) -> Self {
        let board: Places = (1 << size.places()) - 1;
        // The next greater number with as many bits set (Gosper).
        let next = |&set: &Places| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros()).filter(|&it| it <= board)
        };
        let mut sets: Vec<_> = std::iter::successors(Some((1 << tiles) - 1), next).collect();
        let mut layout = Self {
            orders: Orders::new(tiles, size.width()),
            rows: Vec::new(),
            sets: vec![0; sets.len()],
            maps: Vec::new(),
            index_parts: Box::new(([0; LOW_HALVES], [0; HIGH_HALVES])),
            neighbours: neighbours(size),
        };
        layout.number_sets(&sets);
        // A sideways move leaves as many tiles in each line, so this puts its two rows close.
        let line = |set: Places, row| set >> size.place(row, 0) & ((1 << size.width()) - 1);
        sets.sort_by_cached_key(|&set| {
            (0..size.height())
                .rfold(0, |key, row| key << 3 | u64::from(line(set, row).count_ones()))
        });
        let mut known_maps = HashMap::new();
        for covered in sets {
            let (index, first_row) = (layout.index_of(covered), layout.rows.len());
            let map = layout.add_rows(covered, board & !covered);
            let number = *known_maps.entry(map).or_insert_with(|| {
                layout.maps.push(map);
                layout.maps.len() - 1
            });
            layout.sets[index] = (first_row * MOST_MAPS + number) as u32;
        }
        assert!(
            layout.maps.len() <= MOST_MAPS && layout.rows.len() <= u32::MAX as usize / MOST_MAPS
        );
        layout
    }

    /// Where a set of covered places comes among all, in rising order.
    #[inline]
    pub fn index_of(&self, covered: Places) -> usize {
        let (low, high) = halves(covered);
        usize::from(self.index_parts.0[low]) + self.index_parts.1[high] as usize
    }

    /// The row for a set's index and a free place.
    #[inline]
    pub fn row(&self, index: usize, gap: usize) -> usize {
        let set = self.sets[index] as usize;
        set / MOST_MAPS + usize::from(self.maps[set % MOST_MAPS][gap % PLACES])
    }

    /// Where each move of one of the group's tiles leads from `row`.
    pub fn moves(&self, row: usize) -> impl Iterator<Item = (usize, Shift)> {
        let (covered, region) = self.rows[row];
        each_place(covered).flat_map(move |from| {
            each_place(self.neighbours[from] & region).map(move |to| {
                let (shift, covered) = slide(covered, 1 << from, 1 << to);
                (self.row(self.index_of(covered), from), shift)
            })
        })
    }

    /// Sets with the same high half come in a run, in which the low half alone gives the place.
    fn number_sets(&mut self, rising: &[Places]) {
        let mut index = 0;
        for run in rising.chunk_by(|&one, &next| halves(one).1 == halves(next).1) {
            self.index_parts.1[halves(run[0]).1] = index;
            run.iter().zip(0..).for_each(|(&set, at)| self.index_parts.0[halves(set).0] = at);
            index += run.len() as u32;
        }
    }

    fn add_rows(&mut self, covered: Places, mut free: Places) -> RegionMap {
        let (mut map, first_row) = (RegionMap::default(), self.rows.len());
        while free != 0 {
            let region = region_of(free.trailing_zeros() as usize, free, &self.neighbours);
            let number = (self.rows.len() - first_row) as u8;
            if number > 0 {
                each_place(region).for_each(|place| map[place] = number);
            }
            free &= !region;
            self.rows.push((covered, region));
        }
        // A covered place copies the one before it, which makes many maps alike.
        each_place(covered & !1).for_each(|place| map[place] = map[place - 1]);
        map
    }
}

/// The shift, and the places then covered, when a tile slides. Each place is given as its bit.
#[inline]
pub fn slide(covered: Places, from: Places, to: Places) -> (Shift, Places) {
    let others = covered ^ from;
    let rank = |place: Places| (others & (place - 1)).count_ones() as usize;
    (Shift::between(rank(from), rank(to)), others | to)
}

#[inline]
fn halves(covered: Places) -> (usize, usize) {
    (covered as usize % LOW_HALVES, (covered as usize >> LOW_PLACES) % HIGH_HALVES)
}

pub fn neighbours(size: Size) -> [Places; PLACES] {
    let mut neighbours = [0; PLACES];
    for (place, around) in neighbours.iter_mut().enumerate().take(size.places()) {
        let next_to = Direction::ALL.into_iter().filter_map(|way| size.neighbour(place, way));
        *around = next_to.map(|place| 1 << place).sum();
    }
    neighbours
}

/// The places that the gap can reach from `gap`, through `free` ones.
pub fn region_of(gap: usize, free: Places, neighbours: &[Places; PLACES]) -> Places {
    let (mut region, mut edge) = (0, 1 << gap);
    while edge != 0 {
        region |= edge;
        edge = each_place(edge).fold(0, |all, place| all | neighbours[place]) & free & !region;
    }
    region
}

pub fn each_place(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}
