//! The solver's tables that the device keeps: seeing them, and deleting them.

use super::Message;
use crate::{
    model::{Context, WorkId},
    solver::KeptTable,
    worker::{Work, dispatch::Event, protocol::Failure},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablesAction {
    List,
    Delete,
}

#[derive(Debug, Default)]
pub struct KeptTables {
    listed: Option<Result<Vec<KeptTable>, Failure>>,
    asked: Option<(WorkId, TablesAction)>,
}

impl KeptTables {
    /// `None` until the worker has said.
    pub fn listed(&self) -> Option<Result<&[KeptTable], Failure>> {
        self.listed.as_ref().map(|listed| listed.as_deref().map_err(|&failure| failure))
    }

    pub(super) fn awaits(&self, work: WorkId) -> bool {
        self.asked.is_some_and(|(asked, _)| asked == work)
    }

    pub(super) fn act(&mut self, action: TablesAction, cx: &mut Context<Message>) {
        // Deleting ends in a list too, and another request would cancel it.
        if !matches!(self.asked, Some((_, TablesAction::Delete))) {
            let is_list = action == TablesAction::List;
            let work = cx.start(if is_list { Work::ListTables } else { Work::DeleteTables });
            self.asked = Some((work, action));
        }
    }

    /// For when a search may have added to a list that someone has looked at.
    pub(super) fn refresh(&mut self, cx: &mut Context<Message>) {
        if matches!(self.listed, Some(Ok(_))) {
            self.act(TablesAction::List, cx);
        }
    }

    pub(super) fn receive(&mut self, event: Event, cx: &mut Context<Message>) {
        let listed = match event {
            Event::Tables(tables) => Ok(tables),
            Event::Failed(failure) => Err(failure),
            _ => return,
        };
        if let Some((_, TablesAction::Delete)) = self.asked.take() {
            cx.announce(Message::TablesDeleted(listed.as_ref().is_ok_and(Vec::is_empty)));
        }
        self.listed = Some(listed);
    }
}
