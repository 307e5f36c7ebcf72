//! Hint, Step, Solve and Teach me. A coach serves one game, and is dropped with it.

use super::{Advice, Game, Lesson, Message, Plan, Review, games::Games};
use crate::{
    model::{Context, Millis, WorkId, timeline::Pushed},
    puzzle_core::Metric,
    solver::human,
    worker::{
        Work,
        protocol::{Report, Status},
    },
};

/// How long to hold out for a better answer: longer where a proof is likely.
const PATIENCE_FOR_PROOF: Millis = 3000;
const PATIENCE: Millis = 700;

/// What the player has asked for and not yet had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Hint,
    Steps(usize),
    Solve,
    /// A solution is playing, which had this length when it began.
    Solving {
        length: usize,
        is_shortest: bool,
    },
}

#[derive(Debug, Default)]
pub struct Coach {
    hint: Option<Advice>,
    /// Present while Teach me is on.
    lesson: Option<Lesson>,
    explains_parity: bool,
    /// With the moment when patience ends, or when a playing solution next moves.
    wanted: Option<(Help, Millis)>,
    plan: Plan,
    search: Option<WorkId>,
    /// The plan is good enough to follow.
    is_ready: bool,
}

impl Coach {
    /// The move to mark.
    pub fn advice(&self) -> Option<Advice> {
        self.lesson.as_ref().map(|lesson| lesson.advice).or(self.hint)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// Whether help was asked for on a board that has no solution.
    pub fn explains_parity(&self) -> bool {
        self.explains_parity
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.wanted, Some((Help::Solve | Help::Solving { .. }, _)))
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.wanted.map(|(_, due)| due)
    }

    pub(super) fn search(&self) -> Option<WorkId> {
        self.search
    }

    /// The player's own move, which takes over from any help that is under way.
    pub(super) fn play(
        &mut self,
        games: &mut Games,
        lead: Option<Message>,
        act: impl FnOnce(&mut Game) -> Option<Pushed>,
        cx: &mut Context<Message>,
    ) {
        let taken_over = self.is_solving().then_some(Message::TakenOver);
        self.wanted = None;
        if let Some(news) = self.make_move(games, act, cx) {
            taken_over.into_iter().chain(lead).chain(news).for_each(|it| cx.announce(it));
        }
    }

    /// The board has changed by other means than a move.
    pub(super) fn start_over(&mut self, game: &Game, cx: &mut Context<Message>) {
        *self = Self { lesson: self.lesson.take(), ..Self::default() };
        self.repeat_lesson(game, cx);
    }

    pub(super) fn repeat_lesson(&mut self, game: &Game, cx: &mut Context<Message>) {
        self.next_lesson(game).into_iter().for_each(|message| cx.announce(message));
    }

    pub(super) fn ask(&mut self, help: Help, games: &mut Games, cx: &mut Context<Message>) {
        if help == Help::Solve && self.is_solving() {
            self.wanted = None;
            return cx.announce(Message::Paused);
        }
        if !self.accept(games, cx) {
            return;
        }
        let help = match (help, &self.lesson, self.wanted) {
            // The shortest way would pull apart what a lesson has built.
            (Help::Hint, Some(_), _) => return self.begin_lesson(games.game(), cx),
            (Help::Steps(_), Some(lesson), _) => {
                let (push, now) = (lesson.advice.direction.into(), timed(games, cx));
                return self.play(games, None, |game| game.push(push, now), cx);
            }
            (Help::Steps(more), _, Some((Help::Steps(earlier), _))) => Help::Steps(earlier + more),
            _ => help,
        };
        self.lesson = None;
        let waiting_until = self.deadline().unwrap_or(cx.now + patience(games));
        self.wanted = Some((help, waiting_until));
        if self.is_ready {
            return self.grant(games, cx);
        }
        cx.announce(Message::Searching);
        if self.search.is_none() {
            self.search = Some(cx.start(Work::solve(games.game().position(), Metric::Tiles)));
        }
    }

    pub(super) fn toggle_lesson(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        if self.lesson.take().is_some() {
            cx.announce(Message::LessonOff);
        } else if self.accept(games, cx) {
            *self = Self::default();
            self.begin_lesson(games.game(), cx);
        }
    }

    pub(super) fn receive(&mut self, report: Report, games: &mut Games, cx: &mut Context<Message>) {
        if let Some(answer) = report.answer {
            self.plan.offer(&answer.moves, answer.lower_bound);
        }
        match report.status {
            Status::Searching => return,
            // The proof came for a position that Step has since left by another way.
            Status::Shortest if !self.plan.is_shortest() => {
                self.plan.search_from_here();
                self.search = Some(cx.start(Work::solve(games.game().position(), Metric::Tiles)));
            }
            Status::Failed(failure) => {
                cx.notify(Message::SolverFailed(failure));
                self.plan.search_from_here();
                self.plan.offer(&human::joined(&human::solve(&games.game().position())), 0);
            }
            _ => {}
        }
        self.settle_for_plan(games, cx);
    }

    pub(super) fn tick(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        match self.wanted.filter(|&(_, due)| due <= cx.now) {
            Some((help @ Help::Solving { length, is_shortest }, _)) => {
                self.wanted = Some((help, cx.now + pace(length)));
                // Even 20×20 is done in about half a minute.
                let news = self.follow_plan(length.div_ceil(750), games, cx);
                if games.game().is_won() {
                    news.into_iter().for_each(|message| cx.announce(message));
                    cx.announce(Message::SolverFinished { is_shortest });
                }
            }
            Some((help, _)) => {
                self.wanted = Some((help, cx.now + patience(games)));
                self.settle_for_plan(games, cx);
            }
            None => {}
        }
    }

    /// Marks the game as helped, or says why there is no help to give.
    fn accept(&mut self, games: &mut Games, cx: &mut Context<Message>) -> bool {
        let position = games.game().position();
        let refusal = if games.deal().unassisted {
            Message::HelpIsOff
        } else if position.is_solved() {
            Message::AlreadySolved
        } else if !position.is_solvable() {
            self.explains_parity = true;
            Message::NoSolution
        } else {
            games.take_help(cx);
            return true;
        };
        cx.announce(refusal);
        false
    }

    fn make_move(
        &mut self,
        games: &mut Games,
        act: impl FnOnce(&mut Game) -> Option<Pushed>,
        cx: &mut Context<Message>,
    ) -> Option<Vec<Message>> {
        let (pushed, message) = games.make_move(act, cx)?;
        self.hint = None;
        if games.game().is_won() {
            *self = Self::default();
        } else if matches!(message, Message::NextBoard { .. }) {
            *self = Self { lesson: self.lesson.take(), ..Self::default() };
        } else if !pushed.tiles.iter().all(|_| self.plan.follow(pushed.direction)) {
            (self.plan, self.search, self.is_ready) = (Plan::default(), None, false);
        }
        Some([message].into_iter().chain(self.next_lesson(games.game())).collect())
    }

    fn begin_lesson(&mut self, game: &Game, cx: &mut Context<Message>) {
        self.lesson = None;
        self.plan_lesson(game).into_iter().for_each(|message| cx.announce(message));
    }

    fn next_lesson(&mut self, game: &Game) -> Vec<Message> {
        if self.lesson.is_some() { self.plan_lesson(game) } else { Vec::new() }
    }

    /// The next move, after the stage and its aim unless those are the same as before.
    fn plan_lesson(&mut self, game: &Game) -> Vec<Message> {
        let before = std::mem::replace(&mut self.lesson, Lesson::at(&game.position()));
        let Some(Lesson { stage, advice }) = self.lesson.clone() else { return Vec::new() };
        let is_new = before.is_none_or(|before| before.stage.tiles != stage.tiles);
        let stage = is_new.then_some(Message::Stage(stage, advice.size));
        stage.into_iter().chain([Message::Advice(advice)]).collect()
    }

    fn settle_for_plan(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        if self.plan.next_move().is_some() {
            self.is_ready = true;
            self.grant(games, cx);
        }
    }

    fn grant(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        let waiting = self.wanted.take_if(|(help, _)| !matches!(help, Help::Solving { .. }));
        let news = match waiting.map(|(help, _)| help) {
            Some(Help::Hint) => {
                self.hint =
                    self.plan.next_move().and_then(|way| Advice::new(games.game().board(), way));
                Vec::from_iter(self.hint.map(Message::Advice))
            }
            Some(Help::Steps(count)) => self.follow_plan(count, games, cx),
            Some(_) => {
                let (length, is_shortest) =
                    (self.plan.moves_left().unwrap_or(0), self.plan.is_shortest());
                self.wanted = Some((Help::Solving { length, is_shortest }, cx.now + pace(length)));
                vec![Message::Solving]
            }
            None => return,
        };
        let is_shortest = self.plan.is_shortest();
        let way_left = self.plan.moves_left().map(|moves| Message::WayLeft { moves, is_shortest });
        news.into_iter().chain(way_left).for_each(|message| cx.announce(message));
    }

    /// Makes up to `count` moves, and gives what there is to say of the last.
    fn follow_plan(
        &mut self,
        count: usize,
        games: &mut Games,
        cx: &mut Context<Message>,
    ) -> Vec<Message> {
        let step = |_| {
            let (push, now) = (self.plan.next_move()?.into(), timed(games, cx));
            self.make_move(games, |game| game.push(push, now), cx)
        };
        (0..count).map_while(step).last().unwrap_or_default()
    }
}

/// The coach's moves keep a running clock going, but never start one.
fn timed(games: &Games, cx: &Context<Message>) -> Option<Millis> {
    games.game().clock().is_running().then_some(cx.now)
}

fn patience(games: &Games) -> Millis {
    if Review::is_exact_for(games.game().board().size()) { PATIENCE_FOR_PROOF } else { PATIENCE }
}

/// The time between the moves of a playing solution.
fn pace(length: usize) -> Millis {
    (20_000 / length.max(1) as Millis).clamp(40, 200)
}
