//! The board as a grid of small text boxes.

use leptos::prelude::*;
use tilework::{
    model::solver::Grid,
    puzzle_core::{Order, Place},
};
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::desk::{Desk, Mode, focus_board};
use crate::components::{BoardView, Marks, Position};

#[component]
pub fn TypingGrid(desk: Desk) -> impl IntoView {
    let focus = RwSignal::new(0);
    let grid = Memo::new(move |_| desk.setup.read().grid().clone());
    let size = move || grid.read().size();
    let position = Signal::derive(move || Position {
        notation: grid.read().to_string(),
        ..Position::swapping(&Order::solved(size().places()), size())
    });
    let marks = move |place| Marks {
        fault: desk.setup.read().is_faulty(place),
        text: Some(String::new()),
        ..Marks::default()
    };
    view! {
        <BoardView
            name="Puzzle"
            position
            label=move |place| size().place_label(place)
            marks
            focus
            cell_control=move |place| view! { <TileBox desk grid focus place /> }.into_any()
            instant=true
            scrolls=true
        />
    }
}

#[component]
fn TileBox(desk: Desk, grid: Memo<Grid>, focus: RwSignal<Place>, place: Place) -> impl IntoView {
    let text = move || grid.read().cell(place).map(|tile| tile.to_string()).unwrap_or_default();
    let finish = move |focus_moves: bool| {
        let mut filled = grid.get_untracked();
        filled.fill_last();
        if filled != *grid.read_untracked() {
            desk.edit(|setup| setup.edit_grid(Grid::fill_last));
            desk.status.say("The last tile has filled itself in. Press Solve.");
        }
        if let Some(next) = filled.next_blank(place).filter(|_| focus_moves) {
            focus.set(next);
        }
    };
    let enter = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        desk.drop_picture();
        desk.mode.set(Mode::Typing);
        let is_finished = desk.edit(|it| it.edit_grid(|grid| grid.enter(place, &input.value())));
        input.set_value(&untrack(text));
        if is_finished {
            finish(true);
        }
    };
    let key = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if desk.setup.read_untracked().puzzle().is_ok() => {
            desk.solve();
            focus_board();
        }
        // The focus may have moved on before the space that follows a number.
        " " if untrack(text).is_empty() => {}
        "Enter" | " " => finish(true),
        "Backspace" if untrack(text).is_empty() => focus.set(place.saturating_sub(1)),
        _ => {}
    };
    // A number pad has no Enter, so there a tap elsewhere finishes a number such as 1.
    let leave = move |_| {
        let is_filled = grid.try_with_untracked(|grid| grid.cell(place).is_some()) == Some(true);
        if is_filled && desk.mode.get_untracked() == Mode::Typing {
            finish(false);
        }
    };
    let is_tab_stop = move || focus.get().min(grid.read().size().places() - 1) == place;
    let select = |event: &Event| event_target::<HtmlInputElement>(event).select();
    view! {
        <input
            class="tile-box"
            type="text"
            inputmode="numeric"
            autocomplete="off"
            aria-label=move || grid.read().size().place_label(place)
            aria-invalid=move || desk.setup.read().is_faulty(place).then_some("true")
            tabindex=move || if is_tab_stop() { "0" } else { "-1" }
            prop:value=text
            on:focus=move |event| select(&event)
            on:click=move |event| select(&event)
            on:input=enter
            on:keydown=key
            on:blur=leave
        />
    }
}
