use super::{
    Action, Coach, LostTime, Making, Message,
    games::Games,
    photos::Photos,
    source::{DealSource, free_game, spell_out},
    tab,
};
use crate::{
    generator::{ladder::LadderLevel, lengths::carried_over},
    kept::{
        SavedGames,
        slide::{
            Category, Deal, KeyBindings, LevelStars, Recording, Replays, SavedGame, Settings,
            Shortcut, Switch, UnstoredSolves,
        },
    },
    link::{SlideLink, Variant, View},
    model::{
        Command, Context, Errand, Input, Millis, RecordReply, Reply, Screen, WorkId,
        intent::Intent,
        slide::{
            game::{BoardLook, Controller, Reaction},
            history::{CategoryListing, KeptRecords, Recorder},
        },
    },
    picture::{Colouring, PictureChoice},
    puzzle_core::{Direction, Goal, Place, Push, Size, WinRule},
    sliding::{Bests, Clock, Game},
    store::{Device, LocalStore},
    worker::dispatch::Event,
};

/// A screen with a game on its board.
pub trait GameScreen: Screen<Action = Action, Message = Message> {
    fn session(&self) -> &Session;

    fn look(&self) -> BoardLook {
        self.session().look()
    }

    /// Words that head the status line for as long as they hold.
    fn heading(&self) -> Option<String> {
        Some(format!("{} ", self.session().lost_time()?))
    }
}

/// What every such screen reads from the device.
pub struct SlideData {
    pub settings: Settings,
    pub games: SavedGames<SavedGame>,
    pub unstored: UnstoredSolves,
    pub level_stars: LevelStars,
}

impl SlideData {
    pub fn load(store: &mut LocalStore<impl Device>) -> Self {
        Self {
            settings: store.load(),
            games: store.load(),
            unstored: store.load(),
            level_stars: store.load(),
        }
    }
}

pub struct Session {
    games: Games,
    coach: Coach,
    making: Making,
    /// False while the address is on its way to another screen.
    is_staying: bool,
    has_refused: bool,
    settings: Settings,
    controller: Controller,
    focus: Place,
    photos: Photos,
    /// The reading of the text last pasted.
    pasted: Option<WorkId>,
}

impl Session {
    pub fn open(
        view: View,
        link: SlideLink,
        SlideData { settings, games, unstored, level_stars }: SlideData,
        is_reload: bool,
        cx: &mut Context<Message>,
    ) -> Self {
        let wanted = spell_out(link.clone(), &games, settings, &level_stars, cx);
        let source = DealSource::of(&wanted, cx);
        let mut session = Self {
            games: Games::new(
                view,
                source,
                wanted.picture,
                games,
                Recorder::new(unstored),
                level_stars,
            ),
            coach: Coach::default(),
            making: Making::default(),
            is_staying: wanted.screen() == view,
            has_refused: false,
            settings,
            controller: Controller::default(),
            focus: 0,
            photos: Photos::default(),
            pasted: None,
        };
        if session.is_staying {
            session.games.has_given_up = tab::take_given_up(cx);
            session.games.recorder.recover(cx);
            session.games.give_up_abandoned(is_reload, cx);
            session.show_game(cx);
            tab::take_notice(cx).into_iter().for_each(|words| cx.notify(words));
        }
        session.settle_address(&link, &wanted, cx);
        session
    }

    /// For a screen that keeps `T` on the device besides.
    pub fn update<S, T>(&mut self, input: Input<S>, cx: &mut Context<Message>)
    where
        S: Screen<Action = Action, Saved = (SlideData, T), Link: Into<SlideLink>>,
    {
        (self.games.is_played, self.has_refused) = (false, false);
        match input {
            Input::Action(action) => self.act(action, cx),
            Input::Arrived(link) => self.arrive(link.into(), cx),
            Input::OtherTabSaved((data, _)) => self.catch_up(data, cx),
            Input::Records(RecordReply::Written { id, is_kept: true }) => {
                self.games.recorder.stop_storing(&id, cx);
            }
            Input::Records(_) => {}
            Input::Replied(work, reply) => self.take_reply(work, reply, cx),
            Input::Answered(work, event) => self.take_answer(work, event, cx),
            Input::Tick => {
                self.coach.tick(&mut self.games, cx);
                self.games.tick(cx);
            }
            Input::Hidden => self.games.save_moves(cx),
            Input::Unloading => self.games.unload(cx),
            Input::Left => self.games.leave_screen(cx),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.coach.deadline().into_iter().chain(self.games.deadline()).min()
    }

    pub fn awaits(&self, work: WorkId) -> bool {
        self.making.work() == Some(work) || self.coach.awaits(work) || self.pasted == Some(work)
    }

    pub fn has_too_many_games(&self) -> bool {
        self.games.saved().is_crowded()
    }

    pub fn view(&self) -> View {
        self.games.view
    }

    pub fn deal(&self) -> &Deal {
        self.games.deal()
    }

    pub fn game(&self) -> &Game {
        self.games.game()
    }

    pub(super) fn games(&self) -> &Games {
        &self.games
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn level_stars(&self) -> &LevelStars {
        &self.games.level_stars
    }

    /// The one that the player has chosen, or else a level's own.
    pub fn picture(&self) -> Option<PictureChoice> {
        self.games.picture.or_else(|| self.deal().level?.picture())
    }

    /// The game's own link, in this screen and with its picture.
    pub fn link(&self) -> SlideLink {
        SlideLink { picture: self.games.picture, ..self.deal().link_in(self.games.view) }
    }

    /// The whole game, once it is won.
    pub fn recording(&self) -> Option<Recording> {
        self.game().is_won().then(|| Recording::of(self.deal(), self.game()))
    }

    /// Whether a win here can be reviewed. A first row alone cannot.
    pub fn has_review(&self) -> bool {
        !self.deal().unassisted && self.deal().variant.win_rule() == WinRule::WholeBoard
    }

    pub fn has_board(&self) -> bool {
        self.is_staying && self.deal().is_made()
    }

    pub fn is_making(&self) -> bool {
        self.making.work().is_some()
    }

    pub fn is_blind(&self) -> bool {
        self.games.is_blind()
    }

    /// Whether the last input made a move or took help.
    pub fn is_played(&self) -> bool {
        self.games.is_played
    }

    /// Whether the last input asked for a move that cannot be made.
    pub fn has_refused(&self) -> bool {
        self.has_refused
    }

    pub fn lost_time(&self) -> Option<LostTime> {
        self.games.lost_time()
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() || (!self.game().is_started() && self.games.left_behind.is_some())
    }

    pub fn focus(&self) -> Place {
        self.focus.min(self.game().board().size().places() - 1)
    }

    pub fn look(&self) -> BoardLook {
        let look = BoardLook::new(self.game().position(), self.picture(), self.settings);
        match self.is_blind() {
            true => BoardLook { is_blind: true, colouring: Colouring::Plain, ..look },
            false => BoardLook {
                advice: self.coach.hint(),
                par: self.deal().level.map(LadderLevel::par),
                ..look
            },
        }
    }

    /// A blindfold board gives away no more than was learnt.
    pub fn look_to_share(&self) -> BoardLook {
        let position = if self.is_blind() { self.game().puzzle() } else { self.game().position() };
        BoardLook::new(position, self.picture(), self.settings)
    }

    /// Whether an action is too much for one task on a slow device. A move never waits for another.
    pub fn is_slow(&self, action: &Action) -> bool {
        matches!(action, Action::Help | Action::Shuffle | Action::ShuffleByKey)
            && self.deal().size().places() > BoardLook::MOST_PLACES_AT_ONCE
    }

    pub fn has_shortcut(&self, shortcut: Shortcut) -> bool {
        shortcut != Shortcut::Shuffle || self.games.view == View::Race
    }

    /// Marks the game as helped, or says why there is no help to give.
    pub fn take_help(&mut self, cx: &mut Context<Message>) -> bool {
        self.coach.accept(&mut self.games, cx)
    }

    pub fn push(&mut self, push: Push, cx: &mut Context<Message>) {
        let now = self.now(cx);
        // Someone who plays on no longer waits for a paste to open.
        (self.games.has_given_up, self.pasted) = (false, None);
        self.coach.play(&mut self.games, None, &|game| game.push(push, now), cx);
        self.remember_screen(cx);
    }

    /// A move that is made for the player, and not told unless it ends the board.
    pub fn show_move(&mut self, way: Direction, cx: &mut Context<Message>) {
        match self.games.make_move(&|game| game.push(way.into(), None), cx) {
            None | Some((_, Message::Moved(_) | Message::MovedUnseen(..))) => {}
            Some((_, news)) => cx.announce(news),
        }
    }

    /// Hands the games that have ended to a screen's records, and gives what a win has beaten.
    pub fn enter_results(
        &mut self,
        listing: &mut CategoryListing<impl KeptRecords>,
        cx: &mut Context<Message>,
    ) -> Bests {
        let ended = self.games.recorder.take_rows();
        let bests = listing.follow(&Category::of(self.deal()), ended, cx);
        if self.is_played() && self.game().is_won() { bests } else { Bests::default() }
    }

    fn act(&mut self, action: Action, cx: &mut Context<Message>) {
        self.games.recorder.recover(cx);
        let (shown_size, variant) = (self.deal().size(), self.deal().variant);
        // A level's size and goal were nobody's choice, and go to no other game.
        let (size, goal) = match self.deal().level {
            Some(_) => (self.settings.size, Goal::default()),
            None => (shown_size, self.deal().goal()),
        };
        let (now, games) = (self.now(cx), &mut self.games);
        match action {
            // A finger that strays onto what is already chosen ends no game.
            Action::ChooseSize(chosen) if chosen == shown_size && games.game().is_in_progress() => {
            }
            Action::ChooseVariant(chosen) if chosen == variant && games.game().is_in_progress() => {
            }
            Action::ChooseSize(size) => self.shuffle(self.rules(size, goal), cx),
            Action::ChooseGoal(goal) => self.shuffle(self.rules(size, goal), cx),
            Action::ChooseVariant(variant) => self.act(Action::Deal(shown_size, variant), cx),
            Action::Deal(size, variant) => {
                self.shuffle(SlideLink { variant, ..self.rules(size, goal) }, cx);
            }
            Action::Shuffle => {
                games.set_aside_if_racing();
                self.shuffle(self.rules(size, goal), cx);
            }
            Action::ShuffleByKey => {
                games.set_aside_if_racing();
                self.deal_afresh(&self.rules(size, goal), cx);
                cx.replace(&self.link());
            }
            Action::PlayFreely => self.play_freely(cx),
            Action::Open(link) => self.go_to(*link, cx),
            Action::StopOrMakeBoard => {
                let said = self.making.stop_or_start(games.deal(), cx);
                said.into_iter().for_each(|it| cx.announce(it));
            }

            Action::Toggle(switch) => self.toggle(switch, cx),
            Action::SetColouring(colouring) => {
                self.set(Settings { colouring, ..self.settings }, cx)
            }
            Action::BindKey(shortcut, key) => {
                let other = self.settings.keys.bind(shortcut, key);
                cx.save(&self.settings);
                for shortcut in [shortcut].into_iter().chain(other) {
                    cx.announce(Message::KeyBound(shortcut, self.settings.keys.key(shortcut)));
                }
            }
            Action::UseUsualKeys => {
                self.set(Settings { keys: KeyBindings::default(), ..self.settings }, cx);
                cx.announce(Message::UsualKeys);
            }
            Action::ChoosePicture(picture) => self.show_picture(picture, true, cx),
            Action::PhotoKept(photo) => {
                self.show_picture(Some(photo), true, cx);
                cx.command(Command::ScrollToBoard);
            }
            Action::AlbumChanged(album) => {
                let picture = self.photos.follow(album, games.picture);
                if picture != games.picture {
                    // The game may have been erased along with its photo.
                    self.show_picture(picture, self.games.is_saved(), cx);
                }
            }
            Action::Paste(text) => self.pasted = Some(cx.run(Errand::ReadReplays(text))),
            Action::Report(words) => cx.announce(Message::Said(words)),

            _ if !games.deal().is_made() => {}
            Action::Board(intent) => self.react(intent, cx),
            Action::Undo if games.game().can_take_back_a_push() => {
                self.coach.play(games, Some(Message::Undone), &|game| game.undo(now), cx);
            }
            Action::Undo if games.game().can_undo() => {
                games.give_up(cx);
                games.change(Game::resume_earlier_try, cx);
                self.coach = Coach::default();
                cx.announce(Message::EarlierTry);
            }
            Action::Undo => {
                match games.left_behind.clone().filter(|_| !games.game().is_started()) {
                    Some(left) => self.go_to(left.link_in(self.view()), cx),
                    None => cx.announce(Message::NothingToUndo),
                }
            }
            Action::Redo if !games.game().can_redo() => cx.announce(Message::NothingToRedo),
            Action::Redo => {
                self.coach.play(games, Some(Message::Redone), &|game| game.redo(now), cx)
            }
            Action::StartAgain => {
                games.give_up(cx);
                games.change(Game::start_again, cx);
                self.coach = Coach::default();
                cx.announce(Message::StartedAgain { can_undo: games.game().can_undo() });
                self.begin_study(cx);
            }
            Action::GiveUp if games.is_blind() => {
                games.take_off_blindfold(cx);
                cx.announce(Message::GaveUp);
            }
            Action::GiveUp => {}
            Action::Help | Action::How | Action::ShowStep => self.coach.go_further(games, cx),
            Action::Solve => self.coach.solve(games, cx),
            Action::Teach if self.coach.accept(games, cx) => {
                if games.has_given_up {
                    tab::note_given_up(cx);
                }
                cx.go(&self.link().in_view(View::Learn));
            }
            Action::Teach => {}
            Action::Review => {
                if let Some(link) = self.recording().map(|recording| recording.link()) {
                    let view = Some(self.view()).filter(|&view| view == View::Learn);
                    let link = SlideLink { view, picture: self.picture(), review: true, ..link };
                    let address = tab::leave_replays(Replays::of(&[link]), cx);
                    cx.go(&address);
                }
            }
        }
    }

    fn react(&mut self, intent: Intent, cx: &mut Context<Message>) {
        let (board, focus) = (self.games.game().board(), self.focus());
        match self.controller.interpret(intent, board, focus, self.settings) {
            Some(Reaction::Push(push)) => self.push(push, cx),
            Some(Reaction::Focus(place)) => self.focus = place,
            Some(Reaction::LeaveExplore) => self.toggle(Switch::Explore, cx),
            Some(Reaction::Refuse(why)) if !self.game().is_won() => {
                self.has_refused = true;
                cx.announce(Message::Refused(if self.is_blind() { why.unseen() } else { why }));
            }
            _ => {}
        }
    }

    fn take_reply(&mut self, work: WorkId, reply: Reply, cx: &mut Context<Message>) {
        match reply {
            Reply::Method(way) if self.coach.awaits(work) => {
                self.coach.receive_method(way, &mut self.games, cx);
            }
            Reply::Replays(read) => tab::leave_pasted(read, cx).iter().for_each(|link| cx.go(link)),
            _ => {}
        }
    }

    fn take_answer(&mut self, work: WorkId, event: Event, cx: &mut Context<Message>) {
        match event {
            event if self.making.work() == Some(work) => {
                match self.making.receive(self.games.deal(), event) {
                    Some(Ok(board)) => {
                        self.games.make_as(board);
                        self.show_game(cx);
                    }
                    Some(Err(why)) => cx.announce(why),
                    None => {}
                }
            }
            event if self.coach.awaits(work) => {
                if let Some(report) = event.into_report() {
                    self.coach.receive(report, &mut self.games, cx);
                }
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, data: SlideData, cx: &mut Context<Message>) {
        if let Some(news) = self.games.catch_up(data.games, cx) {
            self.coach = Coach::default();
            cx.announce(news);
        }
        self.games.recorder.catch_up(data.unstored);
        (self.settings, self.games.level_stars) = (data.settings, data.level_stars);
        self.begin_study(cx);
    }

    fn arrive(&mut self, link: SlideLink, cx: &mut Context<Message>) {
        self.games.save_moves(cx);
        let wanted =
            spell_out(link.clone(), self.games.saved(), self.settings, self.level_stars(), cx);
        if wanted.screen() == self.games.view {
            let is_another = self.games.switch_to(DealSource::of(&wanted, cx), cx);
            self.games.picture = wanted.picture;
            if is_another {
                self.show_game(cx);
            }
            tab::note_shown(&self.link(), cx);
        }
        self.settle_address(&link, &wanted, cx);
    }

    /// Puts the game in an address that named none, so that a reload finds it again.
    fn settle_address(&mut self, link: &SlideLink, wanted: &SlideLink, cx: &mut Context<Message>) {
        if wanted.screen() != self.games.view {
            return cx.replace(wanted);
        }
        // Daily chooses the game for its own tab.
        let is_chosen = link.view == Some(View::Daily) || link != wanted;
        if is_chosen || Deal::of(link).is_none() {
            cx.replace(&self.link());
        }
        if is_chosen && link.view == Some(self.games.view) {
            self.remember_screen(cx);
        }
    }

    /// The picture and `assist=off` go along.
    fn go_to(&mut self, link: SlideLink, cx: &mut Context<Message>) {
        let unassisted = link.unassisted || self.deal().unassisted;
        let link = SlideLink { picture: self.games.picture, unassisted, ..link };
        self.games.reopen_level(&link, cx);
        cx.go(&link);
        if link.screen() == self.games.view {
            self.arrive(link, cx);
            cx.command(Command::ScrollToBoard);
        }
    }

    fn play_freely(&mut self, cx: &mut Context<Message>) {
        self.set(Settings { on_ladder: Some(false), ..self.settings }, cx);
        match free_game(self.games.saved()).filter(|it| it.unassisted == self.deal().unassisted) {
            Some(link) => {
                cx.go(&link);
                self.arrive(link, cx);
            }
            None => self.shuffle(self.rules(self.settings.size, Goal::default()), cx),
        }
    }

    /// The present game's rules, or after a level those last chosen, for a board of this size and goal.
    fn rules(&self, size: Size, goal: Goal) -> SlideLink {
        let Deal { variant, unassisted, level, .. } = *self.deal();
        let (variant, from) = match level {
            Some(_) => (self.settings.variant(View::Play, size), size),
            None => (variant, self.deal().size()),
        };
        let rules = SlideLink { size: Some(size), goal, unassisted, ..SlideLink::default() };
        let variant = match variant {
            Variant::Exact(length) => {
                Variant::Exact(carried_over(length, from, &rules.goal_board()))
            }
            _ if self.games.view != View::Race => Variant::Single,
            variant => variant,
        };
        SlideLink { variant, ..rules }
    }

    fn shuffle(&mut self, rules: SlideLink, cx: &mut Context<Message>) {
        self.deal_afresh(&rules, cx);
        cx.go(&self.link());
    }

    fn deal_afresh(&mut self, rules: &SlideLink, cx: &mut Context<Message>) {
        self.games.switch_to(DealSource::of(rules, cx), cx);
        cx.withdraw_notices();
        self.show_game(cx);
        let mut settings = self.settings;
        settings.remember(self.games.view, self.deal().size(), self.deal().variant);
        self.set(settings, cx);
    }

    fn show_game(&mut self, cx: &mut Context<Message>) {
        self.games.save(cx);
        tab::note_shown(&self.link(), cx);
        self.coach = Coach::default();
        let (deal, game) = (self.games.deal(), self.games.game());
        let making = self.making.start(deal, cx);
        cx.announce(match making {
            Some(making) => making,
            None if game.is_won() => Message::AlreadySolved,
            None if LostTime::of(game).is_some() => Message::TilesAsLeft,
            None if self.games.view == View::Race && game.clock() == Clock::Untimed => {
                Message::Untimed
            }
            None if game.is_in_progress() => Message::Resumed,
            None if let Some(level) = deal.level => Message::Said(level.introduction()),
            None if deal.puzzle == Deal::loyd().puzzle => Message::Loyd,
            None if deal.day().is_some() => Message::NewDaily(deal.size()),
            None => Message::NewBoard(deal.size(), deal.variant),
        });
        self.begin_study(cx);
    }

    fn begin_study(&mut self, cx: &Context<Message>) {
        self.now(cx).into_iter().for_each(|now| self.games.begin_study(now));
    }

    /// The time, in the one screen that has a clock.
    fn now(&self, cx: &Context<Message>) -> Option<Millis> {
        (self.games.view == View::Race).then_some(cx.now)
    }

    fn show_picture(
        &mut self,
        picture: Option<PictureChoice>,
        saves: bool,
        cx: &mut Context<Message>,
    ) {
        self.games.picture = picture;
        if saves {
            self.games.save(cx);
        }
        tab::note_shown(&self.link(), cx);
        cx.replace(&self.link());
    }

    fn toggle(&mut self, switch: Switch, cx: &mut Context<Message>) {
        self.settings.toggle(switch);
        cx.save(&self.settings);
        if switch == Switch::Explore {
            let key = self.settings.keys.key(Shortcut::Explore);
            cx.announce(Message::Explore { is_on: self.settings.explore, key });
        }
    }

    fn remember_screen(&mut self, cx: &mut Context<Message>) {
        let opens_race = self.games.view == View::Race;
        let on_ladder = self.deal().level.map(|_| true).or(self.settings.on_ladder);
        self.set(Settings { opens_race, on_ladder, ..self.settings }, cx);
    }

    fn set(&mut self, settings: Settings, cx: &mut Context<Message>) {
        if std::mem::replace(&mut self.settings, settings) != settings {
            cx.save(&settings);
        }
    }
}
