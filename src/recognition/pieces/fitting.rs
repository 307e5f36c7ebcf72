//! Puts pieces together by how well their edges continue, as in a jigsaw without its box.

use std::array;

use super::{
    cut::{Cut, EDGE_POINTS, Side, difference},
    gap_cost, gap_home_cost,
};
use crate::{
    puzzle_core::{Place, Size},
    recognition::{
        Corners, Kind, Recognition,
        geometry::{mean, median},
        image::Colour,
        outcome::Placing,
    },
};

const BEAM: usize = 1200;
const GAPS_TRIED: usize = 3;
/// What counts a point of fit against the costs of the gap and of its home.
const WEIGHT: f32 = 4.0;
/// Arrangements within this of the best put their pieces in doubt.
const SURE_MARGIN: f32 = 2.0;
const LEAST_LEAD: f32 = -0.15;
const SURE_LEAD: f32 = 0.12;
const BUSY_GAP: f32 = 0.5;
/// The variety of a plain piece, after compression.
const PLAIN: f32 = 1.5;

/// The piece in each home so far.
#[derive(Clone, Copy)]
struct Layout {
    score: f32,
    pieces: [u8; 25],
    used: u32,
    gap: Place,
}

/// How well each piece fits to the right of each other, and how well below it.
struct Fits {
    size: Size,
    mismatches: [Vec<Vec<f32>>; 2],
    ways: [Vec<Vec<f32>>; 2],
}

pub struct Fitting {
    fits: Fits,
    /// The best first.
    layouts: Vec<Layout>,
    is_gap_plain: bool,
}

/// A true neighbour goes on in the colours that each edge was heading for, give or take how fast
/// they were changing there.
fn mismatch(one: &[[Colour; EDGE_POINTS]; 2], other: &[[Colour; EDGE_POINTS]; 2]) -> f32 {
    mean((0..EDGE_POINTS).map(|at| {
        let ahead = |edge: &[[Colour; EDGE_POINTS]; 2]| -> Colour {
            array::from_fn(|it| edge[0][at][it] + 0.35 * (edge[0][at][it] - edge[1][at][it]))
        };
        let change = |edge: &[[Colour; EDGE_POINTS]; 2]| difference(&edge[0][at], &edge[1][at]);
        let (one_ahead, other_ahead) = (ahead(one), ahead(other));
        // Light and shade change quickly, and hue seldom does.
        let shade = mean((0..3).map(|it| one_ahead[it] - other_ahead[it]));
        let hue = difference(&one_ahead.map(|it| it - shade), &other_ahead);
        let busy = change(one) + change(other);
        (shade.abs() / (1.0 + 0.3 * busy)).ln_1p() + (hue / (0.7 + 0.08 * busy)).ln_1p()
    }))
}

impl Fits {
    fn of(cut: &Cut) -> Self {
        let places = 0..cut.size.places();
        let mismatches = [[Side::Right, Side::Left], [Side::Bottom, Side::Top]].map(|sides| {
            let edge = |side, piece| [0, 2].map(|depth| cut.edge(piece, side, depth));
            let [near, far]: [Vec<_>; 2] =
                sides.map(|side| places.clone().map(|it| edge(side, it)).collect());
            near.iter().map(|one| far.iter().map(|other| mismatch(one, other)).collect()).collect()
        });
        let way = |costs: &Vec<Vec<f32>>| {
            // An edge fits in so far as it beats the runners-up of both pieces.
            let runner_up = |costs: Vec<f32>| {
                let middle = median(costs.iter().copied());
                mean(costs.into_iter().filter(|&it| it <= middle))
            };
            let others = |piece: Place| places.clone().filter(move |&it| it != piece);
            let afters: Vec<f32> = places
                .clone()
                .map(|a| runner_up(others(a).map(|b| costs[a][b]).collect()))
                .collect();
            let befores: Vec<f32> = places
                .clone()
                .map(|b| runner_up(others(b).map(|a| costs[a][b]).collect()))
                .collect();
            let fit = |a: Place, b: Place| WEIGHT * ((afters[a] + befores[b]) / 2.0 - costs[a][b]);
            places.clone().map(|a| places.clone().map(|b| fit(a, b)).collect()).collect()
        };
        Self { size: cut.size, ways: mismatches.each_ref().map(way), mismatches }
    }

    /// The pairs that a piece would make in a home with those to the left and above, and which way.
    fn seams(
        &self,
        layout: Layout,
        home: Place,
        piece: Place,
    ) -> impl Iterator<Item = (usize, [Place; 2])> + use<> {
        let size = self.size;
        let before = [(size.column(home) > 0, 1), (size.row(home) > 0, size.width())];
        let pair = |(exists, back): (bool, usize)| {
            let other = exists.then(|| usize::from(layout.pieces[home - back]))?;
            (piece != layout.gap && other != layout.gap).then_some([other, piece])
        };
        before.map(pair).into_iter().enumerate().filter_map(|(way, pair)| Some((way, pair?)))
    }

    fn at(&self, layout: &Layout, home: Place, piece: Place) -> f32 {
        self.seams(*layout, home, piece).map(|(way, [one, other])| self.ways[way][one][other]).sum()
    }

    fn total(&self, layout: &Layout) -> f32 {
        (0..self.size.places()).map(|home| self.at(layout, home, layout.pieces[home].into())).sum()
    }

    /// Fills the homes in reading order, keeping the best beginnings at each.
    fn best_layouts(&self, start: Layout) -> Vec<Layout> {
        let places = 0..self.size.places();
        places.clone().fold(vec![start], |beam, home| {
            let mut longer = Vec::new();
            for (index, layout) in beam.iter().enumerate() {
                for piece in places.clone().filter(|piece| layout.used >> piece & 1 == 0) {
                    let cost =
                        if piece == layout.gap { gap_home_cost(self.size, home) } else { 0.0 };
                    longer.push((layout.score + self.at(layout, home, piece) - cost, index, piece));
                }
            }
            if longer.len() > BEAM {
                longer.select_nth_unstable_by(BEAM, |a, b| b.0.total_cmp(&a.0));
                longer.truncate(BEAM);
            }
            let placed = |(score, index, piece): (f32, usize, Place)| {
                let mut layout =
                    Layout { score, used: beam[index].used | 1 << piece, ..beam[index] };
                layout.pieces[home] = piece as u8;
                layout
            };
            longer.into_iter().map(placed).collect()
        })
    }
}

impl Fitting {
    pub fn of(cut: &Cut) -> Self {
        let fits = Fits::of(cut);
        let start =
            |gap| Layout { score: -2.0 * gap_cost(cut, gap), pieces: [0; 25], used: 0, gap };
        let mut starts: Vec<Layout> = (0..cut.size.places()).map(start).collect();
        starts.sort_by(|a, b| b.score.total_cmp(&a.score));
        let tried = starts.into_iter().take(GAPS_TRIED);
        let mut layouts: Vec<Layout> = tried.flat_map(|start| fits.best_layouts(start)).collect();
        layouts.sort_by(|a, b| b.score.total_cmp(&a.score));
        Self { fits, is_gap_plain: cut.variety(layouts[0].gap) < PLAIN, layouts }
    }

    /// How much better neighbours match in the best arrangement than either does with any other piece.
    /// Keys and numbered tiles all match alike, and a gallery's photos by chance, so they have no lead.
    pub fn lead(&self) -> f32 {
        let (best, size) = (self.layouts[0], self.fits.size);
        let lead = |(way, [one, other]): (usize, [Place; 2])| {
            let costs = &self.fits.mismatches[way];
            let rivals = (0..size.places()).filter(|it| ![one, other, best.gap].contains(it));
            let rival = rivals.map(|it| costs[one][it].min(costs[it][other]));
            rival.fold(f32::MAX, f32::min) - costs[one][other]
        };
        let seams = |home| self.fits.seams(best, home, best.pieces[home].into());
        // With few rivals, a lead comes by chance.
        mean((0..size.places()).flat_map(seams).map(lead)) * (1.0 - 4.0 / size.places() as f32)
    }

    /// A gap that is not plain asks for more proof that this is a puzzle.
    fn proof(&self) -> f32 {
        self.lead() - if self.is_gap_plain { 0.0 } else { BUSY_GAP }
    }

    pub fn is_one_picture(&self) -> bool {
        self.proof() > LEAST_LEAD
    }

    pub fn recognition(&self, corners: Corners) -> Recognition {
        let (best, size) = (self.layouts[0], self.fits.size);
        let mut homes = vec![0; size.places()];
        (0..size.places()).for_each(|home| homes[usize::from(best.pieces[home])] = home);
        let mut placing =
            Placing { size, homes: homes.clone(), gap: best.gap, doubtful: Vec::new() };
        // Games deal boards that can be solved, so one that cannot needs more evidence.
        let margin = if placing.puzzle().is_solvable() { SURE_MARGIN } else { 4.0 * SURE_MARGIN };
        let close = || self.layouts.iter().take_while(|it| it.score > best.score - margin);
        let is_doubtful = |&piece: &Place| {
            close().any(|it| {
                usize::from(it.pieces[homes[piece]]) != piece
                    || (it.gap == piece) != (best.gap == piece)
            })
        };
        placing.doubtful = (0..size.places()).filter(is_doubtful).collect();
        let exchange = |one: Place, other: Place| {
            let mut exchanged = best;
            exchanged.pieces.swap(homes[one], homes[other]);
            -self.fits.total(&exchanged)
        };
        let mut read = placing.recognition(Kind::Fitted, corners, exchange);
        read.is_sure &= self.proof() > SURE_LEAD && size.places() > 8;
        read
    }
}
