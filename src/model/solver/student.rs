//! For students: a check of their own solution, and a count of what each textbook search expands.

use super::{Message, Setup, verdict};
use crate::{
    model::{Context, WorkId},
    reading::{Way, read_moves},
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
    pub moves: String,
    way: Option<Way>,
    is_checked: bool,
    pub counts: Option<Result<Vec<u64>, Failure>>,
    pub(super) comparing: Option<WorkId>,
}

impl Student {
    /// Once a check is asked for: its result, and whose way the moves were taken to name.
    pub fn check(&self, setup: &Setup, best: Option<&Answer>) -> Option<(String, Option<Way>)> {
        let check = || {
            let puzzle = setup.puzzle()?;
            let reading =
                read_moves(&self.moves, &puzzle, self.way).map_err(|it| it.to_string())?;
            Ok((format!("{} Read as {reading}.", verdict(&reading, &puzzle, best)), reading.way))
        };
        self.is_checked.then(|| check().unwrap_or_else(|refusal| (refusal, None)))
    }

    /// What was found belongs to the old board. What was typed is kept.
    pub(super) fn forget_board(&mut self) {
        *self = Self { moves: std::mem::take(&mut self.moves), ..Self::default() };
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
                (self.moves, self.way, self.is_checked) = (moves, None, false)
            }
            StudentAction::Check => self.is_checked = true,
            StudentAction::SetWay(way) => self.way = Some(way),
            StudentAction::Compare => {
                self.comparing = setup.puzzle().ok().map(|puzzle| cx.start(Work::Compare(puzzle)));
                return;
            }
        }
        if let Some((result, _)) = self.check(setup, best) {
            cx.announce(Message::Finding(result));
        }
    }

    pub(super) fn receive(&mut self, event: Event) {
        self.comparing = None;
        self.counts = match event {
            Event::Compared(counts) => Some(Ok(counts)),
            Event::Failed(failure) => Some(Err(failure)),
            _ => None,
        };
    }
}
