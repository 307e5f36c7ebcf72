//! The layer that is seen. Pieces keep their order in the page, so a move restyles only those that
//! moved.

use icondata_lu::{LuArrowUp, LuCheck};
use leptos::prelude::*;
use tilework::{Size, model::intent::Point, picture::Face, puzzle_core::Place};

use super::{Marks, Position, piece_view_box, signal_for_each};
use crate::components::{Icon, fields::unique_id, turns::draw_in_turns};

/// A larger board is dealt over several frames.
const PIECES_AT_ONCE: usize = 49;

/// On a larger board, a piece slides only to a place beside its own. Hundreds of slides at once
/// would hold up every frame.
const MOST_PLACES_FOR_LONG_SLIDES: usize = 100;

#[component]
pub fn Pieces(
    position: Memo<Position>,
    size: Memo<Size>,
    face: Memo<Face>,
    numbered: Signal<bool>,
    marks: Callback<Place, Marks>,
    finished: Signal<bool>,
    drag: RwSignal<Option<(Place, Point)>>,
) -> impl IntoView {
    let id = unique_id();
    let sheet = StoredValue::new(format!("#{id}"));
    let artwork = move || match &*face.read() {
        Face::Numbers => String::new(),
        Face::Sheet(sheet) => sheet.markup().to_owned(),
    };
    let whereabouts = signal_for_each(move || {
        let position = position.read();
        position.places.iter().copied().zip(position.homes.iter().copied()).collect()
    });
    // When the board shrinks, a piece may be asked once more before it goes.
    let marks = Callback::new(move |place| {
        if place < size.get_untracked().places() { marks.run(place) } else { Marks::default() }
    });
    let numbers = Memo::new(move |_| position.read().pieces());
    let pieces = move || {
        let size = size.get();
        let piece = move |tile: usize| {
            let place = Memo::new(move |_| whereabouts(tile).0);
            let home = Memo::new(move |_| whereabouts(tile).1);
            view! { <Piece tile place home size face numbered marks drag sheet /> }
        };
        let numbers = numbers.get();
        let later = if numbers.len() > PIECES_AT_ONCE { 0 } else { numbers.end };
        draw_in_turns(numbers, later, piece)
    };
    // One unbroken copy covers the hairlines that show between pieces at fractional sizes.
    let whole = move || {
        (finished.get() && *face.read() != Face::Numbers).then(|| {
            view! { <div class="board-whole">{cut(sheet, "0 0 120 120".to_owned())}</div> }
        })
    };
    view! {
        <div class="board-pieces" aria-hidden="true">
            <svg class="board-sheet"><defs><g id=id inner_html=artwork /></defs></svg>
            {pieces}
            {whole}
        </div>
    }
}

/// A part of the sheet, stretched over its parent.
fn cut(sheet: StoredValue<String>, view_box: String) -> impl IntoView {
    view! {
        <svg class="cut" viewBox=view_box preserveAspectRatio="none">
            <use href=sheet.get_value() />
        </svg>
    }
}

#[component]
fn Piece(
    tile: usize,
    place: Memo<Place>,
    home: Memo<Place>,
    size: Size,
    face: Memo<Face>,
    numbered: Signal<bool>,
    marks: Callback<Place, Marks>,
    drag: RwSignal<Option<(Place, Point)>>,
    sheet: StoredValue<String>,
) -> impl IntoView {
    let marks = Memo::new(move |_| marks.run(place.get()));
    let carried = Memo::new(move |_| {
        let (from, offset) = marks.read().picked.then(|| drag.get())??;
        (from == place.get()).then_some(offset)
    });
    let arrival = Memo::new(move |earlier: Option<&(Place, bool)>| {
        let place = place.get();
        let is_far = |&(from, _): &(Place, bool)| {
            size.row(from).abs_diff(size.row(place))
                + size.column(from).abs_diff(size.column(place))
                > 1
        };
        (place, size.places() > MOST_PLACES_FOR_LONG_SLIDES && earlier.is_some_and(is_far))
    });
    let transform = move || {
        let place = place.get();
        let offset = carried.get().unwrap_or_default();
        let percent = |line: usize, offset: f64| ((line as f64 + offset) * 100.0) as i32;
        let (x, y) = (percent(size.column(place), offset.x), percent(size.row(place), offset.y));
        format!("translate({x}%, {y}%)")
    };
    let artwork = move || {
        (*face.read() != Face::Numbers).then(|| cut(sheet, piece_view_box(size, home.get())))
    };
    let number = move || {
        let is_numbered = numbered.get() || *face.read() == Face::Numbers;
        marks.read().text.clone().or_else(|| is_numbered.then(|| tile.to_string()))
    };
    view! {
        <div
            class=move || marks.read().piece_classes()
            data-instant=move || carried.read().is_some() || arrival.get().1
            style:transform=transform
        >
            <div class="piece-face">
                {artwork}
                <span class="piece-number" data-number=number />
                {move || signs(&marks.read())}
            </div>
        </div>
    }
}

fn signs(marks: &Marks) -> Vec<AnyView> {
    let sign =
        |class: String, content: AnyView| view! { <span class=class>{content}</span> }.into_any();
    let icon = |icon| view! { <Icon icon /> }.into_any();
    let signs = [
        marks.home.then(|| sign("piece-tick".into(), icon(LuCheck))),
        marks.arrow.map(|way| sign(format!("piece-arrow {}", way.word()), icon(LuArrowUp))),
        marks.badge.clone().map(|badge| sign("piece-badge".into(), badge.into_any())),
    ];
    signs.into_iter().flatten().collect()
}
