//! /solver: enter a board in any way, get its solution, and follow it.

mod answer;
mod board;
mod check;
mod entry;
mod every;
mod explorer;
mod follow;
mod learning;
mod more;
mod move_list;
mod offers;
mod options;
mod others;
mod picture;
mod proof;
mod refusal;
mod scan;
mod several;
mod share;
mod text_box;
mod typing;
mod unusual;

use leptos::prelude::*;
use tilework::{
    Metric,
    link::{ExplorerLink, Link},
    model::solver::{SolverState, Stage},
};

use self::{
    answer::AnswerPanel,
    board::MainBoard,
    entry::EntryPanel,
    explorer::ExplorerPage,
    follow::FollowPanel,
    more::MoreSections,
    picture::{ArrangePanel, PieceSheet},
    refusal::{Invalid, Unsolvable},
    scan::{Recognition, Scanner},
    several::AllAnswers,
    typing::TypingGrid,
};
use crate::{
    browser::{address::use_address, focus, runtime::Runtime, speech},
    components::{PageNotices, StatusLine, lazy_views, turns::draw_next},
};

// It is fetched beside the solver's worker, which is far larger, so an answer comes no later for it.
lazy_views! { answer:
    fn answer_panel(page: Runtime<SolverState>) { view! { <AnswerPanel page /> } }
}

lazy_views! { extras:
    fn arrange_panel(page: Runtime<SolverState>) { view! { <ArrangePanel page /> } }
    fn follow_panel(page: Runtime<SolverState>) { view! { <FollowPanel page /> } }
    fn all_answers(page: Runtime<SolverState>) { view! { <AllAnswers page /> } }
    fn unsolvable(page: Runtime<SolverState>) { view! { <Unsolvable page /> } }
    // A part of its own would cut the code that it shares into more files, at 13 KB to a first visit.
    fn explorer_page() { view! { <ExplorerPage /> } }
}

/// The solver, or the search explorer if the link names a search.
#[component]
pub fn SolverPage() -> impl IntoView {
    let address = use_address();
    let is_exploring = Memo::new(move |was: Option<&bool>| {
        let query = address.query_of(ExplorerLink::PATH);
        query.map_or(was == Some(&true), |query| ExplorerLink::is_asked_by(&query))
    });
    move || {
        focus::keep_from_getting_lost();
        match is_exploring.get() {
            true => explorer_page().into_any(),
            false => view! { <Solver /> }.into_any(),
        }
    }
}

#[component]
fn Solver() -> impl IntoView {
    let page = Runtime::<SolverState>::start();
    let scanner = Scanner::new(page);
    offers::accept_drops_and_pastes(page, scanner);
    speech::prepare();
    view! {
        <PageNotices page />
        <h1 class="visually-hidden">"Sliding puzzle solver"</h1>
        {draw_next(move || view! { <Workspace page scanner /> }.into_any())}
    }
}

#[component]
fn Workspace(page: Runtime<SolverState>, scanner: Scanner) -> impl IntoView {
    let stage = page.select(SolverState::stage);
    let has_scan = page.select(|state| state.scan().is_some());
    let panel = Memo::new(move |_| {
        Some(stage.get()).filter(|stage| matches!(stage, Stage::Arranging | Stage::Following))
    });
    let has_batch = page.select(|state| state.batch().is_some());
    let shows_boxes = page.select(SolverState::shows_boxes);
    let board = move || match shows_boxes.get() {
        true => view! { <TypingGrid page /> }.into_any(),
        false => view! { <MainBoard page /> }.into_any(),
    };
    let entry = move || match panel.get() {
        Some(Stage::Arranging) => arrange_panel(page).into_any(),
        Some(_) => follow_panel(page).into_any(),
        None => view! { <EntryPanel page scanner /> }.into_any(),
    };
    // An answer leads the page, but a fault stands beneath the text that is to be mended.
    let is_invalid = Memo::new(move |_| stage.get() == Stage::Invalid);
    let outcome_if = move |invalid: bool| {
        move || (is_invalid.get() == invalid).then(|| view! { <Outcome page stage /> }.into_any())
    };
    view! {
        <div
            class="stage solver"
            class:following=move || stage.get() == Stage::Following
            class:scanning=move || has_scan.get() && stage.get() != Stage::Following
        >
            {draw_next(move || board.into_any())}
            <Recognition scanner />
            <div class="stack">
                {draw_next(move || outcome_if(false).into_any())}
                {draw_next(move || entry.into_any())}
                {outcome_if(true)}
                {move || (has_batch.get() && panel.read().is_none()).then(|| all_answers(page))}
                <div class="solver-more" hidden=move || panel.read().is_some()>
                    {draw_next(move || view! { <MoreSections page /> }.into_any())}
                </div>
            </div>
        </div>
        <div class="visually-hidden"><StatusLine page /></div>
        <PieceSheet page />
    }
}

/// What came of pressing Solve. Other programs read its attributes.
#[component]
fn Outcome(page: Runtime<SolverState>, stage: Memo<Stage>) -> impl IntoView {
    let solution = page.select(SolverState::solution);
    let state = page.select(|state| match state.stage() {
        Stage::Invalid => Some("invalid"),
        Stage::Unsolvable => Some("unsolvable"),
        _ => Some(state.walkthrough()?.solving().state()),
    });
    let lower_bound = page.select(|state| {
        state.solution().and(state.walkthrough()).map(|it| it.solving().lower_bound())
    });
    let pushes = page.select(|state| {
        state.solution().filter(|_| state.setup().metric() == Metric::Pushes).map(|it| it.length())
    });
    let solutions = page.select(|state| state.walkthrough()?.every()?.exact_count());
    view! {
        <div
            id="solution"
            class="stack"
            data-state=move || state.get()
            data-moves=move || solution.get().map(|solution| solution.moves().to_string())
            data-lower-bound=move || lower_bound.get()
            data-pushes=move || pushes.get()
            data-solutions=move || solutions.get()
        >
            {move || match stage.get() {
                Stage::Invalid => view! { <Invalid page /> }.into_any(),
                Stage::Unsolvable => unsolvable(page).into_any(),
                Stage::Answered => answer_panel(page).into_any(),
                _ => ().into_any(),
            }}
        </div>
    }
}
