//! A proof on the device: reloads, restarts, other tabs, damage and erasing.

use tilework::{
    Goal, Metric,
    link::{Link, SolverLink},
    model::{
        game_list::{self, Group},
        solver::problem::{
            DAMAGED,
            SearchAction::{BeginProof, OfferProof, StopOrKeepLooking},
        },
        unfinished::{GameKind, LastGame},
    },
    solver::{Answer, Checkpoint, Job, Part, Progress},
    store::{Device, LocalStore},
    worker::{Work, dispatch::Event, protocol::Status},
};

use crate::{
    common::{random_puzzle, size, stream},
    game_list::home_beside,
    solver::Solver,
    solver_proofs::{proving, report, search},
};

const KEY: &str = "solver.proofs";

/// After two seconds, the workers have ruled out the first half, quarter or eighth of a limit.
fn rule_out(browser: &mut Solver, answer: &Answer, bits: u32) -> Checkpoint {
    let mut checkpoint = Checkpoint::default();
    checkpoint.follow(answer);
    checkpoint.rule_out(Part::first_of(Part::WHOLE.addresses(), bits), 5_000_000);
    browser.wait(2000);
    browser.answer(report(answer, Status::Searching));
    browser.wait(2000);
    browser.answer(Event::Checkpoint(checkpoint.clone()));
    checkpoint
}

fn resumed_from(browser: &Solver) -> &Checkpoint {
    assert!(search(browser).is_running());
    let Some(Work::Prove(.., checkpoint)) = browser.last_work() else { panic!("no proof runs") };
    checkpoint
}

#[test]
fn the_home_page_offers_a_proof_and_it_goes_on_within_its_limit_another_day() {
    let (mut browser, answer) = proving();
    let (checkpoint, address) = (rule_out(&mut browser, &answer, 2), browser.address());
    let offers = LastGame::all(&mut LocalStore::new(browser.disk.clone()));
    assert_eq!(offers, [LastGame { kind: GameKind::Proof, address: address.clone() }]);
    let card = home_beside(&browser, &[]).cards(Group::Proofs).remove(0);
    let lengths = format!("From {} to {} moves", checkpoint.limit(), answer.length());
    assert_eq!((card.title.as_str(), card.progress), ("5×5 proof", lengths));

    browser.restart(&card.address.unwrap());
    assert_eq!(resumed_from(&browser), &checkpoint);
    browser.answer(Event::Progress(Progress::Search { percent: 25, seconds_left: Some(7200) }));
    let words = search(&browser).proof_in_words().unwrap();
    assert!(words.ends_with("moves: 25% done. About 2 hours left in all."), "{words}");
    assert!(search(&browser).effort(browser.now).starts_with("4.0 s"));
    browser.answer(report(&answer, Status::Stopped));
    browser.restart(&address);
    assert_eq!((browser.screen().state(), browser.requests_under_way()), ("unproven", 0));
    let progress = search(&browser).proof().progress();
    assert!(matches!(progress, Some(Progress::Search { .. })));
    browser.ask(StopOrKeepLooking);
    assert_eq!(resumed_from(&browser), &checkpoint);

    browser.click(&SolverLink { metric: Metric::Pushes, ..SolverLink::at(&address) }.address());
    assert!(!search(&browser).proof().is_begun());
}

#[test]
fn a_second_proof_leaves_the_first_and_a_finished_one_is_remembered_but_not_offered() {
    let (mut browser, answer) = proving();
    let (checkpoint, first) = (rule_out(&mut browser, &answer, 1), browser.address());
    let other = random_puzzle(size("6x3"), &Goal::Spiral, &mut stream("second"));
    let second = SolverLink::to(&other).address();
    let mut short = Job::new(other).unwrap().answer().clone();
    browser.open_tab(&second);
    browser.answer(report(&short, Status::TimeUp));
    browser.ask(OfferProof);
    browser.answer(Event::Tables(Vec::new()));
    browser.ask(BeginProof);
    browser.deliver_storage_events();
    assert_eq!(browser.requests_under_way(), 2);
    assert_eq!(home_beside(&browser, &[]).screen().count(Group::Proofs), 2);
    short.lower_bound = short.length();
    browser.answer(report(&short, Status::Shortest));

    browser.restart(&second);
    assert_eq!((browser.screen().state(), browser.requests_under_way()), ("shortest", 0));
    assert_eq!(home_beside(&browser, &[]).screen().count(Group::Proofs), 1);
    browser.click(&first);
    assert_eq!(resumed_from(&browser), &checkpoint);
}

#[test]
fn of_two_tabs_on_one_board_the_later_has_the_proof() {
    let (mut browser, answer) = proving();
    let eighth = rule_out(&mut browser, &answer, 3);
    browser.open_tab(&browser.address());
    assert_eq!(resumed_from(&browser), &eighth);
    let half = rule_out(&mut browser, &answer, 1);
    browser.deliver_storage_events();
    browser.switch_to(0);
    assert_eq!(browser.requests_under_way(), 1);
    assert_eq!(search(&browser).proof_in_words().unwrap(), "The proof has moved to another tab.");

    browser.ask(StopOrKeepLooking);
    browser.deliver_storage_events();
    assert_eq!((resumed_from(&browser), browser.requests_under_way()), (&half, 1));
}

#[test]
fn a_damaged_proof_starts_again_and_says_so() {
    let (mut browser, answer) = proving();
    let limit = rule_out(&mut browser, &answer, 1).limit();
    let (address, text) = (browser.address(), browser.disk.value(KEY));
    browser.load("solver");
    let proven = text.replacen(&format!(" {limit} "), &format!(" {} ", answer.length()), 1);
    browser.disk.write(KEY, &proven).unwrap();
    browser.load(&address);
    assert_eq!(browser.driver().notices(), [DAMAGED]);
    assert_eq!((browser.screen().state(), resumed_from(&browser).fraction()), ("searching", 0.0));
    browser.reload();
    assert!(browser.driver().notices().is_empty() && search(&browser).is_running());
}

#[test]
fn a_proof_that_is_erased_or_deleted_stops_and_is_not_written_back() {
    let (mut browser, answer) = proving();
    browser.disk.erase(KEY);
    browser.answer(report(&answer, Status::Searching));
    assert_eq!((browser.requests_under_way(), browser.driver().notices().len()), (0, 1));
    browser.reload();
    assert_eq!(browser.disk.read(KEY), Ok(None));

    let (mut browser, answer) = proving();
    let checkpoint = rule_out(&mut browser, &answer, 1);
    let mut home = home_beside(&browser, &[]);
    let key = home.delete(Group::Proofs, 0);
    browser.deliver_storage_events();
    assert_eq!(browser.requests_under_way(), 0);
    home.act(game_list::Action::Undo(Group::Proofs, key));
    browser.reload();
    assert_eq!(resumed_from(&browser), &checkpoint);
}
