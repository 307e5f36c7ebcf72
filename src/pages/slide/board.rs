//! The board as this page shows it, in a game or in a replay.

use leptos::prelude::*;
use tilework::{
    GAP, Puzzle, Size, Tile,
    model::{intent::Intent, slide::Advice},
    picture::PictureChoice,
    puzzle_core::Place,
    solver::human::Stage,
};

use super::session::Session;
use crate::{
    browser::lifecycle::focus_in_place,
    components::{BoardView, Marks, Position, board_tab_stop, signal_for_each},
};

/// Whether numbers lie over a picture. Advice names tiles by number, and a built-in picture cut
/// finer than 5×5 has pieces of plain sky that nothing else tells apart.
pub fn is_numbered(session: Session) -> bool {
    let is_built_in = matches!(session.link.read().picture, Some(PictureChoice::BuiltIn(_)));
    let size = session.deal.read().puzzle.size();
    session.settings.read().numbers_on_picture
        || session.coach.lesson.read().is_some()
        || (is_built_in && size.width().max(size.height()) > 5)
}

/// The button that swaps a game and a replay goes away with its stage, so the new board takes the
/// focus.
fn catch_focus(session: Session) {
    if std::mem::replace(&mut *session.has_shown_board.write_value(), true) {
        Effect::new(|| _ = board_tab_stop().as_ref().map(focus_in_place));
    }
}

#[component]
pub fn SlideBoard(
    session: Session,
    name: Signal<String>,
    position: Memo<Puzzle>,
    /// The move to mark.
    advice: Memo<Option<Advice>>,
    /// The stage whose tiles and targets to mark.
    #[prop(optional, into)]
    stage: Signal<Option<Stage>>,
    /// Without this, the board can only be looked over.
    #[prop(optional)]
    on_intent: Option<Callback<Intent>>,
    #[prop(optional)] focus: RwSignal<Place>,
) -> impl IntoView {
    catch_focus(session);
    let settings = session.settings;
    let occupant = signal_for_each(move || {
        let position = position.read();
        let (size, homes) = (position.size(), position.goal().places());
        let occupant = |&tile| Some(Occupant { size, tile, home: homes[usize::from(tile)] });
        position.board().tiles().iter().map(occupant).collect::<Vec<_>>()
    });
    let marks = move |place: Place| {
        let Some(Occupant { size, tile, home }) = occupant(place) else { return Marks::default() };
        let (advice, stage) = (advice.get().filter(|it| it.place == place), stage.read());
        Marks {
            hint: advice.is_some(),
            arrow: advice.map(|advice| advice.direction),
            concerned: stage.as_ref().is_some_and(|stage| stage.tiles.contains(&tile)),
            target: stage.as_ref().is_some_and(|stage| stage.places.contains(&place)),
            band: settings.read().colouring.band(size, home),
            ..Marks::default()
        }
    };
    view! {
        <BoardView
            name
            position=Signal::derive(move || Position::sliding(position.read().board(), position.read().goal()))
            label=move |place| occupant(place).map(|it| it.label(place)).unwrap_or_default()
            face=session.face
            numbered=Memo::new(move |_| is_numbered(session))
            marks
            nostrip:on_intent=on_intent
            focus
            finished=Memo::new(move |_| position.read().is_solved())
            instant=Signal::derive(move || !settings.read().animated)
            scrolls=on_intent.is_none()
        />
    }
}

/// The tile in one place.
#[derive(Clone, Copy, PartialEq)]
struct Occupant {
    size: Size,
    tile: Tile,
    home: Place,
}

impl Occupant {
    fn label(self, place: Place) -> String {
        let Self { size, tile, home } = self;
        let here = size.place_label(place);
        match tile {
            GAP => format!("Gap, {here}"),
            _ if home == place => format!("Tile {tile}, {here}, in place"),
            _ => format!("Tile {tile}, {here}, belongs in {}", size.place_label(home)),
        }
    }
}
