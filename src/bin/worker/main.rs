//! The solver in a Web Worker: the library's scheduler, joined to the worker's messages and clock.

mod store;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use tilework::worker::{
    protocol::{Message, VERSION},
    scheduler::Scheduler,
};
use wasm_bindgen::prelude::*;

// All that it needs of the browser. Compiling web-sys a second time for this takes half a minute.
#[wasm_bindgen]
extern "C" {
    /// The worker's own scope, or one end of a channel.
    type Port;
    #[wasm_bindgen(thread_local_v2, js_name = self)]
    static PAGE: Port;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Port, text: &str);
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &Port, listener: JsValue);

    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(this: &MessageEvent) -> JsValue;

    type MessageChannel;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> Port;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> Port;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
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
        if scheduler.is_idle() {
            store::forget_answers();
        } else {
            self.set_alarm();
        }
    }

    fn set_alarm(&self) {
        if !self.is_alarm_set.replace(true) {
            self.alarm.port1().post_message("");
        }
    }
}

fn say(message: &Message) {
    PAGE.with(|page| page.post_message(&message.to_json()));
}

/// A listener that lasts as long as the worker does.
fn listener(worker: &Rc<Worker>, act: fn(&Worker, &MessageEvent)) -> JsValue {
    let worker = Rc::clone(worker);
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event| act(&worker, &event));
    listener.into_js_value()
}

fn main() {
    console_error_panic_hook::set_once();
    let worker = Rc::new(Worker {
        scheduler: RefCell::new(Scheduler::keeping_tables_in(Arc::new(store::CacheStore))),
        alarm: MessageChannel::new(),
        is_alarm_set: Cell::new(false),
    });
    PAGE.with(|page| page.set_onmessage(listener(&worker, Worker::receive)));
    worker.alarm.port2().set_onmessage(listener(&worker, |worker, _| worker.run_slice()));
    say(&Message::Ready(VERSION));
}
