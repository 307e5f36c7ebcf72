//! The board of whole tiles: swapped while it is entered, and slid once it has an answer.

use leptos::prelude::*;
use tilework::{
    Board, GAP, Push, Size, Tile,
    model::{
        hand::{Hand, Handling},
        intent::Intent,
        solver::Arrangement,
    },
    picture::Face,
    puzzle_core::{Order, Place},
};

use super::desk::{Desk, Mode};
use crate::components::{BoardView, Marks, Position, signal_for_each};

#[component]
pub fn MainBoard(desk: Desk) -> impl IntoView {
    let board = Memo::new(move |_| shown_board(desk));
    let size = Memo::new(move |_| desk.setup.read().grid().size());
    let has_answer = Memo::new(move |_| desk.is(Mode::Answered) || desk.is(Mode::Following));
    let (hand, focus) = (RwSignal::new(Hand::new(size.get_untracked())), RwSignal::new(0));
    Effect::new(move || {
        board.track();
        has_answer.track();
        hand.set(Hand::new(size.get()));
    });
    let position = Signal::derive(move || match (&*board.read(), &*desk.arrangement.read()) {
        (None, _) => Position::swapping(&Order::solved(size.get().places()), size.get()),
        // A piece shows the part of the photo in which it was found.
        (Some(board), Some(pieces)) => Position::sliding(board, pieces.photo()),
        (Some(board), None) => Position::sliding(board, board),
    });
    let contents = signal_for_each(move || {
        let (board, held) = (board.read(), hand.get().held());
        let mut marks = if has_answer.get() { solution_marks(desk) } else { Vec::new() };
        marks.resize(size.get().places(), Marks::default());
        let content = |(place, marks): (Place, Marks)| {
            let tile = board.as_ref().and_then(|board| board.tiles().get(place).copied());
            (tile, Marks { picked: held == Some(place), ..marks })
        };
        marks.into_iter().enumerate().map(content).collect::<Vec<_>>()
    });
    let marks = move |place: Place| contents(place).1;
    let label = move |place: Place| {
        let (tile, marks) = contents(place);
        let name = match tile {
            Some(GAP) => "Gap".to_owned(),
            Some(tile) => format!("Tile {tile}"),
            None => format!("Piece {}", place + 1),
        };
        let next = marks.arrow.map(|way| format!(", goes {} next", way.word()));
        format!("{name}, {}{}", size.get().place_label(place), next.unwrap_or_default())
    };
    let on_intent = move |intent: Intent| {
        let size = size.get_untracked();
        if has_answer.get_untracked() {
            let is_next = match intent {
                Intent::Tap(place) => untrack(|| marks(place).hint),
                _ => matches!(intent, Intent::Activate(_)),
            };
            // Follow along takes its own taps, from anywhere on the page.
            if is_next && desk.mode.get_untracked() == Mode::Answered {
                desk.go_to(desk.search.cursor.get_untracked() + 1);
            }
        } else if let Some(place) = intent.moved_focus(size, focus.get_untracked()) {
            focus.set(place);
        } else if let Some(handling) = hand.try_update(|hand| hand.apply(intent)).flatten() {
            handle(desk, size, handling);
        }
    };
    let face = move || desk.photo.get().map_or(Face::Numbers, |it| Face::Sheet(it.sheet.clone()));
    let aspect =
        move || desk.photo.get().map(|it| f64::from(it.extent[0]) / f64::from(it.extent[1]));
    view! {
        <BoardView
            name="Puzzle"
            position
            label
            marks
            on_intent
            focus
            face=Signal::derive(face)
            aspect=Signal::derive(aspect)
            numbered=Signal::derive(move || !desk.is(Mode::Arranging))
            scrolls=true
        />
    }
}

/// `None` for a photo whose gap is not yet known.
fn shown_board(desk: Desk) -> Option<Board> {
    match desk.mode.get() {
        Mode::Answered | Mode::Following => Some(desk.search.timeline.read().board().clone()),
        Mode::Arranging => desk.arrangement.read().as_ref().map(|it| it.arranged().clone()),
        _ => desk.setup.read().board(),
    }
}

/// An arrow on each tile that the next step moves, and the human method's tiles and their places.
fn solution_marks(desk: Desk) -> Vec<Marks> {
    let (solution, timeline) = (desk.search.solution.read(), desk.search.timeline.read());
    let (board, cursor) = (timeline.board(), timeline.cursor());
    let step =
        solution.as_ref().and_then(|solution| solution.step(cursor, desk.pushes_whole_lines()));
    let Some(step) = step else { return Vec::new() };
    let stage = solution.as_ref().and_then(|solution| solution.stage(cursor));
    let is_pushed = |push: Push| push.direction == step.direction && push.tiles <= step.moves;
    let marks = |(place, tile): (Place, &Tile)| Marks {
        arrow: board.push_from(place).is_some_and(is_pushed).then_some(step.direction),
        hint: step.tile == *tile,
        concerned: stage.is_some_and(|stage| stage.tiles.contains(tile)),
        target: stage.is_some_and(|stage| stage.places.contains(&place)),
        ..Marks::default()
    };
    board.tiles().iter().enumerate().map(marks).collect()
}

fn handle(desk: Desk, size: Size, handling: Handling) {
    let is_arranging = desk.mode.get_untracked() == Mode::Arranging;
    let needs_gap = is_arranging && desk.arrangement.read_untracked().is_none();
    let at = |place| size.place_label(place);
    desk.status.say(match handling {
        Handling::PickedUp(gap) | Handling::Swap(gap, _) if needs_gap => {
            desk.arrangement.set(Some(Arrangement::new(size, gap)));
            format!("The gap is in {}. Now swap pieces until the picture looks right.", at(gap))
        }
        Handling::PickedUp(place) => format!("Picked up {}. Choose where it goes.", at(place)),
        Handling::PutDown(_) => "Put down again.".to_owned(),
        Handling::Swap(one, other) => {
            if is_arranging {
                desk.arrangement.write().iter_mut().for_each(|pieces| pieces.swap(one, other));
            } else {
                desk.edit(|setup| setup.swap(one, other));
            }
            format!("Swapped {} with {}.", at(one), at(other))
        }
    });
}
