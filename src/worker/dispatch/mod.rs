//! The page's side of the protocol: which worker gets which board, and what the callers hear.
//!
//! It holds the best answer for every board, so nothing is lost with a worker. It does no
//! searching itself, which keeps the searches out of the page's download.

mod entry;
mod post;
mod request;

pub use self::post::{Event, MOST_WORKERS, Post};
use self::{entry::Entry, request::Request};
use super::Work;
use super::protocol::{Failure, Message, Options, Priority, RequestId, Status, Task, Ticket};
use crate::{
    generator::exact::ExactRequest,
    puzzle_core::{Moves, Puzzle},
};

pub struct Dispatcher {
    workers: usize,
    requests: Vec<Request>,
    /// Requests under way that are no boards to solve: the main worker runs each from start to end.
    errands: Vec<RequestId>,
    last_id: RequestId,
    post: Post,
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
            post: Post::default(),
        }
    }

    pub fn start(&mut self, work: Work) -> RequestId {
        match work {
            Work::Solve(boards, _, options) => self.solve(boards, options),
            Work::Prove(..) | Work::Every(..) | Work::ListTables | Work::DeleteTables => todo!(),
            Work::Review(puzzle, game, _) => self.review(&puzzle, &game, Options::default()),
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
        self.add(boards.into_iter().map(Entry::new).collect(), None, options)
    }

    /// Solves the board before each move of a game, and the board after the last possible one.
    pub fn review(&mut self, puzzle: &Puzzle, game: &Moves, options: Options) -> RequestId {
        let mut board = puzzle.board().clone();
        let later = game.iter().map_while(|&way| {
            board.slide(way)?;
            Some(Puzzle::between(board.clone(), puzzle.goal().clone()))
        });
        let puzzles = std::iter::once(puzzle.clone()).chain(later);
        self.add(
            puzzles.map(|puzzle| Entry::new((puzzle, None))).collect(),
            Some(game.clone()),
            options,
        )
    }

    pub fn make_exact(&mut self, request: ExactRequest) -> RequestId {
        self.add_errand(Task::MakeExact(request), Priority::Background)
    }

    pub fn compare(&mut self, puzzle: Puzzle) -> RequestId {
        self.add_errand(Task::Compare(puzzle), Priority::Foreground)
    }

    pub fn stop(&mut self, id: RequestId) {
        if let Some(request) = find(&mut self.requests, id) {
            request.end_all(Status::Stopped, &mut self.post);
        }
    }

    /// Gives more time to whatever was stopped, ran out of time or failed.
    pub fn go_on(&mut self, id: RequestId) {
        if let Some(request) = find(&mut self.requests, id) {
            request.go_on(&mut self.post);
        }
    }

    pub fn cancel(&mut self, id: RequestId) {
        self.requests.retain(|request| request.id != id);
        self.errands.retain(|request| *request != id);
        self.post.events.retain(|(request, _)| *request != id);
        for worker in 0..self.workers {
            self.post.send(worker, Message::Cancel(id));
        }
    }

    /// Takes in a worker's message, unless it comes too late to matter.
    pub fn receive(&mut self, worker: usize, message: Message) {
        let post = &mut self.post;
        match message {
            Message::Searched { ticket, answer, share, millis_left } => {
                let Some(request) = awaiting(&mut self.requests, ticket, worker) else { return };
                request.entries[ticket.1].merge(worker, answer, share);
                request.announce(ticket.1, millis_left, post);
                if self.workers == MOST_WORKERS {
                    request.share_if_long(ticket.1, millis_left, post);
                }
            }
            Message::Refused(ticket) => {
                if let Some(request) = awaiting(&mut self.requests, ticket, worker) {
                    request.end(ticket.1, Status::Unsolvable, post);
                }
            }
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
    /// the helper.
    pub fn lose(&mut self, worker: usize, failure: Failure) {
        self.post.messages.retain(|(to, _)| *to != worker);
        if worker > 0 {
            self.workers = 1;
        } else {
            self.post.events.extend(self.errands.drain(..).map(|id| (id, Event::Failed(failure))));
        }
        for request in &mut self.requests {
            match worker {
                0 => request.end_all(Status::Failed(failure), &mut self.post),
                helper => request.take_back(helper),
            }
        }
    }

    /// Hands out waiting boards, and gives up all that there is to send.
    pub fn take_post(&mut self) -> Post {
        for request in &mut self.requests {
            request.hand_out(self.workers, &mut self.post);
        }
        std::mem::take(&mut self.post)
    }

    /// Passes on what has come of an errand, unless that was cancelled.
    fn report(&mut self, id: RequestId, is_last: bool, event: Event) {
        if self.errands.contains(&id) {
            self.errands.retain(|errand| *errand != id || !is_last);
            self.post.events.push((id, event));
        }
    }

    fn add_errand(&mut self, task: Task, priority: Priority) -> RequestId {
        self.last_id += 1;
        self.errands.push(self.last_id);
        self.post.send(0, Message::Start((self.last_id, 0), Options { priority, millis: 0 }, task));
        self.last_id
    }

    fn add(&mut self, entries: Vec<Entry>, game: Option<Moves>, options: Options) -> RequestId {
        self.last_id += 1;
        self.requests.push(Request { id: self.last_id, options, entries, game });
        self.last_id
    }
}

fn find(requests: &mut [Request], id: RequestId) -> Option<&mut Request> {
    requests.iter_mut().find(|request| request.id == id)
}

/// The request that still waits to hear from `worker` about `ticket`.
fn awaiting(requests: &mut [Request], (id, index): Ticket, worker: usize) -> Option<&mut Request> {
    find(requests, id).filter(|it| it.entries.get(index).is_some_and(|entry| entry.is_with[worker]))
}
