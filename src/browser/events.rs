//! Listening for events from anywhere in the page, and telling whom they are meant for.

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Listens on the window for as long as the calling component lasts.
pub fn listen<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}

/// The event's target, or the nearest element round it, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    // A checked cast would refuse the elements of another window.
    event.target()?.unchecked_into::<Element>().closest(selector).ok()?
}

/// With Alt, Ctrl or Command held, a key zooms the page, leaves it, or the like.
pub fn is_for_browser(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

/// Lets the browser answer and paint first.
pub fn in_next_task(work: Box<dyn FnOnce()>) {
    set_timeout(work, std::time::Duration::ZERO);
}
