//! The worker's side of the protocol: which task runs next, and for how long.

use super::protocol::{Message, Options, Priority, Task, Ticket};
use crate::{
    generator::exact::ExactJob,
    puzzle_core::Puzzle,
    reading::{Listed, Trial},
    solver::{Answer, Job, Share, Tables, textbook::Search},
};

/// A worker hears nothing while it computes, so it looks for messages this often.
const SLICE_MILLIS: f64 = 12.0;

/// The work between two looks at the clock: about a millisecond's worth.
const STEP: u64 = 40_000;

/// A search that only counts more positions is reported this often.
const REPORT_MILLIS: f64 = 100.0;

/// A page takes in a message of about this many bytes in a few milliseconds.
const BYTES_A_MESSAGE: usize = 30_000;

/// Runs many tasks on one thread, in slices, over one set of tables.
#[derive(Default)]
pub struct Scheduler {
    tables: Tables,
    /// Oldest first.
    running: Vec<Running>,
    /// The task last stopped. Each holds memory, so earlier ones start again from their answer.
    set_aside: Option<Running>,
    replies: Vec<Message>,
}

struct Running {
    ticket: Ticket,
    priority: Priority,
    millis_left: f64,
    work: Work,
}

enum Work {
    Solve(Box<Solving>),
    MakeExact(Box<ExactJob>),
    /// With the counts of the searches that have run.
    Compare(Puzzle, Vec<u64>),
    /// With the boards that are still to be sent.
    Read(std::vec::IntoIter<Listed>),
    Try(Trial),
}

struct Solving {
    job: Job,
    share: Share,
    /// The last report, and the time that was left when it was made.
    reported: Option<(Answer, f64)>,
}

impl Scheduler {
    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Start(ticket, options, task) => self.start(ticket, options, task),
            Message::Stop(ticket) => {
                if let Some(task) = take(&mut self.running, ticket) {
                    self.set_aside = Some(task);
                }
            }
            Message::Cancel(request) => {
                self.running.retain(|task| task.ticket.0 != request);
                self.set_aside.take_if(|task| task.ticket.0 == request);
            }
            _ => {}
        }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Works for one slice of `clock`, which reads milliseconds, and returns what there is to say.
    pub fn run_slice(&mut self, mut clock: impl FnMut() -> f64) -> Vec<Message> {
        let start = clock();
        let mut now = start;
        while let Some(index) = self.next_task().filter(|_| now - start < SLICE_MILLIS) {
            let mut task = self.running.remove(index);
            let is_done = task.work.step(&mut self.tables, &mut self.replies, task.ticket);
            let before = std::mem::replace(&mut now, clock());
            task.millis_left -= now - before;
            let is_time_up = task.work.is_timed() && task.millis_left <= 0.0;
            if is_done || is_time_up || now - start >= SLICE_MILLIS {
                self.replies.extend(task.report());
            }
            match (is_done, is_time_up) {
                (true, _) => {}
                (false, true) => self.set_aside = Some(task),
                (false, false) => self.running.insert(index, task),
            }
        }
        self.take_replies()
    }

    /// What there is to say. A message can leave something here that should not wait for a slice.
    pub fn take_replies(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.replies)
    }

    fn next_task(&self) -> Option<usize> {
        let is_urgent = |task: &Running| task.priority == Priority::Foreground;
        let newest = self.running.iter().rfind(|task| is_urgent(task)).or(self.running.first())?;
        // Within one request, boards keep their order.
        self.running.iter().position(|task| task.ticket.0 == newest.ticket.0)
    }

    fn start(&mut self, ticket: Ticket, options: Options, task: Task) {
        let earlier = take(&mut self.running, ticket)
            .or_else(|| self.set_aside.take_if(|task| task.ticket == ticket));
        let Some(work) = Work::new(task, earlier.map(|task| task.work)) else {
            return self.replies.push(Message::Refused(ticket));
        };
        let Options { priority, millis } = options;
        let mut task = Running { ticket, priority, millis_left: millis.into(), work };
        if priority == Priority::Foreground && task.work.is_far_from_proof(&self.tables) {
            self.replies.extend(task.report());
        }
        self.running.push(task);
    }
}

fn take(tasks: &mut Vec<Running>, ticket: Ticket) -> Option<Running> {
    let index = tasks.iter().position(|task| task.ticket == ticket)?;
    Some(tasks.remove(index))
}

impl Running {
    fn report(&mut self) -> Option<Message> {
        let Work::Solve(solving) = &mut self.work else { return None };
        let answer = solving.news(self.millis_left)?;
        let millis_left = self.millis_left.ceil() as u32;
        Some(Message::Searched { ticket: self.ticket, answer, share: solving.share, millis_left })
    }
}

impl Work {
    /// Goes on with `earlier` if it is the same work. An unsolvable board gives `None`.
    fn new(task: Task, earlier: Option<Self>) -> Option<Self> {
        match task {
            Task::Solve(puzzle, known, share) => {
                let mut solving = match earlier {
                    Some(Self::Solve(solving)) if solving.share == share => solving,
                    _ => {
                        let moves = known.as_ref().map(|known| known.moves.clone());
                        let job = Job::sharing(puzzle, moves, share).ok()?;
                        Box::new(Solving { job, share, reported: None })
                    }
                };
                if let Some(known) = known {
                    solving.job.know_solution(&known.moves);
                    solving.job.know_bound(known.lower_bound);
                }
                Some(Self::Solve(solving))
            }
            Task::MakeExact(request) => Some(Self::MakeExact(ExactJob::new(request).into())),
            Task::Compare(puzzle) => Some(Self::Compare(puzzle, Vec::new())),
            Task::Read(text, solved) => {
                Some(Self::Read(Listed::all_or_scrambled(&text, &solved).into_iter()))
            }
            Task::Try(text, puzzle, way) => Some(Self::Try(Trial::of(&text, &puzzle, way))),
        }
    }

    /// Otherwise the first slice may well end in a proof, and an earlier answer would only flicker.
    fn is_far_from_proof(&self, tables: &Tables) -> bool {
        let Self::Solve(solving) = self else { return false };
        !solving.job.answer().is_shortest() && (!solving.job.has_tables() || tables.bytes() == 0)
    }

    fn is_timed(&self) -> bool {
        matches!(self, Self::Solve(_))
    }

    /// Does one step's work, and says whether that was the last.
    fn step(&mut self, tables: &mut Tables, replies: &mut Vec<Message>, ticket: Ticket) -> bool {
        match self {
            Self::Solve(solving) => {
                solving.job.step(tables, STEP);
                solving.job.answer().is_shortest()
            }
            Self::MakeExact(job) => job.step(tables, STEP).is_some_and(|report| {
                let is_last = report.is_last();
                replies.push(Message::Made(ticket.0, report));
                is_last
            }),
            Self::Compare(puzzle, counts) => {
                let outcome = Search::ALL.get(counts.len()).and_then(|search| search.run(puzzle));
                match &outcome {
                    Some(outcome) => counts.push(outcome.expanded),
                    None => replies.push(Message::Compared(ticket.0, std::mem::take(counts))),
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
                replies.push(Message::Read { request: ticket.0, listed, is_last });
                is_last
            }
            Self::Try(trial) => {
                replies.push(Message::Tried(ticket.0, trial.clone()));
                true
            }
        }
    }
}

impl Solving {
    /// The answer, if it is worth a message.
    fn news(&mut self, millis_left: f64) -> Option<Answer> {
        let answer = self.job.answer();
        let is_news = self.reported.as_ref().is_none_or(|(last, then)| {
            (last.moves.len(), last.lower_bound) != (answer.moves.len(), answer.lower_bound)
                || (then - millis_left).abs() >= REPORT_MILLIS
        });
        if !is_news && !answer.is_shortest() && millis_left > 0.0 {
            return None;
        }
        let last = self.reported.replace((answer.clone(), millis_left));
        let positions = answer.positions - last.map_or(0, |(last, _)| last.positions);
        Some(Answer { positions, ..answer.clone() })
    }
}
