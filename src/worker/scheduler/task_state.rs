//! Each kind of task, a step at a time.

use std::task::Poll;

use super::solving::{BoardInWork, SolveTerms};
use crate::{
    generator::exact::ExactJob,
    puzzle_core::{Metric, Puzzle},
    reading::{Listed, Trial},
    solver::{EveryJob, Share, Tables, first_row::FirstRowJob, textbook::Search},
    worker::protocol::{Message, RequestId, Task},
};

/// The work between two looks at the clock: about a millisecond's worth.
const STEP: u64 = 40_000;

/// A page takes in a message of about this many bytes in a few milliseconds.
const BYTES_A_MESSAGE: usize = 30_000;

/// Solutions wait for others to go with them, up to so many of them or so many steps.
const SOLUTIONS_A_MESSAGE: usize = 300;
const STEPS_A_MESSAGE: u32 = 100;

pub enum TaskState {
    Solve(Box<BoardInWork>),
    FirstRow(Box<FirstRowJob>),
    /// With the steps since its last message.
    Every(Box<EveryJob>, u32),
    ListTables,
    DeleteTables,
    MakeExact(Box<ExactJob>),
    /// With the counts of the searches that have run.
    Compare(Puzzle, Vec<u64>),
    /// With the boards that are still to be sent.
    Read(std::vec::IntoIter<Listed>),
    Try(Trial),
}

impl TaskState {
    /// Goes on with `earlier` if it is the same work. A task that makes no sense gives `None`.
    pub fn new(task: Task, earlier: Option<Self>) -> Option<Self> {
        let solve = |metric, (is_long_proof, lane), (puzzle, known, share)| {
            let earlier =
                if let Some(Self::Solve(solving)) = earlier { Some(solving) } else { None };
            let order = SolveTerms { puzzle, known, share, metric, is_long_proof, lane };
            BoardInWork::new(order, earlier).map(Self::Solve)
        };
        match task {
            Task::Solve(puzzle, known, share) => {
                solve(Metric::Tiles, (false, 0), (puzzle, known, share))
            }
            Task::Push(puzzle, known, share) => {
                solve(Metric::Pushes, (false, 0), (puzzle, known, share))
            }
            Task::Prove(puzzle, known, share) => {
                solve(Metric::Tiles, (true, 0), (puzzle, known, share))
            }
            Task::Shorten(puzzle, known, lane) => {
                solve(known.metric, (false, lane), (puzzle, Some(known), Share::WHOLE))
            }
            Task::FirstRow(puzzle) => Some(Self::FirstRow(FirstRowJob::new(&puzzle)?.into())),
            Task::Every(puzzle, answer) => {
                Some(Self::Every(EveryJob::new(&puzzle, &answer)?.into(), 0))
            }
            Task::ListTables => Some(Self::ListTables),
            Task::DeleteTables => Some(Self::DeleteTables),
            Task::MakeExact(request) => Some(Self::MakeExact(ExactJob::new(request).into())),
            Task::Compare(puzzle) => Some(Self::Compare(puzzle, Vec::new())),
            Task::Read(text, solved) => {
                Some(Self::Read(Listed::all_or_scrambled(&text, &solved).into_iter()))
            }
            Task::Try(text, puzzle, way) => Some(Self::Try(Trial::of(&text, &puzzle, way))),
        }
    }

    /// Whether it only waits for the store or the page, whose answers come between slices.
    pub fn is_waiting(&self) -> bool {
        match self {
            Self::Solve(solving) => solving.job.is_waiting_for_parts(),
            other => matches!(other, Self::ListTables | Self::DeleteTables),
        }
    }

    /// Does one step's work, and says whether that was the last.
    pub fn step(
        &mut self,
        tables: &mut Tables,
        replies: &mut Vec<Message>,
        request: RequestId,
    ) -> bool {
        match self {
            Self::Solve(solving) => {
                solving.job.step(tables, STEP);
                solving.job.is_over()
            }
            Self::FirstRow(job) => {
                job.step();
                replies.extend(
                    job.is_over().then(|| Message::FirstRow(request, job.answer().clone())),
                );
                job.is_over()
            }
            Self::Every(job, steps) => {
                job.step(tables, STEP);
                *steps += 1;
                let (new, end) = (job.new_count(), job.end());
                if end.is_some()
                    || new >= SOLUTIONS_A_MESSAGE
                    || new > 0 && *steps >= STEPS_A_MESSAGE
                {
                    *steps = 0;
                    replies.push(Message::Solutions { request, more: job.take_new(), end });
                }
                end.is_some()
            }
            // A table on its way to the store would be missing from the list, or outlive the rest.
            Self::ListTables | Self::DeleteTables if tables.has_new_to_keep() => false,
            Self::ListTables => {
                let Poll::Ready(kept) = tables.list_kept() else { return false };
                replies.push(Message::Tables(request, kept));
                true
            }
            Self::DeleteTables => {
                if tables.delete_kept().is_ready() {
                    *self = Self::ListTables;
                }
                false
            }
            Self::MakeExact(job) => job.step(tables, STEP).is_some_and(|report| {
                let is_last = report.is_last();
                replies.push(Message::Made(request, report));
                is_last
            }),
            Self::Compare(puzzle, counts) => {
                let outcome = Search::ALL.get(counts.len()).and_then(|search| search.run(puzzle));
                match &outcome {
                    Some(outcome) => counts.push(outcome.expanded),
                    None => replies.push(Message::Compared(request, std::mem::take(counts))),
                }
                outcome.is_none()
            }
            Self::Read(unsent) => {
                let (mut listed, mut bytes) = (Vec::new(), 0);
                while bytes < BYTES_A_MESSAGE
                    && let Some(next) = unsent.next()
                {
                    bytes += 100 + next.board.as_ref().map_or(0, |board| 8 * board.tiles().len());
                    listed.push(next);
                }
                let is_last = unsent.as_slice().is_empty();
                replies.push(Message::Read { request, listed, is_last });
                is_last
            }
            Self::Try(trial) => {
                replies.push(Message::Tried(request, trial.clone()));
                true
            }
        }
    }
}
