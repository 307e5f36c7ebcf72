//! /swap: a picture puzzle for a child who cannot read yet.

mod actions;
mod grown_ups;
mod progress;
mod puzzle;
mod sizes;

use icondata_lu::{LuBookOpen, LuSettings};
use leptos::prelude::*;
use tilework::model::swap::{Action, SwapState};

use self::{
    actions::Actions, grown_ups::GrownUps, progress::Progress, puzzle::Puzzle, sizes::Sizes,
};
use crate::{
    browser::{
        photo::{self, use_face},
        runtime::Runtime,
        speech,
    },
    components::{
        Disclosure, MissingPhotoNotice, PageNotices,
        photo_picker::{ChosenImage, PhotoDialog},
        picture_picker::PicturePicker,
    },
};

#[component]
pub fn SwapPage() -> impl IntoView {
    view! { <crate::components::Translated><Swap /></crate::components::Translated> }
}

#[component]
fn Swap() -> impl IntoView {
    let page = Runtime::<SwapState>::start();
    speech::prepare();
    let image = ChosenImage::default();
    let picture = page.select(|state| Some(state.setup().picture));
    let face = use_face(picture, page.select(|state| state.game().size()));
    photo::on_absent(picture, move |was_removed| {
        page.send(if was_removed { Action::PhotoRemoved } else { Action::PhotoMissing });
    });
    let pick = move |choice: Option<_>| _ = choice.map(|it| page.send(Action::ChoosePicture(it)));
    view! {
        <PageNotices page />
        <MissingPhotoNotice choice=picture />
        <div class="swap">
            <h1 class="visually-hidden">"Swap the pieces to make the picture"</h1>
            <div class="stage">
                <Puzzle page face />
                <div class="stack">
                    <Progress page face />
                    <Actions page />
                    <PicturePicker choice=picture on_pick=pick />
                    <Sizes page />
                </div>
            </div>
            <div class="below">
                <Disclosure title="For grown-ups" icon=LuSettings>
                    <GrownUps page image />
                </Disclosure>
                <Disclosure title="How it works" icon=LuBookOpen>
                    <div class="prose" inner_html=include_str!("how_it_works.html") />
                </Disclosure>
            </div>
            <PhotoDialog image on_kept=page.sends(Action::PhotoKept) />
        </div>
    }
}
