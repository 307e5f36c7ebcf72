//! The bar that shows what a screen keeps someone waiting for.

use tilework::{
    Metric,
    model::{
        Screen, Wait,
        slide::{play::PlayScreen, session::Action},
        solver::editor::Editor,
    },
    recognition::Kind,
    solver::{Job, Progress},
    worker::{dispatch::Event, protocol::Status},
};

use crate::{
    browser::Browser,
    slide::Slide,
    solver::{EIGHT, Solver, reading},
    solver_proofs::{proving, report, unproven},
};

fn wait_on<T: Screen>(browser: &Browser<impl Screen>) -> Option<(&'static str, Option<u8>)> {
    browser.driver_on::<T>().wait().map(|Wait { label, percent }| (label, percent))
}

#[test]
fn tables_show_at_once_and_are_spoken_of_once_if_they_take_long() {
    let (mut browser, answer) = unproven("4x4", Metric::Pushes);
    browser.answer(report(&answer, Status::Searching));
    let said = browser.driver().announcements();
    for percent in 0..40 {
        browser.answer(Event::Progress(Progress::Tables { percent }));
        assert_eq!(browser.driver().announcements(), said + u32::from(percent >= 10));
        browser.wait(100);
    }
    assert!(browser.status().ends_with("Preparing the tables…"));
    let wait = Wait { label: "Preparing the tables", percent: Some(39) };
    assert_eq!(browser.driver().wait(), Some(wait));
    browser.answer(Event::Idle);
    assert_eq!(browser.driver().wait(), None);
    assert_eq!(proving().0.driver().wait(), None, "a proof has a bar of its own");
}

#[test]
fn reading_a_picture_is_a_wait_and_none_is_left_once_its_board_is_solved() {
    let mut browser = Solver::at("solver");
    browser.holds_errands = true;
    browser.open_image(reading(EIGHT, Kind::Numbers, &[]));
    assert_eq!(wait_on::<Editor>(&browser), Some(("Reading the picture", None)));
    browser.holds_errands = false;
    browser.wait(1);
    assert_eq!((browser.screen().state(), browser.driver().wait()), ("shortest", None));
}

#[test]
fn the_wait_for_a_hint_ends_with_the_hint_though_the_search_goes_on() {
    let mut browser = Slide::at("slide?size=5x5&seed=crab");
    browser.is_slow = true;
    browser.play(Action::Help);
    browser.answer(report(Job::new(browser.position()).unwrap().answer(), Status::Searching));
    assert_eq!(wait_on::<PlayScreen>(&browser), Some(("Working", None)));
    browser.wait(1000);
    browser.answer(Event::Progress(Progress::Search { percent: 10, seconds_left: None }));
    assert_eq!((wait_on::<PlayScreen>(&browser), browser.requests_under_way()), (None, 1));
}
