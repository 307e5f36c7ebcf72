//! The move count and the clock.

use leptos::prelude::*;
use tilework::{
    model::slide::{history::Average, rate_label, time_label},
    puzzle_core::words::grouped,
};

use super::session::Session;
use crate::{browser::clock::steady_now, components::playback::on_interval};

/// Milliseconds between readings of a running clock. A round number would freeze the last digit.
const TICK: u64 = 47;

#[component]
pub fn MoveCount(session: Session) -> impl IntoView {
    let moves = move || grouped(session.game.read().trail().move_count() as u64);
    view! { <p class="move-count">"Moves " <strong>{moves}</strong></p> }
}

#[component]
pub fn Timing(session: Session) -> impl IntoView {
    let Session { game, history, .. } = session;
    let now = RwSignal::new(steady_now());
    on_interval(
        move || game.read().clock().is_running().then_some(TICK),
        move || now.set(steady_now()),
    );
    let time = Memo::new(move |_| game.read().clock().reading(now.get()));
    let rate = move || rate_label(game.read().trail().move_count(), time.get()?);
    let average = move || {
        let statistics = history.statistics.read();
        statistics.as_ref().map_or(Average::TooFewGames, |it| it.averages[0].current()).label()
    };
    view! {
        <dl class="figures timing">
            {figure("Time", Signal::derive(move || time.get().map_or("No time".into(), time_label)))}
            {figure("Pushes", Signal::derive(move || game.read().trail().0.len().to_string()))}
            {figure("Moves/s", Signal::derive(move || rate().unwrap_or("–".into())))}
            {figure("Average of 5", Signal::derive(average))}
        </dl>
    }
}

/// One entry of a `<dl class="figures">`.
pub fn figure(name: &str, value: Signal<String>) -> AnyView {
    view! { <div><dt>{name.to_owned()}</dt><dd>{value}</dd></div> }.into_any()
}
