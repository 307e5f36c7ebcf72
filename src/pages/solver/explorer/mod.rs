//! The search explorer: /solver with a `search` in its link.

mod card;
mod controls;
mod downloads;
mod lane;
mod lists;
mod plot;
mod settings;
mod tree;

use icondata_lu::{LuBookOpen, LuGrid3x3, LuPencil};
use leptos::prelude::*;
use tilework::{
    link::ExplorerLink,
    model::solver::explorer::{Explorer, Lane, Motion, Refusal, Side, example_board},
};

use self::{controls::Controls, downloads::Downloads, lane::LaneView, plot::DepthPlot};
use crate::{
    browser::{address::href, runtime::Runtime},
    components::{Disclosure, LinkButton, PageNotices, StatusLine},
};

#[component]
pub fn ExplorerPage() -> impl IntoView {
    let page = Runtime::<Explorer>::start();
    let refusal = page.select(|state| state.puzzle().as_ref().err().cloned());
    view! {
        <PageNotices page />
        <h1 class="visually-hidden">"Search explorer"</h1>
        {move || match refusal.get() {
            Some(refusal) => view! { <Refused page refusal /> }.into_any(),
            None => view! { <Workspace page /> }.into_any(),
        }}
        <div class="visually-hidden"><StatusLine page /></div>
    }
}

#[component]
fn Workspace(page: Runtime<Explorer>) -> impl IntoView {
    let is_pair = page.select(|state| state.lane(Side::Second).is_some());
    let plot = move || view! { <DepthPlot page /> }.into_any();
    view! {
        <div
            id="search"
            class="explorer"
            class:pair=is_pair
            data-expanded=of_lane(page, Side::First, Lane::expanded)
            data-length=of_lane(page, Side::First, Lane::length)
        >
            <Controls page />
            {move || is_pair.get().then(plot)}
            <LaneView page side=Side::First />
            {move || match is_pair.get() {
                true => view! { <LaneView page side=Side::Second /> }.into_any(),
                false => plot(),
            }}
        </div>
        <div class="below">
            <Disclosure title="Matching a trace on paper" icon=LuBookOpen>
                <div class="prose" inner_html=include_str!("conventions.html") />
            </Disclosure>
            <div class="row"><Downloads page /><ChangeBoard page /></div>
        </div>
    }
}

#[component]
fn Refused(page: Runtime<Explorer>, refusal: Refusal) -> impl IntoView {
    let example = page
        .select(|state| href(&ExplorerLink { solver: example_board(), ..state.link().clone() }));
    view! {
        <div id="search" class="stack">
            <p class="solver-refusal">{refusal.to_string()}</p>
            <div class="row">
                <LinkButton label="Use a 3×3 example" icon=LuGrid3x3 class="primary" href=example />
                <ChangeBoard page />
            </div>
        </div>
    }
}

#[component]
fn ChangeBoard(page: Runtime<Explorer>) -> impl IntoView {
    let solver = page.select(|state| href(&state.link().solver));
    view! { <LinkButton label="Change the board" icon=LuPencil href=solver /> }
}

/// One part of a lane, which may be about to go.
fn of_lane<T>(page: Runtime<Explorer>, side: Side, read: fn(&Lane) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    page.select(move |state| state.lane(side).map(read).unwrap_or_default())
}

/// A part of a lane that holds still during a run, since drawing it would take longer than searching.
fn at_rest<T>(
    page: Runtime<Explorer>,
    side: Side,
    read: impl Fn(&Lane) -> T + Send + Sync + 'static,
) -> Memo<T>
where
    T: Clone + Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |shown: Option<&T>| {
        page.with(|state| match (state.motion(), shown) {
            (Some(Motion::Running), Some(shown)) => shown.clone(),
            _ => state.lane(side).map(&read).unwrap_or_default(),
        })
    })
}
