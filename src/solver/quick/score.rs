//! How promising a board looks. A score is no bound, only a ranking: lower is better.

use std::sync::Arc;

use super::{
    learned::{bearings::MapLayout, network::Network},
    lines::{CrossingLine, CrossingLines},
    offsets::{self, BySpot, Cells, NO_TILE, Offsets, PARTS, POINT, Spot, Travel, WINDOW},
    ranking::Ranking,
    weights::Aim,
};
use crate::puzzle_core::{Direction, GAP, Place, Puzzle, Size};

/// All that a beam needs to know of a board without looking at it.
#[derive(Clone, Copy, Default)]
pub struct BoardSummary {
    /// Counted from the start's.
    pub score: i32,
    pub hash: u32,
    /// The Manhattan distance of the tiles aimed at.
    pub distance: u16,
    pub gap: u16,
}

#[derive(Clone, Copy, Default)]
struct Traits {
    /// What its travel is multiplied by.
    urgency: i16,
    /// What each step of its Manhattan distance costs besides.
    haste: i16,
    /// 1 if its distance counts.
    is_aimed_at: i8,
    key: u32,
}

/// One move into one place of the gap, whichever tile makes it.
struct Slide {
    /// The tile's place. Where there is no such move, it is the gap's.
    from: u16,
    from_spot: Spot,
    /// The places around the tile, before and after. Off the board they are the gap's.
    around: [[u16; 4]; 2],
    gap_score: i32,
    key: u32,
    /// The lines across its way, before and after.
    lines: [CrossingLine; 2],
}

pub struct Scorer {
    offsets: Offsets,
    tiles: BySpot<Traits>,
    /// By the gap's place, and the tile's way.
    slides: Vec<[Slide; 4]>,
    /// By the gap's place, a bit for each way that is possible.
    ways: Vec<u8>,
    /// What each way adds to a place.
    strides: [isize; 4],
    /// By place.
    spots: Vec<Spot>,
    lines: CrossingLines,
    /// What a conflict costs inside the board, and on its edge.
    conflict: [i32; 2],
    network: Option<(Arc<Network>, MapLayout)>,
}

impl Scorer {
    pub fn new(puzzle: &Puzzle, ranking: &Ranking) -> Box<Self> {
        let &Ranking { aim, ref weights, .. } = ranking;
        let (size, goal_gap) = (puzzle.size(), puzzle.goal().gap());
        let places = || 0..size.places();
        let urgency: Vec<f32> = places().map(|at| weights.urgency(size, at, goal_gap)).collect();
        let mut tiles = BySpot::default();
        for home in places().filter(|&home| home != goal_gap) {
            tiles[offsets::spot(size, home)] = Traits {
                key: scramble(size.places() + home) | 1,
                urgency: (PARTS * urgency[home]).round() as i16,
                haste: (POINT * weights.haste(size, home, goal_gap)) as i16,
                is_aimed_at: i8::from(aim == Aim::Everything || size.row(home) == 0),
            };
        }
        let gap_scores: Vec<i32> =
            places().map(|at| (POINT * weights.gap(size, at, goal_gap)) as i32).collect();
        let slide = |gap: Place, way: Direction| {
            let from = size.neighbour(gap, way.opposite()).unwrap_or(gap);
            let around =
                |at| Direction::ALL.map(|side| size.neighbour(at, side).unwrap_or(gap) as u16);
            Slide {
                from: from as u16,
                from_spot: offsets::spot(size, from),
                around: [around(from), around(gap)],
                gap_score: gap_scores[from] - gap_scores[gap],
                key: scramble(gap).wrapping_sub(scramble(from)),
                lines: [from, gap].map(|at| CrossingLine::across(size, at, way)),
            }
        };
        let bit = |gap, way: Direction| {
            u8::from(size.neighbour(gap, way.opposite()).is_some()) << way as u8
        };
        Box::new(Self {
            offsets: Offsets::new(size, weights),
            network: ranking.network.clone().map(|network| (network, MapLayout::new(size))),
            tiles,
            spots: places().map(|at| offsets::spot(size, at)).collect(),
            lines: CrossingLines::new(size),
            conflict: [weights.conflict, weights.conflict + weights.conflict_on_edge]
                .map(|points| (POINT * points) as i32),
            strides: [-(size.width() as isize), size.width() as isize, -1, 1],
            slides: places().map(|gap| Direction::ALL.map(|way| slide(gap, way))).collect(),
            ways: places()
                .map(|gap| Direction::ALL.map(|way| bit(gap, way)).iter().sum())
                .collect(),
        })
    }

    /// The puzzle's board, with its tiles renamed.
    pub fn start(&self, puzzle: &Puzzle) -> (Vec<Spot>, BoardSummary) {
        let (size, homes) = (puzzle.size(), puzzle.goal().places());
        let name = |&tile| match tile {
            GAP => NO_TILE,
            _ => offsets::spot(size, homes[usize::from(tile)]),
        };
        let mut cells: Vec<Spot> = puzzle.board().tiles().iter().map(name).collect();
        let distance =
            self.strays(&cells).map(|(tile, at)| offsets::steps_between(tile, at) as u16).sum();
        if let Some((_, layout)) = &self.network {
            let tiles: Vec<_> = cells.iter().copied().zip(self.spots.iter().copied()).collect();
            let maps = layout.draw(&tiles);
            cells.extend(maps.as_chunks().0.iter().map(|&pair| Spot::from_ne_bytes(pair)));
        }
        (cells, BoardSummary { score: 0, hash: 1, distance, gap: puzzle.board().gap() as u16 })
    }

    /// The tiles aimed at that are not at home, each with its place.
    pub fn strays(&self, cells: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
        let tiles = cells.iter().copied().zip(self.spots.iter().copied());
        tiles.filter(|&(tile, at)| tile != at && self.tiles[tile].is_aimed_at == 1)
    }

    /// What it costs on average to take the gap from each row to the next, and from each column.
    pub fn slopes(&self, size: Size, cells: &[Spot]) -> [Vec<i32>; 2] {
        // A border is crossed either way, and the two ways count for half each.
        let (mut down, mut across) = (vec![0; size.height() + 1], vec![0; size.width() + 1]);
        for (&tile, &at) in cells.iter().zip(&self.spots) {
            let (travel, (row, column)) =
                (self.offsets.travel[tile.wrapping_sub(at)], offsets::row_and_column(at));
            let cost = |way: Direction| self.tiles[tile].cost(travel[way as usize]);
            down[row] += cost(Direction::Up);
            down[row + 1] -= cost(Direction::Down);
            across[column] += cost(Direction::Left);
            across[column + 1] -= cost(Direction::Right);
        }
        [(down, size.width()), (across, size.height())].map(|(sums, length)| {
            sums[1..sums.len() - 1].iter().map(|sum| sum / (2 * length as i32)).collect()
        })
    }

    #[inline(always)]
    pub fn ways(&self, gap: u16) -> u8 {
        self.ways[usize::from(gap)]
    }

    #[inline(always)]
    fn slide(&self, gap: u16, way: Direction) -> &Slide {
        &self.slides[usize::from(gap)][way as usize]
    }

    /// Makes the move that leaves the gap at `end`. Reading from the copy would wait for it.
    #[inline(always)]
    pub fn move_in_copy(&self, cells: &[Spot], copy: &mut [Spot], end: u16, way: Direction) {
        let from = usize::from(end);
        let to = from.wrapping_add_signed(self.strides[way as usize]);
        (copy[to], copy[from]) = (cells[from], NO_TILE);
        if let Some((_, layout)) = &self.network {
            let maps = bytemuck::cast_slice_mut(&mut copy[self.spots.len()..]);
            layout.slide(maps, cells[from], self.spots[from], self.spots[to]);
        }
    }

    /// Makes the push that leaves the gap at `end`.
    #[inline(always)]
    pub fn push(&self, cells: &mut [Spot], end: u16, way: Direction, tiles: usize) {
        let (mut at, stride) = (usize::from(end), self.strides[way as usize]);
        let mut carried = NO_TILE;
        for _ in 0..tiles {
            carried = std::mem::replace(&mut cells[at], carried);
            at = at.wrapping_add_signed(stride);
        }
        cells[at] = carried;
    }

    /// The summary after a move, but for its [conflicts](Self::conflicts), and whether it has any
    /// to count.
    #[inline(always)]
    pub fn after(
        &self,
        before: BoardSummary,
        cells: &Cells,
        way: Direction,
    ) -> (BoardSummary, bool) {
        let slide = self.slide(before.gap, way);
        let tile = cells[usize::from(slide.from) % WINDOW];
        let traits = self.tiles[tile];
        let travel = self.offsets.travel[tile.wrapping_sub(slide.from_spot)][way as usize];
        let beside = |around: &[u16; 4], gap_side: Direction| -> i32 {
            let offset = |side: usize| cells[usize::from(around[side]) % WINDOW].wrapping_sub(tile);
            let cost = |side: usize| i32::from(self.offsets.beside[offset(side)][side]);
            let gap_side = gap_side as usize;
            cost(gap_side ^ 1) + cost(gap_side ^ 2) + cost(gap_side ^ 3)
        };
        let score = before.score
            + slide.gap_score
            + traits.cost(travel)
            + (beside(&slide.around[1], way.opposite()) - beside(&slide.around[0], way))
                * PARTS as i32;
        let nearer = travel.distance * traits.is_aimed_at;
        let summary = BoardSummary {
            score,
            hash: before.hash.wrapping_add(traits.key.wrapping_mul(slide.key)),
            distance: before.distance.wrapping_add_signed(nearer.into()),
            gap: slide.from,
        };
        (summary, travel.joins_line != 0)
    }

    pub fn has_network(&self) -> bool {
        self.network.is_some()
    }

    /// What the network adds for a move. `cells` go on to the board's maps.
    #[inline(always)]
    pub fn learned(&self, gap: u16, cells: &[Spot], way: Direction) -> i32 {
        let Some((network, layout)) = &self.network else { return 0 };
        let slide = self.slide(gap, way);
        let maps = bytemuck::cast_slice(&cells[self.spots.len()..]);
        let ends = [slide.from_spot, self.spots[usize::from(gap)]];
        network.change((layout, maps), cells[usize::from(slide.from)], ends, way)
    }

    /// What a tile adds to the score by entering or leaving its own line. It passes no other tile
    /// along its way, so only the line across that can change.
    #[inline(always)]
    pub fn conflicts(&self, gap: u16, cells: &Cells, way: Direction) -> i32 {
        let slide = self.slide(gap, way);
        let tile = cells[usize::from(slide.from) % WINDOW];
        let travel = self.offsets.travel[tile.wrapping_sub(slide.from_spot)][way as usize];
        let line = slide.lines[usize::from(travel.joins_line > 0)];
        let blockers = self.lines.blockers(cells, tile, line, way);
        i32::from(travel.joins_line)
            * i32::from(blockers)
            * self.conflict[usize::from(line.is_on_edge)]
    }
}

impl Traits {
    #[inline(always)]
    fn cost(self, travel: Travel) -> i32 {
        i32::from(travel.cost) * i32::from(self.urgency)
            + i32::from(travel.distance) * i32::from(self.haste)
    }
}

/// A number that looks random (SplitMix64's mixing).
fn scramble(index: usize) -> u32 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}
