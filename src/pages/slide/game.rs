//! The game being played: its board, and the controls beside it.

use leptos::prelude::*;
use tilework::{
    Puzzle,
    model::slide::{Coach, SlideState},
    picture::Face,
};

use super::{
    board::SlideBoard,
    controls::{MainActions, MoreActions, QuickSizes},
    keys,
    options::Options,
    scoreboard::{MoveCount, Timing},
    share::Share,
};
use crate::{
    browser::runtime::Runtime,
    components::{StatusLine, parity_working::ParityWorking, photo_picker::ChosenImage},
};

#[component]
pub fn GameStage(page: Runtime<SlideState>, face: Memo<Face>, image: ChosenImage) -> impl IntoView {
    let frame = NodeRef::new();
    keys::listen_beyond_board(page, frame);
    let lesson = page.select(|state| Some(state.coach()?.lesson()?.stage.name()));
    let is_timed = page.select(|state| state.settings().timed);
    let unsolvable = page.select(|state| {
        state.coach().is_some_and(Coach::explains_parity).then(|| state.deal().puzzle.clone())
    });
    let goal = page.select(|state| state.deal().puzzle.goal().clone());
    let goal = Memo::new(move |_| tilework::Goal::of(&goal.read()).unusual_in_words());
    let name = page.select(|state| {
        let keys = match state.settings().explore {
            true => "Explore mode: arrows go from place to place, and Enter pushes.",
            false => "Arrows slide the tiles. Press E for Explore mode.",
        };
        format!("Sliding puzzle, {}. {keys}", state.deal().puzzle.size().label())
    });
    let is_won = page.select(|state| state.game().is_won());
    view! {
        <div class="stage slide-stage" class:timed=is_timed class:teaching=move || lesson.read().is_some() class:won=is_won>
            <div class="slide-board" node_ref=frame on:keydown:capture=move |event| keys::on_board(page, &event)>
                <SlideBoard page face name is_playable=true />
            </div>
            <div class="stack slide-controls">
                <div class="slide-top"><MoveCount page /><QuickSizes page /></div>
                {move || is_timed.get().then(|| view! { <Timing page /> })}
                <MainActions page />
                {move || lesson.get().map(|name| view! { <p class="lesson">{name}</p> })}
                <StatusLine page />
                {move || unsolvable.get().map(why_unsolvable)}
                {move || goal.get().map(|words| view! { <p class="small">{format!("Goal: {words}.")}</p> })}
                <MoreActions page />
                <Options page image />
                <Share page face />
            </div>
        </div>
    }
}

fn why_unsolvable(puzzle: Puzzle) -> impl IntoView {
    view! {
        <section class="card stack">
            <h2>"Why there is no solution"</h2>
            <ParityWorking puzzle />
        </section>
    }
}
