//! The worker's side of the protocol: which task runs next, and for how long.

mod solving;
mod task_state;

use std::{sync::Arc, task::Poll};

use self::task_state::TaskState;
use super::protocol::{Message, Options, Priority, RequestId, Task, Ticket};
use crate::solver::{TableStore, Tables};

/// A worker hears nothing while it computes, so it looks for messages this often.
const SLICE_MILLIS: f64 = 12.0;

/// Runs many tasks on one thread, in slices, over one set of tables.
#[derive(Default)]
pub struct Scheduler {
    tables: Tables,
    /// Oldest first.
    running: Vec<RunningTask>,
    /// The task last stopped. Each holds memory, so earlier ones start again from their answer.
    set_aside: Option<RunningTask>,
    /// The request whose new tables are on their way to the store.
    keeping_for: Option<RequestId>,
    /// All the time that tasks have had.
    millis_spent: f64,
    replies: Vec<Message>,
}

struct RunningTask {
    ticket: Ticket,
    priority: Priority,
    millis_left: f64,
    work: TaskState,
}

impl Scheduler {
    /// One whose large tables are kept in `store`.
    pub fn keeping_tables_in(store: Arc<dyn TableStore>) -> Self {
        Self { tables: Tables::kept_in(store), ..Self::default() }
    }

    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Start(ticket, options, task) => self.start(ticket, options, task),
            Message::Stop(ticket) => {
                if let Some(task) = take(&mut self.running, ticket) {
                    self.set_aside = Some(task);
                }
            }
            Message::SearchParts { ticket, limit, parts } => {
                let task = self.running.iter_mut().find(|task| task.ticket == ticket);
                if let Some(TaskState::Solve(solving)) = task.map(|task| &mut task.work) {
                    solving.job.assign(limit, &parts);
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
        self.running.is_empty() && self.keeping_for.is_none()
    }

    /// Whether it can do nothing until the page sends more parts of a proof.
    pub fn awaits_page(&self) -> bool {
        let next = self.next_task().map(|index| &self.running[index].work);
        let has_asked = matches!(next, Some(TaskState::Solve(it)) if it.has_asked_for_parts());
        has_asked && self.keeping_for.is_none()
    }

    /// Works for one slice of `clock`, which reads milliseconds, and returns what there is to say.
    pub fn run_slice(&mut self, mut clock: impl FnMut() -> f64) -> Vec<Message> {
        let start = clock();
        let (mut now, mut is_over) = (start, false);
        while let Some(index) = self.next_task().filter(|_| !is_over) {
            let mut task = self.running.remove(index);
            let is_done = task.work.step(&mut self.tables, &mut self.replies, task.ticket.0);
            let before = std::mem::replace(&mut now, clock());
            self.millis_spent += now - before;
            let is_time_up = task.spend(now - before);
            is_over = self.tables.take_wait()
                || now - start >= SLICE_MILLIS
                || !is_done && task.work.is_waiting();
            if is_done || is_time_up || is_over {
                self.report(&mut task);
            }
            if self.tables.has_new_to_keep() {
                self.keeping_for.get_or_insert(task.ticket.0);
            }
            match (is_done, is_time_up) {
                (true, _) => {}
                (false, true) => self.set_aside = Some(task),
                (false, false) => self.running.insert(index, task),
            }
        }
        self.keep_new_tables();
        self.take_replies()
    }

    /// What there is to say. A message can leave something here that should not wait for a slice.
    pub fn take_replies(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.replies)
    }

    fn next_task(&self) -> Option<usize> {
        let is_urgent = |task: &RunningTask| task.priority == Priority::Foreground;
        let newest = self.running.iter().rfind(|task| is_urgent(task)).or(self.running.first())?;
        // Within one request, boards keep their order.
        self.running.iter().position(|task| task.ticket.0 == newest.ticket.0)
    }

    fn start(&mut self, ticket: Ticket, options: Options, task: Task) {
        let earlier = take(&mut self.running, ticket)
            .or_else(|| self.set_aside.take_if(|task| task.ticket == ticket));
        let Some(work) = TaskState::new(task, earlier.map(|task| task.work)) else {
            return self.replies.push(Message::Refused(ticket));
        };
        let Options { priority, millis } = options;
        let mut task = RunningTask { ticket, priority, millis_left: millis.into(), work };
        if priority == Priority::Foreground
            && matches!(&task.work, TaskState::Solve(it) if it.is_far_from_proof(&self.tables))
        {
            self.report(&mut task);
        }
        self.running.push(task);
    }

    fn report(&mut self, task: &mut RunningTask) {
        if let TaskState::Solve(solving) = &mut task.work {
            let news = solving.news(task.ticket, &self.tables, self.millis_spent, task.millis_left);
            self.replies.extend(news);
        }
    }

    fn keep_new_tables(&mut self) {
        let Some(request) = self.keeping_for else { return };
        if self.tables.keep_new() == Poll::Ready(false) {
            self.replies.push(Message::NotKept(request));
        }
        self.keeping_for = self.tables.has_new_to_keep().then_some(request);
    }
}

fn take(tasks: &mut Vec<RunningTask>, ticket: Ticket) -> Option<RunningTask> {
    let index = tasks.iter().position(|task| task.ticket == ticket)?;
    Some(tasks.remove(index))
}

impl RunningTask {
    /// Says whether its time is up. Only boards have a limit.
    fn spend(&mut self, millis: f64) -> bool {
        let TaskState::Solve(solving) = &mut self.work else { return false };
        if solving.spend(millis) {
            self.millis_left -= millis;
        }
        self.millis_left <= 0.0
    }
}
