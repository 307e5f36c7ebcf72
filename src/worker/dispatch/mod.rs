//! The page's side of the protocol: which worker gets which board, and what the callers hear.
//!
//! It holds the best answer for every board, so nothing is lost with a worker. It does no
//! searching itself, which keeps the searches out of the page's download.

mod asked_board;
mod long_proof;
mod outbox;
mod request;

pub use self::outbox::{Event, Outbox, USUAL_WORKERS};
use self::{asked_board::AskedBoard, long_proof::LongProof, request::OpenRequest};
use super::Work;
use super::protocol::{
    Failure, Message, Options, Priority, Report, RequestId, Status, Task, Ticket,
};
use crate::{
    generator::exact::ExactRequest,
    puzzle_core::{Metric, Moves, Puzzle},
    solver::{Answer, Checkpoint, MOST_WORKERS},
};

pub struct Dispatcher {
    workers: usize,
    requests: Vec<OpenRequest>,
    /// Requests under way that are no boards to solve: the main worker runs each from start to end.
    errands: Vec<RequestId>,
    last_id: RequestId,
    outbox: Outbox,
}

impl Dispatcher {
    /// For a device with so many processor cores.
    pub fn new(cores: usize) -> Self {
        let workers = cores.clamp(1, MOST_WORKERS);
        Self {
            workers,
            requests: Vec::new(),
            errands: Vec::new(),
            last_id: 0,
            outbox: Outbox::default(),
        }
    }

    pub fn start(&mut self, work: Work) -> RequestId {
        match work {
            Work::Solve(boards, metric, options) => self.add(boards, metric, options).id,
            Work::SolveOnEveryCore(puzzle, metric) => {
                let request = self.add(vec![(puzzle, None)], metric, Options::default());
                request.wants_every_core = true;
                request.id
            }
            Work::FirstRow(puzzle) => self.add_errand(Task::FirstRow(puzzle), Priority::Foreground),
            Work::Review(puzzle, game, metric) => {
                self.review_in(metric, &puzzle, &game, Options::default())
            }
            Work::Prove(puzzle, answer, checkpoint) => self.prove(puzzle, answer, checkpoint),
            Work::Every(puzzle, answer) => {
                self.add_errand(Task::Every(puzzle, answer), Priority::Foreground)
            }
            Work::ListTables => self.add_errand(Task::ListTables, Priority::Foreground),
            Work::DeleteTables => self.add_errand(Task::DeleteTables, Priority::Foreground),
            Work::MakeExact(request) => self.make_exact(request),
            Work::Compare(puzzle) => self.compare(puzzle),
            Work::Read(text, solved) => {
                self.add_errand(Task::Read(text, solved), Priority::Foreground)
            }
            Work::Try(text, puzzle, way) => {
                self.add_errand(Task::Try(text, puzzle, way), Priority::Foreground)
            }
        }
    }

    /// Solves boards, each of which may come with a solution to improve on.
    pub fn solve(&mut self, boards: Vec<(Puzzle, Option<Moves>)>, options: Options) -> RequestId {
        self.add(boards, Metric::Tiles, options).id
    }

    /// Solves the board before each move of a game, and the board after the last possible one.
    pub fn review(&mut self, puzzle: &Puzzle, game: &Moves, options: Options) -> RequestId {
        self.review_in(Metric::Tiles, puzzle, game, options)
    }

    pub fn make_exact(&mut self, request: ExactRequest) -> RequestId {
        self.add_errand(Task::MakeExact(request), Priority::Background)
    }

    pub fn compare(&mut self, puzzle: Puzzle) -> RequestId {
        self.add_errand(Task::Compare(puzzle), Priority::Foreground)
    }

    pub fn stop(&mut self, id: RequestId) {
        if let Some(request) = find(&mut self.requests, id) {
            request.end_all(Status::Stopped, &mut self.outbox);
        }
    }

    /// Gives more time to whatever was stopped, ran out of time or failed.
    pub fn go_on(&mut self, id: RequestId) {
        if let Some(request) = find(&mut self.requests, id) {
            request.go_on(&mut self.outbox);
        }
    }

    pub fn cancel(&mut self, id: RequestId) {
        self.requests.retain(|request| request.id != id);
        self.errands.retain(|request| *request != id);
        self.outbox.events.retain(|(request, _)| *request != id);
        for worker in 0..self.workers {
            self.outbox.send(worker, Message::Cancel(id));
        }
    }

    /// Takes in a worker's message, unless it comes too late to matter.
    pub fn receive(&mut self, worker: usize, message: Message) {
        let outbox = &mut self.outbox;
        match message {
            Message::Searched { ticket, answer, share, millis_left, building } => {
                let Some(request) = awaiting(&mut self.requests, ticket, worker) else { return };
                let before = request.entries[ticket.1].length();
                request.entries[ticket.1].merge(worker, answer, share);
                request.note(worker, millis_left, building);
                request.announce(ticket.1, millis_left, outbox);
                if request.proof.is_some() && request.entries[ticket.1].length() < before {
                    request.pass_on_answer(ticket.1, worker, outbox);
                } else if self.workers >= USUAL_WORKERS {
                    request.share_if_long(ticket.1, millis_left, outbox);
                    request.enlist(self.workers, millis_left, outbox);
                }
            }
            Message::FirstRow(id, answer) => {
                let status = if answer.is_shortest() { Status::Shortest } else { Status::TimeUp };
                self.report(id, false, Event::Board(0, Report { answer: Some(answer), status }));
                self.report(id, true, Event::Idle);
            }
            Message::PartsSearched { ticket, reports, speed } if worker < self.workers => {
                let Some(request) = find(&mut self.requests, ticket.0) else { return };
                request.merge_parts(worker, &reports, speed, outbox);
            }
            Message::Refused(ticket) => match awaiting(&mut self.requests, ticket, worker) {
                Some(request) => request.end(ticket.1, Status::Unsolvable, outbox),
                None => self.report(ticket.0, true, Event::Failed(Failure::OtherVersion)),
            },
            Message::NotKept(id) if find(&mut self.requests, id).is_some() => {
                outbox.events.push((id, Event::TablesNotKept));
            }
            Message::Solutions { request, more, end } => {
                self.report(request, end.is_some(), Event::Solutions { more, end });
            }
            Message::Tables(id, kept) => self.report(id, true, Event::Tables(kept)),
            Message::Made(id, report) => self.report(id, report.is_last(), Event::Made(report)),
            Message::Compared(id, counts) => self.report(id, true, Event::Compared(counts)),
            Message::Read { request, listed, is_last } => {
                self.report(request, is_last, Event::Read { listed, is_last });
            }
            Message::Tried(id, trial) => self.report(id, true, Event::Tried(trial)),
            _ => {}
        }
    }

    /// A worker is gone. Callers hear of it only if it was the main one: work carries on without
    /// that helper and those after it.
    pub fn lose(&mut self, worker: usize, failure: Failure) {
        self.outbox.messages.retain(|(to, _)| *to != worker);
        if worker > 0 {
            self.workers = self.workers.min(worker);
        } else {
            self.outbox
                .events
                .extend(self.errands.drain(..).map(|id| (id, Event::Failed(failure))));
        }
        for request in &mut self.requests {
            match worker {
                0 => request.end_all(Status::Failed(failure), &mut self.outbox),
                helper => request.take_back(helper, &mut self.outbox),
            }
        }
    }

    /// Hands out waiting boards, and gives up all that there is to send.
    pub fn take_outbox(&mut self) -> Outbox {
        for request in &mut self.requests {
            request.hand_out(self.workers, &mut self.outbox);
            request.keep_up(&mut self.outbox);
        }
        std::mem::take(&mut self.outbox)
    }

    /// Any worker from this one on can be ended, to give back the memory of its tables.
    pub fn workers_needed(&self) -> usize {
        self.requests.iter().map(OpenRequest::workers_needed).fold(USUAL_WORKERS, usize::max)
    }

    fn review_in(
        &mut self,
        metric: Metric,
        puzzle: &Puzzle,
        game: &Moves,
        options: Options,
    ) -> RequestId {
        let steps: Vec<Moves> = metric.steps(game).map(|step| step.to_vec().into()).collect();
        let mut board = puzzle.board().clone();
        let later = steps.iter().map_while(|step| {
            board = board.after(step).ok()?;
            Some(Puzzle::between(board.clone(), puzzle.goal().clone()))
        });
        let boards = std::iter::once(puzzle.clone()).chain(later).map(|it| (it, None)).collect();
        let request = self.add(boards, metric, options);
        request.game = Some(steps);
        request.id
    }

    fn prove(&mut self, puzzle: Puzzle, answer: Answer, checkpoint: Checkpoint) -> RequestId {
        let options = Options { millis: u32::MAX, ..Options::default() };
        let request = self.add(vec![(puzzle, None)], answer.metric, options);
        request.proof = Some(LongProof::new(checkpoint));
        request.entries[0].learn(answer);
        request.id
    }

    /// Passes on what has come of an errand, unless that was cancelled.
    fn report(&mut self, id: RequestId, is_last: bool, event: Event) {
        if self.errands.contains(&id) {
            self.errands.retain(|errand| *errand != id || !is_last);
            self.outbox.events.push((id, event));
        }
    }

    fn add_errand(&mut self, task: Task, priority: Priority) -> RequestId {
        self.last_id += 1;
        self.errands.push(self.last_id);
        self.outbox
            .send(0, Message::Start((self.last_id, 0), Options { priority, millis: 0 }, task));
        self.last_id
    }

    fn add(
        &mut self,
        boards: Vec<(Puzzle, Option<Moves>)>,
        metric: Metric,
        options: Options,
    ) -> &mut OpenRequest {
        self.last_id += 1;
        let entries =
            boards.into_iter().map(|(puzzle, known)| AskedBoard::new(puzzle, known, metric));
        self.requests.push_mut(OpenRequest::new(self.last_id, entries.collect(), metric, options))
    }
}

fn find(requests: &mut [OpenRequest], id: RequestId) -> Option<&mut OpenRequest> {
    requests.iter_mut().find(|request| request.id == id)
}

/// The request that still waits to hear from `worker` about `ticket`.
fn awaiting(
    requests: &mut [OpenRequest],
    (id, index): Ticket,
    worker: usize,
) -> Option<&mut OpenRequest> {
    find(requests, id).filter(|it| it.entries.get(index).is_some_and(|entry| entry.is_with[worker]))
}
