//! The board as every screen of /slide shows it.

use icondata_lu::{LuRotateCw, LuSquare};
use leptos::prelude::*;
use tilework::{
    GAP, Size, Tile,
    model::{intent::Intent, slide::game::BoardLook},
    picture::Face,
    puzzle_core::Place,
};

use crate::components::{
    BoardView, Button, Marks, Position, signal_for_each, turns::after_next_frame,
};

#[component]
pub fn SlideBoard(
    look: Memo<BoardLook>,
    #[prop(into)] name: Signal<String>,
    #[prop(into, default = Signal::stored(Face::Numbers))] face: Signal<Face>,
    /// Where intents go, and the place with the focus. Without them it can only be looked over.
    #[prop(optional)]
    input: Option<(Callback<Intent>, Memo<Place>)>,
) -> impl IntoView {
    let had_advice = RwSignal::new(false);
    let cell = signal_for_each(move || {
        let BoardLook { position, colouring, is_blind, advice, aims, finished, .. } = &*look.read();
        let (size, homes) = (position.size(), position.goal().places());
        // In the same frame as its words, a new hint would have the browser lay out every piece.
        let (has_advice, is_large) =
            (advice.is_some(), size.places() > BoardLook::MOST_PLACES_AT_ONCE);
        if is_large && has_advice != had_advice.get() {
            after_next_frame(Box::new(move || _ = had_advice.try_set(has_advice)));
        }
        let advice = advice.filter(|_| !is_large || had_advice.get());
        let bands = colouring.bands(position.board(), position.goal());
        let cell = |(place, &tile): (Place, &Tile)| {
            let (home, advice) = (homes[usize::from(tile)], advice.filter(|it| it.place == place));
            let marks = Marks {
                hint: advice.is_some(),
                arrow: advice.map(|advice| advice.direction),
                concerned: aims.iter().any(|aim| aim.0 == tile),
                target: aims.iter().any(|aim| aim.1 == place),
                home: finished.contains(&place) && home == place,
                band: bands[home],
                text: is_blind.then(String::new),
                ..Marks::default()
            };
            (
                Some(Occupant { size, tile, home, is_blind: *is_blind, is_finished: marks.home }),
                marks,
            )
        };
        position.board().tiles().iter().enumerate().map(cell).collect::<Vec<_>>()
    });
    let is = move |test: fn(&BoardLook) -> bool| Memo::new(move |_| look.with(test));
    let is_blind = is(|look| look.is_blind);
    view! {
        <BoardView
            name
            position=Signal::derive(move || look.with(|it| Position { par: it.par, ..Position::sliding(it.position.board(), it.position.goal()) }))
            label=move |place| cell(place).0.map(|it| it.label(place)).unwrap_or_default()
            face=Signal::derive(move || if is_blind.get() { Face::Numbers } else { face.get() })
            numbered=is(|look| look.is_numbered)
            marks=move |place| cell(place).1
            nostrip:on_intent=input.map(|(on_intent, _)| on_intent)
            nostrip:focus=input.map(|(_, focus)| focus)
            finished=is(|look| look.position.is_solved())
            instant=is(|look| !look.is_animated)
            scrolls=input.is_none()
        />
    }
    .into_any()
}

/// Holds the board's place while one of an exact length is made.
pub fn empty_frame(size: Signal<Size>, is_making: Memo<bool>, on_press: Callback<()>) -> AnyView {
    let aspect = move || format!("({} / {})", size.get().width(), size.get().height());
    view! {
        <div class="board" style=("--aspect", aspect)>
            <div class="board-tray making">
                <Button
                    label=Signal::derive(move || if is_making.get() { "Stop" } else { "Try again" }.to_owned())
                    icon=Signal::derive(move || if is_making.get() { LuSquare } else { LuRotateCw })
                    on_press
                />
            </div>
        </div>
    }
    .into_any()
}

/// The tile in one place.
#[derive(Clone, Copy, PartialEq)]
struct Occupant {
    size: Size,
    tile: Tile,
    home: Place,
    is_blind: bool,
    is_finished: bool,
}

impl Occupant {
    fn label(self, place: Place) -> String {
        let Self { size, tile, home, is_blind, is_finished } = self;
        let here = size.place_label(place);
        match tile {
            GAP => format!("Gap, {here}"),
            _ if is_blind => format!("A tile, {here}"),
            _ if is_finished => format!("Tile {tile}, {here}, in place, finished"),
            _ if home == place => format!("Tile {tile}, {here}, in place"),
            _ => format!("Tile {tile}, {here}, belongs in {}", size.place_label(home)),
        }
    }
}
