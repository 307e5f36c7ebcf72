//! Which tile goes which way. Only the part round the present move is in the page, so a list of
//! 20,000 costs no more than a short one.

use std::ops::Range;

use icondata_lu::{LuChevronsLeft, LuChevronsRight};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{desk::Desk, picture::piece};
use crate::components::{Button, turns::draw_in_turns};

const PART: usize = 200;

/// About as many moves as the list has in view. Those further ahead are drawn in turns.
const AHEAD_AT_ONCE: usize = 24;

#[component]
pub fn MoveList(desk: Desk) -> impl IntoView {
    let (solution, cursor) = (desk.search.solution, desk.search.cursor);
    let length =
        Memo::new(move |_| solution.read().as_ref().map_or(0, |solution| solution.moves().len()));
    let first = Memo::new(move |_| cursor.get().min(length.get().saturating_sub(1)) / PART * PART);
    let sections = move || {
        let solution = solution.get()?;
        let sections = solution.sections(first.get()..first.get() + PART).into_iter();
        Some(sections.map(|(name, moves)| section(desk, name, moves)).collect_view())
    };
    let is_whole = move || length.get() <= PART;
    let is_last = move || first.get() + PART >= length.get();
    let list = NodeRef::<html::Div>::new();
    Effect::new(move || {
        cursor.track();
        request_animation_frame(move || _ = reveal_present_move(list));
    });
    view! {
        <p class="muted small">{move || solution.get().map(|solution| solution.lengths())}</p>
        <div class="solver-moves" node_ref=list role="group" aria-label="Moves" tabindex="0" hidden=move || length.get() == 0>
            {sections}
        </div>
        <div class="actions" hidden=is_whole>
            <Button
                label="Earlier moves"
                icon=LuChevronsLeft
                disabled=Signal::derive(move || first.get() == 0)
                on_press=move || desk.go_to(first.get_untracked() - PART)
            />
            <Button
                label="Later moves"
                icon=LuChevronsRight
                disabled=Signal::derive(is_last)
                on_press=move || desk.go_to(first.get_untracked() + PART)
            />
        </div>
    }
}

fn section(desk: Desk, name: Option<String>, moves: Range<usize>) -> impl IntoView {
    let (cursor, covered) = (desk.search.cursor, moves.clone());
    // The items of other sections sleep through a move.
    let is_here = Memo::new(move |_| covered.contains(&cursor.get()));
    let item = move |index: usize| {
        let step = desk.search.solution.read_untracked().as_ref()?.step(index, false)?;
        let is_next = move || (is_here.get() && cursor.get() == index).then_some("step");
        Some(view! {
            <li class=step.direction.word() aria-current=is_next on:click=move |_| desk.go_to(index)>
                {piece(desk, step.tile)}
                {format!("{} {}", step.tile, step.direction.word())}
            </li>
        })
    };
    let start = moves.start + 1;
    view! {
        {name.map(|name| view! { <h3>{name}</h3> })}
        <ol start=start>{draw_in_turns(moves, cursor.get_untracked() + AHEAD_AT_ONCE, item)}</ol>
    }
}

/// Scrolls the list alone: `scrollIntoView` would take the board out of sight.
fn reveal_present_move(list: NodeRef<html::Div>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let item: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    list.set_scroll_top(item.offset_top() - (list.client_height() - item.offset_height()) / 2);
    Some(())
}
