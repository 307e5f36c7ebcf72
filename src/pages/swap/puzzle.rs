//! The board, and what floats over it.

use icondata_lu::{LuPointer, LuStar};
use leptos::prelude::*;
use tilework::{
    model::swap::{MOST_STARS, Records, Switch},
    picture::Face,
    puzzle_core::{Place, Size},
};

use super::table::Table;
use crate::components::{BoardView, Icon, Marks, Position};

/// How far a tap may travel, in pixels. Small fingers roll a long way.
const WOBBLE: f64 = 24.0;

#[component]
pub fn Puzzle(table: Table, face: Memo<Face>) -> impl IntoView {
    let game = table.game;
    let is_won = Memo::new(move |_| game.read().is_won());
    let position = move || game.with(|game| Position::swapping(game.order(), game.size()));
    let stars = || (0..MOST_STARS).map(|_| view! { <Icon icon=LuStar /> }).collect_view();
    view! {
        <div class="swap-puzzle">
            <BoardView
                name="Picture puzzle"
                position=Signal::derive(position)
                face
                label=move |place| game.read().label(place)
                marks=move |place| marks(table, place)
                on_intent=move |intent| table.handle(intent)
                focus=table.focus
                finished=is_won
                wobble=WOBBLE
                scrolls=Signal::derive(move || table.is_on(Switch::FingerScrolls))
            />
            <Pointing table />
            {move || is_won.get().then(|| view! { <div class="swap-cheer">{stars()}</div> })}
        </div>
    }
}

/// A hand that taps two pieces, for a child who cannot read what to do.
#[component]
fn Pointing(table: Table) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let game = table.game.read();
        let (from, to) = game.swap_to_show(*table.records.read() == Records::default())?;
        Some(([from, to].map(|place| centre(game.size(), place)), game.is_hinted(from)))
    });
    // Only a new element starts its animation afresh, as a second press of Hint must.
    let turn = Memo::new(move |turn: Option<&u32>| {
        table.status.words();
        turn.map_or(0, |turn| turn + 1)
    });
    let hand = |(_, ([from, to], is_hint)): (u32, ([String; 2], bool))| {
        view! {
            <div class="swap-pointing" class:waits=!is_hint style=("--from", from) style=("--to", to)>
                <Icon icon=LuPointer />
            </div>
        }
    };
    view! { <For each=move || shown.get().map(|swap| (turn.get(), swap)) key=|(turn, _)| *turn children=hand /> }
}

/// The middle of a place, as a CSS translation across the board.
fn centre(size: Size, place: Place) -> String {
    let percent = |line: usize, lines: usize| (100 * line + 50) / lines;
    let (x, y) =
        (percent(size.column(place), size.width()), percent(size.row(place), size.height()));
    format!("{x}cqw {y}cqw")
}

fn marks(table: Table, place: Place) -> Marks {
    let game = table.game.read();
    if game.is_won() {
        return Marks::default();
    }
    Marks {
        picked: game.hand().lifts(place),
        target: game.hand().over() == Some(place),
        hint: game.is_hinted(place),
        home: table.is_on(Switch::Ticks) && game.order().is_home(place),
        edge: table.is_on(Switch::EdgePieces) && game.belongs_on_edge(place),
        ..Marks::default()
    }
}
