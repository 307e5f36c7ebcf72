//! /slide: the sliding puzzle, with a coach and a speed-solver's clock.

mod board;
mod chart;
mod coach;
mod controls;
mod history;
mod keys;
mod moving;
mod options;
mod replay;
mod review;
mod scoreboard;
mod session;
mod share;
mod statistics;
mod table;
mod time;

use icondata_lu::{LuChartLine, LuCircleHelp};
use leptos::prelude::*;
use tilework::picture::PictureChoice;

use self::{replay::ReplayStage, session::Session, statistics::StatisticsPanel, table::Table};
use crate::components::{
    Disclosure,
    photo_picker::{Intake, PhotoDialog},
};

#[component]
pub fn SlidePage() -> impl IntoView {
    let session = Session::start();
    let replay = replay::wanted_replay(session);
    let intake = Intake::default();
    let stage = move || match replay.get() {
        Some(replay) => view! { <ReplayStage session replay /> }.into_any(),
        None => view! { <Table session intake /> }.into_any(),
    };
    view! {
        <h1 class="visually-hidden">"Sliding puzzle"</h1>
        {stage}
        <div class="below">
            <Disclosure title="Statistics" icon=LuChartLine>
                <StatisticsPanel session />
            </Disclosure>
            <Disclosure title="How it works" icon=LuCircleHelp>
                <div class="prose" inner_html=include_str!("how_it_works.html") />
            </Disclosure>
        </div>
        <PhotoDialog intake on_chosen=move || session.choose_picture(Some(PictureChoice::Photo)) />
    }
}
