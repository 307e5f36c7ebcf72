//! What the dispatcher sends out, and to whom.

use crate::{
    generator::exact::ExactReport,
    puzzle_core::Moves,
    reading::{Listed, Trial},
    solver::{Checkpoint, Count, KeptTable, Progress},
    worker::{
        Work,
        protocol::{Failure, Message, Report, RequestId, Status, Ticket},
    },
};

/// Worker 0 does whatever is asked. Worker 1 helps with batches and long proofs. The others only
/// help with a large board or a proof that someone has asked for, and then go.
pub const USUAL_WORKERS: usize = 2;

/// What a caller is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Board(usize, Report),
    /// How far the search of a request's boards has got. Of a batch, only its tables are told.
    Progress(Progress),
    /// There is no more progress to tell, until the next such event.
    Idle,
    /// Where a [`Work::Prove`] can go on from. The answer that goes with it has been told.
    Checkpoint(Checkpoint),
    /// More of the shortest solutions. The last such event says whether there are no others.
    Solutions {
        more: Vec<Moves>,
        end: Option<Count>,
    },
    Tables(Vec<KeptTable>),
    /// The device had no room to keep the tables of this work, which carries on.
    TablesNotKept,
    Made(ExactReport),
    Compared(Vec<u64>),
    Read {
        listed: Vec<Listed>,
        is_last: bool,
    },
    Tried(Trial),
    /// The worker was lost during an errand.
    Failed(Failure),
}

impl Event {
    /// For work on one board, whose failure may come either way.
    pub fn into_report(self) -> Option<Report> {
        match self {
            Self::Board(_, report) => Some(report),
            Self::Failed(failure) => Some(Report { answer: None, status: Status::Failed(failure) }),
            _ => None,
        }
    }

    /// What the caller of work is told if that cannot even begin.
    pub fn all_failed(work: &Work, failure: Failure) -> Vec<Self> {
        let failed =
            |index| Self::Board(index, Report { answer: None, status: Status::Failed(failure) });
        match work {
            Work::Solve(boards, ..) => (0..boards.len()).map(failed).collect(),
            Work::SolveOnEveryCore(..) | Work::Prove(..) => vec![failed(0)],
            _ => vec![Self::Failed(failure)],
        }
    }
}

/// What the dispatcher has to say, to workers and to callers.
#[derive(Debug, Default)]
pub struct Outbox {
    pub messages: Vec<(usize, Message)>,
    pub events: Vec<(RequestId, Event)>,
}

impl Outbox {
    pub(super) fn send(&mut self, worker: usize, message: Message) {
        self.messages.push((worker, message));
    }

    pub(super) fn report(&mut self, (request, index): Ticket, report: &Report) {
        self.events.push((request, Event::Board(index, report.clone())));
    }
}
