//! The bar along the window's top edge, which shows any screen's wait. Its styles hold it back for a
//! moment, so that a short wait shows nothing.

use std::cell::Cell;

use leptos::prelude::document;
use tilework::model::Wait;

pub const ID: &str = "wait";

thread_local! {
    static SHOWN: Cell<Option<Wait>> = const { Cell::new(None) };
}

pub fn show(wait: Option<Wait>) {
    if SHOWN.replace(wait) != wait
        && let Some(bar) = document().get_element_by_id(ID)
    {
        let percent = wait.and_then(|wait| wait.percent).map(|it| usize::from(it).to_string());
        for (name, value) in [
            ("aria-label", wait.map(|wait| wait.label)),
            ("value", percent.as_deref()),
            ("hidden", wait.is_none().then_some("")),
        ] {
            _ = value.map_or_else(|| bar.remove_attribute(name), |it| bar.set_attribute(name, it));
        }
    }
}
