//! What both views' counters share.

use leptos::prelude::*;
use tilework::{link::Variant, model::slide::SlideState, puzzle_core::words::counted};

/// What the buttons for the level and the mode do not tell.
pub fn kind_of_game(state: &SlideState) -> Option<String> {
    match (state.deal().day(), state.deal().variant) {
        (Some(day), _) => Some(format!("Daily, {}", day.label())),
        (_, Variant::Exact(length)) => Some(format!("Par: {}", counted(length, "move"))),
        _ => None,
    }
}

/// One entry of a `<dl class="figures">`.
pub fn figure(name: &str, value: Signal<String>) -> AnyView {
    view! { <div><dt>{name.to_owned()}</dt><dd>{value}</dd></div> }.into_any()
}
