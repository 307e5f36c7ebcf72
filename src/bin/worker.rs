//! The solver in a Web Worker: the library's scheduler, joined to the worker's messages and clock.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use tilework::worker::{
    protocol::{Message, VERSION},
    scheduler::Scheduler,
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    scheduler: RefCell<Scheduler>,
    /// A message to itself starts each slice. That lets the page's messages in between slices,
    /// without the 4 ms that a timer would waste.
    alarm: MessageChannel,
    is_alarm_set: Cell<bool>,
}

impl Worker {
    fn receive(&self, event: &MessageEvent) {
        if let Some(message) = event.data().as_string().as_deref().and_then(Message::from_json) {
            let mut scheduler = self.scheduler.borrow_mut();
            scheduler.receive(message);
            scheduler.take_replies().iter().for_each(|reply| self.say(reply));
            self.set_alarm();
        }
    }

    fn run_slice(&self) {
        self.is_alarm_set.set(false);
        let mut scheduler = self.scheduler.borrow_mut();
        for reply in scheduler.run_slice(|| self.clock.now()) {
            self.say(&reply);
        }
        if !scheduler.is_idle() {
            self.set_alarm();
        }
    }

    fn set_alarm(&self) {
        if !self.is_alarm_set.replace(true) {
            self.alarm.port1().post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn say(&self, message: &Message) {
        self.scope.post_message(&message.to_json().into()).unwrap_throw();
    }
}

/// A listener that lasts as long as the worker does.
fn listener(worker: &Rc<Worker>, act: fn(&Worker, &MessageEvent)) -> js_sys::Function {
    let worker = Rc::clone(worker);
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event| act(&worker, &event));
    listener.into_js_value().unchecked_into()
}

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let worker = Rc::new(Worker {
        clock: scope.performance().expect("a worker has a clock"),
        scope,
        scheduler: RefCell::default(),
        alarm: MessageChannel::new().unwrap_throw(),
        is_alarm_set: Cell::new(false),
    });
    worker.scope.set_onmessage(Some(&listener(&worker, Worker::receive)));
    worker.alarm.port2().set_onmessage(Some(&listener(&worker, |worker, _| worker.run_slice())));
    worker.say(&Message::Ready(VERSION));
}
