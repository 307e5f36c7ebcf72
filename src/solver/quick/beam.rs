//! Breadth-first search that keeps only the most promising boards at each depth.

use super::{
    score::{Cell, POINT, Scorer, Summary},
    trail::{Choice, Trail},
    weights::Aim,
};
use crate::puzzle_core::{Direction, Metric, Place, Puzzle, Size};

const MOST_BYTES: usize = 160 << 20;

/// A beam has stalled after this many layers without a new best score.
const PATIENCE: usize = 40;

/// It also gives up at this depth for each place, which bounds the trail.
const DEPTH_A_PLACE: usize = 16;

/// The points for each step between the gap and the top row's nearest stray tile, and how many
/// more for each layer without a new best score.
const PULL: f32 = 2.3;
const PULL_WHEN_IDLE: f32 = 0.13;

/// How many candidates are ranked to estimate the cut for them all.
const SAMPLE: usize = 512;

/// The greatest width that fits in [`MOST_BYTES`].
pub fn widest(size: Size, metric: Metric) -> usize {
    let longest = longest_step(size, metric);
    let in_layer = size.places() * size_of::<Cell>() + longest.max(3) * size_of::<Candidate>();
    let in_trail = DEPTH_A_PLACE * size.places() * Trail::new(longest).bits_a_board() / 8;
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
    count + count / 8
}

/// A board that is scored, but is only built if it makes the cut.
#[derive(Clone, Copy)]
struct Candidate {
    summary: Summary,
    choice: Choice,
}

/// The boards at one depth, and where they can go.
struct Layer {
    cells: Vec<Cell>,
    boards: usize,
    candidates: Vec<Candidate>,
    /// The candidate with the best score, among those that have arrived if any has.
    leader: Option<Candidate>,
}

pub struct Beam {
    aim: Aim,
    metric: Metric,
    scorer: Scorer,
    size: Size,
    width: usize,
    /// Only arriving in fewer moves than this is of use.
    to_beat: usize,
    /// The candidates of `old` are being built into `new`, and those before `cursor` are done.
    old: Layer,
    new: Layer,
    cursor: usize,
    trail: Trail,
    /// Hashes of recent boards. Twins have most of their moves in common, so they are built close
    /// together and a table that fits the processor's cache catches them.
    seen: Vec<u32>,
    /// Added to a score, by the gap's place, to give the rank that is held against the cut.
    pull: Vec<i32>,
    cut: i32,
    was_cut: bool,
    /// The best leader so far, and its parent's depth.
    record: Option<(Candidate, usize)>,
}

impl Beam {
    /// For a puzzle that has yet to reach `aim`.
    pub fn new(puzzle: &Puzzle, aim: Aim, metric: Metric, width: usize, to_beat: usize) -> Self {
        let scorer = Scorer::new(puzzle, aim, aim.weights(metric));
        let longest = longest_step(puzzle.size(), metric);
        let (cells, summary) = scorer.start(puzzle);
        let mut beam = Self {
            aim,
            metric,
            scorer,
            size: puzzle.size(),
            width,
            to_beat,
            old: Layer::with_room(with_slack(width), cells.len(), longest),
            new: Layer::with_room(with_slack(width), cells.len(), longest),
            cursor: 0,
            trail: Trail::new(longest),
            seen: vec![0; (8 * width).next_power_of_two().clamp(1 << 12, 1 << 16)],
            pull: vec![0; cells.len()],
            cut: i32::MAX,
            was_cut: false,
            record: None,
        };
        beam.new.cells.extend(cells);
        beam.expand(summary, None);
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

    /// Takes stock of the layer just built, and says whether there is to be another.
    fn begin_layer(&mut self) -> bool {
        let Some(leader) = self.new.leader else { return false };
        let depth = self.trail.depth();
        let standing = self.record.filter(|(record, _)| record.order() <= leader.order());
        let (_, since) = *self.record.insert(standing.unwrap_or((leader, depth)));
        if leader.summary.distance == 0 {
            return false;
        }
        if depth - since > PATIENCE || depth >= DEPTH_A_PLACE * self.size.places() {
            self.was_cut = true;
            return false;
        }
        std::mem::swap(&mut self.old, &mut self.new);
        self.new.clear();
        self.cursor = 0;
        self.trail.begin_layer(self.old.boards);
        if self.aim == Aim::TopRow {
            self.pull_toward_stray(leader, depth - since);
        }
        self.was_cut |= self.old.candidates.len() > self.width;
        self.cut = self.estimate_cut();
        true
    }

    /// A score cannot see that the gap is far from the work. This draws it there.
    fn pull_toward_stray(&mut self, leader: Candidate, idle_layers: usize) {
        let cells = self.old.board(self.trail.parts(leader.choice).0, self.size);
        let is_stray = |&place: &Place| {
            let tile = usize::from(cells[place]);
            tile < self.size.width() && tile != place
        };
        let from_gap = |&place: &Place| self.scorer.distance(place, leader.summary.gap.into());
        let stray = (0..cells.len()).filter(is_stray).min_by_key(from_gap).unwrap_or(0);
        let strength = (POINT * (PULL + PULL_WHEN_IDLE * idle_layers as f32)) as i32;
        for (place, pull) in self.pull.iter_mut().enumerate() {
            *pull = strength * self.scorer.distance(place, stray).max(1);
        }
    }

    /// The rank that about `width` of the candidates reach.
    fn estimate_cut(&self) -> i32 {
        let candidates = &self.old.candidates;
        let stride = candidates.len() / SAMPLE + 1;
        let mut ranks: Vec<i32> =
            candidates.iter().step_by(stride).map(|one| self.rank(one)).collect();
        match self.width / stride {
            last if last < ranks.len() && self.width < candidates.len() => {
                *ranks.select_nth_unstable(last).1
            }
            _ => i32::MAX,
        }
    }

    #[inline]
    fn rank(&self, candidate: &Candidate) -> i32 {
        candidate.summary.score + self.pull[usize::from(candidate.summary.gap)]
    }

    /// Builds those of the next few candidates that make the cut. Returns the positions scored.
    fn build_batch(&mut self) -> u64 {
        const BATCH: usize = 128;
        let batch = self.cursor..self.old.candidates.len().min(self.cursor + BATCH);
        self.cursor = batch.end;
        // Making the cut is a coin toss, which a branch would mispredict.
        let (mut kept, mut count) = ([0; BATCH], 0);
        for index in batch {
            kept[count] = index;
            count += usize::from(self.rank(&self.old.candidates[index]) <= self.cut);
        }
        let count = count.min(with_slack(self.width) - self.new.boards);
        kept[..count].iter().map(|&index| self.build(self.old.candidates[index])).sum()
    }

    #[inline(always)]
    fn build(&mut self, Candidate { summary, choice }: Candidate) -> u64 {
        let slot = summary.hash as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[slot], summary.hash) == summary.hash {
            return 0;
        }
        let (parent, push) = self.trail.parts(choice);
        let (start, way) = (self.new.cells.len(), push.direction);
        self.new.cells.extend_from_slice(self.old.board(parent, self.size));
        let gap = (0..push.tiles).fold(summary.gap.into(), |at, _| self.scorer.neighbour(at, way));
        self.scorer.slide_gap(&mut self.new.cells[start..], gap, way.opposite(), push.tiles);
        self.trail.keep(choice);
        self.expand(summary, Some(way))
    }

    /// Scores the moves from the board that was just added to `new`, and counts them.
    #[inline(always)]
    fn expand(&mut self, before: Summary, last: Option<Direction>) -> u64 {
        let board = self.new.boards;
        self.new.boards += 1;
        let cells = &mut self.new.cells[board * self.size.places()..];
        let longest = longest_step(self.size, self.metric);
        let reach = self.to_beat.saturating_sub(self.trail.depth() + 1).saturating_mul(longest);
        let mut scored = 0;
        for way in Direction::ALL {
            if last == Some(way.opposite()) || last == Some(way) && self.metric == Metric::Pushes {
                continue;
            }
            let (mut summary, mut tiles) = (before, 0);
            loop {
                let gap = Place::from(summary.gap);
                let from = self.scorer.neighbour(gap, way.opposite());
                if from == gap {
                    break;
                }
                scored += 1;
                summary = self.scorer.after(summary, cells, from, way);
                if usize::from(summary.distance) + longest <= reach {
                    let choice = self.trail.choice(board, way, tiles + 1);
                    let candidate = Candidate { summary, choice };
                    self.new.candidates.push(candidate);
                    if self.new.leader.is_none_or(|leader| candidate.order() < leader.order()) {
                        self.new.leader = Some(candidate);
                    }
                }
                if self.metric == Metric::Tiles {
                    break;
                }
                cells.swap(gap, from);
                tiles += 1;
            }
            self.scorer.slide_gap(cells, summary.gap.into(), way, tiles);
        }
        scored
    }

    fn moves_to_record(&self) -> Vec<Direction> {
        self.record
            .map_or_else(Vec::new, |(record, depth)| self.trail.moves_to(depth, record.choice))
    }
}

impl Candidate {
    /// Lowest first. Having arrived outweighs any score.
    #[inline]
    fn order(self) -> i64 {
        i64::from(self.summary.score) + (i64::from(self.summary.distance > 0) << 32)
    }
}

impl Layer {
    fn with_room(boards: usize, places: usize, longest_step: usize) -> Self {
        let candidates = Vec::with_capacity(longest_step.max(3) * boards);
        Self { cells: Vec::with_capacity(boards * places), boards: 0, candidates, leader: None }
    }

    #[inline]
    fn board(&self, index: usize, size: Size) -> &[Cell] {
        &self.cells[index * size.places()..][..size.places()]
    }

    fn clear(&mut self) {
        self.cells.clear();
        self.candidates.clear();
        self.boards = 0;
        self.leader = None;
    }
}
