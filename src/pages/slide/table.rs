//! The game being played: its board, and the controls beside it.

use leptos::prelude::*;
use tilework::{
    Goal,
    model::{
        intent::Intent,
        slide::{Action, Controller},
    },
};

use super::{
    board::SlideBoard,
    controls::{MainActions, MoreActions, QuickSizes},
    keys,
    options::Options,
    replay::Replay,
    scoreboard::{MoveCount, Timing},
    session::Session,
    share::Share,
};
use crate::components::{StatusLine, parity_working::ParityWorking, photo_picker::Intake};

#[component]
pub fn Table(session: Session, intake: Intake) -> impl IntoView {
    let Session { game, coach, settings, .. } = session;
    let position = Memo::new(move |_| game.read().position());
    let focus = RwSignal::new(0);
    let on_intent = controller(session, focus);
    let frame = NodeRef::new();
    keys::listen_beyond_board(session, frame, on_intent);
    let stage = Memo::new(move |_| coach.lesson.get().map(|lesson| lesson.stage));
    let advice = Memo::new(move |_| coach.lesson.get().map(|it| it.advice).or(coach.hint.get()));
    let is_timed = Memo::new(move |_| settings.read().timed);
    let name = move || {
        let keys = match settings.read().explore {
            true => "Explore mode: arrows go from place to place, and Enter pushes.",
            false => "Arrows slide the tiles. Press E for Explore mode.",
        };
        format!("Sliding puzzle, {}. {keys}", session.deal.read().puzzle.size().label())
    };
    view! {
        <div
            class="stage slide-stage"
            class:timed=is_timed
            class:teaching=move || stage.read().is_some()
            class:won=move || game.read().is_won()
        >
            <div
                class="slide-board"
                node_ref=frame
                on:keydown:capture=move |event| keys::on_board(session, &event, on_intent)
            >
                <SlideBoard session name=Signal::derive(name) position advice stage on_intent focus />
            </div>
            <div class="stack slide-controls">
                <div class="slide-top"><MoveCount session /><QuickSizes session /></div>
                {move || is_timed.get().then(|| view! { <Timing session /> })}
                <MainActions session />
                {move || stage.get().map(|stage| view! { <p class="lesson">{stage.name()}</p> })}
                <StatusLine status=session.status />
                {move || coach.explains_parity.get().then(|| why_unsolvable(session))}
                {move || unusual_goal(session)}
                <MoreActions session />
                <Options session intake />
                <Share session position solve=Signal::derive(move || Replay::of_won_game(session)) />
            </div>
        </div>
    }
}

fn controller(session: Session, focus: RwSignal<usize>) -> Callback<Intent> {
    let controller = StoredValue::new(Controller::default());
    Callback::new(move |intent| {
        let board = session.game.read_untracked().board().clone();
        let place = focus.get_untracked().min(board.size().places() - 1);
        let settings = session.settings.get_untracked();
        let action = controller.write_value().interpret(intent, &board, place, settings);
        match action {
            Some(Action::Push(push)) => session.push(push),
            Some(Action::Focus(place)) => focus.set(place),
            Some(Action::LeaveExplore) => session.toggle_explore(),
            Some(Action::Refuse(why)) if !session.game.read_untracked().is_won() => {
                session.status.say(why + &session.next_lesson());
            }
            _ => {}
        }
    })
}

fn why_unsolvable(session: Session) -> impl IntoView {
    let puzzle = session.deal.read().puzzle.clone();
    view! {
        <section class="card stack">
            <h2>"Why there is no solution"</h2>
            <ParityWorking puzzle />
        </section>
    }
}

/// Nobody can be expected to guess any goal but the usual one.
fn unusual_goal(session: Session) -> Option<impl IntoView> {
    let goal = session.deal.read().puzzle.goal().clone();
    let words = match Goal::of(&goal) {
        Goal::BlankLast => return None,
        Goal::BlankFirst => "the gap first, then the tiles in order".to_owned(),
        Goal::Spiral => "a spiral, clockwise from the top left".to_owned(),
        _ => goal.to_string().replace('/', " / ") + ", where 0 is the gap",
    };
    Some(view! { <p class="small">{format!("Goal: {words}.")}</p> })
}
