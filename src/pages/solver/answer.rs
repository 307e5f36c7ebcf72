//! The answer: how good it is, and the controls that play it.

use icondata_lu::{
    LuBadgeCheck, LuHand, LuPencil, LuSearch, LuShare2, LuSplit, LuSquare, LuTrendingDown,
};
use leptos::{ev, prelude::*};
use tilework::{
    Metric,
    model::solver::{
        Action, Method, Proof, ProofAction, SolverState, Walkthrough, WalkthroughAction,
        effort_in_words,
    },
    worker::protocol::Status,
};

use super::{every::EverySolution, move_list::MoveList, proof::ProofPanel, share::Share};
use crate::{
    browser::{
        clock::use_now,
        events::{closest, is_for_browser, listen},
        runtime::Runtime,
    },
    components::{Button, Choices, Disclosure, lazy_views, playback::PlaybackControls},
};

lazy_views! { extras:
    fn share(page: Runtime<SolverState>) { view! { <Share page /> } }
    fn proof_panel(page: Runtime<SolverState>) { view! { <ProofPanel page /> } }
    fn every_solution(page: Runtime<SolverState>) { view! { <EverySolution page /> } }
}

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
    let has_proof = select(page, |walk| walk.proof() != Proof::Unasked && !walk.can_count());
    let can_count = select(page, Walkthrough::can_count);
    view! {
        <Progress page />
        {move || has_proof.get().then(|| proof_panel(page))}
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
        <MethodChoice page />
        <MoveList page playhead />
        <Disclosure title="Copy or download" icon=LuShare2>{share(page)}</Disclosure>
        {move || can_count.get().then(|| view! {
            <Disclosure title="Every shortest solution" icon=LuSplit>{every_solution(page)}</Disclosure>
        })}
    }
}

/// The shortest solution in either metric, or else the human method's.
#[component]
fn MethodChoice(page: Runtime<SolverState>) -> impl IntoView {
    let options = vec![
        ("Shortest".into(), Some(Metric::Tiles)),
        ("Fewest pushes".into(), Some(Metric::Pushes)),
        ("Human method".into(), None),
    ];
    let chosen = move || {
        page.with(|state| {
            let solving = state.walkthrough()?.solving();
            Some((solving.method() == Method::Shortest).then_some(solving.metric()))
        })
    };
    let on_choose = move |metric: Option<Metric>| {
        let human = Action::Walk(WalkthroughAction::Choose(Method::Human));
        page.send(metric.map_or(human, Action::SetMetric));
    };
    view! { <Choices label="Method" hide_label=true options chosen on_choose /> }
}

#[component]
fn Progress(page: Runtime<SolverState>) -> impl IntoView {
    let is_searching = select(page, |walk| walk.solving().status() == Status::Searching);
    let is_proven = select(page, |walk| walk.solving().status() == Status::Shortest);
    let can_prove = select(page, |walk| walk.can_prove() && walk.proof() == Proof::Unasked);
    let switch_label = select(page, |walk| {
        match walk.solving().status() {
            Status::Searching => "Stop",
            _ if walk.proof().is_begun() => "Keep proving",
            _ => "Keep looking",
        }
        .to_owned()
    });
    let now = use_now(is_searching, TICK);
    let effort = page.select(move |state| {
        let walk = state.walkthrough()?;
        let positions = walk.solving().best().map_or(0, |it| it.positions);
        Some(effort_in_words(walk.search_time(now()), positions))
    });
    view! {
        <div class="solver-progress" class:searching=is_searching>
            <h2>{select(page, |walk| walk.solving().summary().headline(walk.ending()))}</h2>
            <p class="muted small">{move || effort.get()}</p>
            {move || (!is_proven.get()).then(|| view! {
                <Button
                    label=switch_label
                    icon=Signal::derive(move || if is_searching.get() { LuSquare } else { LuSearch })
                    on_press=page.sends(Action::Walk(WalkthroughAction::StopOrKeepLooking))
                />
            })}
            <div class="solver-remark">
                <p class="small">{select(page, |walk| walk.solving().summary().remark())}</p>
                {move || can_prove.get().then(|| view! {
                    <Button
                        label="Prove it"
                        icon=LuBadgeCheck
                        on_press=page.sends(Action::Walk(WalkthroughAction::Proof(ProofAction::Offer)))
                    />
                })}
            </div>
        </div>
    }
}

/// Shown once someone has begun a solution that has since been beaten. It goes beneath the
/// controls, so that it never appears under a tapping finger.
#[component]
pub fn ShorterOffer(page: Runtime<SolverState>) -> impl IntoView {
    let is_offered = select(page, |walk| walk.solving().shorter().is_some());
    let label = select(page, |walk| {
        let solving = walk.solving();
        format!("Start again with {}", solving.metric().counted(solving.shorter().unwrap_or(0)))
    });
    let on_press = page.sends(Action::Walk(WalkthroughAction::TakeShorter));
    move || is_offered.get().then(|| view! { <Button label icon=LuTrendingDown on_press /> })
}
