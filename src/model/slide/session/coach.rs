//! One help that goes further on request: a hint, then its move, then all the rest. A coach serves
//! one game, and is dropped with it.

use super::{Message, games::Games};
use crate::{
    model::{Context, Errand, Millis, WorkId},
    puzzle_core::Moves,
    sliding::{Advice, Game, Plan, Pushed, is_provable},
    worker::{
        Work,
        protocol::{Report, Status},
    },
};

/// How long to hold out for a better answer: longer where a proof is likely.
const PATIENCE_FOR_PROOF: Millis = 3000;
const PATIENCE: Millis = 700;

/// What the help's one button does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextHelp {
    Hint,
    ShowMe,
    Pause,
}

/// What the player has asked for and not yet had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WantedHelp {
    Hint,
    Solution,
    /// A solution is playing, which had this length when it began.
    Solving {
        length: usize,
        is_shortest: bool,
    },
}

#[derive(Debug, Default)]
pub struct Coach {
    hint: Option<Advice>,
    has_no_solution: bool,
    /// With the moment when patience ends, or when a playing solution next moves.
    wanted: Option<(WantedHelp, Millis)>,
    plan: Plan,
    search: Option<WorkId>,
    /// The plan is good enough to follow.
    is_ready: bool,
}

impl Coach {
    pub fn hint(&self) -> Option<Advice> {
        self.hint
    }

    /// Whether help was asked for on a board that has no solution.
    pub fn has_no_solution(&self) -> bool {
        self.has_no_solution
    }

    pub fn next_help(&self) -> NextHelp {
        match (self.wanted, self.hint) {
            (Some((WantedHelp::Solution | WantedHelp::Solving { .. }, _)), _) => NextHelp::Pause,
            (_, Some(_)) => NextHelp::ShowMe,
            (_, None) => NextHelp::Hint,
        }
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.wanted.map(|(_, due)| due)
    }

    pub(super) fn awaits(&self, work: WorkId) -> bool {
        self.search == Some(work)
    }

    /// The player's own move, which takes over from any help that is under way.
    pub(super) fn play(
        &mut self,
        games: &mut Games,
        lead: Option<Message>,
        act: &dyn Fn(&mut Game) -> Option<Pushed>,
        cx: &mut Context<Message>,
    ) {
        let taken_over = (self.next_help() == NextHelp::Pause).then_some(Message::TakenOver);
        self.wanted = None;
        if let Some(news) = self.make_move(games, act, cx) {
            taken_over.into_iter().chain(lead).chain([news]).for_each(|it| cx.announce(it));
        }
    }

    pub(super) fn go_further(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        match self.next_help() {
            NextHelp::Hint => {}
            NextHelp::ShowMe => {
                self.follow_plan(games, cx).into_iter().for_each(|it| cx.announce(it))
            }
            NextHelp::Pause => cx.announce(Message::Paused),
        }
        if !games.game().is_won() {
            self.ask(WantedHelp::Hint, games, cx);
        }
    }

    pub(super) fn solve(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        self.ask(WantedHelp::Solution, games, cx);
    }

    /// Marks the game as helped, or says why there is no help to give.
    pub(super) fn accept(&mut self, games: &mut Games, cx: &mut Context<Message>) -> bool {
        let position = games.game().position();
        self.has_no_solution = !games.deal().unassisted && !position.has_right_parity();
        cx.announce(match () {
            () if games.deal().unassisted => Message::HelpIsOff,
            () if position.is_solved() || games.game().is_won() => Message::AlreadySolved,
            () if self.has_no_solution => Message::NoSolution,
            () => {
                games.take_help(cx);
                return true;
            }
        });
        false
    }

    pub(super) fn receive(&mut self, report: Report, games: &mut Games, cx: &mut Context<Message>) {
        if let Some(answer) = report.answer {
            self.plan.offer(&answer.moves, answer.lower_bound);
        }
        match report.status {
            Status::Searching => return,
            // The proof came for a position that the help has since left by another way.
            Status::Shortest if !self.plan.is_shortest() => {
                self.plan.search_from_here();
                self.search = Some(search(games, cx));
            }
            Status::Failed(failure) => {
                cx.notify(Message::SolverFailed(failure));
                self.plan.search_from_here();
                self.search = Some(cx.run(Errand::SolveByMethod(games.game().position())));
            }
            _ => {}
        }
        self.settle_for_plan(games, cx);
    }

    /// The human method's way, which stands in for a solver that has failed.
    pub(super) fn receive_method(
        &mut self,
        way: Option<Moves>,
        games: &mut Games,
        cx: &mut Context<Message>,
    ) {
        way.inspect(|way| self.plan.offer(way, 0));
        self.settle_for_plan(games, cx);
        if !self.is_ready {
            *self = Self::default();
            cx.announce(Message::NoHelp);
        }
    }

    pub(super) fn tick(&mut self, games: &mut Games, cx: &mut Context<Message>) {
        match self.wanted.filter(|&(_, due)| due <= cx.now) {
            Some((wanted @ WantedHelp::Solving { length, is_shortest }, _)) => {
                self.wanted = Some((wanted, cx.now + pace(length)));
                // Even 20×20 is done in about half a minute.
                let moves = 0..length.div_ceil(750);
                match moves.map_while(|_| self.follow_plan(games, cx)).last() {
                    Some(won @ Message::Won { .. }) => {
                        cx.announce(won);
                        cx.announce(Message::SolverFinished { is_shortest });
                    }
                    Some(next @ Message::NextBoard { .. }) => {
                        cx.announce(next);
                        self.solve(games, cx);
                    }
                    _ => {}
                }
            }
            Some((wanted, _)) => {
                self.wanted = Some((wanted, cx.now + patience(games)));
                self.settle_for_plan(games, cx);
            }
            None => {}
        }
    }

    fn ask(&mut self, wanted: WantedHelp, games: &mut Games, cx: &mut Context<Message>) {
        if !self.accept(games, cx) {
            return;
        }
        self.wanted = Some((wanted, self.deadline().unwrap_or(cx.now + patience(games))));
        if self.is_ready {
            return self.grant(games, cx);
        }
        cx.announce(Message::Searching);
        if self.search.is_none() {
            self.search = Some(search(games, cx));
        }
    }

    fn make_move(
        &mut self,
        games: &mut Games,
        act: &dyn Fn(&mut Game) -> Option<Pushed>,
        cx: &mut Context<Message>,
    ) -> Option<Message> {
        let (pushed, message) = games.make_move(act, cx)?;
        self.hint = None;
        if matches!(message, Message::Won { .. } | Message::NextBoard { .. }) {
            *self = Self::default();
        } else if !pushed.tiles.iter().all(|_| self.plan.follow(pushed.direction)) {
            (self.plan, self.search, self.is_ready) = (Plan::default(), None, false);
        }
        Some(message)
    }

    fn settle_for_plan(&mut self, games: &Games, cx: &mut Context<Message>) {
        if self.plan.next_move().is_some() {
            self.is_ready = true;
            self.search.inspect(|&search| cx.end_wait(search));
            self.grant(games, cx);
        }
    }

    fn grant(&mut self, games: &Games, cx: &mut Context<Message>) {
        let (length, is_shortest) = (self.plan.moves_left().unwrap_or(0), self.plan.is_shortest());
        match self.wanted.take_if(|(wanted, _)| !matches!(wanted, WantedHelp::Solving { .. })) {
            Some((WantedHelp::Hint, _)) => {
                let way = self.plan.next_move();
                self.hint = way.and_then(|way| Advice::new(games.game().board(), way));
                self.hint.into_iter().for_each(|hint| cx.announce(Message::Advice(hint)));
            }
            Some(_) => {
                // A better plan may have come since the hint, and begin another way.
                self.hint = None;
                self.wanted =
                    Some((WantedHelp::Solving { length, is_shortest }, cx.now + pace(length)));
                cx.announce(Message::Solving);
            }
            None => return,
        }
        cx.announce(Message::WayLeft { moves: length, is_shortest });
    }

    /// Makes the hint's move, or else the plan's next. It keeps a running clock going, but starts none.
    fn follow_plan(&mut self, games: &mut Games, cx: &mut Context<Message>) -> Option<Message> {
        let way = self.hint.map(|hint| hint.direction).or(self.plan.next_move())?;
        let now = games.game().clock().is_running().then_some(cx.now);
        self.make_move(games, &|game| game.push(way.into(), now), cx)
    }
}

fn search(games: &Games, cx: &mut Context<Message>) -> WorkId {
    cx.start(Work::win(games.game().position(), games.deal().variant.win_rule()))
}

fn patience(games: &Games) -> Millis {
    if is_provable(games.game().board().size()) { PATIENCE_FOR_PROOF } else { PATIENCE }
}

/// The time between the moves of a playing solution.
fn pace(length: usize) -> Millis {
    (20_000 / length.max(1) as Millis).clamp(40, 200)
}
