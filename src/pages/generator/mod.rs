//! /generator: fair, reproducible scrambles, on the screen, in a file or on paper.

mod cards;
mod controls;
mod exports;
mod facts;
mod lesson_box;
mod marking;
mod print;
mod stage;

use leptos::prelude::*;
use tilework::model::generator::GeneratorState;

use self::{
    cards::{Cards, SeeAll},
    controls::{BatchOptions, MixControls},
    exports::Exports,
    marking::Marking,
    print::Printing,
    stage::{Actions, FirstBoard, FirstDetails, FirstSlides, ProgressLine},
};
use crate::{
    browser::runtime::Runtime,
    components::{Disclosure, PageNotices},
};

#[component]
pub fn GeneratorPage() -> impl IntoView {
    let page = Runtime::<GeneratorState>::start();
    let first = page.select(|state| state.batch().entries().first().cloned());
    let lists = NodeRef::new();
    view! {
        <PageNotices page />
        <div class="generator">
            <h1 class="visually-hidden">"Generator"</h1>
            <div class="stage">
                <FirstBoard page first />
                <div class="stack">
                    <Actions page first />
                    <ProgressLine page />
                    <MixControls page />
                    <FirstSlides first />
                    <Disclosure title="More boards, seed and goal" icon=icondata_lu::LuSettings>
                        <BatchOptions page />
                    </Disclosure>
                    <SeeAll page lists />
                </div>
            </div>
            <div class="below">
                <Disclosure title="Set-up and working" icon=icondata_lu::LuListChecks>
                    <FirstDetails first />
                </Disclosure>
                <Disclosure title="Share" icon=icondata_lu::LuShare2>
                    <Exports page />
                </Disclosure>
                <Marking page />
                <Printing page />
                <Disclosure title="How it works" icon=icondata_lu::LuBookOpen>
                    <div class="prose" inner_html=include_str!("how_it_works.html") />
                </Disclosure>
            </div>
            <Cards page lists />
        </div>
    }
}
