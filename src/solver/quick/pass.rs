//! One attempt at a whole solution, at one beam width.

use super::{
    area::Area,
    beam::{self, Beam},
    learned::Scores,
    ranking::Ranking,
    weights::Aim,
};
use crate::{
    puzzle_core::{Direction, Metric, Moves, Puzzle},
    solver::{
        human::{self, Part},
        textbook::Estimates,
    },
};

/// One beam can finish an area with sides this long without losing its way.
const LONGEST_SIDE_AT_ONCE: usize = 10;

/// It can also finish any board whose Manhattan distance is no more than this.
const MOST_DISTANCE_AT_ONCE: usize = 100;

/// A large board is finished line by line, until what is left is small enough for a single beam.
/// Where a beam stalls the human method takes over for one line, so a pass always ends.
pub struct Pass {
    area: Area,
    metric: Metric,
    scores: Option<Scores>,
    width: usize,
    to_beat: usize,
    moves: Vec<Direction>,
    /// What the next beam, or the one under way, has to finish. `None` once the pass is over.
    aim: Option<Aim>,
    beam: Option<Beam>,
    /// Whether the first beam, once it has ended, searched the whole board and left nothing out.
    saw_everything: Option<bool>,
}

impl Pass {
    /// It gives up once it cannot finish in fewer moves than `to_beat`.
    pub fn new(
        puzzle: &Puzzle,
        metric: Metric,
        (width, to_beat): (usize, usize),
        scores: Option<Scores>,
    ) -> Self {
        let area = Area::whole(puzzle);
        let is_near = Estimates::of(puzzle).manhattan <= MOST_DISTANCE_AT_ONCE;
        let aim = if is_near { Aim::Everything } else { aim_for(&area) };
        Self {
            area,
            metric,
            scores,
            width,
            to_beat,
            moves: Vec::new(),
            aim: (!puzzle.is_solved()).then_some(aim),
            beam: None,
            saw_everything: puzzle.is_solved().then_some(true),
        }
    }

    /// Returns the positions searched. Setting up a beam takes time too, so a step has only one.
    pub fn step(&mut self, work: u64) -> u64 {
        let Some(aim) = self.aim else { return 0 };
        if aim == Aim::TopRow && self.area.is_top_row_finished() {
            self.saw_everything.get_or_insert(false);
            self.go_on(aim);
            return 0;
        }
        let beam = self.beam.get_or_insert_with(|| {
            let room = self.to_beat - self.metric.count(&self.moves);
            let puzzle = self.area.puzzle();
            let ranking = Ranking::best(aim, puzzle.size(), self.metric, self.scores.as_ref());
            Beam::new(puzzle, &ranking, self.width, room)
        });
        let (positions, end) = beam.step(work);
        if let Some(moves) = end {
            self.saw_everything.get_or_insert(aim == Aim::Everything && !beam.was_cut());
            self.beam = None;
            self.play(&moves);
            self.go_on(aim);
        }
        positions
    }

    pub fn is_over(&self) -> bool {
        self.aim.is_none()
    }

    pub fn solution(&self) -> Option<Moves> {
        let is_found =
            self.area.puzzle().is_solved() && self.metric.count(&self.moves) < self.to_beat;
        is_found.then(|| self.moves.clone().into())
    }

    /// Whether it had room for every board that could have led to a shorter solution.
    pub fn saw_everything(&self) -> bool {
        self.saw_everything == Some(true)
    }

    /// Chooses what follows a beam, which may have arrived or stalled.
    fn go_on(&mut self, last: Aim) {
        let next = match last {
            Aim::TopRow => {
                self.follow_human_method(|part| matches!(part, Part::Row(0) | Part::Finish));
                self.area.drop_top_row();
                aim_for(&self.area)
            }
            Aim::Everything => {
                if self.area.puzzle().size().height() <= 3 {
                    self.follow_human_method(|_| true);
                }
                Aim::TopRow
            }
        };
        let left = Estimates::of(self.area.puzzle()).linear_conflict;
        let left = left.div_ceil(beam::longest_step(self.area.puzzle().size(), self.metric));
        self.aim =
            (left > 0 && self.metric.count(&self.moves) + left < self.to_beat).then_some(next);
    }

    fn follow_human_method(&mut self, is_needed: fn(Part) -> bool) {
        while let Some(stage) =
            human::next_stage(self.area.puzzle()).filter(|stage| is_needed(stage.part))
        {
            self.play(&stage.moves);
        }
    }

    fn play(&mut self, moves: &[Direction]) {
        append(&mut self.moves, &self.area.play(moves));
    }
}

fn aim_for(area: &Area) -> Aim {
    let is_small = area.puzzle().size().height() <= LONGEST_SIDE_AT_ONCE;
    if is_small { Aim::Everything } else { Aim::TopRow }
}

/// Where two searches meet, a move may undo the one before. Both are left out.
pub fn append(moves: &mut Vec<Direction>, more: &[Direction]) {
    for &way in more {
        if moves.pop_if(|last| *last == way.opposite()).is_none() {
            moves.push(way);
        }
    }
}
