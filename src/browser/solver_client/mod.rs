//! The pages' way to the solver. It owns the workers, and starts each when it is first needed.
//!
//! A request returns a [`Handle`]. Callbacks never run during the call that causes them, nor after
//! their handle is dropped, so they are free to set signals, make requests and drop handles.

mod connection;

use std::{cell::RefCell, rc::Rc};

use tilework::{
    solver::MOST_WORKERS,
    worker::{
        Work,
        dispatch::{Dispatcher, Event},
        protocol::{Failure, Message, RequestId},
    },
};

use self::connection::{WorkerConnection, WorkerEvent};

/// A message of more bytes is read in one task and acted on in the next, unless the page is hidden,
/// when timers are slow.
const LONG_MESSAGE: usize = 4000;

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::new(Client::new());
}

pub type Start = fn(Work, Listener) -> Handle;
type Listener = Rc<dyn Fn(Event)>;

/// Starts work. The workers are shared by all pages, so their tables outlive a change of page.
pub fn start(work: Work, listener: Listener) -> Handle {
    act(|client| {
        let id = client.dispatcher.start(work);
        client.listeners.push((id, listener));
        Handle { id, control }
    })
}

/// The cores that the device has the memory to use. Only Chromium tells how much that is.
pub fn usable_cores() -> usize {
    let navigator = leptos::prelude::window().navigator();
    let gigabytes = js_sys::Reflect::get(&navigator, &"deviceMemory".into()).ok();
    let cores = navigator.hardware_concurrency() as usize;
    tilework::solver::workers_for(cores, gigabytes.and_then(|it| it.as_f64()))
}

/// A request that is under way. Dropping it cancels the request.
#[must_use = "dropping a handle cancels its request"]
pub struct Handle {
    id: RequestId,
    /// A pointer, so that holding a handle does not bring the whole client into a page's download.
    control: fn(RequestId, Control),
}

enum Control {
    Stop,
    GoOn,
    Cancel,
}

impl Handle {
    /// Stops searching, and keeps the answers.
    pub fn stop(&self) {
        (self.control)(self.id, Control::Stop);
    }

    /// Searches for as long again after a stop, a time-out or a failure.
    pub fn go_on(&self) {
        (self.control)(self.id, Control::GoOn);
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        (self.control)(self.id, Control::Cancel);
    }
}

fn control(request: RequestId, control: Control) {
    match control {
        Control::Stop => act(|client| client.dispatcher.stop(request)),
        Control::GoOn => act(|client| client.dispatcher.go_on(request)),
        // The listener may own other handles, so it is dropped once the client is free again.
        Control::Cancel => drop(act(|client| {
            client.dispatcher.cancel(request);
            let index = client.listeners.iter().position(|(id, _)| *id == request)?;
            Some(client.listeners.remove(index))
        })),
    }
}

struct Client {
    dispatcher: Dispatcher,
    connections: [Option<WorkerConnection>; MOST_WORKERS],
    listeners: Vec<(RequestId, Listener)>,
    has_failed_to_load: bool,
}

impl Client {
    fn new() -> Self {
        Self {
            dispatcher: Dispatcher::new(usable_cores()),
            connections: Default::default(),
            listeners: Vec::new(),
            has_failed_to_load: false,
        }
    }

    fn send(&mut self, worker: usize, message: Message) {
        let connection = &mut self.connections[worker];
        if connection.is_none() && matches!(message, Message::Start(..)) {
            if std::mem::take(&mut self.has_failed_to_load) {
                super::lifecycle::report_retry();
            }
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
    let is_long = matches!(&event, WorkerEvent::Said(text) if text.len() > LONG_MESSAGE);
    match is_long && !leptos::prelude::document().hidden() {
        true => super::events::in_next_task(Box::new(deliver)),
        false => leptos::task::spawn_local(async { deliver() }),
    }
    CLIENT.with_borrow_mut(|client| {
        match client.connections[worker].as_mut().map(|connection| connection.interpret(event)) {
            Some(Ok(message)) => client.dispatcher.receive(worker, message),
            Some(Err(failure)) => {
                client.connections[worker] = None;
                client.has_failed_to_load |= worker == 0 && failure != Failure::Crashed;
                client.dispatcher.lose(worker, failure);
            }
            None => {}
        }
    });
}

fn deliver() {
    let outbox = CLIENT.with_borrow_mut(|client| client.dispatcher.take_outbox());
    for (worker, message) in outbox.messages {
        CLIENT.with_borrow_mut(|client| client.send(worker, message));
    }
    CLIENT.with_borrow_mut(|client| {
        client.connections[client.dispatcher.workers_needed()..].fill_with(|| None);
    });
    for (request, event) in outbox.events {
        let listener = CLIENT.with_borrow(|client| {
            client.listeners.iter().find(|(id, _)| *id == request).map(|(_, it)| Rc::clone(it))
        });
        if let Some(listener) = listener {
            listener(event);
        }
    }
}
