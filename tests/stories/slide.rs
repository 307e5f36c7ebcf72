use tilework::{
    Board, Direction, Puzzle,
    kept::{GAMES_KEPT, slide::Solve},
    link::{Link, View},
    model::{
        intent::Intent,
        slide::{
            daily::DailyScreen,
            learn::LearnScreen,
            lesson::{self, LessonScreen},
            play::PlayScreen,
            race::RaceScreen,
            replay::{self, Replay, ReplayAction, ReplayScreen},
            session::{Action, GameScreen, Message, NextHelp, Session},
            statistics::{self, StatisticsScreen},
        },
    },
    picture::{Picture, PictureChoice},
    sliding::{Clock, Eligibility, Score, SolveResult, Statistics},
    solver::human,
    store::{Device, decode},
    worker::{
        dispatch::Event,
        protocol::{Failure, Report, Status},
    },
};

use crate::{
    browser::{Browser, HOME},
    common::size,
};

pub type Slide = Browser<PlayScreen>;

const NEAR: &str = "slide?board=1,2,3/0,4,5/7,8,6";

/// Runs `$body` with `$screen` as the type of the screen that has a game on show.
macro_rules! on_game {
    ($browser:expr, $screen:ident => $body:expr) => {
        on_game!($browser, $screen => $body, Play PlayScreen, Learn LearnScreen, Daily DailyScreen, Race RaceScreen)
    };
    ($browser:expr, $screen:ident => $body:expr, $($view:ident $type:ty),+) => {
        match $browser.view() {
            $(Some(View::$view) => {
                type $screen = $type;
                $body
            })+
            _ => panic!("{} has no game", $browser.address()),
        }
    };
}

impl Slide {
    pub fn view(&self) -> Option<View> {
        let address = self.address();
        View::opened_by(address.strip_prefix("slide")?.trim_start_matches('?'))
    }

    pub fn shows_game(&self) -> bool {
        !matches!(
            self.view(),
            None | Some(View::Statistics | View::Levels | View::Replay | View::Lesson)
        )
    }

    pub fn session(&self) -> &Session {
        on_game!(self, S => self.on::<S>().session())
    }

    pub fn play(&mut self, action: Action) {
        on_game!(self, S => self.act_on::<S>(action));
    }

    pub fn kill(&mut self, after: Action, reaches_database: bool) {
        on_game!(self, S => self.kill_after::<S>(after, reaches_database));
    }

    pub fn status(&self) -> &[Message] {
        on_game!(self, S => self.driver_on::<S>().status())
    }

    pub fn status_line(&self) -> String {
        match self.view() {
            Some(View::Replay) => self.driver_on::<ReplayScreen>().status_line(),
            Some(View::Statistics) => self.driver_on::<StatisticsScreen>().status_line(),
            _ => on_game!(self, S => self.driver_on::<S>().status_line()),
        }
    }

    /// Presses a tab, or the way to Statistics. In Learn it goes on to Teach me.
    pub fn turn_to(&mut self, view: View) {
        if self.view() != Some(view) {
            self.click(&view.link().address());
        }
        if self.shows::<LessonScreen>() {
            self.act_on::<LessonScreen>(lesson::Action::Teach);
        }
    }

    pub fn position(&self) -> Puzzle {
        if self.shows_game() { self.session().game().position() } else { self.replay().position() }
    }

    pub fn board(&self) -> Board {
        self.position().board().clone()
    }

    pub fn way_home(&self) -> Vec<Direction> {
        human::joined(&human::solve(&self.position())).to_vec()
    }

    pub fn press(&mut self, way: Direction) {
        self.play(Action::Board(Intent::Arrow(way)));
    }

    /// Solves the board on show, which wins unless others follow it.
    pub fn win(&mut self) {
        self.way_home().into_iter().for_each(|way| self.press(way));
    }

    pub fn score(&self) -> Option<Score> {
        if self.shows::<DailyScreen>() {
            self.on::<DailyScreen>().score()
        } else {
            self.screen().win()?.score()
        }
    }

    /// Every stored game, oldest first within its size.
    pub fn solves(&self) -> Vec<Solve> {
        self.records.values().map(|text| decode(text).value.unwrap()).collect()
    }

    pub fn results(&self) -> Vec<(SolveResult, Eligibility)> {
        self.solves().iter().map(|solve| (solve.outcome, solve.eligibility)).collect()
    }

    /// As Race or Statistics shows them.
    pub fn statistics(&self) -> &Statistics {
        match self.view() {
            Some(View::Race) => self.on::<RaceScreen>().listing().records().unwrap(),
            _ => self.on::<StatisticsScreen>().statistics().unwrap(),
        }
    }

    /// Acts in Statistics, which it first turns to.
    pub fn look_back(&mut self, action: statistics::Action) {
        self.turn_to(View::Statistics);
        self.act_on::<StatisticsScreen>(action);
    }

    pub fn first_row(&self) -> String {
        self.solves()[0].row().key
    }

    pub fn replay_first_game(&mut self) {
        self.look_back(statistics::Action::Replay(self.first_row()));
    }

    pub fn replay(&self) -> &Replay {
        self.on::<ReplayScreen>().replay()
    }

    pub fn watch(&mut self, action: replay::Action) {
        self.act_on::<ReplayScreen>(action);
    }

    pub fn step(&mut self, action: ReplayAction) {
        self.watch(replay::Action::Replay(action));
    }

    pub fn return_to_game(&mut self) {
        self.click(&self.on::<ReplayScreen>().game_to_return_to().unwrap().address());
    }
}

/// A shuffled board with one move made on the clock, and one earlier game in the history.
fn in_mid_try() -> Slide {
    let mut browser = Slide::at(NEAR);
    browser.win();
    browser.wait(1000);
    browser.turn_to(View::Race);
    browser.play(Action::Shuffle);
    browser.play(Action::ChoosePicture(Some(PictureChoice::BuiltIn(Picture::Sea))));
    browser.press(browser.way_home()[0]);
    browser.wait(1000);
    browser
}

#[test]
fn the_header_and_other_boards_erase_no_game() {
    let mut browser = Slide::at("slide?size=3x2&picture=sea");
    browser.press(browser.way_home()[0]);
    let (link, board) = (browser.address(), browser.board());
    for _ in 0..3 * GAMES_KEPT {
        browser.click("slide");
        assert_eq!((browser.address(), browser.board()), (link.clone(), board.clone()));
    }
    for _ in 0..3 * GAMES_KEPT {
        browser.play(Action::ChooseSize(size("2")));
        browser.play(Action::Shuffle);
        browser.win();
    }
    browser.play(Action::ChoosePicture(None));
    browser.restart("slide");
    assert_eq!((browser.address(), browser.board()), (link, board));
    assert_eq!(browser.session().picture(), Some(PictureChoice::BuiltIn(Picture::Sea)));
    assert_eq!(browser.status(), [Message::Resumed]);
}

#[test]
fn undo_returns_through_every_start_again_even_after_a_reload() {
    let mut browser = Slide::at(NEAR);
    browser.press(Direction::Left);
    let first = browser.board();
    browser.play(Action::StartAgain);
    browser.press(Direction::Up);
    browser.play(Action::StartAgain);
    browser.reload();
    (0..3).for_each(|_| browser.play(Action::Undo));
    assert_eq!((browser.board(), browser.status()), (first, &[Message::EarlierTry][..]));
}

#[test]
fn a_replay_leads_back_to_the_game_even_after_a_reload() {
    for reloads in [false, true] {
        let mut browser = in_mid_try();
        let (link, board) = (browser.address(), browser.board());
        browser.replay_first_game();
        assert_eq!(browser.address(), format!("{NEAR}&picture=sea&moves=L2U"));
        if reloads {
            browser.restart(&format!("{NEAR}&moves=L2U"));
        }
        assert!(browser.on::<ReplayScreen>().board_to_try().is_some());
        browser.return_to_game();
        assert_eq!((browser.address(), browser.board()), (link, board));
    }
}

#[test]
fn a_replay_from_someone_else_offers_its_board() {
    let mut browser = Slide::at(&format!("{NEAR}&moves=L2U"));
    let replay = browser.on::<ReplayScreen>();
    assert_eq!(replay.game_to_return_to(), None);
    browser.click(&replay.board_to_try().unwrap().address());
    assert_eq!((browser.address().as_str(), browser.shows_game()), (NEAR, true));
}

#[test]
fn back_after_a_win_shows_the_win() {
    let mut browser = Slide::at("slide?size=3x2");
    browser.win();
    browser.play(Action::Shuffle);
    browser.back();
    assert!(browser.session().game().is_won());
    assert_eq!(browser.solves().len(), 1);
}

#[test]
fn two_tabs_count_one_board_once() {
    let mut browser = Slide::at("slide?size=3x2");
    let way = browser.way_home();
    browser.open_tab(&browser.address());
    browser.win();
    browser.switch_to(0);
    way.into_iter().for_each(|way| browser.press(way));
    assert_eq!(browser.results(), [(SolveResult::Untimed, Eligibility::FirstTry)]);
    browser.turn_to(View::Statistics);
    assert_eq!(browser.statistics().rows().len(), 1);
}

#[test]
fn looking_at_another_tabs_timed_game_leaves_it_alone() {
    let mut browser = in_mid_try();
    browser.open_tab("slide");
    browser.click(HOME);
    browser.switch_to(0);
    browser.win();
    assert_eq!(browser.results()[1..], [(SolveResult::Timed(1000), Eligibility::FirstTry)]);
}

#[test]
fn every_way_out_of_a_timed_try_gives_it_up_once() {
    let ways_out: [fn(&mut Slide); 14] = [
        |browser| browser.click(HOME),
        |browser| browser.back(),
        |browser| browser.turn_to(View::Play),
        |browser| browser.turn_to(View::Statistics),
        |browser| browser.click(&format!("{NEAR}&moves=L2U")),
        |browser| browser.play(Action::Shuffle),
        |browser| browser.play(Action::ShuffleByKey),
        |browser| browser.play(Action::StartAgain),
        |browser| browser.play(Action::Help),
        |browser| browser.play(Action::Teach),
        |browser| browser.restart("slide"),
        |browser| browser.load("slide?size=5"),
        |browser| {
            browser.kill(Action::Redo, false);
            browser.load("slide");
            browser.play(Action::Shuffle);
            browser.wait(5000);
        },
        |browser| {
            browser.reload();
            browser.turn_to(View::Learn);
        },
    ];
    for (number, leave) in ways_out.into_iter().enumerate() {
        let mut browser = in_mid_try();
        let link = browser.address();
        leave(&mut browser);
        assert_eq!(
            browser.results()[1..],
            [(SolveResult::GivenUp, Eligibility::FirstTry)],
            "way {number}"
        );
        browser.click(&link);
        browser.play(Action::Shuffle);
        browser.back();
        browser.win();
        let counted = browser.solves().into_iter().filter(|solve| solve.eligibility.counts());
        assert_eq!((counted.count(), browser.solves().len()), (1, 3), "way {number}");
    }
}

#[test]
fn a_try_that_loses_its_clock_has_no_time_and_is_the_worst_in_averages() {
    let play_on = |browser: &mut Slide| {
        browser.open_tab(&browser.address().replace("view=race&", ""));
        browser.press(browser.way_home()[0]);
        browser.switch_to(0);
        browser.deliver_storage_events();
    };
    for lose_clock in [Slide::reload, play_on] {
        let mut browser = in_mid_try();
        lose_clock(&mut browser);
        browser.open_tab("slide?size=5");
        browser.switch_to(0);
        assert_eq!(browser.session().game().clock(), Clock::Interrupted);
        browser.win();
        assert!(browser.results().contains(&(SolveResult::Interrupted, Eligibility::FirstTry)));
        let statistics = browser.statistics();
        assert_eq!((statistics.best_time, statistics.fewest_moves.is_some()), (None, true));
    }
}

#[test]
fn undo_and_redo_of_a_win_add_no_row() {
    let mut browser = Slide::at(NEAR);
    browser.win();
    for _ in 0..3 {
        browser.play(Action::Undo);
        browser.reload();
        browser.play(Action::Redo);
    }
    assert_eq!((browser.session().game().is_won(), browser.solves().len()), (true, 1));
    browser.play(Action::StartAgain);
    browser.win();
    assert_eq!(browser.solves().len(), 2);
}

#[test]
fn a_game_without_help_has_no_review_wherever_it_is_replayed() {
    let mut browser = Slide::at(&format!("{NEAR}&assist=off"));
    browser.win();
    browser.restart("slide?size=3");
    browser.replay_first_game();
    browser.step(ReplayAction::ToggleReview);
    let replay = browser.replay();
    assert!(!replay.can_review() && replay.reviewing().is_none());
    assert!(browser.address().contains("assist=off"));
}

#[test]
fn undo_delete_is_offered_exactly_while_it_would_work() {
    let mut browser = Slide::at(NEAR);
    browser.win();
    let (solves, key) = (browser.solves(), browser.first_row());
    let can_undo = |browser: &Slide| browser.on::<StatisticsScreen>().can_undo_delete();
    browser.turn_to(View::Statistics);
    assert!(!can_undo(&browser));
    browser.look_back(statistics::Action::Delete(key));
    assert!(browser.solves().is_empty() && can_undo(&browser));
    browser.look_back(statistics::Action::UndoDelete);
    assert_eq!((browser.solves(), can_undo(&browser)), (solves, false));
    assert_eq!(browser.statistics().rows().len(), 1);
}

#[test]
fn help_that_is_still_on_its_way_never_reaches_the_next_board() {
    let mut browser = Slide::at("slide?size=3");
    browser.is_slow = true;
    browser.play(Action::Solve);
    assert_eq!((browser.status(), browser.requests_under_way()), (&[Message::Searching][..], 1));
    browser.play(Action::Shuffle);
    browser.is_slow = false;
    browser.wait(10_000);
    assert_eq!((browser.session().game().is_started(), browser.requests_under_way()), (false, 0));
}

#[test]
fn one_help_goes_from_a_hint_to_its_move_to_all_the_rest() {
    let mut browser = Slide::at("slide?board=8,6,7/2,5,4/3,0,1");
    let state =
        |it: &Slide| (it.session().coach().next_help(), it.session().game().trail().move_count());
    browser.play(Action::Help);
    assert_eq!(state(&browser), (NextHelp::ShowMe, 0));
    browser.play(Action::Help);
    assert!(browser.status_line().ends_with("30 moves to go, by the shortest way."));
    assert_eq!(state(&browser), (NextHelp::ShowMe, 1));
    browser.play(Action::Solve);
    browser.wait(1000);
    assert_eq!(browser.status_line(), "Solving. 30 moves to go, by the shortest way.");
    assert_eq!(state(&browser), (NextHelp::Pause, 6));
    browser.play(Action::Help);
    browser.wait(1000);
    assert_eq!(state(&browser), (NextHelp::ShowMe, 6));
    let hinted = browser.session().coach().hint().unwrap().direction;
    browser.play(Action::Solve);
    browser.press(hinted);
    browser.wait(1000);
    assert_eq!((&browser.status()[0], state(&browser)), (&Message::TakenOver, (NextHelp::Hint, 7)));
    browser.play(Action::Solve);
    browser.wait(6000);
    assert!(
        browser.status_line().starts_with("Solved in 31 moves! The solver’s way was the shortest.")
    );
    assert_eq!(browser.results(), [(SolveResult::Untimed, Eligibility::Helped)]);
}

#[test]
fn solve_the_rest_follows_a_better_way_that_came_after_the_hint() {
    let mut browser = Slide::at(NEAR);
    browser.is_slow = true;
    browser.play(Action::Help);
    for way in ["UDLLU", "LLU"] {
        let mut answer =
            tilework::solve(&browser.position(), std::time::Duration::from_secs(60)).unwrap();
        (answer.moves, answer.lower_bound) = (way.parse().unwrap(), 1);
        browser.answer(Event::Board(0, Report { answer: Some(answer), status: Status::Searching }));
        browser.wait(3000);
        assert_eq!(browser.session().coach().hint().unwrap().direction, Direction::Up);
    }
    browser.play(Action::Solve);
    browser.wait(2000);
    assert!(browser.status_line().starts_with("Solved in 3 moves!"));
}

#[test]
fn on_a_large_board_each_move_shown_leaves_fewer_and_none_is_called_shortest() {
    let (mut browser, mut left) = (Slide::at("slide?size=6x6&seed=steps"), usize::MAX);
    for _ in 0..8 {
        browser.play(Action::Help);
        let Some(&Message::WayLeft { moves, is_shortest: false }) = browser.status().last() else {
            panic!("{}", browser.status_line());
        };
        assert!(moves < std::mem::replace(&mut left, moves));
    }
}

#[test]
fn a_hint_comes_from_the_human_method_when_the_solver_fails() {
    let mut browser = Slide::at(NEAR);
    browser.is_slow = true;
    browser.play(Action::Help);
    browser.answer(Event::Board(
        0,
        Report { answer: None, status: Status::Failed(Failure::NotLoaded) },
    ));
    browser.wait(0);
    assert!(browser.status_line().ends_with("may not be the shortest."));
    assert!(browser.driver().notices()[0].starts_with("The solver could not be loaded."));
}

#[test]
fn no_help_is_given_under_assist_off_or_on_a_board_without_a_solution() {
    let mut browser = Slide::at(&format!("{NEAR}&assist=off&view=learn"));
    browser.play(Action::Shuffle);
    for action in [Action::Help, Action::Solve] {
        browser.play(action);
        assert_eq!(
            (browser.view(), browser.status()),
            (Some(View::Play), &[Message::HelpIsOff][..])
        );
    }
    for link in ["slide?board=2,1/3,0", "slide?board=2,1/3,0&view=learn"] {
        browser.click(link);
        browser.play(Action::Help);
        assert!(
            browser.status() == [Message::NoSolution]
                && browser.session().coach().has_no_solution()
        );
    }
}

#[test]
fn a_game_of_the_first_release_resumes() {
    let game = include_str!("../samples/slide.games.v1.json").trim();
    let game = game.replacen(',', &format!(r#","link":"{NEAR}","#), 1);
    let mut browser = Slide::at(HOME);
    browser.disk.write("slide.games", &format!(r#"{{"version":1,"games":[{game}]}}"#)).unwrap();
    browser.click("slide");
    browser.press(Direction::Up);
    assert_eq!(browser.results(), [(SolveResult::Untimed, Eligibility::FirstTry)]);
}

#[test]
fn a_shuffle_that_is_spread_over_tasks_keeps_its_place_among_other_inputs() {
    let first = "slide?size=20&seed=large";
    let mut browser = Slide::at(first);
    assert!(browser.screen().session().is_slow(&Action::Shuffle));
    browser.begin(Action::Shuffle);
    let second = browser.screen().session().link().address();
    assert_eq!(browser.address(), first);
    browser.act(Action::Shuffle);
    assert_eq!(browser.address(), browser.screen().session().link().address());
    browser.back();
    assert_eq!(browser.address(), second);

    browser.begin(Action::Shuffle);
    browser.click(HOME);
    assert_eq!(browser.address(), HOME);
}
