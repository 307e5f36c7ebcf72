//! /swap: a picture puzzle for a child who cannot read yet.

mod actions;
mod grown_ups;
mod progress;
mod sizes;
mod table;

use icondata_lu::{LuBookOpen, LuSettings, LuStar};
use leptos::prelude::*;
use tilework::{
    picture::Face,
    play::swap::{MOST_STARS, Switch},
    puzzle_core::Place,
};

use self::{actions::Actions, grown_ups::GrownUps, progress::Progress, sizes::Sizes, table::Table};
use crate::{
    browser::photo::use_face,
    components::{
        BoardView, Disclosure, Icon, Marks, Position,
        photo_picker::{Intake, PhotoDialog},
        picture_picker::PicturePicker,
    },
};

/// How far a tap may travel, in pixels. Small fingers roll a long way.
const WOBBLE: f64 = 24.0;

#[component]
pub fn SwapPage() -> impl IntoView {
    let table = Table::new();
    let intake = Intake::default();
    let picture = Signal::derive(move || Some(table.setup.read().picture));
    let face = use_face(picture, Signal::derive(move || table.setup.read().size.size()));
    view! {
        <div class="swap">
            <h1 class="visually-hidden">"Swap the pieces to make the picture"</h1>
            <div class="stage">
                <Puzzle table face />
                <div class="stack">
                    <Progress table face />
                    <Actions table />
                    <PicturePicker choice=picture on_pick=move |picture| table.choose(picture, None) />
                    <Sizes table />
                </div>
            </div>
            <div class="below">
                <Disclosure title="For grown-ups" icon=LuSettings>
                    <GrownUps table intake />
                </Disclosure>
                <Disclosure title="How it works" icon=LuBookOpen>
                    <div class="prose" inner_html=include_str!("how_it_works.html") />
                </Disclosure>
            </div>
            <PhotoDialog intake on_chosen=move || table.open_photo() />
        </div>
    }
}

#[component]
fn Puzzle(table: Table, face: Memo<Face>) -> impl IntoView {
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
            {move || is_won.get().then(|| view! { <div class="swap-cheer">{stars()}</div> })}
        </div>
    }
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
