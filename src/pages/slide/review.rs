//! Review: how far the goal was after each move, and where the game went the long way.

use leptos::prelude::*;
use tilework::{
    model::{
        slide::{Advice, Detour, Review},
        timeline::Timeline,
    },
    puzzle_core::words::counted,
    worker::protocol::{self, Options, Report},
};

use super::{
    chart::{Chart, Plot},
    replay::Replay,
};
use crate::{
    browser::solver_client::use_solver,
    components::{Button, Status},
};

/// The search lasts only as long as this panel, so closing it is how to stop.
#[component]
pub fn ReviewPanel(
    replay: Replay,
    review: RwSignal<Review>,
    timeline: RwSignal<Timeline>,
    playing: RwSignal<bool>,
    status: Status,
) -> impl IntoView {
    let (puzzle, positions) = (replay.deal.puzzle, replay.moves.len() + 1);
    let is_exact = Review::is_exact_for(puzzle.size());
    let unfinished = RwSignal::new(None::<protocol::Status>);
    let hear = move |position, Report { answer, status }| {
        if let Some(answer) = answer {
            review.write().record(position, &answer.moves, answer.is_shortest());
        }
        if status.can_go_on() {
            unfinished.set(Some(status));
        }
    };
    let search = StoredValue::new(match is_exact {
        true => use_solver().review(&puzzle, &replay.moves, Options::default(), hear),
        false => {
            use_solver().improve_each(vec![(puzzle, Some(replay.moves))], Options::default(), hear)
        }
    });
    let is_complete = Memo::new(move |_| match is_exact {
        true => review.read().positions_proven() == positions,
        false => review.read().distance(0).is_some(),
    });
    Effect::new(move || {
        if is_complete.get() || unfinished.read().is_some() {
            status.say(review.read_untracked().verdict());
        }
    });
    let progress = move || match unfinished.get() {
        Some(protocol::Status::Failed(failure)) => failure.to_string(),
        _ if is_exact && is_complete.get() => String::new(),
        _ if is_exact => {
            format!("{} of {positions} positions proven.", review.read().positions_proven())
        }
        _ => "On a board this large, Review compares with the best solution found.".to_owned(),
    };
    let go_on = move || {
        unfinished.set(None);
        search.read_value().go_on();
    };
    let select = Callback::new(move |position| {
        playing.set(false);
        timeline.write().seek(position);
        status.say(remark(&review.read_untracked(), &timeline.read_untracked()));
    });
    view! {
        <section class="card stack review" aria-label="Review" data-complete=is_complete>
            <p><strong>{move || review.read().verdict()}</strong></p>
            {is_exact.then(|| view! { <Detours review timeline select /> })}
            <p class="muted small">{progress}</p>
            <Show when=move || unfinished.read().is_some() && !is_complete.get()>
                <Button label="Keep searching" on_press=go_on />
            </Show>
        </section>
    }
}

#[component]
fn Detours(
    review: RwSignal<Review>,
    timeline: RwSignal<Timeline>,
    select: Callback<usize>,
) -> impl IntoView {
    let detours = Memo::new(move |_| review.read().detours());
    let cursor = Memo::new(move |_| timeline.read().cursor());
    let plot = Memo::new(move |_| {
        let review = review.read();
        Plot {
            values: (0..=review.moves())
                .map(|at| review.distance(at).map(|it| it as u64))
                .collect(),
            marked: detours.read().iter().flat_map(|it| it.after..it.after + it.moves).collect(),
        }
    });
    let button = move |detour: Detour| {
        view! {
            <Button
                label=format!("Move {}: +{}", detour.after + 1, detour.cost())
                pressed=Signal::derive(move || cursor.get() == detour.after)
                on_press=move || select.run(detour.after)
            />
        }
    };
    view! {
        <Chart
            plot
            caption="Moves from the goal, after each move. Thick, rising lines are detours."
            value_label=|distance: u64| distance.to_string()
            cursor
            on_point=select
        />
        <div class="detours" role="group" aria-label="Detours, and the moves that each cost">
            <For each=move || detours.get() key=|it| (it.after, it.moves) children=button />
        </div>
    }
}

/// What there is to say of the position at the cursor.
fn remark(review: &Review, timeline: &Timeline) -> String {
    let (position, board) = (timeline.cursor(), timeline.board());
    let mut words = format!("After {}", counted(position, "move"));
    words.extend(review.distance(position).map(|left| format!(", the goal was {left} away")));
    let played = timeline.pushes().get(position).and_then(|it| Advice::new(board, it.direction));
    let better = review.better_move(position).and_then(|way| Advice::new(board, way));
    match played.zip(better) {
        Some((Advice { tile, direction, .. }, better)) => {
            let (way, better) = (direction.word(), better.sentence(board));
            format!("{words}. Tile {tile} {way} was a detour. Better: {better}")
        }
        None => words + ".",
    }
}
