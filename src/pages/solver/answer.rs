//! The answer: how good it is, and the controls that play it.

use icondata_lu::{LuHand, LuPencil, LuSearch, LuShare2, LuSquare, LuTrendingDown};
use leptos::{ev, prelude::*};
use tilework::{
    model::solver::{Action, Method, SolverState, Walkthrough, WalkthroughAction},
    puzzle_core::words::{counted, grouped},
    worker::protocol::Status,
};

use super::{move_list::MoveList, share::Share};
use crate::{
    browser::{
        clock::use_now,
        events::{closest, is_for_browser, listen},
        runtime::Runtime,
    },
    components::{Button, Choices, Disclosure, lazy_views, playback::PlaybackControls},
};

lazy_views! { extras: fn share(page: Runtime<SolverState>) { view! { <Share page /> } } }

/// Milliseconds between readings of the search's clock.
const TICK: u64 = 100;

/// One part of the answer. That ends a moment before its panel goes.
pub fn select<T>(page: Runtime<SolverState>, read: fn(&Walkthrough) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    page.select(move |state| state.walkthrough().map(read).unwrap_or_default())
}

/// Sends what `action_for` makes of each key that is pressed outside a field.
pub fn on_page_key(page: Runtime<SolverState>, action_for: fn(&str) -> Option<WalkthroughAction>) {
    listen(ev::keydown, move |event| {
        let is_ours =
            !is_for_browser(&event) && closest(&event, "input, textarea, select").is_none();
        if let Some(action) = action_for(&event.key()).filter(|_| is_ours) {
            event.prevent_default();
            page.send(Action::Walk(action));
        }
    });
}

#[component]
pub fn AnswerPanel(page: Runtime<SolverState>) -> impl IntoView {
    on_page_key(page, |key| {
        let is_on_board =
            document().active_element().is_some_and(|it| it.has_attribute("data-place"));
        match key {
            "ArrowRight" => Some(WalkthroughAction::Forward),
            "ArrowLeft" => Some(WalkthroughAction::Back),
            "Home" if is_on_board => Some(WalkthroughAction::GoTo(0)),
            "End" if is_on_board => Some(WalkthroughAction::GoTo(usize::MAX)),
            _ => None,
        }
    });
    let playhead = select(page, |walk| walk.playback().playhead());
    view! {
        <Progress page />
        <PlaybackControls playhead on_action=move |it| page.send(Action::Walk(WalkthroughAction::Playback(it))) />
        <ShorterOffer page />
        <div class="actions">
            <Button
                label="Follow along"
                icon=LuHand
                disabled=Signal::derive(move || playhead.get().length == 0)
                on_press=page.sends(Action::Walk(WalkthroughAction::Follow))
            />
            <Button label="Edit the tiles" icon=LuPencil on_press=page.sends(Action::SwapTiles) />
        </div>
        <Choices
            label="Method"
            hide_label=true
            options=vec![("Shortest".into(), Method::Shortest), ("Human method".into(), Method::Human)]
            chosen=move || page.with(|state| Some(state.walkthrough()?.solving().method()))
            on_choose=move |method| page.send(Action::Walk(WalkthroughAction::Choose(method)))
        />
        <MoveList page playhead />
        <Disclosure title="Copy or download" icon=LuShare2>{share(page)}</Disclosure>
    }
}

#[component]
fn Progress(page: Runtime<SolverState>) -> impl IntoView {
    let is_searching = select(page, |walk| walk.solving().status() == Status::Searching);
    let is_proven = select(page, |walk| walk.solving().status() == Status::Shortest);
    let now = use_now(is_searching, TICK);
    let effort = page.select(move |state| {
        let walk = state.walkthrough()?;
        let (millis, positions) =
            (walk.search_time(now()), walk.solving().best().map_or(0, |it| it.positions));
        Some(format!(
            "{}.{} s, {} positions searched",
            millis / 1000,
            millis % 1000 / 100,
            grouped(positions)
        ))
    });
    view! {
        <div class="solver-progress" class:searching=is_searching>
            <h2>{select(page, |walk| walk.solving().summary().headline(walk.ending()))}</h2>
            <p class="muted small">{move || effort.get()}</p>
            {move || (!is_proven.get()).then(|| view! {
                <Button
                    label=Signal::derive(move || if is_searching.get() { "Stop" } else { "Keep looking" }.to_owned())
                    icon=Signal::derive(move || if is_searching.get() { LuSquare } else { LuSearch })
                    on_press=page.sends(Action::Walk(WalkthroughAction::StopOrKeepLooking))
                />
            })}
            <p class="small solver-remark">{select(page, |walk| walk.solving().summary().remark())}</p>
        </div>
    }
}

/// Shown once someone has begun a solution that has since been beaten. It goes beneath the
/// controls, so that it never appears under a tapping finger.
#[component]
pub fn ShorterOffer(page: Runtime<SolverState>) -> impl IntoView {
    let is_offered = select(page, |walk| walk.solving().shorter().is_some());
    let label = select(page, |walk| {
        format!("Start again with {}", counted(walk.solving().shorter().unwrap_or(0), "move"))
    });
    let on_press = page.sends(Action::Walk(WalkthroughAction::TakeShorter));
    move || is_offered.get().then(|| view! { <Button label icon=LuTrendingDown on_press /> })
}
