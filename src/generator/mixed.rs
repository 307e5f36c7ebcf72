//! Batches by slides and fully random: the distinct, unsolved boards of one seeded stream.

use super::{BoardCount, End, Entry, Tally};
use crate::puzzle_core::{Board, Direction, Mix, Puzzle, Seed, Stream};

/// So many repeats in a row suggest that few boards exist, and that they are worth counting.
const MISSES_BEFORE_COUNTING: usize = 64;

/// A batch being drawn. It needs no search, so the page draws it, a little at a time.
pub struct MixedBatch {
    mix: Mix,
    goal: Board,
    stream: Stream,
    tally: Tally,
    is_counted: bool,
}

impl MixedBatch {
    pub fn new(mix: Mix, goal: Board, seed: &Seed, count: BoardCount) -> Self {
        Self { mix, goal, stream: seed.stream(), tally: Tally::new(count.get()), is_counted: false }
    }

    /// Makes one draw, and returns its board if that joins the batch.
    pub fn draw(&mut self) -> Option<Entry> {
        if self.tally.misses() == MISSES_BEFORE_COUNTING && !self.is_counted {
            self.is_counted = true;
            if let Some(boards) = count_existing(self.mix, &self.goal) {
                self.tally.know_existing(boards);
            }
        }
        if self.end().is_some() {
            return None;
        }
        let scramble = self.mix.draw(&self.goal, &mut self.stream);
        if scramble.board == self.goal {
            self.tally.miss();
            return None;
        }
        let is_new = self.tally.add(&scramble.board);
        is_new.then(|| {
            Entry::new(Puzzle::between(scramble.board, self.goal.clone()), scramble.slides)
        })
    }

    pub fn end(&self) -> Option<End> {
        self.tally.end()
    }
}

/// How many unsolved boards a mix can give, unless they are more than any batch holds.
fn count_existing(mix: Mix, goal: &Board) -> Option<usize> {
    let places = goal.size().places();
    match mix {
        Mix::Slides(slides) => count_after_slides(slides.get(), goal),
        Mix::Uniform => (places <= 6).then(|| {
            let solvable = (1..=places).product::<usize>() / 2;
            solvable - 1 - goal.possible_moves().count()
        }),
    }
}

/// A board, with a mark for each direction in which the next slide may go.
type Reached = (Board, [bool; 4]);

fn count_after_slides(slides: usize, goal: &Board) -> Option<usize> {
    let mut reached: Vec<Reached> = vec![(goal.clone(), [true; 4])];
    if slides % 2 == 1 {
        reached = slid_once(&reached);
    }
    for _ in 0..slides / 2 {
        let next = slid_once(&slid_once(&reached));
        if next == reached {
            break;
        }
        // A board is reached in at most four ways, and the number of ways never falls.
        if next.len() > 4 * (BoardCount::MAX + 1) {
            return None;
        }
        reached = next;
    }
    Some(reached.iter().filter(|(board, _)| board != goal).count())
}

/// Where one more slide can lead, in the order of the boards' tiles.
fn slid_once(reached: &[Reached]) -> Vec<Reached> {
    let mut next: Vec<Reached> = Vec::new();
    for (board, allowed) in reached {
        for way in board.possible_moves().filter(|&way| allowed[way as usize]) {
            let mut slid = board.clone();
            slid.slide(way);
            let onward = Direction::ALL.map(|onward| onward != way.opposite());
            match next.binary_search_by(|(known, _)| known.tiles().cmp(slid.tiles())) {
                Ok(index) if next[index].1 != onward => next[index].1 = [true; 4],
                Ok(_) => {}
                Err(index) => next.insert(index, (slid, onward)),
            }
        }
    }
    next
}
