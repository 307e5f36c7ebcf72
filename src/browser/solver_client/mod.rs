//! The pages' way to the solver. It owns the workers, and starts each when it is first needed.
//!
//! A request returns a [`Handle`]. Callbacks never run during the call that causes them, nor after
//! their handle is dropped, so they are free to set signals, make requests and drop handles.

mod connection;

use std::{cell::RefCell, rc::Rc};

use tilework::{
    generator::exact::{ExactReport, ExactRequest},
    puzzle_core::{Moves, Puzzle},
    worker::{
        dispatch::{Dispatcher, Event, MOST_WORKERS},
        protocol::{Failure, Message, Options, Report, RequestId},
    },
};

use self::connection::{WorkerConnection, WorkerEvent};

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::new(Client::new());
}

/// The solver that all pages share, so that its tables outlive a change of page.
#[derive(Clone, Copy)]
pub struct Solver(());

pub fn use_solver() -> Solver {
    Solver(())
}

impl Solver {
    /// Solves one board, with a report for each improvement and each change of status.
    pub fn solve(
        self,
        puzzle: Puzzle,
        options: Options,
        on_report: impl Fn(Report) + 'static,
    ) -> Handle {
        self.solve_each(vec![puzzle], options, move |_, report| on_report(report))
    }

    /// Solves many boards, roughly in order. Each report comes with its board's index.
    pub fn solve_each(
        self,
        puzzles: Vec<Puzzle>,
        options: Options,
        on_report: impl Fn(usize, Report) + 'static,
    ) -> Handle {
        self.improve_each(puzzles.into_iter().map(|it| (it, None)).collect(), options, on_report)
    }

    /// Like [`solve_each`](Self::solve_each), for boards that may come with a solution.
    pub fn improve_each(
        self,
        boards: Vec<(Puzzle, Option<Moves>)>,
        options: Options,
        on_report: impl Fn(usize, Report) + 'static,
    ) -> Handle {
        listen(act(|client| client.dispatcher.solve(boards, options)), for_boards(on_report))
    }

    /// Solves every position of a game, last first. Each report comes with the number of moves
    /// that had been made.
    pub fn review(
        self,
        puzzle: &Puzzle,
        game: &Moves,
        options: Options,
        on_report: impl Fn(usize, Report) + 'static,
    ) -> Handle {
        listen(act(|client| client.dispatcher.review(puzzle, game, options)), for_boards(on_report))
    }

    /// Makes boards of an exact length, in the background. To stop, drop the handle.
    pub fn make_exact(
        self,
        request: ExactRequest,
        on_report: impl Fn(Result<ExactReport, Failure>) + 'static,
    ) -> Handle {
        let listener = move |event| match event {
            Event::Made(report) => on_report(Ok(report)),
            Event::Failed(failure) => on_report(Err(failure)),
            _ => {}
        };
        listen(act(|client| client.dispatcher.make_exact(request)), Rc::new(listener))
    }

    /// Counts the positions that each of the textbook's searches expands.
    pub fn compare(
        self,
        puzzle: Puzzle,
        on_counts: impl Fn(Result<Vec<u64>, Failure>) + 'static,
    ) -> Handle {
        let listener = move |event| match event {
            Event::Compared(counts) => on_counts(Ok(counts)),
            Event::Failed(failure) => on_counts(Err(failure)),
            _ => {}
        };
        listen(act(|client| client.dispatcher.compare(puzzle)), Rc::new(listener))
    }
}

/// A request that is under way. Dropping it cancels the request.
#[must_use = "dropping a handle cancels its request"]
pub struct Handle(RequestId);

impl Handle {
    /// Stops searching, and keeps the answers.
    pub fn stop(&self) {
        act(|client| client.dispatcher.stop(self.0));
    }

    /// Searches for as long again after a stop, a time-out or a failure.
    pub fn go_on(&self) {
        act(|client| client.dispatcher.go_on(self.0));
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // The listener may own other handles, so it is dropped once the client is free again.
        let _listener = act(|client| {
            client.dispatcher.cancel(self.0);
            let index = client.listeners.iter().position(|(id, _)| *id == self.0)?;
            Some(client.listeners.remove(index))
        });
    }
}

type Listener = Rc<dyn Fn(Event)>;

fn for_boards(on_report: impl Fn(usize, Report) + 'static) -> Listener {
    Rc::new(move |event| {
        if let Event::Board(index, report) = event {
            on_report(index, report);
        }
    })
}

fn listen(id: RequestId, listener: Listener) -> Handle {
    CLIENT.with_borrow_mut(|client| client.listeners.push((id, listener)));
    Handle(id)
}

struct Client {
    dispatcher: Dispatcher,
    connections: [Option<WorkerConnection>; MOST_WORKERS],
    listeners: Vec<(RequestId, Listener)>,
}

impl Client {
    fn new() -> Self {
        let cores = leptos::prelude::window().navigator().hardware_concurrency();
        let dispatcher = Dispatcher::new(cores as usize);
        Self { dispatcher, connections: Default::default(), listeners: Vec::new() }
    }

    fn send(&mut self, worker: usize, message: Message) {
        let connection = &mut self.connections[worker];
        if connection.is_none() && matches!(message, Message::Start(..)) {
            *connection = WorkerConnection::open(worker, receive).ok();
            if connection.is_none() {
                self.dispatcher.lose(worker, Failure::NotLoaded);
                leptos::task::spawn_local(async { deliver() });
            }
        }
        if let Some(connection) = connection {
            connection.send(message);
        }
    }
}

/// Changes the client now, and delivers what follows from that once the caller has returned.
fn act<T>(change: impl FnOnce(&mut Client) -> T) -> T {
    leptos::task::spawn_local(async { deliver() });
    CLIENT.with_borrow_mut(change)
}

fn receive(worker: usize, event: WorkerEvent) {
    act(|client| {
        match client.connections[worker].as_mut().map(|connection| connection.interpret(event)) {
            Some(Ok(message)) => client.dispatcher.receive(worker, message),
            Some(Err(failure)) => {
                client.connections[worker] = None;
                client.dispatcher.lose(worker, failure);
            }
            None => {}
        }
    });
}

fn deliver() {
    let post = CLIENT.with_borrow_mut(|client| client.dispatcher.take_post());
    for (worker, message) in post.messages {
        CLIENT.with_borrow_mut(|client| client.send(worker, message));
    }
    for (request, event) in post.events {
        let listener = CLIENT.with_borrow(|client| {
            client.listeners.iter().find(|(id, _)| *id == request).map(|(_, it)| Rc::clone(it))
        });
        if let Some(listener) = listener {
            listener(event);
        }
    }
}
