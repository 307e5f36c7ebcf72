//! IDA* over pattern tables, depth first through batches of positions.

use super::{
    Outcome, Share,
    frame::Frame,
    heuristic::{Estimate, Heuristic},
    level::{Level, Levels, Lookups, lookups},
    packed::Packed,
    pattern::Placement,
};

/// Any deeper, and sorting costs more than it saves.
const SORTED_DEPTHS: usize = 16;

/// The depth at which a proof is shared out: deep enough that the shares come out even.
const SHARING_DEPTH: usize = 18;

/// A search for a solution of exactly some number of moves, which can pause.
pub struct InformedSearch {
    /// Each view's placements and lower bound for the starting position.
    starts: Vec<([Placement; 3], usize)>,
    share: Share,
    /// One for each depth reached. None before a limit is tried.
    levels: Levels,
}

/// Working memory that one search leaves to the next.
pub struct Scratch {
    levels: Levels,
    lookups: Box<Lookups>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { levels: Vec::new(), lookups: lookups() }
    }
}

impl InformedSearch {
    pub fn new(frame: &Frame, heuristic: &Heuristic, share: Share) -> Self {
        let starts = heuristic.views.iter().map(|view| heuristic.locate(view, frame)).collect();
        Self { starts, share, levels: Vec::new() }
    }

    /// Goes back to the start, as is needed before the limit changes.
    pub fn restart(&mut self) {
        self.levels.clear();
    }

    /// Looks on for a solution of `limit` moves, in about `work` more positions. Returns how many
    /// it searched.
    pub fn run(
        &mut self,
        (frame, heuristic): (&Frame, &Heuristic),
        scratch: &mut Scratch,
        limit: usize,
        work: u64,
    ) -> (Outcome, u64) {
        if self.levels.is_empty() && self.starts.iter().all(|&(_, bound)| bound <= limit) {
            let estimate =
                |&(placements, bound)| Estimate { placements, detours: (limit - bound) as i32 / 2 };
            let estimates: Vec<_> = self.starts.iter().map(estimate).collect();
            let mut top = scratch.levels.pop().unwrap_or_else(Level::new);
            top.start(Packed::new(&frame.board), frame.gap, &estimates);
            self.levels.push(top);
        }
        let mut positions = 0;
        loop {
            let depth = self.levels.len();
            let Some(above) = self.levels.last_mut() else { return (Outcome::RuledOut, positions) };
            if above.is_spent() {
                scratch.levels.extend(self.levels.pop());
            } else if depth > limit {
                // With no moves left, only the goal itself passes the tables.
                let moves = frame.moves(&Level::trail(&self.levels));
                scratch.levels.append(&mut self.levels);
                return (Outcome::Found(moves), positions);
            } else if positions >= work {
                return (Outcome::Unfinished, positions);
            } else {
                let mut level = scratch.levels.pop().unwrap_or_else(Level::new);
                positions += level.descend(above, heuristic, &mut scratch.lookups);
                if depth <= SORTED_DEPTHS {
                    level.put_best_first(heuristic);
                } else if depth == SHARING_DEPTH {
                    level.keep_share(self.share);
                }
                self.levels.push(level);
            }
        }
    }
}
