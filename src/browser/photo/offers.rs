//! Files that are dropped on the page or pasted into it.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File};

use crate::browser::{
    events::{closest, listen},
    files,
};

/// For a page that takes one file at a time.
pub fn on_file_offered(take: Callback<File>) {
    on_files_offered(move |mut files| take.run(files.swap_remove(0)));
}

/// Hands over the files of each drop or paste, for as long as the calling component lasts.
pub fn on_files_offered(take: impl Fn(Vec<File>) + Copy + 'static) {
    let take_all = move |transfer: Option<DataTransfer>, event: &web_sys::Event| {
        let files = files::listed(transfer.and_then(|transfer| transfer.files()));
        if !files.is_empty() {
            // The browser would leave the game to show the file.
            event.prevent_default();
            take(files);
        }
    };
    listen(ev::dragover, allow_drop);
    listen(ev::drop, move |event| take_all(event.data_transfer(), &event));
    listen(ev::paste, move |event| {
        let event: &ClipboardEvent = event.unchecked_ref();
        if !is_typing(event) {
            take_all(event.clipboard_data(), event);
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
