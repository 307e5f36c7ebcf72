//! What each input does to /slide: how a game or a replay gives way to the next.

use super::{
    Action, Coach, Controller, Deal, Game, Message, Reaction, Recording, Replay, ReplayAction,
    ReplayMessage, SavedGame, Settings, SlideState, Switch,
    coach::Help,
    games::{Games, Source, game_behind},
    state::Mode,
};
use crate::{
    link::SlideLink,
    model::{Command, Context, Input, Millis, Page, Visit, WorkId, saved_games::SavedGames},
    picture::PictureChoice,
    puzzle_core::{Goal, Size},
    store::{Device, LocalStore},
    worker::dispatch::Event,
};

pub struct Saved {
    settings: Settings,
    games: SavedGames<SavedGame>,
}

impl Page for SlideState {
    type Link = SlideLink;
    type Saved = Saved;
    type Action = Action;
    type Message = Message;

    fn load(store: &mut LocalStore<impl Device>) -> Saved {
        Saved { settings: store.load(), games: store.load() }
    }

    fn open(Visit { link, saved, is_reload }: Visit<Self>, cx: &mut Context<Message>) -> Self {
        let replay = replay_in(&link, cx);
        let (source, picture) = Source::of(&link, &saved.games, cx);
        let waiting = replay.as_ref().and_then(|it| game_behind(it.deal(), &saved.games));
        let (has_game, source) = (waiting.is_some(), waiting.map_or(source, Source::Link));
        let mut state = Self {
            games: Games::new(source, picture, saved.games),
            mode: Mode::Playing(Coach::default()),
            settings: saved.settings,
            controller: Controller::default(),
            focus: 0,
        };
        state.games.give_up_abandoned(is_reload, cx);
        match replay {
            Some(replay) => state.show_replay(replay, has_game, cx),
            None => state.show_game(cx),
        }
        state.complete_link(&link, cx);
        state
    }

    fn update(&mut self, input: Input<Self>, cx: &mut Context<Message>) {
        match (input, &mut self.mode) {
            (Input::Action(action), _) => self.act(action, cx),
            (Input::Arrived(link), _) => self.arrive(&link, cx),
            (Input::OtherTabSaved(saved), mode) => {
                if let (true, Mode::Playing(coach)) = (self.games.catch_up(saved.games), mode) {
                    *coach = Coach::default();
                    cx.announce(Message::PlayedElsewhere);
                }
                self.settings = saved.settings;
                self.recount(cx);
            }
            (Input::Records(reply), _) => {
                if let Some(solve) = self.games.past.receive(reply, cx) {
                    let unassisted = solve.unassisted || self.deal().unassisted;
                    self.go_to_replay(
                        Replay::new(Recording {
                            deal: Deal { unassisted, ..solve.deal() },
                            moves: solve.pushes.moves(),
                            times: None,
                        })
                        .ok(),
                        cx,
                    );
                }
            }
            (Input::Answered(_, Event::Board(position, report)), mode) => match mode {
                Mode::Playing(coach) => coach.receive(report, &mut self.games, cx),
                Mode::Replaying { replay, .. } => replay.receive(position, report, cx),
            },
            (Input::Answered(..), _) => {}
            (Input::Tick, mode) => {
                match mode {
                    Mode::Playing(coach) => coach.tick(&mut self.games, cx),
                    Mode::Replaying { replay, .. } => replay.tick(cx),
                }
                if self.games.save_due().is_some_and(|due| due <= cx.now) {
                    self.games.save(cx);
                }
            }
            (Input::Hidden, _) => self.games.save_moves(cx),
            (Input::Unloading, _) => {
                self.games.change(Game::abandon, cx);
                self.games.save_moves(cx);
            }
            (Input::Left, _) => self.games.leave(cx),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        let of_mode = match &self.mode {
            Mode::Playing(coach) => coach.deadline(),
            Mode::Replaying { replay, .. } => replay.deadline(),
        };
        of_mode.into_iter().chain(self.games.save_due()).min()
    }

    fn awaits(&self, work: WorkId) -> bool {
        Some(work)
            == match &self.mode {
                Mode::Playing(coach) => coach.search(),
                Mode::Replaying { replay, .. } => replay.search(),
            }
    }
}

impl SlideState {
    fn act(&mut self, action: Action, cx: &mut Context<Message>) {
        let (size, goal) = (self.deal().puzzle.size(), || Goal::of(self.deal().puzzle.goal()));
        match action {
            Action::Shuffle => self.shuffle(size, goal(), Context::go, cx),
            Action::ShuffleInPlace => self.shuffle(size, goal(), Context::replace, cx),
            Action::Resize(size) => self.shuffle(size, goal(), Context::go, cx),
            Action::SetGoal(goal) => self.shuffle(size, goal, Context::go, cx),
            Action::PlayLoyd => {
                self.go_to(Deal { unassisted: self.deal().unassisted, ..Deal::loyd() }, cx);
            }
            Action::Toggle(switch) => self.toggle(switch, cx),
            Action::SetColouring(colouring) => {
                self.settings.colouring = colouring;
                cx.save(&self.settings);
            }
            Action::SetMetric(metric) => {
                self.settings.metric = metric;
                cx.save(&self.settings);
                self.recount(cx);
            }
            Action::ChoosePicture(picture) => self.choose_picture(picture, cx),
            Action::PhotoKept => {
                self.choose_picture(Some(PictureChoice::Photo), cx);
                cx.command(Command::ScrollToBoard);
            }
            Action::ReviewWin => {
                self.go_to_replay(self.replay_of_win(), cx);
                self.act(Action::Replay(ReplayAction::ToggleReview), cx);
            }
            Action::Replay(action) => {
                if let Mode::Replaying { replay, .. } = &mut self.mode {
                    replay.act(action, self.settings.metric, cx);
                }
            }
            Action::OpenReplay(recording) => self.go_to_replay(Replay::new(*recording).ok(), cx),
            Action::ReturnToGame => {
                self.games.restore_picture();
                self.go_to(self.games.deal().clone(), cx);
            }
            Action::TryReplayedBoard => self.go_to(self.deal().clone(), cx),
            Action::Past(action) => self.games.past.act(action, cx),
            Action::Report(message) => cx.announce(message),
            action => self.play(action, cx),
        }
    }

    /// The actions that need a game on the board.
    fn play(&mut self, action: Action, cx: &mut Context<Message>) {
        let can_undo = self.can_undo();
        let (Mode::Playing(coach), games) = (&mut self.mode, &mut self.games) else { return };
        let now = self.settings.timed.then_some(cx.now);
        match action {
            Action::Board(intent) => {
                let (board, is_won) = (games.game().board(), games.game().is_won());
                let focus = self.focus.min(board.size().places() - 1);
                match self.controller.interpret(intent, board, focus, self.settings) {
                    Some(Reaction::Push(push)) => {
                        coach.play(games, None, |it| it.push(push, now), cx)
                    }
                    Some(Reaction::Focus(place)) => self.focus = place,
                    Some(Reaction::LeaveExplore) => self.toggle(Switch::Explore, cx),
                    Some(Reaction::Refuse(why)) if !is_won => {
                        cx.announce(Message::Refused(why));
                        coach.repeat_lesson(games.game(), cx);
                    }
                    _ => {}
                }
            }
            Action::Undo if !can_undo => cx.announce(Message::NothingToUndo),
            Action::Undo if games.game().can_take_back_a_push() => {
                coach.play(games, Some(Message::Undone), |game| game.undo(now), cx);
            }
            Action::Undo if games.game().can_undo() => {
                games.give_up(cx);
                games.change(Game::resume_earlier_try, cx);
                cx.announce(Message::EarlierTry);
                coach.start_over(games.game(), cx);
            }
            Action::Undo => games.left_behind.clone().into_iter().for_each(|it| self.go_to(it, cx)),
            Action::Redo if !games.game().can_redo() => cx.announce(Message::NothingToRedo),
            Action::Redo => coach.play(games, Some(Message::Redone), |game| game.redo(now), cx),
            Action::StartAgain => {
                let is_given_up = games.give_up(cx);
                games.change(Game::start_again, cx);
                cx.announce(Message::StartedAgain {
                    is_given_up,
                    can_undo: games.game().can_undo(),
                });
                coach.start_over(games.game(), cx);
            }
            Action::Hint => coach.ask(Help::Hint, games, cx),
            Action::Step => coach.ask(Help::Steps(1), games, cx),
            Action::SolveOrPause => coach.ask(Help::Solve, games, cx),
            Action::ToggleLesson => coach.toggle_lesson(games, cx),
            _ => {}
        }
    }

    fn arrive(&mut self, link: &SlideLink, cx: &mut Context<Message>) {
        if let Some(replay) = replay_in(link, cx) {
            self.games.picture = link.picture;
            let has_game = self.replay().is_none() || self.can_return_to_game();
            return self.show_replay(replay, has_game, cx);
        }
        self.games.save_moves(cx);
        let (source, picture) = Source::of(link, self.games.saved(), cx);
        let is_another = self.games.switch_to(source, cx);
        self.games.picture = picture;
        if is_another || self.replay().is_some() {
            self.show_game(cx);
        }
        self.complete_link(link, cx);
    }

    fn complete_link(&self, link: &SlideLink, cx: &mut Context<Message>) {
        if link.board.is_none() && link.seed.is_none() {
            cx.replace(&self.games.link());
        }
    }

    fn shuffle<'a>(
        &mut self,
        size: Size,
        goal: Goal,
        navigate: fn(&mut Context<'a, Message>, &SlideLink),
        cx: &mut Context<'a, Message>,
    ) {
        let rules = SlideLink {
            size: Some(size),
            goal,
            unassisted: self.deal().unassisted,
            ..SlideLink::default()
        };
        self.games.switch_to(Source::Shuffle(Deal::shuffled(&rules, cx.draw_seed())), cx);
        cx.withdraw_notices();
        navigate(cx, &self.games.link());
        self.show_game(cx);
    }

    fn go_to(&mut self, deal: Deal, cx: &mut Context<Message>) {
        self.games.switch_to(Source::Link(deal), cx);
        cx.go(&self.games.link());
        self.show_game(cx);
    }

    fn show_game(&mut self, cx: &mut Context<Message>) {
        self.mode = Mode::Playing(Coach::default());
        self.games.save(cx);
        let puzzle = self.games.deal().puzzle.clone();
        self.games.past.follow(&puzzle, cx);
        cx.announce(match self.game() {
            game if game.is_won() => Message::AlreadySolved,
            game if game.is_in_progress() => Message::Resumed,
            _ if puzzle == Deal::loyd().puzzle => Message::Loyd,
            _ => Message::NewBoard(puzzle.size()),
        });
    }

    /// A replay that is too long for the address is shown without one.
    fn go_to_replay(&mut self, replay: Option<Replay>, cx: &mut Context<Message>) {
        let Some(replay) = replay else { return };
        cx.go(&replay.link(self.picture()).unwrap_or_else(|| self.games.link()));
        cx.command(Command::ScrollToBoard);
        cx.command(Command::FocusBoard);
        let has_game = self.replay().is_none() || self.can_return_to_game();
        self.show_replay(replay, has_game, cx);
    }

    fn show_replay(&mut self, replay: Replay, has_game: bool, cx: &mut Context<Message>) {
        self.games.leave(cx);
        self.games.past.follow(&replay.deal().puzzle, cx);
        cx.announce(Message::Replay(replay.introduction()));
        self.mode = Mode::Replaying { replay, has_game };
    }

    fn choose_picture(&mut self, picture: Option<PictureChoice>, cx: &mut Context<Message>) {
        self.games.picture = picture;
        self.games.save(cx);
        cx.replace(
            &self.replay().and_then(|it| it.link(picture)).unwrap_or_else(|| self.games.link()),
        );
    }

    fn recount(&mut self, cx: &mut Context<Message>) {
        if let Mode::Replaying { replay, .. } = &mut self.mode {
            replay.count_in(self.settings.metric, cx);
        }
    }

    fn toggle(&mut self, switch: Switch, cx: &mut Context<Message>) {
        self.settings.toggle(switch);
        cx.save(&self.settings);
        match switch {
            Switch::Clock => self.games.change(Game::interrupt_clock, cx),
            Switch::Explore => cx.announce(Message::Explore { is_on: self.settings.explore }),
            _ => {}
        }
    }
}

/// Moves that cannot be replayed get a notice.
fn replay_in(link: &SlideLink, cx: &mut Context<Message>) -> Option<Replay> {
    let moves = link.moves.clone()?;
    let replay = Deal::of(link).map(|deal| {
        Replay::new(Recording { deal, moves, times: link.times.clone() }).map_err(Some)
    });
    replay
        .unwrap_or(Err(None))
        .map_err(|why| cx.notify(Message::Replay(ReplayMessage::MovesUnused(why))))
        .ok()
}
