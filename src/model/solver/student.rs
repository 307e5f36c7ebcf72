//! For students: a check of their own solution, and a count of what each textbook search expands.

use super::{Message, Setup, verdict};
use crate::{
    model::{Context, WorkId},
    puzzle_core::Metric,
    reading::{LONGEST_TEXT, ReadMovesError, Trial, Way, is_long},
    solver::Answer,
    worker::{Work, dispatch::Event, protocol::Failure},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudentAction {
    EnterMoves(String),
    Check,
    SetWay(Way),
    Compare,
}

#[derive(Debug, Default)]
pub struct Student {
    moves: String,
    is_long: bool,
    trial: Option<Trial>,
    checking: Option<WorkId>,
    pub counts: Option<Result<Vec<u64>, Failure>>,
    comparing: Option<WorkId>,
}

impl Student {
    /// What the text box holds. A long text is kept out of it, since drawing that takes seconds.
    pub fn shown_moves(&self) -> &str {
        if self.is_long { "" } else { &self.moves }
    }

    /// The result of a check, or how things stand with a long text.
    pub fn remark(&self, metric: Metric, best: Option<&Answer>) -> Option<String> {
        match &self.trial {
            Some(trial) => Some(verdict(trial, metric, best)),
            None if self.checking.is_some() => Some("Checking…".to_owned()),
            None => self.is_long.then(|| "That is too long to show here. Press Check.".to_owned()),
        }
    }

    /// Whose way the moves were taken to name.
    pub fn way(&self) -> Option<Way> {
        self.trial.as_ref()?.way
    }

    pub(super) fn awaits(&self, work: WorkId) -> bool {
        [self.checking, self.comparing].contains(&Some(work))
    }

    /// What was found belongs to the old board. What was typed is kept.
    pub(super) fn forget_board(&mut self) {
        let moves = std::mem::take(&mut self.moves);
        *self = Self { moves, is_long: self.is_long, ..Self::default() };
    }

    pub(super) fn act(
        &mut self,
        action: StudentAction,
        setup: &Setup,
        best: Option<&Answer>,
        cx: &mut Context<Message>,
    ) {
        match action {
            StudentAction::EnterMoves(moves) => {
                (self.trial, self.checking) = (None, None);
                (self.is_long, self.moves) = (is_long(&moves), moves);
            }
            StudentAction::Check => self.check(setup, self.way(), cx),
            StudentAction::SetWay(way) => self.check(setup, Some(way), cx),
            StudentAction::Compare => {
                self.comparing = setup.puzzle().ok().map(|puzzle| cx.start(Work::Compare(puzzle)));
                return;
            }
        }
        self.announce(setup.metric(), best, cx);
    }

    pub(super) fn receive(
        &mut self,
        work: WorkId,
        event: Event,
        metric: Metric,
        best: Option<&Answer>,
        cx: &mut Context<Message>,
    ) {
        let is_check = self.checking.take_if(|checking| *checking == work).is_some();
        self.comparing.take_if(|comparing| *comparing == work);
        match event {
            Event::Tried(trial) => self.trial = Some(trial),
            Event::Failed(failure) if is_check => {
                self.trial = Some(Trial::refused(failure.to_string()));
            }
            Event::Failed(failure) => self.counts = Some(Err(failure)),
            Event::Compared(counts) => self.counts = Some(Ok(counts)),
            _ => {}
        }
        if is_check {
            self.announce(metric, best, cx);
        }
    }

    fn check(&mut self, setup: &Setup, way: Option<Way>, cx: &mut Context<Message>) {
        self.trial = match setup.puzzle() {
            Err(refusal) => Some(Trial::refused(refusal)),
            _ if self.moves.len() > LONGEST_TEXT => {
                Some(Trial::refused(ReadMovesError::TooLong.to_string()))
            }
            Ok(puzzle) if self.is_long => {
                self.checking = Some(cx.start(Work::Try(self.moves.clone(), puzzle, way)));
                None
            }
            Ok(puzzle) => Some(Trial::of(&self.moves, &puzzle, way)),
        };
    }

    fn announce(&self, metric: Metric, best: Option<&Answer>, cx: &mut Context<Message>) {
        if let Some(remark) = self.remark(metric, best) {
            cx.announce(Message::Finding(remark));
        }
    }
}
