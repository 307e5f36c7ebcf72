//! Follow along: one large step at a time, for hands that hold a puzzle.

use icondata_lu::{LuArrowUp, LuChevronLeft, LuLifeBuoy, LuSettings2, LuX};
use leptos::{ev, html, prelude::*};
use tilework::{
    model::solver::{FollowSettings, Pace, SavedPlace, Step},
    puzzle_core::words::{counted, grouped},
};
use web_sys::Element;

use super::{
    answer::{ShorterOffer, on_page_key},
    desk::{Desk, Mode, focus_board},
    picture::piece,
};
use crate::{
    browser::{
        events::{closest, listen},
        lifecycle::{focus_in_place, scroll_to_board},
        speech, store,
        wake_lock::keep_screen_awake,
    },
    components::{Button, Disclosure, Icon, Select, Toggle, playback::on_interval},
};

const STEPS_AHEAD: usize = 3;

impl Desk {
    pub fn pushes_whole_lines(self) -> bool {
        self.is(Mode::Following) && self.settings.read().whole_lines
    }

    /// The present step, and the few after it.
    fn steps(self) -> Vec<Step> {
        let (cursor, whole_lines) = (self.search.cursor.get(), self.pushes_whole_lines());
        let solution = self.search.solution.read();
        solution.iter().flat_map(|it| it.steps(cursor, whole_lines)).take(1 + STEPS_AHEAD).collect()
    }

    fn step_on(self) {
        if let Some(step) = untrack(|| self.steps()).first() {
            self.search.seek(self.search.cursor.get_untracked() + step.moves);
        }
    }

    fn step_back(self) {
        let whole_lines = self.settings.read_untracked().whole_lines;
        if let Some(solution) = self.search.solution.get_untracked() {
            self.search.seek(solution.step_back(self.search.cursor.get_untracked(), whole_lines));
        }
    }

    fn slip(self) {
        let board = self.search.timeline.read_untracked().board().clone();
        self.edit(|setup| setup.set_board(&board));
        self.has_slipped.set(true);
        self.status.say("Swap tiles here until they match your puzzle, then press Solve.");
        focus_board();
    }

    fn stop_following(self) {
        store::save_game::<SavedPlace>(&self.key(), None);
        self.mode.set(Mode::Answered);
        focus_board();
    }

    fn keep_place(self) {
        let (cursor, method) =
            (self.search.cursor.get(), self.search.solving.read_untracked().method());
        let Some(solution) = self.search.solution.get_untracked() else { return };
        let place = SavedPlace { moves: solution.moves().clone(), cursor, method };
        store::save_game(&self.key(), Some(&place).filter(|_| cursor < place.moves.len()));
    }
}

#[component]
pub fn FollowPanel(desk: Desk) -> impl IntoView {
    let steps = Memo::new(move |_| desk.steps());
    let stage = move || {
        let solution = desk.search.solution.get()?;
        solution.stage(desk.search.cursor.get()).map(|stage| stage.name())
    };
    let progress = move || {
        let length = desk.search.timeline.read().pushes().len();
        format!("{} of {}", grouped(desk.search.cursor.get() as u64), counted(length, "move"))
    };
    let ahead = move || {
        let item = |step: &Step| view! { <li>{piece(desk, step.tile)}{step.to_string()}</li> };
        steps.read().iter().skip(1).map(item).collect_view()
    };
    let has_no_voice = RwSignal::new(false);
    accompany(desk, steps, has_no_voice);
    view! {
        <p class="muted small solver-place"><span>{stage}</span><span>{progress}</span></p>
        <BigStep desk step=Signal::derive(move || steps.read().first().copied()) />
        <ol class="solver-ahead" aria-label="Coming up">{ahead}</ol>
        <div class="actions">
            <Button
                label="Back"
                icon=LuChevronLeft
                disabled=Signal::derive(move || desk.search.cursor.get() == 0)
                on_press=move || desk.step_back()
            />
            <Button label="I slipped" icon=LuLifeBuoy on_press=move || desk.slip() />
            <Button label="Close" icon=LuX on_press=move || desk.stop_following() />
        </div>
        <ShorterOffer desk />
        <Disclosure title="Speech and pace" icon=LuSettings2><FollowOptions desk /></Disclosure>
        <p class="refusal" hidden=move || !has_no_voice.get()>{speech::NO_VOICE}</p>
    }
}

/// Everything about following that is not on the screen: taps, keys, time, voice and memory.
fn accompany(desk: Desk, steps: Memo<Vec<Step>>, has_no_voice: RwSignal<bool>) {
    let is_following = move || desk.mode.get_untracked() == Mode::Following;
    keep_screen_awake();
    listen(ev::click, move |event| {
        let is_on_control = closest(&event, "a, button, details").is_some();
        if is_following() && event_target::<Element>(&event).is_connected() && !is_on_control {
            desk.step_on();
        }
    });
    on_cleanup(speech::hush);
    on_page_key(move |key| {
        let is_on_control = || document().active_element()?.closest("a, button, summary").ok()?;
        match key {
            "ArrowRight" | "PageDown" => desk.step_on(),
            " " | "Enter" if is_on_control().is_none() => desk.step_on(),
            "ArrowLeft" | "PageUp" => desk.step_back(),
            "Escape" => desk.stop_following(),
            _ => return false,
        }
        true
    });
    Effect::new(move || {
        let (settings, step) = (desk.settings.get(), steps.read().first().copied());
        desk.search.cursor.track();
        if !is_following() {
            return;
        }
        desk.keep_place();
        let words = step.map_or("Solved.".to_owned(), |step| format!("{step}."));
        let rate = f32::from(settings.pace.speech_rate) / 100.0;
        has_no_voice.set(settings.speaks && !speech::say(&words, rate));
        desk.status.say(words);
        // Made anew for each step, so that a tap gives the next one its full time.
        let period = Some(settings.pace.millis as u64).filter(|&it| it > 0 && step.is_some());
        on_interval(move || period, move || desk.step_on());
    });
}

#[component]
fn BigStep(desk: Desk, step: Signal<Option<Step>>) -> impl IntoView {
    let button = NodeRef::<html::Button>::new();
    Effect::new(move || {
        scroll_to_board();
        button.get().as_deref().map(focus_in_place);
    });
    let content = move || {
        let Some(step) = step.get() else { return view! { <strong>"Solved!"</strong> }.into_any() };
        let line = (step.moves > 1).then(|| format!("{} tiles move together. ", step.moves));
        view! {
            <strong class=step.direction.word()>
                {piece(desk, step.tile)}
                {step.to_string()}
                <Icon icon=LuArrowUp />
            </strong>
            <span class="small">{line}"Tap anywhere to go on."</span>
        }
        .into_any()
    };
    view! {
        <button type="button" class="button primary solver-step" node_ref=button on:click=move |_| desk.step_on()>
            {content}
        </button>
    }
}

#[component]
fn FollowOptions(desk: Desk) -> impl IntoView {
    let settings = desk.settings;
    let change = move |change: &dyn Fn(&mut FollowSettings)| settings.set(store::update(change));
    let pace = move || Pace::ALL.iter().position(|&pace| pace == settings.read().pace).unwrap_or(0);
    view! {
        <Toggle
            label="Push whole lines"
            checked=Signal::derive(move || settings.read().whole_lines)
            on_change=move |is_on| change(&|settings| settings.whole_lines = is_on)
        />
        <Toggle
            label="Say each step aloud"
            checked=Signal::derive(move || settings.read().speaks)
            on_change=move |is_on| change(&|settings| settings.speaks = is_on)
        />
        <Select
            label="Go on"
            options=Pace::ALL.map(|pace| pace.name.to_owned()).to_vec()
            chosen=Signal::derive(pace)
            on_choose=move |index: usize| change(&|settings| settings.pace = Pace::ALL[index])
        />
    }
}
