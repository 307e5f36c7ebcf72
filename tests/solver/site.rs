//! A page's dispatcher, wired to schedulers as the browser wires it to workers.

use std::sync::Arc;

use tilework::{
    Answer, Puzzle,
    worker::{
        Work,
        dispatch::{Dispatcher, Event},
        protocol::{Failure, Message, Options, Report, RequestId},
        scheduler::Scheduler,
    },
};

use crate::{scheduler::slice, stored::Disk};

pub struct Site {
    pub dispatcher: Dispatcher,
    pub workers: Vec<Scheduler>,
    pub starts: Vec<usize>,
    pub events: Vec<(RequestId, Event)>,
    /// While set, what the workers say arrives a turn late, and so crosses what the page says.
    pub is_late: bool,
    on_the_way: Vec<(usize, Message)>,
}

impl Site {
    pub fn new() -> Self {
        Self::of(vec![Scheduler::default(), Scheduler::default()])
    }

    /// A device with so many cores, whose workers keep their tables on one disk.
    pub fn with_disk(cores: usize, disk: &Arc<Disk>) -> Self {
        Self::of((0..cores).map(|_| Scheduler::keeping_tables_in(disk.clone())).collect())
    }

    pub fn of(workers: Vec<Scheduler>) -> Self {
        let (dispatcher, starts) = (Dispatcher::new(workers.len()), vec![0; workers.len()]);
        Self {
            dispatcher,
            workers,
            starts,
            events: Vec::new(),
            is_late: false,
            on_the_way: Vec::new(),
        }
    }

    /// Starts work, and gives all that its caller hears until the workers fall idle.
    pub fn ask(&mut self, work: Work) -> Vec<Event> {
        let id = self.dispatcher.start(work);
        self.run();
        self.events.iter().filter(|(request, _)| *request == id).map(|(_, it)| it.clone()).collect()
    }

    pub fn solve(&mut self, puzzles: &[Puzzle], millis: u32) -> RequestId {
        let boards = puzzles.iter().map(|puzzle| (puzzle.clone(), None)).collect();
        self.dispatcher.solve(boards, Options { millis, ..Options::default() })
    }

    /// Delivers the post and gives each worker a slice. Says whether anything happened.
    pub fn turn(&mut self) -> bool {
        let outbox = self.dispatcher.take_outbox();
        let mut is_busy = !outbox.events.is_empty();
        self.events.extend(outbox.events);
        let sent = |message: Message| Message::from_json(&message.to_json()).unwrap();
        for (worker, message) in outbox.messages {
            self.starts[worker] += usize::from(matches!(message, Message::Start(..)));
            self.workers[worker].receive(sent(message));
        }
        let mut arriving = std::mem::take(&mut self.on_the_way);
        for (worker, scheduler) in self.workers.iter_mut().enumerate() {
            // As in a browser, where its clock then stands still.
            if scheduler.awaits_page() {
                continue;
            }
            let replies = slice(scheduler).into_iter().map(|reply| (worker, sent(reply)));
            if self.is_late { &mut self.on_the_way } else { &mut arriving }.extend(replies);
            is_busy |= !scheduler.is_idle();
        }
        is_busy |= !arriving.is_empty() || !self.on_the_way.is_empty();
        arriving.into_iter().for_each(|(worker, reply)| self.dispatcher.receive(worker, reply));
        is_busy
    }

    pub fn run(&mut self) {
        while self.turn() {}
    }

    pub fn lose(&mut self, worker: usize) {
        self.workers[worker] = Scheduler::default();
        self.on_the_way.retain(|(from, _)| *from != worker);
        self.dispatcher.lose(worker, Failure::Crashed);
    }

    pub fn report(&self, request: RequestId, board: usize) -> &Report {
        let reports = self.events.iter().filter_map(|(id, event)| match event {
            Event::Board(index, report) if (*id, *index) == (request, board) => Some(report),
            _ => None,
        });
        reports.into_iter().next_back().expect("the board has been reported")
    }

    pub fn answer(&self, request: RequestId, board: usize) -> Answer {
        self.report(request, board).answer.clone().unwrap()
    }
}
