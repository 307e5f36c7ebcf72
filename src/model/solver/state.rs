//! The page's state, and what a view may ask of it.

use std::sync::Arc;

use super::{
    Batch, Ending, FollowSettings, KeptTables, Method, Scan, Setup, Solution, Student, Walkthrough,
    attempts::Attempts,
    long_text::LongText,
    pictures::{CutPhoto, Pictures},
    walkthrough::Saved,
};
use crate::{
    link::GoalScope,
    model::hand::Hand,
    picture::Photo,
    puzzle_core::{Board, Place, Size, Tile},
    solver::Answer,
};

pub struct SolverState {
    pub(super) setup: Setup,
    pub(super) mode: Mode,
    pub(super) hand: Hand,
    pub(super) pictures: Pictures,
    pub(super) scan: Option<Scan>,
    pub(super) scans_asked: u32,
    pub(super) student: Student,
    pub(super) long_text: Option<LongText>,
    pub(super) batch: Option<Batch>,
    /// After "I slipped": the size and method to go on following with.
    pub(super) slip: Option<(Size, Method)>,
    pub(super) tables: KeptTables,
    pub(super) attempts: Attempts,
    pub(super) saved: Saved,
}

/// A mode holds what only it needs, so leaving it forgets that.
pub(super) enum Mode {
    Swapping,
    /// With the box whose number may yet get another digit.
    Typing(Option<Place>),
    Arranging(CutPhoto),
    Invalid,
    Unsolvable,
    Answered(Box<Walkthrough>),
}

/// Which panel the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Swapping,
    Typing,
    Arranging,
    Invalid,
    Unsolvable,
    Answered,
    Following,
}

impl SolverState {
    pub fn stage(&self) -> Stage {
        match &self.mode {
            Mode::Swapping => Stage::Swapping,
            Mode::Typing(_) => Stage::Typing,
            Mode::Arranging(_) => Stage::Arranging,
            Mode::Invalid => Stage::Invalid,
            Mode::Unsolvable => Stage::Unsolvable,
            Mode::Answered(walk) if walk.is_following() => Stage::Following,
            Mode::Answered(_) => Stage::Answered,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn student(&self) -> &Student {
        &self.student
    }

    pub fn batch(&self) -> Option<&Batch> {
        self.batch.as_ref()
    }

    pub fn tables(&self) -> &KeptTables {
        &self.tables
    }

    /// The best that the page's own search has found.
    pub fn best(&self) -> Option<&Answer> {
        self.walkthrough()?.solving().best()
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn follow_settings(&self) -> FollowSettings {
        self.saved.settings
    }

    pub fn has_slipped(&self) -> bool {
        self.slip.is_some()
    }

    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        if let Mode::Answered(walk) = &self.mode { Some(walk) } else { None }
    }

    pub fn waiting_box(&self) -> Option<Place> {
        if let Mode::Typing(waiting) = self.mode { waiting } else { None }
    }

    pub fn picture(&self) -> Option<&CutPhoto> {
        if let Mode::Arranging(cut) = &self.mode { Some(cut) } else { self.pictures.shown.as_ref() }
    }

    pub fn photo(&self) -> Option<Arc<Photo>> {
        Some(self.picture()?.photo.clone())
    }

    pub fn solution(&self) -> Option<Arc<Solution>> {
        self.walkthrough()?.solving().solution().cloned()
    }

    /// A number that is still being typed is no fault, nor does it make one of another.
    pub fn is_faulty(&self, place: Place) -> bool {
        let grid = self.setup.grid();
        match self.waiting_box() {
            Some(waiting) => grid.cell(place) != grid.cell(waiting) && grid.is_faulty(place),
            None => self.setup.is_faulty(place),
        }
    }

    pub fn size(&self) -> Size {
        self.picture().map_or(self.setup.grid().size(), |cut| cut.size)
    }

    /// `None` for a faulty board, and for a photo whose gap is not yet known.
    pub fn board(&self) -> Option<Board> {
        match &self.mode {
            Mode::Answered(walk) => Some(walk.playback().timeline().board().clone()),
            Mode::Arranging(cut) => cut.pieces.as_ref().map(|it| it.arranged().clone()),
            _ => self.setup.board(),
        }
    }

    /// A faulty board can only be typed over, since its tiles are no set to swap.
    pub fn shows_boxes(&self) -> bool {
        match self.mode {
            Mode::Typing(_) => true,
            Mode::Swapping | Mode::Invalid => self.setup.board().is_none(),
            _ => false,
        }
    }

    pub fn ending(&self) -> Ending {
        match self.setup.scope() {
            GoalScope::AllButTwo => Ending::AllButTwo((self.size().places() - 1) as Tile),
            _ => Ending::Solved,
        }
    }

    /// The picture, if the board is still as that shows it.
    pub(super) fn unmoved_picture(&self) -> Option<CutPhoto> {
        let pieces = self.pictures.shown.as_ref()?.pieces.as_ref()?;
        self.pictures.shown.clone().filter(|_| self.setup.board().as_ref() == Some(pieces.photo()))
    }
}
