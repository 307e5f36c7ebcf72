//! The document around the app: starting, naming the page, focus, scrolling and stopping.

use leptos::prelude::{document, window};
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Clears away what showed while the wasm loaded.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        offer_reload();
    }));
    if let Some(introduction) = find("#before-start") {
        introduction.remove();
    }
}

/// No Rust runs after a panic, so the way out is a plain link to this same address.
fn offer_reload() -> Option<()> {
    find("#after-panic a")?.set_attribute("href", &window().location().href().ok()?).ok()?;
    find("#after-panic")?.remove_attribute("hidden").ok()
}

/// Gives the document the title and description that the build gave this route's own file.
pub fn describe_page(route: &str) {
    let mut rows = include_str!("../routes.tsv").lines().filter_map(|row| row.split_once('\t'));
    let row = rows.find(|&(path, _)| path == route || path == "404");
    if let Some((title, description)) = row.and_then(|(_, words)| words.split_once('\t')) {
        document().set_title(title);
        find("meta[name=description]").map(|meta| meta.set_attribute("content", description));
    }
}

/// Moves the focus without scrolling.
pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

pub fn print() {
    _ = window().print();
}

/// Every page has its board at the top.
pub fn scroll_to_board() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls no further than it takes to show the element.
pub fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
