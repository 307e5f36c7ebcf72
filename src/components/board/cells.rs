//! The layer that is heard and focused: one fixed cell for each place.

use leptos::{html, prelude::*};
use tilework::{Size, puzzle_core::Place};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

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
    let tab_stop =
        Memo::new(move |_| control.is_none().then(|| focus.get().min(size.places() - 1)));
    let cell_at = move |place: Place| {
        let Marks { target: is_target, picked: is_picked, .. } = marks.run(place);
        let is_tab_stop = tab_stop.get() == Some(place);
        Cell { label: label.run(place), is_target, is_picked, is_tab_stop }
    };
    let row = |row: usize| {
        let first = size.place(row, 0);
        let blank = |place| Cell {
            is_tab_stop: tab_stop.get_untracked() == Some(place),
            ..Cell::default()
        };
        let mut shown: Vec<Cell> = (first..first + size.width()).map(blank).collect();
        let row = NodeRef::<html::Div>::new();
        let stops = shown.iter().map(|cell| tabindex(cell.is_tab_stop)).zip(first..);
        let view = match control {
            Some(control) => {
                let cell = |(tabindex, place): (&'static str, Place)| {
                    view! { <div role="gridcell" data-place=place tabindex=tabindex>{control.run(place)}</div> }
                };
                view! { <div role="row" node_ref=row>{stops.map(cell).collect_view()}</div> }
                    .into_any()
            }
            // The browser makes a row from its markup far sooner than from a call for each part.
            None => {
                let cell = |(tabindex, place)| {
                    format!(
                        r#"<div role="gridcell" data-place="{place}" tabindex="{tabindex}"></div>"#
                    )
                };
                let markup: String = stops.map(cell).collect();
                view! { <div role="row" node_ref=row inner_html=markup /> }.into_any()
            }
        };
        // One effect for a row: several for each cell would take most of a large board's drawing.
        Effect::new(move || {
            let first_element = row.get().and_then(|row| row.first_element_child());
            let elements = std::iter::successors(first_element, Element::next_element_sibling);
            let places = first..present_size.get().places();
            for ((place, element), shown) in places.zip(elements).zip(&mut shown) {
                let cell = cell_at(place);
                cell.write_to(&element, shown);
                *shown = cell;
            }
        });
        view
    };
    (0..size.height()).map(row).collect_view()
}

fn tabindex(is_tab_stop: bool) -> &'static str {
    if is_tab_stop { "0" } else { "-1" }
}

#[derive(Default)]
struct Cell {
    label: String,
    is_target: bool,
    is_picked: bool,
    is_tab_stop: bool,
}

impl Cell {
    fn write_to(&self, element: &Element, shown: &Self) {
        let set = |name, value: Option<&str>| match value {
            Some(value) => _ = element.set_attribute(name, value),
            None => _ = element.remove_attribute(name),
        };
        if self.label != shown.label {
            set("aria-label", Some(&self.label));
        }
        if self.is_target != shown.is_target {
            set("class", self.is_target.then_some("target"));
        }
        if self.is_picked != shown.is_picked {
            set("aria-selected", self.is_picked.then_some("true"));
        }
        if self.is_tab_stop != shown.is_tab_stop {
            set("tabindex", Some(tabindex(self.is_tab_stop)));
        }
    }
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
