//! Which way each number should go to make winners likelier, if a board wins with odds that fall
//! exponentially with its rank.

use bytemuck::{cast, cast_slice};
use tilework::{
    Place, Puzzle, Size,
    solver::quick::{
        learned::{
            bearings::{BEARINGS, Bearing, MAPS, MapLayout},
            network::{CORNERS, Network, THRESHOLD, UNITS},
        },
        offsets::{self, NO_TILE, POINT, Spot},
        ranking::Ranking,
        weights::Weights,
    },
};

use crate::{
    lesson::Lesson,
    model::{RATES, WEIGHTS},
};

/// How many points of rank divide the odds by e. It only sets the scale of the scores.
const TEMPERATURE: f32 = 10.0;

/// Of the loss, for a point more of each number.
pub struct Gradient {
    pub comparisons: usize,
    pub weights: [f32; WEIGHTS],
    /// By map and bearing.
    pub costs: Vec<f32>,
    /// By those, and by corner.
    pub inputs: Vec<[[f32; UNITS]; CORNERS]>,
}

impl Default for Gradient {
    fn default() -> Self {
        Self {
            comparisons: 0,
            weights: [0.0; WEIGHTS],
            costs: vec![0.0; MAPS * BEARINGS],
            inputs: vec![[[0.0; UNITS]; CORNERS]; MAPS * BEARINGS],
        }
    }
}

impl Gradient {
    pub fn add(&mut self, lesson: &Lesson, ranking: &Ranking) {
        let network = ranking.network.as_ref().expect("training ranks with a network");
        let size = lesson.puzzle.size();
        let (layout, mut tally) = (MapLayout::new(size), Tally::new(&lesson.puzzle));
        for ((rank, winner), rivals) in &lesson.comparisons {
            let odds = |other: i32| ((rank - other) as f32 / POINT / TEMPERATURE).min(30.0).exp();
            let all = 1.0 + rivals.iter().map(|&(other, _)| odds(other)).sum::<f32>();
            for (other, rival) in rivals {
                let share = odds(*other) / all / TEMPERATURE;
                let boards = [winner, rival].map(|cells| cells.split_at(size.places()));
                tally.add(boards.map(|(tiles, _)| tiles), share);
                self.add_maps(network, &layout, boards.map(|(_, maps)| cast_slice(maps)), share);
            }
        }
        self.comparisons += lesson.comparisons.len();
        for (index, rate) in cast::<_, [f32; WEIGHTS]>(RATES).into_iter().enumerate() {
            let score = |nudge: f32| {
                let mut nudged: [f32; WEIGHTS] = cast(ranking.weights);
                nudged[index] += nudge;
                tally.score(&cast(nudged))
            };
            if rate > 0.0 {
                self.weights[index] += (score(rate) - score(-rate)) / (2.0 * rate);
            }
        }
    }

    /// Most squares are the same on both boards, and cancel out.
    fn add_maps(
        &mut self,
        network: &Network,
        layout: &MapLayout,
        boards: [&[Bearing]; 2],
        share: f32,
    ) {
        let offsets = [0, 1, layout.stride, layout.stride + 1];
        let differs = |at: usize| boards[0][at] != boards[1][at];
        for at in (0..MAPS * layout.length).filter(|&at| differs(at)) {
            let (map, shares) = (at / layout.length, boards.iter().zip([share, -share]));
            let entry = |bearing: Bearing| map * BEARINGS + usize::from(bearing);
            for (maps, share) in shares.clone() {
                self.costs[entry(maps[at])] += share;
            }
            for corner in 0..CORNERS {
                // A square is counted at the first of its corners that differs.
                let square = offsets.map(|offset| at - offsets[corner] + offset);
                if square[..corner].iter().any(|&earlier| differs(earlier)) {
                    continue;
                }
                for (maps, share) in shares.clone() {
                    let corners = square.map(|at| maps[at]);
                    let slopes = slopes(cast(network.sums(map, corners)), share);
                    for (corner, bearing) in corners.into_iter().enumerate() {
                        let inputs = &mut self.inputs[entry(bearing)][corner];
                        inputs.iter_mut().zip(slopes).for_each(|(input, slope)| *input += slope);
                    }
                }
            }
        }
    }
}

/// Only a unit between its threshold and its top feels a change.
fn slopes(sums: [u8; UNITS], share: f32) -> [f32; UNITS] {
    let mut slopes = [share; UNITS];
    slopes[UNITS / 2..].fill(-share);
    for (slope, sum) in slopes.iter_mut().zip(sums) {
        *slope *= f32::from(u8::from((THRESHOLD + 1..u8::MAX).contains(&sum)));
    }
    slopes
}

/// How much more winners have than their rivals of each thing that the weights put a price on.
struct Tally {
    size: Size,
    goal_gap: Place,
    /// By home, and by the rows and columns from it, as a place.
    tiles: Vec<f32>,
    /// By how far ahead of a tile its neighbour belongs, from -20, and how far aside.
    neighbours: [[f32; Size::MAX_SIDE]; 2 * Size::MAX_SIDE],
    /// In all, and on an edge.
    conflicts: [f32; 2],
    gap: Vec<f32>,
}

impl Tally {
    fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        Self {
            size,
            goal_gap: puzzle.goal().gap(),
            tiles: vec![0.0; size.places().pow(2)],
            neighbours: [[0.0; _]; _],
            conflicts: [0.0; 2],
            gap: vec![0.0; size.places()],
        }
    }

    fn add(&mut self, [winner, rival]: [&[Spot]; 2], share: f32) {
        for at in (0..winner.len()).filter(|&at| winner[at] != rival[at]) {
            // A pair of places that both differ is met twice.
            let part = |other: Place| if winner[other] == rival[other] { 1.0 } else { 0.5 };
            self.add_tile(winner, at, share, part);
            self.add_tile(rival, at, -share, part);
        }
    }

    fn add_tile(&mut self, cells: &[Spot], at: Place, share: f32, part: impl Fn(Place) -> f32) {
        if cells[at] == NO_TILE {
            return self.gap[at] += share;
        }
        let size = self.size;
        let pair = |spot| <[usize; 2]>::from(offsets::row_and_column(spot));
        let (home, here) = (pair(cells[at]), [size.row(at), size.column(at)]);
        let way = size.place(home[0].abs_diff(here[0]), home[1].abs_diff(here[1]));
        self.tiles[size.place(home[0], home[1]) * size.places() + way] += share;
        let (lengths, strides) = ([size.height(), size.width()], [size.width(), 1]);
        for (along, aside) in [(0, 1), (1, 0)] {
            let is_in_line = home[aside] == here[aside];
            let reach = if is_in_line { Size::MAX_SIDE } else { 1 };
            let last = (here[along] + reach).min(lengths[along] - 1);
            for step in here[along].saturating_sub(reach)..=last {
                let other = at + step * strides[along] - here[along] * strides[along];
                if other == at || cells[other] == NO_TILE {
                    continue;
                }
                let (theirs, share) = (pair(cells[other]), share * part(other));
                let side = if other > at { 1 } else { -1 };
                let ahead = side * (theirs[along] as isize - home[along] as isize);
                let apart = theirs[aside].abs_diff(home[aside]);
                if step.abs_diff(here[along]) == 1 {
                    self.neighbours[Size::MAX_SIDE.wrapping_add_signed(ahead)][apart] += share;
                }
                if is_in_line && apart == 0 && ahead < 0 {
                    let is_on_edge = here[aside] == 0 || here[aside] == lengths[aside] - 1;
                    self.conflicts[0] += share;
                    self.conflicts[1] += if is_on_edge { share } else { 0.0 };
                }
            }
        }
    }

    fn score(&self, weights: &Weights) -> f32 {
        let (size, places) = (self.size, 0..self.size.places());
        let ways = places.clone().map(|way| (size.row(way) as i32, size.column(way) as i32));
        let costs: Vec<_> = ways
            .map(|(rows, columns)| (weights.travel(rows, columns), (rows + columns) as f32))
            .collect();
        let mut score =
            self.conflicts[0] * weights.conflict + self.conflicts[1] * weights.conflict_on_edge;
        for (home, shares) in places.zip(self.tiles.chunks(size.places())) {
            let urgency = weights.urgency(size, home, self.goal_gap);
            let haste = weights.haste(size, home, self.goal_gap);
            let priced = |(share, (travel, steps)): (&f32, &(f32, f32))| {
                share * (urgency * travel + haste * steps)
            };
            score += shares.iter().zip(&costs).map(priced).sum::<f32>();
            score += self.gap[home] * weights.gap(size, home, self.goal_gap);
        }
        for (ahead, shares) in (-(Size::MAX_SIDE as i32)..).zip(&self.neighbours) {
            for (aside, share) in (0..).zip(shares).filter(|&(_, &share)| share != 0.0) {
                score += share * weights.neighbours(ahead, aside);
            }
        }
        score
    }
}
