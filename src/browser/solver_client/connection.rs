//! The connection to one worker: starting it, waiting until it is ready, and noticing when it fails.

use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use tilework::worker::protocol::{Failure, Message, VERSION};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::browser::address;

/// A worker whose own download fails raises no event, so silence has to count as failure.
const PATIENCE: Duration = Duration::from_secs(20);

/// What a worker did.
pub enum WorkerEvent {
    Said(String),
    Broke,
}

pub struct WorkerConnection {
    worker: Worker,
    /// Messages held back until the worker is ready, and the timer that gives up on it.
    starting: Option<(Vec<Message>, TimeoutHandle)>,
    _listeners: [Closure<dyn Fn(Event)>; 2],
}

impl WorkerConnection {
    /// Starts worker number `index`, whose events go to `on_event`.
    pub fn open(index: usize, on_event: fn(usize, WorkerEvent)) -> Result<Self, JsValue> {
        let worker = Worker::new(&address::asset("worker_loader.js"))?;
        let on_message = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            let text = event.unchecked_into::<MessageEvent>().data().as_string();
            on_event(index, WorkerEvent::Said(text.unwrap_or_default()));
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            on_event(index, WorkerEvent::Broke);
        });
        let timer = set_timeout_with_handle(move || on_event(index, WorkerEvent::Broke), PATIENCE)?;
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self { worker, starting: Some((Vec::new(), timer)), _listeners: [on_message, on_error] })
    }

    pub fn send(&mut self, message: Message) {
        match &mut self.starting {
            Some((held, _)) => held.push(message),
            None => self.worker.post_message(&message.to_json().into()).unwrap_throw(),
        }
    }

    /// The message in an event, or the failure that it stands for.
    pub fn interpret(&mut self, event: WorkerEvent) -> Result<Message, Failure> {
        let message = match event {
            WorkerEvent::Said(text) => Message::from_json(&text).ok_or(Failure::OtherVersion)?,
            WorkerEvent::Broke if self.starting.is_some() => return Err(Failure::NotLoaded),
            WorkerEvent::Broke => return Err(Failure::Crashed),
        };
        if self.starting.is_some() && !matches!(message, Message::Ready(VERSION)) {
            return Err(Failure::OtherVersion);
        }
        if let Some((held, timer)) = self.starting.take() {
            timer.clear();
            held.into_iter().for_each(|message| self.send(message));
        }
        Ok(message)
    }
}

impl Drop for WorkerConnection {
    fn drop(&mut self) {
        if let Some((_, timer)) = &self.starting {
            timer.clear();
        }
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
