//! The move count and the clock.

use leptos::prelude::*;
use tilework::{
    model::slide::{SlideState, history::Average, rate_label, time_label},
    puzzle_core::words::grouped,
};

use crate::browser::{clock::use_now, runtime::Runtime};

/// Milliseconds between readings of a running clock. A round number would freeze the last digit.
const TICK: u64 = 47;

#[component]
pub fn MoveCount(page: Runtime<SlideState>) -> impl IntoView {
    let moves = page.select(|state| grouped(state.game().trail().move_count() as u64));
    view! { <p class="move-count">"Moves " <strong>{moves}</strong></p> }
}

#[component]
pub fn Timing(page: Runtime<SlideState>) -> impl IntoView {
    let now = use_now(page.select(|state| state.game().clock().is_running()), TICK);
    let time = page.select(move |state| state.game().clock().reading(now()));
    let rate = page.select(move |state| {
        let rate = time.get().and_then(|time| rate_label(state.game().trail().move_count(), time));
        rate.unwrap_or("–".to_owned())
    });
    let average = page.select(|state| {
        state
            .past()
            .statistics()
            .map_or(Average::TooFewGames, |it| it.averages[0].current())
            .label()
    });
    view! {
        <dl class="figures timing">
            {figure("Time", Signal::derive(move || time.get().map_or("No time".into(), time_label)))}
            {figure("Pushes", page.select(|state| state.game().trail().0.len().to_string()).into())}
            {figure("Moves/s", rate.into())}
            {figure("Average of 5", average.into())}
        </dl>
    }
}

/// One entry of a `<dl class="figures">`.
pub fn figure(name: &str, value: Signal<String>) -> AnyView {
    view! { <div><dt>{name.to_owned()}</dt><dd>{value}</dd></div> }.into_any()
}
