//! A win in Play, against par.

use super::{Deal, Game, Message, Review, Standing, StarLimits};
use crate::{
    link::Variant,
    model::{Context, WorkId},
    puzzle_core::{Metric, Puzzle},
    worker::{
        Work,
        protocol::{Options, Report, Status},
    },
};

/// Where no proof is likely, a longer search gains too little to wait for.
const MILLIS_FOR_BEST_KNOWN: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    /// Otherwise it is only the best known.
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub par: Par,
    pub stars: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: usize,
    pub is_helped: bool,
    puzzle: Puzzle,
    state: ParState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ParState {
    Searching(WorkId),
    Known(Par, StarLimits),
    /// The solver could not be had.
    Unknown,
}

impl Win {
    pub(super) fn new(deal: &Deal, game: &Game, cx: &mut Context<Message>) -> Self {
        let (puzzle, moves) = (game.puzzle(), game.trail().moves());
        let is_helped = game.standing() == Standing::Helped;
        let mut win = Self { moves: moves.len(), is_helped, puzzle, state: ParState::Unknown };
        if let Variant::Exact(moves) = deal.variant {
            win.settle(Par { moves, is_proven: true });
            return win;
        }
        let mut options = Options::default();
        if !Review::is_exact_for(deal.size()) {
            options.millis = MILLIS_FOR_BEST_KNOWN;
        }
        let work = Work::Solve(vec![(game.puzzle(), Some(moves))], Metric::Tiles, options);
        win.state = ParState::Searching(cx.start(work));
        win
    }

    pub fn is_searching(&self) -> bool {
        self.search().is_some()
    }

    /// The most moves that would have earned one star more.
    pub fn next_star_at(&self) -> Option<usize> {
        let ParState::Known(_, StarLimits { two, three }) = self.state else { return None };
        [two, three].into_iter().find(|&limit| limit < self.moves && !self.is_helped)
    }

    /// For any win on this board. One that is not the player's own work gets a single star.
    pub(super) fn score_of(&self, moves: usize, is_own_work: bool) -> Option<Score> {
        let ParState::Known(par, limits) = self.state else { return None };
        Some(Score { par, stars: if is_own_work { limits.stars(moves) } else { 1 } })
    }

    pub(super) fn is_of(&self, game: &Game) -> bool {
        self.moves == game.trail().move_count() && self.puzzle == game.puzzles()[0]
    }

    pub(super) fn search(&self) -> Option<WorkId> {
        if let ParState::Searching(work) = self.state { Some(work) } else { None }
    }

    pub(super) fn receive(&mut self, Report { answer, status }: Report) {
        match (status, answer) {
            (Status::Searching, _) => {}
            (Status::Failed(_), _) | (_, None) => self.state = ParState::Unknown,
            (_, Some(answer)) => {
                self.settle(Par { moves: answer.moves.len(), is_proven: answer.is_shortest() });
            }
        }
    }

    fn settle(&mut self, par: Par) {
        self.state = ParState::Known(par, StarLimits::new(&self.puzzle, par.moves));
    }
}
