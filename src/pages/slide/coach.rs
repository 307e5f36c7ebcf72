//! Hint, Step, Solve and Teach me.

use leptos::prelude::*;
use tilework::{
    Direction,
    model::{
        slide::{Advice, Game, Lesson, Plan, Review},
        timeline::Pushed,
    },
    puzzle_core::words::counted,
    solver::human,
    worker::protocol::{Options, Report, Status},
};

use super::session::Session;
use crate::{
    browser::{
        notices::{Notices, use_notices},
        solver_client::{Handle, use_solver},
    },
    components::playback::on_interval,
};

/// How long to hold out for a better answer, in milliseconds: longer where a proof is likely.
const PATIENCE_FOR_PROOF: u64 = 3000;
const PATIENCE: u64 = 700;

/// What the player has asked for and not yet had.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Hint,
    Steps(usize),
    Solve,
    /// A solution is playing, which had this length when it began.
    Solving {
        length: usize,
        is_shortest: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub hint: RwSignal<Option<Advice>>,
    /// Present while Teach me is on.
    pub lesson: RwSignal<Option<Lesson>>,
    /// Help was asked for on a board that has no solution.
    pub explains_parity: RwSignal<bool>,
    wish: RwSignal<Option<Wish>>,
    route: StoredValue<Plan>,
    search: StoredValue<Option<Handle>>,
    /// The route is good enough to follow.
    is_ready: RwSignal<bool>,
    notices: Notices,
}

impl Default for Coach {
    fn default() -> Self {
        Self {
            hint: RwSignal::default(),
            lesson: RwSignal::default(),
            explains_parity: RwSignal::default(),
            wish: RwSignal::default(),
            route: StoredValue::default(),
            search: StoredValue::default(),
            is_ready: RwSignal::default(),
            notices: use_notices(),
        }
    }
}

impl Coach {
    pub fn is_solving(self) -> bool {
        matches!(self.wish.get(), Some(Wish::Solve | Wish::Solving { .. }))
    }

    /// Drops the player's wish, and says whether that was to solve.
    pub fn stop(self) -> bool {
        let was_solving = untrack(|| self.is_solving());
        self.wish.set(None);
        was_solving
    }

    /// Keeps the route for as long as the moves keep to it.
    pub fn follow(self, pushed: &Pushed) {
        self.hint.set(None);
        if !pushed.tiles.iter().all(|_| self.route.write_value().follow(pushed.direction)) {
            self.forget_route();
        }
    }

    pub fn forget_route(self) {
        self.hint.set(None);
        self.search.set_value(None);
        self.route.set_value(Plan::default());
        self.is_ready.set(false);
    }

    pub fn dismiss(self) {
        self.stop();
        self.forget_route();
        self.lesson.set(None);
        self.explains_parity.set(false);
    }
}

impl Session {
    pub fn ask_for(self, wish: Wish) {
        let coach = self.coach;
        if !self.accept_help() {
            return;
        }
        match (wish, coach.lesson.get_untracked()) {
            // The shortest way would pull apart what a lesson has built.
            (Wish::Hint, Some(lesson)) => {
                return self.status.say(lesson.sentences(self.game.read_untracked().board(), None));
            }
            (Wish::Steps(_), Some(lesson)) => return self.push(lesson.advice.direction.into()),
            _ => coach.lesson.set(None),
        }
        coach.wish.update(|waiting| {
            *waiting = Some(match (*waiting, wish) {
                (Some(Wish::Steps(earlier)), Wish::Steps(more)) => Wish::Steps(earlier + more),
                _ => wish,
            });
        });
        if coach.is_ready.get_untracked() {
            return self.grant_wish();
        }
        self.status.say("Looking for a good way…");
        if coach.search.read_value().is_none() {
            self.search();
        }
    }

    pub fn solve_or_pause(self) {
        if untrack(|| self.coach.is_solving()) {
            self.coach.stop();
            self.status.say("Paused. Carry on yourself, or press Solve again.");
        } else {
            self.ask_for(Wish::Solve);
        }
    }

    pub fn toggle_teaching(self) {
        if self.coach.lesson.write().take().is_some() {
            self.status.say("Teach me is off.");
        } else if self.accept_help() {
            self.coach.dismiss();
            self.status.say(self.plan_lesson(None));
        }
    }

    /// While Teach me is on, plans from the new position and gives the words to add to the status.
    pub fn next_lesson(self) -> String {
        let before = self.coach.lesson.get_untracked();
        before.map(|before| format!(" {}", self.plan_lesson(Some(&before)))).unwrap_or_default()
    }

    /// Starts the coach's two timers: its patience with a search, and the pace of Solve.
    pub(super) fn run_coach(self) {
        let coach = self.coach;
        let patience = move || {
            let is_small = Review::is_exact_for(self.deal.read().puzzle.size());
            let is_waiting = coach.wish.read().is_some() && !coach.is_ready.get();
            is_waiting.then_some(if is_small { PATIENCE_FOR_PROOF } else { PATIENCE })
        };
        on_interval(patience, move || self.settle_for_route());
        let pace = move || match coach.wish.get()? {
            Wish::Solving { length, .. } => Some((20_000 / length.max(1) as u64).clamp(40, 200)),
            _ => None,
        };
        on_interval(pace, move || self.play_solution());
    }

    fn plan_lesson(self, before: Option<&Lesson>) -> String {
        let position = self.game.read_untracked().position();
        let lesson = Lesson::at(&position);
        let words = lesson.as_ref().map(|lesson| lesson.sentences(position.board(), before));
        self.coach.lesson.set(lesson);
        words.unwrap_or_default()
    }

    /// Marks the game as helped, or says why there is no help to give.
    fn accept_help(self) -> bool {
        let position = self.game.read_untracked().position();
        let refusal = if self.deal.read_untracked().unassisted {
            "This link turns hints and solving off."
        } else if position.is_solved() {
            "This board is solved. Shuffle for another."
        } else if !position.is_solvable() {
            self.coach.explains_parity.set(true);
            "This board has no solution: no slides can ever put it in order. The reason is below."
        } else {
            self.change(Game::take_help);
            return true;
        };
        self.status.say(refusal);
        false
    }

    fn search(self) {
        let position = self.game.read_untracked().position();
        let handle = use_solver().solve(position, Options::default(), move |it| self.hear(it));
        self.coach.search.set_value(Some(handle));
    }

    fn hear(self, Report { answer, status }: Report) {
        let route = self.coach.route;
        if let Some(answer) = answer {
            route.write_value().offer(&answer.moves, answer.lower_bound);
        }
        match status {
            Status::Searching => return,
            // The proof came for a position that Step has since left by another way.
            Status::Shortest if !route.read_value().is_shortest() => {
                route.write_value().search_from_here();
                self.search();
            }
            Status::Failed(failure) => {
                self.coach.notices.add(format!("{failure} Hints may take a longer way."));
                let by_hand = human::joined(&human::solve(&self.game.read_untracked().position()));
                route.write_value().search_from_here();
                route.write_value().offer(&by_hand, 0);
            }
            _ => {}
        }
        self.settle_for_route();
    }

    fn settle_for_route(self) {
        if self.coach.route.read_value().next_move().is_some() {
            self.coach.is_ready.set(true);
            self.grant_wish();
        }
    }

    fn grant_wish(self) {
        let Coach { wish, route, hint, .. } = self.coach;
        match wish.get_untracked() {
            Some(Wish::Hint) => {
                wish.set(None);
                let board = self.game.read_untracked().board().clone();
                let advice = self.next_move().and_then(|way| Advice::new(&board, way));
                let words = advice.map(|advice| advice.sentence(&board)).unwrap_or_default();
                hint.set(advice);
                self.status.say(words + &self.way_left());
            }
            Some(Wish::Steps(count)) => {
                wish.set(None);
                if let Some(words) = self.follow_route(count) {
                    self.status.say(words + &self.way_left());
                }
            }
            Some(Wish::Solve) => {
                let length = route.read_value().moves_left().unwrap_or(0);
                let is_shortest = route.read_value().is_shortest();
                wish.set(Some(Wish::Solving { length, is_shortest }));
                self.status.say(format!("Solving.{}", self.way_left()));
            }
            Some(Wish::Solving { .. }) | None => {}
        }
    }

    fn play_solution(self) {
        let Some(Wish::Solving { length, is_shortest }) = self.coach.wish.get_untracked() else {
            return;
        };
        // Even 20×20 is done in about half a minute.
        let words = self.follow_route(length.div_ceil(750));
        if let Some(words) = words.filter(|_| self.game.read_untracked().is_won()) {
            let claim = if is_shortest { "the shortest" } else { "not proven to be the shortest" };
            self.status.say(format!("{words} The solver’s way was {claim}."));
        }
    }

    /// Makes up to `count` moves, and returns the words for the last.
    fn follow_route(self, count: usize) -> Option<String> {
        let step = |_| {
            let way = self.next_move()?;
            self.make_move(|game, now| game.push(way.into(), now))
        };
        (0..count).map_while(step).last()
    }

    fn next_move(self) -> Option<Direction> {
        self.coach.route.read_value().next_move()
    }

    fn way_left(self) -> String {
        let route = self.coach.route.read_value();
        let way = match route.is_shortest() {
            true => "the shortest way",
            false => "the best way found, which may not be the shortest",
        };
        let left = route.moves_left().map(|left| counted(left, "move"));
        left.map(|left| format!(" {left} to go, by {way}.")).unwrap_or_default()
    }
}
