//! The answer: how good it is, and the controls that play it.

use icondata_lu::{LuHand, LuPencil, LuSearch, LuShare2, LuSquare, LuTrendingDown};
use leptos::{ev, prelude::*};
use tilework::{
    model::solver::Method,
    puzzle_core::words::{counted, grouped},
    worker::protocol::Status,
};

use super::{
    desk::{Desk, Mode, focus_board},
    move_list::MoveList,
    share::Share,
};
use crate::{
    browser::events::{closest, is_for_browser, listen},
    components::{Button, Choices, Disclosure, lazy_views, playback::Playback},
};

lazy_views! { extras: fn share(desk: Desk) { view! { <Share desk /> } } }

const METHODS: [Method; 2] = [Method::Shortest, Method::Human];

impl Desk {
    /// Goes to a place in the answer, and says what comes next.
    pub fn go_to(self, cursor: usize) {
        self.search.seek(cursor);
        let Some(solution) = self.search.solution.get_untracked() else { return };
        let cursor = self.search.cursor.get_untracked();
        let next =
            solution.step(cursor, false).map_or("Solved".to_owned(), |it| format!("Next: {it}"));
        let length = grouped(solution.moves().len() as u64);
        self.status.say(format!("Move {} of {length}. {next}.", grouped(cursor as u64)));
    }
}

/// Calls `act` with each key that is pressed outside a field, and claims those that it takes.
pub fn on_page_key(act: impl Fn(&str) -> bool + 'static) {
    listen(ev::keydown, move |event| {
        let is_in_field = closest(&event, "input, textarea, select").is_some();
        if !is_for_browser(&event) && !is_in_field && act(&event.key()) {
            event.prevent_default();
        }
    });
}

#[component]
pub fn AnswerPanel(desk: Desk) -> impl IntoView {
    let search = desk.search;
    on_page_key(move |key| {
        let cursor = search.cursor.get_untracked();
        let is_on_board =
            document().active_element().is_some_and(|it| it.has_attribute("data-place"));
        let target = match key {
            "ArrowRight" => Some(cursor + 1),
            "ArrowLeft" => Some(cursor.saturating_sub(1)),
            "Home" if is_on_board => Some(0),
            "End" if is_on_board => Some(usize::MAX),
            _ => None,
        };
        target.map(|cursor| desk.go_to(cursor)).is_some()
    });
    let has_no_moves =
        move || search.solution.read().as_ref().is_none_or(|it| it.moves().is_empty());
    let method = move || METHODS.iter().position(|&it| it == search.solving.read().method());
    view! {
        <Progress desk />
        <Playback timeline=search.timeline status=desk.status playing=search.playing />
        <ShorterOffer desk />
        <div class="actions">
            <Button
                label="Follow along"
                icon=LuHand
                disabled=Signal::derive(has_no_moves)
                on_press=move || desk.follow()
            />
            <Button label="Edit the tiles" icon=LuPencil on_press=move || desk.enter_mode(Mode::Swapping) />
        </div>
        <Choices
            label="Method"
            hide_label=true
            options=vec!["Shortest".to_owned(), "Human method".to_owned()]
            chosen=Signal::derive(method)
            on_choose=move |index: usize| search.change(|solving| solving.choose(METHODS[index]))
        />
        <MoveList desk />
        <Disclosure title="Copy or download" icon=LuShare2>{share(desk)}</Disclosure>
    }
}

#[component]
fn Progress(desk: Desk) -> impl IntoView {
    let (search, solving) = (desk.search, desk.search.solving);
    let is_searching = Memo::new(move |_| solving.read().status() == Status::Searching);
    let is_proven = Memo::new(move |_| solving.read().status() == Status::Shortest);
    let stop_or_go_on =
        move || if is_searching.get_untracked() { search.stop() } else { search.go_on() };
    view! {
        <div class="solver-progress" class:searching=is_searching>
            <h2>{move || solving.read().headline()}</h2>
            <p class="muted small">{move || solving.read().effort(search.millis.get())}</p>
            {move || (!is_proven.get()).then(|| view! {
                <Button
                    label=Signal::derive(move || if is_searching.get() { "Stop" } else { "Keep looking" }.to_owned())
                    icon=Signal::derive(move || if is_searching.get() { LuSquare } else { LuSearch })
                    on_press=stop_or_go_on
                />
            })}
            <p class="small solver-remark">{move || solving.read().remark()}</p>
        </div>
    }
}

/// Shown once someone has begun a solution that has since been beaten. It goes beneath the controls,
/// so that it never appears under a tapping finger.
#[component]
pub fn ShorterOffer(desk: Desk) -> impl IntoView {
    let shorter = Memo::new(move |_| desk.search.solving.read().shorter());
    let is_offered = Memo::new(move |_| shorter.read().is_some());
    let label = move || format!("Start again with {}", counted(shorter.get().unwrap_or(0), "move"));
    let take = move || {
        desk.search.change(|solving| solving.choose(Method::Shortest));
        match desk.mode.get_untracked() {
            Mode::Following => desk.follow(),
            _ => desk.go_to(0),
        }
        focus_board();
    };
    move || {
        let offer =
            || view! { <Button label=Signal::derive(label) icon=LuTrendingDown on_press=take /> };
        is_offered.get().then(offer)
    }
}
