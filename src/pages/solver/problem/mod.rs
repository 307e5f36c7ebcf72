//! A board with its search: the answer, Follow along, or the students' screen.

mod answer;
mod follow;
mod parts;
mod study;

use leptos::{ev, prelude::*, tachys::html::element::ElementExt};
use tilework::{
    link::SolverView,
    model::solver::problem::{Action, BoardSearch, Problem},
};

use super::shared::{IntakeControls, Page, PieceSheet};
use crate::{
    browser::{
        address::within_site,
        events::{closest, listen},
        runtime::Runtime,
        speech,
        wake_lock::keep_screen_awake,
    },
    components::{Button, Dialog, lazy_views, screens::show_screen},
};

lazy_views! { solver_follow:
    fn follow_view(screen: Runtime<Problem>, intake: IntakeControls) { follow::follow_view(screen, intake) }
}
lazy_views! { solver_study: fn study_view(screen: Runtime<Problem>) { study::study_view(screen) } }

#[component]
pub fn ProblemPage() -> impl IntoView {
    let screen = Runtime::<Problem>::start();
    let intake =
        IntakeControls::of(screen, Problem::intake, |state| state.link().clone(), Action::Intake);
    provide_context((screen, intake));
    speech::prepare();
    let shown = screen.select(|state| match (state.follow(), state.study()) {
        (Some(_), _) => SolverView::Follow,
        (_, Some(_)) => SolverView::Study,
        _ => SolverView::Answer,
    });
    let title = move || match shown.get() {
        SolverView::Follow => "Follow along".to_owned(),
        SolverView::Study => "For students".to_owned(),
        _ => "The answer".to_owned(),
    };
    view! {
        <Page screen title=Signal::derive(title)>
            {show_screen(shown, draw)}
            <LongWork screen />
            <PieceSheet pieces=parts::pieces(screen) />
        </Page>
    }
}

fn draw(shown: SolverView) -> AnyView {
    let (screen, intake) = expect_context::<(Runtime<Problem>, IntakeControls)>();
    match shown {
        SolverView::Follow => follow_view(screen, intake).into_any(),
        SolverView::Study => study_view(screen).into_any(),
        _ => answer::answer_view(screen, intake).into_any(),
    }
}

/// Keeps long work from being ended by a stray tap, a link, a paste, a reload or the device's sleep.
#[component]
fn LongWork(screen: Runtime<Problem>) -> impl IntoView {
    let is_working = screen.select(|state| {
        state.search().is_some_and(|it: &BoardSearch| it.is_long_work() && it.is_running())
    });
    listen(ev::beforeunload, move |event| {
        _ = is_working.get_untracked().then(|| event.prevent_default())
    });
    // The body hears a click before the router does, which leaves a prevented one alone.
    let open_link = move |event: ev::MouseEvent| {
        let is_for_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        let href = closest(&event, "a:not([target])").and_then(|link| link.get_attribute("href"));
        let address = href.as_ref().and_then(|href| href.strip_prefix(&within_site("")));
        let is_long_work =
            || screen.peek(|state| state.search().is_some_and(BoardSearch::is_long_work));
        if let Some(address) = address.filter(|_| !is_for_new_tab && is_long_work()) {
            event.prevent_default();
            screen.send(Action::OpenLink(address.to_owned()));
        }
    };
    let listener = document().body().map(|body| body.on(ev::click, open_link));
    on_cleanup(move || drop(listener));
    let is_proof = parts::of_search(screen, |it| it.proof().is_begun() && it.is_running());
    let warning = move || match is_proof.get() {
        true => "That would stop the proof. You can go on with it later, from the home page.",
        false => "The solver is still at work on this board, and that would end it.",
    };
    let (stay, leave) =
        (screen.sends(Action::ConfirmLeaving(false)), screen.sends(Action::ConfirmLeaving(true)));
    view! {
        {move || is_working.get().then(keep_screen_awake)}
        <Dialog title="Stop and leave?" class="solver-dialog" is_open=screen.select(Problem::is_leaving) on_close=stay>
            <p>{warning}</p>
            <div class="actions">
                <Button label="Keep going" class="primary" on_press=stay />
                <Button label="Leave" on_press=leave />
            </div>
        </Dialog>
    }
}
