//! /solver: enter a board in any way, get its solution, and follow it.

mod answer;
mod board;
mod check;
mod desk;
mod entry;
mod follow;
mod history;
mod learning;
mod move_list;
mod picture;
mod refusal;
mod search;
mod share;
mod typing;

use icondata_lu::{LuClipboardCheck, LuGraduationCap, LuLightbulb, LuSettings2};
use leptos::prelude::*;
use tilework::picture::CropShape;

use self::{
    answer::AnswerPanel,
    board::MainBoard,
    check::{CheckSolution, Textbook},
    desk::{Desk, Mode},
    entry::{EntryPanel, SizeAndGoal},
    follow::FollowPanel,
    learning::{Examples, Guide},
    picture::{ArrangePanel, PieceSheet},
    refusal::{Invalid, Unsolvable},
    typing::TypingGrid,
};
use crate::{
    browser::{photo::on_file_offered, speech},
    components::{Disclosure, StatusLine, lazy_views, photo_picker::CropDialog},
};

lazy_views! { extras:
    fn arrange_panel(desk: Desk) { view! { <ArrangePanel desk /> } }
    fn follow_panel(desk: Desk) { view! { <FollowPanel desk /> } }
    fn unsolvable(desk: Desk) { view! { <Unsolvable desk /> } }
    fn size_and_goal(desk: Desk) { view! { <SizeAndGoal desk /> } }
    fn check_and_textbook(desk: Desk, text: RwSignal<String>) {
        view! { <div class="solver-columns"><CheckSolution desk text /><Textbook desk /></div> }
    }
    fn examples(desk: Desk) { view! { <Examples desk /> } }
    fn guide() { view! { <Guide /> } }
}

#[component]
pub fn SolverPage() -> impl IntoView {
    let desk = Desk::new();
    on_file_offered(Callback::new(move |file| desk.open_file(file)));
    speech::prepare();
    let is_typed = Memo::new(move |_| desk.is_typed());
    let own_moves = RwSignal::new(String::new());
    let panel = Memo::new(move |_| {
        Some(desk.mode.get()).filter(|mode| matches!(mode, Mode::Arranging | Mode::Following))
    });
    view! {
        <h1 class="visually-hidden">"Sliding puzzle solver"</h1>
        <div class="stage solver" class:following=move || desk.is(Mode::Following)>
            {move || match is_typed.get() {
                true => view! { <TypingGrid desk /> }.into_any(),
                false => view! { <MainBoard desk /> }.into_any(),
            }}
            <div class="stack">
                {move || match panel.get() {
                    Some(Mode::Arranging) => arrange_panel(desk).into_any(),
                    Some(_) => follow_panel(desk).into_any(),
                    None => view! { <EntryPanel desk /> }.into_any(),
                }}
                <Outcome desk />
            </div>
        </div>
        <div class="visually-hidden"><StatusLine status=desk.status /></div>
        <div class="below" hidden=move || panel.read().is_some()>
            <Disclosure title="Size and goal" icon=LuSettings2>{size_and_goal(desk)}</Disclosure>
            <Disclosure title="Check my solution" icon=LuClipboardCheck>
                {check_and_textbook(desk, own_moves)}
            </Disclosure>
            <Disclosure title="Worked examples" icon=LuLightbulb>{examples(desk)}</Disclosure>
            <Disclosure title="How it works" icon=LuGraduationCap>{guide()}</Disclosure>
        </div>
        <PieceSheet desk />
        <CropDialog
            intake=desk.intake
            shape=CropShape::Free
            title="Crop to the tiles"
            on_crop=move |photo| desk.take_photo(photo)
        />
    }
}

/// What came of pressing Solve. Other programs read its attributes.
#[component]
fn Outcome(desk: Desk) -> impl IntoView {
    let search = desk.search;
    let mode = Memo::new(move |_| desk.mode.get());
    let has_answer = move || matches!(mode.get(), Mode::Answered | Mode::Following);
    let solution = move || search.solution.get().filter(|_| has_answer());
    let state = move || match mode.get() {
        Mode::Invalid => Some("invalid"),
        Mode::Unsolvable => Some("unsolvable"),
        _ => has_answer().then(|| search.solving.read().state()),
    };
    view! {
        <div
            id="solution"
            class="stack"
            data-state=state
            data-moves=move || solution().map(|solution| solution.moves().to_string())
            data-lower-bound=move || solution().map(|_| search.solving.read().lower_bound())
        >
            {move || match mode.get() {
                Mode::Invalid => view! { <Invalid desk /> }.into_any(),
                Mode::Unsolvable => unsolvable(desk).into_any(),
                Mode::Answered => view! { <AnswerPanel desk /> }.into_any(),
                _ => ().into_any(),
            }}
        </div>
    }
}
