//! The numbers under training, and the whole numbers that they round to.

use std::{collections::HashMap, sync::Arc};

use bytemuck::{Zeroable, cast};
use tilework::{
    Metric, Size, Stream,
    solver::quick::{
        learned::{
            TrainedScore,
            bearings::{self, BEARINGS, Bearing, MAPS, Turn},
            network::{CORNERS, FILTERS, GRAIN, Network, Parameters, THRESHOLD},
        },
        offsets::POINT,
        ranking::Ranking,
        tuned,
        weights::{Aim, Weights},
    },
};

use crate::gradient::Gradient;

pub const WEIGHTS: usize = size_of::<Weights>() / size_of::<f32>();

pub const NONE: Weights = bytemuck::must_cast([0.0_f32; WEIGHTS]);

/// How fast each weight learns, beside the network. The others are left to evolution.
pub const RATES: Weights = Weights {
    zigzag: 0.02,
    away: 0.5,
    bent: 0.5,
    edge: 0.01,
    haste: 0.5,
    haste_edge: 0.3,
    haste_corner: 0.5,
    turn: 0.2,
    turn_back: 0.1,
    crossing: 0.03,
    strangers: 0.1,
    head_on: 0.5,
    conflict: 1.0,
    conflict_on_edge: 1.0,
    gap_away: 0.2,
    gap_inside: 0.3,
    gap_outward: 0.02,
    ..NONE
};

/// A bearing's numbers are sums of parts that it shares with others, so that a rare one learns from
/// those like it.
const PARTS: usize = 6;

/// The hand-made weights, and a network whose two halves cancel out.
pub fn untrained(stream: &mut Stream) -> TrainedScore {
    let mut parameters = Parameters::zeroed();
    for map in &mut parameters.filters {
        let mut starts = HashMap::new();
        for (bearing, corners) in map.iter_mut().enumerate() {
            for (corner, filters) in corners.iter_mut().enumerate() {
                for filter in 0..FILTERS / 2 {
                    let start = |part| {
                        *starts.entry((part, corner, filter)).or_insert_with(|| stream.below(3))
                    };
                    let sum: usize = parts_of(bearing as Bearing).map(start).iter().sum();
                    let byte = THRESHOLD / CORNERS as u8 + sum as u8 - PARTS as u8;
                    (filters[filter], filters[filter + FILTERS / 2]) = (byte, byte);
                }
            }
        }
    }
    let by_hand = *tuned::weights(Aim::Everything, Size::of::<8, 8>(), Metric::Tiles);
    TrainedScore { weights: Weights { crowding: 3.5, far: 0.3, ..by_hand }, parameters }
}

/// Where evolution starts, for a beam that has only the top row to finish.
pub fn for_top_row(for_whole: Weights) -> Weights {
    Weights {
        next_row: 0.66,
        stray_far: 1.2,
        stray_remote: 0.1,
        pressure: 3.0,
        pressure_when_waiting: 1.0,
        ending: 0.0,
        ..for_whole
    }
}

/// Numbers that each bearing shares with others: by one line's bearing, by its steps alone, and by
/// both lines' steps, roughly and more finely.
fn parts_of(bearing: Bearing) -> [usize; PARTS] {
    let Some([down, across]) = bearings::parts(bearing) else {
        return std::array::from_fn(|part| part * BEARINGS + usize::from(bearing));
    };
    let line = |part: i8| (part + 7) as usize;
    let steps = |part: i8, most: i8| line(part.signum() * (part.abs() / 2).min(most));
    let both = |most| steps(down, most) * 15 + steps(across, most);
    let shared = [line(down), line(across), steps(down, 2), steps(across, 2), both(1), both(2)];
    std::array::from_fn(|part| part * BEARINGS + shared[part])
}

/// A change in a number, as Adam (Kingma and Ba) makes it.
#[derive(Clone, Copy, Default)]
struct Change {
    points: f32,
    gradient: f32,
    mean: f32,
    mean_square: f32,
}

impl Change {
    fn step(&mut self, rate: f32, steps: i32) {
        let gradient = std::mem::take(&mut self.gradient);
        self.mean += 0.2 * (gradient - self.mean);
        self.mean_square += 0.005 * (gradient * gradient - self.mean_square);
        let spread = (self.mean_square / (1.0 - 0.995_f32.powi(steps))).sqrt();
        self.points -= rate * self.mean / (spread + 0.03);
    }
}

pub struct Model {
    start: TrainedScore,
    steps: i32,
    weights: [Change; WEIGHTS],
    /// By map, and by the first of the bearings that are turns of one another.
    costs: Vec<Change>,
    /// By map and part.
    filters: Vec<[[Change; FILTERS]; CORNERS]>,
}

fn bearings() -> impl Iterator<Item = (usize, Bearing)> {
    (0..MAPS).flat_map(|map| (0..=Bearing::MAX).map(move |bearing| (map, bearing)))
}

fn turns() -> impl Iterator<Item = Turn> {
    (0..Turn::COUNT).map(Turn)
}

fn cost_of(map: usize, bearing: Bearing) -> usize {
    let first = turns().map(|turn| turn.of_bearing(bearing)).fold(bearing, Bearing::min);
    map * BEARINGS + usize::from(first)
}

fn filters_of(map: usize, bearing: Bearing) -> [usize; PARTS] {
    parts_of(bearing).map(|part| map * PARTS * BEARINGS + part)
}

impl Model {
    pub fn new(start: TrainedScore) -> Self {
        Self {
            start,
            steps: 0,
            weights: [Change::default(); WEIGHTS],
            costs: vec![Change::default(); MAPS * BEARINGS],
            filters: vec![Default::default(); MAPS * PARTS * BEARINGS],
        }
    }

    pub fn step(&mut self, gradient: &Gradient, rate: f32) {
        let mut by_filter = vec![[[0.0; FILTERS]; CORNERS]; MAPS * BEARINGS];
        for (index, (map, bearing)) in bearings().enumerate() {
            self.costs[cost_of(map, bearing)].gradient += gradient.costs[index];
            for turn in turns() {
                let turned = &mut by_filter[map * BEARINGS + usize::from(turn.of_bearing(bearing))];
                for (corner, units) in gradient.inputs[index].iter().enumerate() {
                    for (filter, sum) in turned[turn.of_corner(corner)].iter_mut().enumerate() {
                        *sum += units[filter * Turn::COUNT + turn.0];
                    }
                }
            }
        }
        for ((map, bearing), sums) in bearings().zip(by_filter) {
            for part in filters_of(map, bearing) {
                let changes = self.filters[part].as_flattened_mut().iter_mut();
                changes.zip(sums.as_flattened()).for_each(|(change, sum)| change.gradient += sum);
            }
        }
        self.steps += 1;
        let rates: [f32; WEIGHTS] = cast(RATES);
        for (index, change) in self.weights.iter_mut().enumerate() {
            change.gradient = gradient.weights[index];
            change.step(2.0 * rate * rates[index], self.steps);
        }
        self.costs.iter_mut().for_each(|change| change.step(2.0 * rate, self.steps));
        let filters = self.filters.as_flattened_mut().as_flattened_mut().iter_mut();
        let in_use = filters.filter(|change| change.gradient != 0.0);
        in_use.for_each(|change| change.step(rate, self.steps));
    }

    pub fn trained(&self) -> TrainedScore {
        let TrainedScore { weights, mut parameters } = self.start;
        let grains = |points: f32| (points * POINT / GRAIN as f32).round();
        for (map, bearing) in bearings() {
            let cost = grains(self.costs[cost_of(map, bearing)].points);
            parameters.costs[map][usize::from(bearing)] += cost as i16;
            let parts = filters_of(map, bearing).map(|part| self.filters[part].as_flattened());
            let bytes = parameters.filters[map][usize::from(bearing)].as_flattened_mut();
            for (index, byte) in bytes.iter_mut().enumerate() {
                let points = parts.iter().map(|part| part[index].points).sum();
                *byte = (f32::from(*byte) + grains(points)) as u8;
            }
        }
        let mut weights: [f32; WEIGHTS] = cast(weights);
        weights.iter_mut().zip(&self.weights).for_each(|(weight, change)| *weight += change.points);
        TrainedScore { weights: cast(weights), parameters }
    }

    pub fn ranking(&self) -> Ranking {
        let TrainedScore { weights, parameters } = self.trained();
        let network = Some(Arc::new(Network::new(&parameters)));
        Ranking { aim: Aim::Everything, metric: Metric::Tiles, weights, network }
    }
}
