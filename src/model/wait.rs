//! What a screen keeps someone waiting for. Every page shows it in one bar.

use super::{Errand, WorkId};
use crate::{
    solver::Progress,
    worker::{
        Work,
        dispatch::Event,
        protocol::{Report, Status},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub label: &'static str,
    /// `None` where nobody can tell.
    pub percent: Option<u8>,
}

const WORKING: Wait = Wait { label: "Working", percent: None };

/// The work and errands whose waits are shown, oldest first, each with any wait that it has now.
#[derive(Debug, Default)]
pub(super) struct Waits(Vec<(WorkId, Option<Wait>)>);

impl Waits {
    pub fn latest(&self) -> Option<Wait> {
        self.0.iter().rev().find_map(|(_, wait)| *wait)
    }

    /// A proof has a bar of its own. So has a batch, but that stands still while tables are built.
    pub fn begin_work(&mut self, id: WorkId, work: &Work) {
        let is_batch = match work {
            Work::Prove(..) => return,
            Work::Solve(boards, ..) => boards.len() > 1,
            Work::MakeExact(request) => request.count > 1,
            _ => false,
        };
        self.0.push((id, (!is_batch).then_some(WORKING)));
    }

    /// Nobody waits for the next frame of a watched screen, and a restore has a bar of its own.
    pub fn begin_errand(&mut self, id: WorkId, errand: &Errand) {
        let label = match errand {
            Errand::Watch(_) | Errand::Restore(_) => return,
            Errand::Recognise(_) => "Reading the picture",
            _ => WORKING.label,
        };
        self.0.push((id, Some(Wait { label, percent: None })));
    }

    pub fn hear(&mut self, id: WorkId, event: &Event) {
        let wait = match *event {
            Event::Progress(Progress::Tables { percent }) => {
                Some(Wait { label: "Preparing the tables", percent: Some(percent) })
            }
            Event::Progress(Progress::Search { percent, .. }) => {
                Some(Wait { label: "Searching", percent: Some(percent) })
            }
            Event::Idle
            | Event::Failed(_)
            | Event::Board(_, Report { status: Status::Failed(_) | Status::Stopped, .. }) => None,
            _ => return,
        };
        self.0.iter_mut().filter(|(other, _)| *other == id).for_each(|(_, it)| *it = wait);
    }

    pub fn end(&mut self, id: WorkId) {
        self.0.retain(|(other, _)| *other != id);
    }
}
