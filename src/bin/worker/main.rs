//! The solver in a Web Worker: the library's scheduler, joined to the worker's messages and clock.

mod scores;
mod store;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use js_sys::Function;
use tilework::worker::{
    protocol::{Message, VERSION},
    scheduler::Scheduler,
};
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessageEvent, MessagePort, Performance};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

struct Worker {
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
            scheduler.take_replies().iter().for_each(say);
            self.set_alarm();
        }
    }

    fn run_slice(&self) {
        self.is_alarm_set.set(false);
        let mut scheduler = self.scheduler.borrow_mut();
        scheduler.run_slice(now).iter().for_each(say);
        scores::fetch_if_missed();
        if scheduler.is_idle() {
            store::forget_answers();
            scores::forget_asking();
        } else if !scheduler.awaits_page() {
            self.set_alarm();
        }
    }

    fn set_alarm(&self) {
        if !self.is_alarm_set.replace(true) {
            self.alarm.port1().post_message(&JsValue::NULL).unwrap_throw();
        }
    }
}

/// The worker's own scope sends and receives just as a port does.
fn page() -> MessagePort {
    js_sys::global().unchecked_into()
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

fn say(message: &Message) {
    page().post_message(&message.to_json().into()).unwrap_throw();
}

/// A listener that lasts as long as the worker does.
fn listener(worker: &Rc<Worker>, act: fn(&Worker, &MessageEvent)) -> Function {
    let worker = Rc::clone(worker);
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event| act(&worker, &event));
    listener.into_js_value().unchecked_into()
}

fn main() {
    console_error_panic_hook::set_once();
    let worker = Rc::new(Worker {
        scheduler: RefCell::new(Scheduler::keeping_tables_in(Arc::new(store::CacheStore))),
        alarm: MessageChannel::new().unwrap_throw(),
        is_alarm_set: Cell::new(false),
    });
    page().set_onmessage(Some(&listener(&worker, Worker::receive)));
    worker.alarm.port2().set_onmessage(Some(&listener(&worker, |worker, _| worker.run_slice())));
    say(&Message::Ready(VERSION));
}
