//! Prove it, and what may not end it. A real proof takes too long for a story, so these speak for
//! the workers.

use tilework::{
    Goal, Metric,
    link::{Link, SolverLink},
    model::solver::{
        editor::Editor,
        intake::IntakeAction,
        problem::{
            Action, BoardSearch, NO_ROOM, Proof,
            SearchAction::{BeginProof, DeclineProof, OfferProof, StopOrKeepLooking},
        },
    },
    recognition::Kind,
    solver::{Answer, Job, Progress},
    worker::{
        dispatch::Event,
        protocol::{Report, Status},
    },
};

use crate::{
    common::{random_puzzle, size, stream},
    solver::{EIGHT, EIGHT_LINK, Solver, reading},
};

pub fn report(answer: &Answer, status: Status) -> Event {
    Event::Board(0, Report { answer: Some(answer.clone()), status })
}

/// A board whose first search has run out of time.
pub fn unproven(shape: &str, metric: Metric) -> (Solver, Answer) {
    let puzzle = random_puzzle(size(shape), &Goal::BlankLast, &mut stream("proofs"));
    let mut browser = Solver::at("solver");
    browser.is_slow = true;
    browser.click(&SolverLink { metric, ..SolverLink::to(&puzzle) }.address());
    let mut answer = Job::new(puzzle).unwrap().answer().clone();
    (answer.metric, answer.lower_bound) = (metric, 20);
    browser.answer(report(&answer, Status::TimeUp));
    (browser, answer)
}

pub fn proving() -> (Solver, Answer) {
    let (mut browser, answer) = unproven("5x5", Metric::Tiles);
    browser.ask(OfferProof);
    browser.answer(Event::Tables(Vec::new()));
    browser.ask(BeginProof);
    (browser, answer)
}

pub fn search(browser: &Solver) -> &BoardSearch {
    browser.screen().search().unwrap()
}

/// Time on the search's clock shows that it is still the same one.
fn assert_undisturbed(browser: &Solver, address: &str) {
    assert!(search(browser).is_running() && !browser.screen().is_leaving());
    assert!(search(browser).effort(browser.now).starts_with("1 h 0 min"));
    assert!(browser.address().starts_with(address));
}

#[test]
fn it_is_offered_only_where_it_helps_and_begins_only_once_confirmed() {
    for (shape, metric) in [("4x4", Metric::Tiles), ("6x6", Metric::Tiles), ("5x5", Metric::Pushes)]
    {
        assert!(!search(&unproven(shape, metric).0).can_prove(), "{shape}");
    }
    let (mut browser, _) = unproven("5x5", Metric::Tiles);
    for action in [BeginProof, OfferProof, DeclineProof, BeginProof] {
        browser.ask(action);
        assert!(!search(&browser).proof().is_begun());
    }
    let (browser, _) = proving();
    assert_eq!(
        (browser.status().as_str(), browser.requests_under_way()),
        ("The proof has begun.", 1)
    );
}

#[test]
fn the_bound_rises_quietly_and_outlasts_a_reload() {
    let (mut browser, mut answer) = proving();
    let said = browser.driver().announcements();
    for percent in 0..50 {
        browser.answer(Event::Progress(Progress::Tables { percent }));
        answer.lower_bound += 1;
        browser.answer(report(&answer, Status::Searching));
    }
    assert_eq!(browser.driver().announcements(), said);
    browser.reload();
    assert!(search(&browser).proof().is_begun() && search(&browser).is_running());
    assert_eq!(search(&browser).solving().lower_bound(), 70 + answer.length() % 2);
    answer.lower_bound = answer.length();
    browser.answer(report(&answer, Status::Shortest));
    browser.reload();
    assert_eq!((browser.screen().state(), browser.requests_under_way()), ("shortest", 0));
}

#[test]
fn a_device_without_room_is_told_so_once_and_the_proof_carries_on() {
    let (mut browser, _) = proving();
    let progress = Progress::Search { percent: 1, seconds_left: None };
    let said = browser.driver().announcements();
    for event in [Event::TablesNotKept, Event::TablesNotKept, Event::Progress(progress)] {
        browser.answer(event);
    }
    assert_eq!((browser.status().as_str(), browser.driver().announcements()), (NO_ROOM, said + 1));
    assert_eq!(*search(&browser).proof(), Proof::Begun { progress, lacks_room: true });
}

#[test]
fn what_holds_no_other_board_leaves_a_proof_alone() {
    let strays: [fn(&mut Solver); 10] = [
        |browser| browser.paste("hello world"),
        |browser| browser.paste("dull"),
        |browser| browser.solve("1 1/2 0"),
        |browser| browser.give(IntakeAction::Write("1 2".into())),
        Solver::press_solve,
        |browser| browser.open_image(None),
        |browser| browser.act(Action::SetHuman(true)),
        |browser| browser.follow(2),
        |browser| browser.click(&format!("{}&view=study", browser.address())),
        |browser| browser.act(Action::OpenLink(format!("{}&view=study", browser.address()))),
    ];
    for stray in strays {
        let (mut browser, _) = proving();
        let address = browser.address();
        browser.wait(3_600_000);
        stray(&mut browser);
        assert_undisturbed(&browser, &address);
    }
}

#[test]
fn whatever_would_end_long_work_asks_first() {
    let strays: [fn(&mut Solver); 9] = [
        |browser| browser.act(Action::OpenLink(EIGHT_LINK.into())),
        |browser| browser.act(Action::OpenLink("solver?board=1,1/2,0&view=enter".into())),
        |browser| browser.act(Action::OpenLink("slide".into())),
        |browser| browser.act(Action::SetMetric(Metric::Pushes)),
        |browser| browser.act(Action::SetGoal(Goal::Spiral)),
        |browser| browser.act(Action::EditTiles),
        |browser| browser.paste(EIGHT),
        |browser| browser.paste("1 2/0 3\n0 2/1 3"),
        |browser| browser.open_image(reading(EIGHT, Kind::Numbers, &[])),
    ];
    let looking = || {
        let (mut browser, answer) = unproven("4x4", Metric::Tiles);
        browser.ask(StopOrKeepLooking);
        browser.answer(report(&answer, Status::Searching));
        browser
    };
    for (stray, mut browser) in
        strays.into_iter().flat_map(|it| [(it, proving().0), (it, looking())])
    {
        let address = browser.address();
        browser.wait(3_600_000);
        stray(&mut browser);
        browser.act(Action::ConfirmLeaving(false));
        assert_undisturbed(&browser, &address);
        stray(&mut browser);
        assert_eq!(browser.address(), address);
        browser.act(Action::ConfirmLeaving(true));
        assert_ne!(browser.address(), address);
    }
}

#[test]
fn a_proof_that_was_ended_waits_to_be_taken_up_again() {
    let (mut browser, _) = proving();
    browser.act(Action::EditTiles);
    browser.act(Action::ConfirmLeaving(true));
    assert!(browser.shows::<Editor>() && browser.requests_under_way() == 0);
    browser.back();
    assert_eq!((browser.screen().state(), browser.requests_under_way()), ("unproven", 0));
    browser.ask(StopOrKeepLooking);
    assert_eq!((browser.screen().state(), browser.requests_under_way()), ("searching", 1));
    browser.solve(EIGHT);
    assert_eq!(browser.address(), "solver?board=1,3,6/0,2,8/7,5,4", "Solve is never an accident");
}

#[test]
fn keep_going_keeps_the_picture_and_its_reading() {
    let puzzle = random_puzzle(size("4x4"), &Goal::BlankLast, &mut stream("proofs"));
    let mut browser = Solver::at("solver");
    browser.is_slow = true;
    browser.open_image(reading(&puzzle.board().to_string(), Kind::Fitted, &[]));
    let mut answer = Job::new(puzzle).unwrap().answer().clone();
    answer.lower_bound = 20;
    browser.answer(report(&answer, Status::TimeUp));
    browser.ask(StopOrKeepLooking);
    browser.answer(report(&answer, Status::Searching));
    let note = browser.screen().scan_note();
    for _ in 0..4 {
        browser.open_image(reading(EIGHT, Kind::Fitted, &[]));
        assert!(browser.screen().is_leaving());
        browser.act(Action::ConfirmLeaving(false));
    }
    browser.reload();
    assert!(browser.screen().picture().pieces().is_some());
    assert_eq!(browser.screen().scan_note(), note);
}
