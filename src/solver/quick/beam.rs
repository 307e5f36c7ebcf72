//! Breadth-first search that keeps only the most promising boards at each depth.

use super::{
    candidate::{Candidate, Parent},
    cut::Cutoff,
    headway::Headway,
    layer::{Layer, LayerScoring},
    mask::{self, BATCH},
    offsets::{self, POINT, Spot},
    ranking::Ranking,
    score::Scorer,
    trail::Trail,
    weights::Weights,
};
use crate::puzzle_core::{Direction, Metric, Puzzle, Size};

const MOST_BYTES: usize = 160 << 20;

/// A beam has stalled after this many layers without progress.
const PATIENCE: usize = 40;

/// It also gives up at this depth for each place, which bounds the trail.
const DEPTH_A_PLACE: usize = 24;

/// The gap's target is chosen afresh after this many layers.
const LAYERS_A_PULL: usize = 4;

/// And the slopes of the board are measured afresh after this many.
const LAYERS_A_SURVEY: usize = 32;

/// A beam that narrows toward its end keeps at least this many boards.
const NARROWEST: usize = 64;

/// The greatest width that fits in [`MOST_BYTES`].
fn widest(size: Size, ranking: &Ranking, to_beat: usize) -> usize {
    let longest = longest_step(size, ranking.metric);
    let in_layer = Layer::bytes_a_board(ranking.cells_a_board(size), longest.max(3));
    let depth = to_beat.min(DEPTH_A_PLACE * size.places());
    let in_trail = depth * Trail::new(longest).bits_a_board() / 8;
    MOST_BYTES / with_slack(2 * in_layer + in_trail)
}

/// The most tiles that can move for a cost of one.
pub fn longest_step(size: Size, metric: Metric) -> usize {
    match metric {
        Metric::Tiles => 1,
        Metric::Pushes => size.width().max(size.height()) - 1,
    }
}

/// The cut is an estimate, so a layer has room for a few more boards than the width.
fn with_slack(count: usize) -> usize {
    count + count / 4
}

pub struct Beam {
    metric: Metric,
    weights: Weights,
    scorer: Box<Scorer>,
    size: Size,
    goal_gap: Spot,
    width: usize,
    /// Only arriving in fewer steps than this is of use.
    to_beat: usize,
    /// The candidates of `old` are being built into `new`, and those before `cursor` are done.
    old: Layer,
    new: Layer,
    cursor: usize,
    trail: Trail,
    /// Hashes of recent boards. Twins have most of their moves in common, so they are built close
    /// together and a table that fits the processor's cache catches them.
    seen: Vec<u32>,
    cut: Cutoff,
    was_cut: bool,
    progress: Headway,
    /// Below this distance few boards are worth keeping, and the beam narrows.
    ending: usize,
}

impl Beam {
    /// For a puzzle that has yet to reach the ranking's aim. It is narrower than `width` if that
    /// would not fit.
    pub fn new(puzzle: &Puzzle, ranking: &Ranking, width: usize, to_beat: usize) -> Self {
        let (size, &Ranking { metric, weights, .. }) = (puzzle.size(), ranking);
        let width = width.min(widest(size, ranking, to_beat));
        let scorer = Scorer::new(puzzle, ranking);
        let longest = longest_step(size, metric);
        let (cells, summary) = scorer.start(puzzle);
        let start = Parent { summary, ways: scorer.ways(summary.gap) };
        let layer = || Layer::with_room(cells.len(), with_slack(width), longest.max(3));
        let mut beam = Self {
            metric,
            weights,
            scorer,
            size,
            goal_gap: offsets::spot(size, puzzle.goal().gap()),
            width,
            to_beat,
            old: layer(),
            new: layer(),
            cursor: 0,
            trail: Trail::new(longest),
            seen: vec![0; (8 * width).next_power_of_two().clamp(1 << 12, 1 << 16)],
            cut: Cutoff::new(size, weights),
            was_cut: false,
            progress: Headway::NONE,
            ending: (weights.ending * f32::from(summary.distance)) as usize + 1,
        };
        beam.new.add(&cells);
        beam.score(&[start]);
        beam
    }

    /// Returns the positions searched and, once the beam has ended, the moves to its best board.
    pub fn step(&mut self, work: u64) -> (u64, Option<Vec<Direction>>) {
        let mut positions = 0;
        while positions < work {
            if self.cursor == self.old.candidates.len() && !self.begin_layer() {
                return (positions, Some(self.moves_to_record()));
            }
            positions += self.build_batch();
        }
        (positions, None)
    }

    /// Whether it left out any board for want of room or patience.
    pub fn was_cut(&self) -> bool {
        self.was_cut
    }

    /// How many steps it has taken, with the one that it is making.
    pub fn depth(&self) -> usize {
        self.trail.depth()
    }

    /// For training on single moves: the rank and the cells of each board that is kept at this depth.
    pub fn contenders(&self) -> impl Iterator<Item = (i32, Vec<Spot>)> {
        let kept = self.old.candidates.iter().filter(|one| self.cut.is_made_by(&one.summary));
        kept.map(|&Candidate { summary, choice }| {
            let (board, push) = self.trail.parts(choice);
            let (before, mut cells) = (self.old.board(board), self.old.board(board).to_vec());
            self.scorer.move_in_copy(before, &mut cells, summary.gap, push.direction);
            (self.cut.rank(&summary), cells)
        })
    }

    /// Takes stock of the layer just built, and says whether there is to be another.
    fn begin_layer(&mut self) -> bool {
        let Some(leader) = self.new.leader else { return false };
        let (depth, weights) = (self.trail.depth(), self.weights);
        let cells = self.new.board(self.trail.parts(leader.choice).0);
        if depth.is_multiple_of(LAYERS_A_SURVEY) {
            self.cut.level(&self.scorer.slopes(self.size, cells));
        }
        self.progress.note(leader, depth, &self.cut);
        let Headway { idle, wait, .. } = self.progress;
        let distance = usize::from(leader.summary.distance);
        if distance == 0 {
            return false;
        }
        if idle > PATIENCE || depth >= DEPTH_A_PLACE * self.size.places() {
            self.was_cut = true;
            return false;
        }
        if depth.is_multiple_of(LAYERS_A_PULL) {
            let pull = weights.pull + weights.pull_when_idle * idle as f32 / 10.0;
            self.cut.pull_toward(self.next_stray(leader, cells), pull.max(0.0));
        }
        let narrowed = self.width / 8 + self.width * distance.min(self.ending) / self.ending;
        let width = narrowed.max(NARROWEST).min(self.width);
        let pressure = weights.pressure + weights.pressure_when_waiting * wait / 100.0;
        self.cut.set(&self.new.candidates, width, pressure);
        self.was_cut |= self.new.candidates.len() > width;

        std::mem::swap(&mut self.old, &mut self.new);
        self.new.clear();
        self.cursor = 0;
        self.trail.begin_layer(self.old.boards);
        true
    }

    /// The place of the tile that the gap should see to next.
    fn next_stray(&self, leader: Candidate, cells: &[Spot]) -> Spot {
        let gap = offsets::spot(self.size, leader.summary.gap.into());
        let steps = |one, other| offsets::steps_between(one, other) as f32;
        let effort = |&(tile, at): &(Spot, Spot)| {
            let need = self.weights.stray_far * steps(tile, at)
                + self.weights.stray_remote * steps(tile, self.goal_gap);
            (POINT * (steps(at, gap) - need)) as i32
        };
        self.scorer.strays(cells).min_by_key(effort).map_or(gap, |(_, at)| at)
    }

    /// Builds those of the next few candidates that make the cut. Returns the positions scored.
    fn build_batch(&mut self) -> u64 {
        let batch = &self.old.candidates[self.cursor..];
        let batch = &batch[..batch.len().min(BATCH)];
        self.cursor += batch.len();
        let made_cut = mask::of(batch.iter().map(|one| self.cut.is_made_by(&one.summary)));
        let unused_bits = u32::BITS - self.seen.len().ilog2();
        let mut fresh = 0;
        for index in mask::ones(made_cut) {
            let hash = batch[index].summary.hash;
            let before = std::mem::replace(&mut self.seen[(hash >> unused_bits) as usize], hash);
            fresh |= u64::from(before != hash) << index;
        }
        let (mut parents, mut count) = ([Parent::default(); BATCH], 0);
        // By the last way: no step undoes it, and no push goes on along the same line.
        let barred = match self.metric {
            Metric::Tiles => [0b0010, 0b0001, 0b1000, 0b0100],
            Metric::Pushes => [0b0011, 0b0011, 0b1100, 0b1100],
        };
        for index in mask::ones(fresh).take(with_slack(self.width) - self.new.boards) {
            let Candidate { summary, choice } = batch[index];
            let (board, push) = self.trail.parts(choice);
            let before = self.old.board(board);
            let cells = self.new.add(before);
            match self.metric {
                Metric::Tiles => {
                    self.scorer.move_in_copy(before, cells, summary.gap, push.direction)
                }
                Metric::Pushes => self.scorer.push(cells, summary.gap, push.direction, push.tiles),
            }
            self.trail.keep(choice);
            let ways = self.scorer.ways(summary.gap) & !barred[push.direction as usize];
            parents[count] = Parent { summary, ways };
            count += 1;
        }
        self.score(&parents[..count])
    }

    fn score(&mut self, parents: &[Parent]) -> u64 {
        let longest = longest_step(self.size, self.metric);
        let steps_left = self.to_beat.saturating_sub(self.trail.depth() + 1);
        let reach = steps_left.saturating_mul(longest).saturating_sub(longest - 1);
        let context = LayerScoring { scorer: &self.scorer, trail: &self.trail, reach };
        match self.metric {
            Metric::Tiles => self.new.score_moves(parents, &context),
            Metric::Pushes => self.new.score_pushes(parents, &context),
        }
    }

    fn moves_to_record(&self) -> Vec<Direction> {
        self.progress
            .record
            .map_or_else(Vec::new, |(record, depth)| self.trail.moves_to(depth, record.choice))
    }
}
