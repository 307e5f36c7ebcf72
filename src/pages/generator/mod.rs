//! /generator. The address holds every setting, so a control only ever goes to another link.

mod batch;
mod cards;
mod controls;
mod exports;
mod facts;
mod print;
mod stage;

use leptos::prelude::*;
use tilework::{generator::Settings, link::GeneratorLink};

use self::{
    batch::Batch,
    cards::{Cards, SeeAll},
    controls::{BatchOptions, MixControls},
    exports::Exports,
    print::Printing,
    stage::{Actions, FirstBoard, FirstDetails, FirstSlides, ProgressLine},
};
use crate::{
    browser::address::{Address, use_address, use_link},
    components::{Disclosure, Status},
};

#[component]
pub fn GeneratorPage() -> impl IntoView {
    let request = Request::from_address();
    let batch = Batch::follow(request.settings);
    let status = Status::default();
    let lists = NodeRef::new();
    let details = move || batch.first().map(|entry| view! { <FirstDetails entry /> });
    view! {
        <div class="generator">
            <h1 class="visually-hidden">"Generator"</h1>
            <div class="stage">
                <FirstBoard batch />
                <div class="stack">
                    <Actions request batch />
                    <ProgressLine batch status />
                    <MixControls request />
                    <FirstSlides batch />
                    <Disclosure title="More boards, seed and goal" icon=icondata_lu::LuSlidersHorizontal>
                        <BatchOptions request />
                    </Disclosure>
                    <SeeAll batch lists />
                </div>
            </div>
            <div class="below">
                <Disclosure title="Set-up and working" icon=icondata_lu::LuListChecks>
                    {details}
                </Disclosure>
                <Disclosure title="Copy or download" icon=icondata_lu::LuDownload>
                    <Exports batch status />
                </Disclosure>
                <Printing request batch />
                <Disclosure title="How it works" icon=icondata_lu::LuInfo>
                    <div class="prose" inner_html=include_str!("how_it_works.html") />
                </Disclosure>
            </div>
            <Cards batch lists />
        </div>
    }
}

/// The settings in the address, and the way to change them.
#[derive(Clone, Copy)]
struct Request {
    settings: Memo<Settings>,
    address: Address,
}

impl Request {
    fn from_address() -> Self {
        let (link, address) = (use_link::<GeneratorLink>(), use_address());
        let settings = Memo::new(move |_| link.read().settings());
        Effect::new(move || {
            if link.with(|link| link.seed.is_none()) {
                address.replace(&GeneratorLink::to(&settings.get_untracked()));
            }
        });
        Self { settings, address }
    }

    fn change(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.address.go(&GeneratorLink::to(&settings));
    }
}
