//! The page's state, and what a view may ask of it.

use super::{Coach, Controller, Deal, Game, PastGames, Recording, Replay, Settings, games::Games};
use crate::{
    picture::PictureChoice,
    puzzle_core::{Place, Puzzle},
};

pub struct SlideState {
    pub(super) games: Games,
    pub(super) mode: Mode,
    pub(super) settings: Settings,
    pub(super) controller: Controller,
    pub(super) focus: Place,
}

pub(super) enum Mode {
    Playing(Coach),
    /// The game waits behind it, if there is one to return to.
    Replaying {
        replay: Replay,
        has_game: bool,
    },
}

impl SlideState {
    pub fn game(&self) -> &Game {
        self.games.game()
    }

    /// The deal on show: a replay's, or else the game's.
    pub fn deal(&self) -> &Deal {
        self.replay().map_or(self.games.deal(), Replay::deal)
    }

    pub fn position(&self) -> Puzzle {
        self.replay().map_or_else(|| self.game().position(), Replay::position)
    }

    pub fn picture(&self) -> Option<PictureChoice> {
        self.games.picture
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn focus(&self) -> Place {
        self.focus
    }

    pub fn past(&self) -> &PastGames {
        &self.games.past
    }

    pub fn coach(&self) -> Option<&Coach> {
        if let Mode::Playing(coach) = &self.mode { Some(coach) } else { None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Mode::Replaying { replay, .. } = &self.mode { Some(replay) } else { None }
    }

    pub fn replay_of_win(&self) -> Option<Replay> {
        let moves = self.game().is_won().then(|| self.game().trail().moves())?;
        Replay::new(Recording { deal: self.games.deal().clone(), moves, times: None }).ok()
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() || (!self.game().is_started() && self.games.left_behind.is_some())
    }

    pub fn can_return_to_game(&self) -> bool {
        matches!(self.mode, Mode::Replaying { has_game: true, .. })
    }

    pub fn can_try_replayed_board(&self) -> bool {
        !self.can_return_to_game() || self.deal().puzzle != self.games.deal().puzzle
    }

    /// Whether numbers lie over a picture. Advice names tiles by number, and a built-in picture cut
    /// finer than 5×5 has pieces of plain sky that nothing else tells apart.
    pub fn is_numbered(&self) -> bool {
        let is_built_in = matches!(self.picture(), Some(PictureChoice::BuiltIn(_)));
        let size = self.deal().puzzle.size();
        self.settings.numbers_on_picture
            || self.coach().is_some_and(|coach| coach.lesson().is_some())
            || (is_built_in && size.width().max(size.height()) > 5)
    }
}
