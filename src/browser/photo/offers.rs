//! Files that are dropped on the page or pasted into it.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use crate::browser::events::{closest, listen};

/// Hands over each such file, for as long as the calling component lasts.
pub fn on_file_offered(take: Callback<File>) {
    let take_first = move |transfer: Option<DataTransfer>, event: &web_sys::Event| {
        if let Some(file) = transfer.and_then(|transfer| transfer.files()?.get(0)) {
            // The browser would leave the game to show the file.
            event.prevent_default();
            take.run(file);
        }
    };
    listen(ev::dragover, allow_drop);
    listen(ev::drop, move |event| take_first(event.data_transfer(), &event));
    listen(ev::paste, move |event| {
        let event: &ClipboardEvent = event.unchecked_ref();
        if !is_typing(event) {
            take_first(event.clipboard_data(), event);
        }
    });
}

fn allow_drop(event: DragEvent) {
    if holds(event.data_transfer(), "Files") {
        event.prevent_default();
    }
}

/// Spreadsheets copy cells both as text and as a picture, and a text box wants the text.
fn is_typing(event: &ClipboardEvent) -> bool {
    closest(event, "textarea, [type=text]").is_some() && holds(event.clipboard_data(), "text/plain")
}

fn holds(transfer: Option<DataTransfer>, kind: &str) -> bool {
    transfer.is_some_and(|transfer| transfer.types().includes(&kind.into(), 0))
}
