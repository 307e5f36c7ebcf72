//! /swap: a picture puzzle for a child who cannot read yet.

mod actions;
mod grown_ups;
mod progress;
mod puzzle;
mod sizes;
mod table;

use icondata_lu::{LuBookOpen, LuSettings};
use leptos::prelude::*;

use self::{
    actions::Actions, grown_ups::GrownUps, progress::Progress, puzzle::Puzzle, sizes::Sizes,
    table::Table,
};
use crate::{
    browser::photo::use_face,
    components::{
        Disclosure,
        photo_picker::{Intake, PhotoDialog},
        picture_picker::PicturePicker,
    },
};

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
