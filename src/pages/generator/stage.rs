//! The first board, what can be done with it, and how the batch is getting on.

use leptos::prelude::*;
use tilework::{
    Seed,
    generator::{BoardCount, Entry},
    picture::Drawing,
    puzzle_core::{GAP, Place, words::grouped},
};

use super::{
    Request,
    batch::{Batch, SharedEntry},
    facts::{Facts, OpenLinks, SetUp},
};
use crate::components::{
    BoardView, Button, Position, Status, StatusLine, drawing::BoardDrawing,
    parity_working::ParityWorking,
};

#[component]
pub fn FirstBoard(batch: Batch) -> impl IntoView {
    let entry = Memo::new(move |_| batch.first().map(|entry| entry.get()));
    // In a batch of several, it is the cards that carry each board's data.
    let alone = move || entry.get().filter(|_| batch.settings.read().count == BoardCount::ONE);
    let waiting = move || {
        let goal = batch.settings.with(|settings| Drawing::new(&settings.goal, &settings.goal));
        view! { <div class="awaited-board"><BoardDrawing drawing=goal /></div> }
    };
    view! {
        <div
            data-scramble=move || alone().map(|entry| entry.puzzle.board().to_string())
            data-shortest=move || alone().as_ref().and_then(Entry::shortest)
        >
            <Show when=move || entry.read().is_some() fallback=waiting>
                <StillBoard batch entry />
            </Show>
        </div>
    }
}

/// A board to look at. The arrow keys read it, place by place.
#[component]
fn StillBoard(batch: Batch, entry: Memo<Option<Entry>>) -> impl IntoView {
    let board = Memo::new(move |_| match &*entry.read() {
        Some(entry) => entry.puzzle.board().clone(),
        None => batch.settings.read().goal.clone(),
    });
    let position = move || Position::sliding(&board.read(), &batch.settings.read().goal);
    let label = move |place: Place| {
        let what = match board.read().tiles().get(place) {
            None | Some(&GAP) => "Gap".to_owned(),
            Some(tile) => tile.to_string(),
        };
        format!("{what}, {}", board.read().size().place_label(place))
    };
    view! {
        <BoardView name="Board 1" position=Signal::derive(position) label scrolls=true />
    }
}

#[component]
pub fn Actions(request: Request, batch: Batch) -> impl IntoView {
    let is_alone = move || request.settings.read().count == BoardCount::ONE;
    view! {
        <div class="first-facts">{move || batch.first().map(|entry| view! { <Facts entry /> })}</div>
        <div class="first-actions">
            <Button
                label=Signal::derive(move || if is_alone() { "New board" } else { "New boards" }.to_owned())
                icon=icondata_lu::LuDices
                class="primary"
                on_press=move || request.change(|settings| settings.seed = Seed::random())
            />
            {move || batch.first().map(|entry| view! { <OpenLinks entry /> })}
        </div>
    }
}

#[component]
pub fn ProgressLine(batch: Batch, status: Status) -> impl IntoView {
    let progress = batch.progress;
    let words = Memo::new(move |_| progress.get().words(&batch.settings.read()));
    // New boards can have the old words, which are then said again.
    Effect::new(move || {
        batch.settings.track();
        status.say(words.get());
    });
    let is_busy = Memo::new(move |_| progress.get().is_busy());
    let fraction = move || progress.get().fraction(&batch.settings.read());
    let stage = move || {
        let stage = if progress.get().end.is_none() { "Boards" } else { "Lengths" };
        let (done, all) = fraction();
        format!("{stage}: {} of {}", grouped(done as u64), grouped(all as u64))
    };
    let label = move || if is_busy.get() { "Stop" } else { "Go on" }.to_owned();
    let press = move || if is_busy.get_untracked() { batch.stop() } else { batch.go_on() };
    view! {
        <div class="batch-progress">
            <StatusLine status />
            <Button
                label=Signal::derive(label)
                on_press=press
                attr:hidden=move || !is_busy.get() && !progress.get().can_go_on()
            />
            <label class="small muted" class:idle=move || !is_busy.get() hidden=move || batch.settings.read().count == BoardCount::ONE>
                <span>{stage}</span>
                <progress value=move || fraction().0 max=move || fraction().1.max(1) />
            </label>
        </div>
    }
}

/// The slides that made the first board, if that is how it was mixed.
#[component]
pub fn FirstSlides(batch: Batch) -> impl IntoView {
    move || {
        let entry = batch.first().filter(|entry| entry.read_untracked().slides.is_some())?;
        Some(view! { <SetUp entry /> })
    }
}

/// The working, and the set-up unless [`FirstSlides`] shows it already.
#[component]
pub fn FirstDetails(entry: SharedEntry) -> impl IntoView {
    let Entry { puzzle, slides, .. } = entry.get_untracked();
    view! {
        {slides.is_none().then(|| view! { <SetUp entry /> })}
        <ParityWorking puzzle />
    }
}
