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

use icondata_lu::{LuChartLine, LuCircleHelp};
use leptos::prelude::*;
use tilework::picture::PictureChoice;

use self::{
    replay::{Replay, ReplayStage},
    session::Session,
    statistics::StatisticsPanel,
    table::Table,
};
use crate::components::{
    Disclosure, lazy_views,
    photo_picker::{Intake, PhotoDialog},
};

lazy_views! { extras:
    fn replay_stage(session: Session, replay: Replay) { view! { <ReplayStage session replay /> } }
    fn statistics_panel(session: Session) { view! { <StatisticsPanel session /> } }
    fn how_it_works() { view! { <div class="prose" inner_html=include_str!("how_it_works.html") /> } }
}

#[component]
pub fn SlidePage() -> impl IntoView {
    let session = Session::start();
    let replay = replay::wanted_replay(session);
    let intake = Intake::default();
    let stage = move || match replay.get() {
        Some(replay) => replay_stage(session, replay).into_any(),
        None => view! { <Table session intake /> }.into_any(),
    };
    view! {
        <h1 class="visually-hidden">"Sliding puzzle"</h1>
        {stage}
        <div class="below">
            <Disclosure title="Statistics" icon=LuChartLine>{statistics_panel(session)}</Disclosure>
            <Disclosure title="How it works" icon=LuCircleHelp>{how_it_works()}</Disclosure>
        </div>
        <PhotoDialog intake on_chosen=move || session.choose_picture(Some(PictureChoice::Photo)) />
    }
}
