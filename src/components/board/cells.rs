//! The layer that is heard and focused: one fixed cell for each place.

use leptos::{html, prelude::*};
use tilework::{Size, puzzle_core::Place};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Marks;

#[component]
pub fn Cells(
    size: Size,
    label: Callback<Place, String>,
    marks: Callback<Place, Marks>,
    focus: Memo<Place>,
    control: Option<Callback<Place, AnyView>>,
    /// The size of the present position, which changes a moment before these cells go.
    present_size: Memo<Size>,
) -> impl IntoView {
    let cell = move |place: Place| {
        let exists = move || place < present_size.get_untracked().places();
        let label = Memo::new(move |_| exists().then(|| label.run(place)));
        let marks = Memo::new(move |_| if exists() { marks.run(place) } else { Marks::default() });
        let is_tab_stop = move || control.is_none() && focus.get().min(size.places() - 1) == place;
        view! {
            <div
                role="gridcell"
                class:target=move || marks.read().target
                data-place=place
                tabindex=move || if is_tab_stop() { "0" } else { "-1" }
                aria-label=label
                aria-selected=move || marks.read().picked.then_some("true")
            >
                {control.map(|control| control.run(place))}
            </div>
        }
    };
    let row = |row| {
        let cells = (0..size.width()).map(|column| cell(size.place(row, column)));
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    (0..size.height()).map(row).collect_view()
}

/// Keeps the browser's focus on the `focus` cell, while the focus is in the grid at all.
pub fn follow_focus(grid: NodeRef<html::Div>, focus: Memo<Place>) {
    Effect::new(move |_: Option<Option<()>>| {
        let place = focus.get();
        let grid = grid.get_untracked()?;
        grid.contains(document().active_element().as_deref()).then_some(())?;
        let cell = grid.query_selector(&format!("[data-place='{place}']")).ok()??;
        let target = cell.first_element_child().unwrap_or(cell);
        target.unchecked_into::<HtmlElement>().focus().ok()
    });
}
