//! The page's state, and how it passes from one game to the next. `moving` and `coach` add what
//! happens within a game.

use leptos::{ev, prelude::*};
use tilework::{
    Seed,
    link::SlideLink,
    model::slide::{Deal, Game, Settings, Standing, history::Solve},
    picture::{Face, PictureChoice},
};

use super::{coach::Coach, history::History, replay::Replay};
use crate::{
    browser::{
        address::{Address, use_address, use_link},
        clock,
        events::listen,
        photo::use_face,
        store,
    },
    components::{Status, playback::on_interval},
};

/// How long a move may wait to be saved, in milliseconds, so that fast play is not held up.
const SAVE_DELAY: u64 = 400;

#[derive(Clone, Copy)]
pub struct Session {
    pub link: Memo<SlideLink>,
    pub address: Address,
    pub deal: RwSignal<Deal>,
    pub game: RwSignal<Game>,
    pub settings: RwSignal<Settings>,
    pub face: Memo<Face>,
    pub status: Status,
    pub coach: Coach,
    pub history: History,
    /// The game in progress that a new board last replaced. Undo returns to it.
    pub left_behind: RwSignal<Option<Deal>>,
    /// A replay that is too long for the address.
    pub long_replay: RwSignal<Option<Replay>>,
    /// Whether the next replay opens with its review.
    pub wants_review: StoredValue<bool>,
    pub has_shown_board: StoredValue<bool>,
    is_unsaved: RwSignal<bool>,
}

impl Session {
    pub fn start() -> Self {
        let link = use_link::<SlideLink>();
        let first = link.with_untracked(|link| Deal::of(link).unwrap_or_else(|| shuffled(link)));
        let deal = RwSignal::new(first.clone());
        let session = Self {
            link,
            address: use_address(),
            deal,
            game: RwSignal::new(game_of(&first)),
            settings: RwSignal::new(store::load()),
            face: use_face(
                Signal::derive(move || link.read().picture),
                Signal::derive(move || deal.read().puzzle.size()),
            ),
            status: Status::default(),
            coach: Coach::default(),
            history: History::following(deal),
            left_behind: RwSignal::default(),
            long_replay: RwSignal::default(),
            wants_review: StoredValue::default(),
            has_shown_board: StoredValue::default(),
            is_unsaved: RwSignal::default(),
        };
        session.greet();
        session.follow_link();
        session.keep_saved();
        session.run_coach();
        session
    }

    /// Changes the game, which is saved soon after.
    pub fn change<T>(self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.is_unsaved.set(true);
        change(&mut self.game.write())
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let settings = store::update(change);
        self.settings.set(settings);
        if !settings.timed {
            self.game.write().drop_time();
        }
    }

    pub fn shuffle(self) {
        self.shuffle_with(|_| ());
    }

    /// Deals a new board, after a change of size or goal.
    pub fn shuffle_with(self, change: impl FnOnce(&mut SlideLink)) {
        let mut link = self.deal.read_untracked().link();
        link.size = Some(self.deal.read_untracked().puzzle.size());
        link.board = None;
        change(&mut link);
        self.go_to(shuffled(&link));
    }

    /// Shuffles without adding to the browser's history.
    pub fn shuffle_in_place(self) {
        let deal = shuffled(&self.deal.read_untracked().link());
        self.move_on_to(deal);
        self.address.replace(&self.present_link());
    }

    pub fn go_to(self, deal: Deal) {
        self.move_on_to(deal);
        self.address.go(&self.present_link());
    }

    /// The game's own link, with the picture that is showing.
    pub fn present_link(self) -> SlideLink {
        SlideLink {
            picture: self.link.read_untracked().picture,
            ..self.deal.read_untracked().link()
        }
    }

    pub fn choose_picture(self, picture: Option<PictureChoice>) {
        self.address.replace(&SlideLink { picture, ..self.link.get_untracked() });
    }

    /// Enters the game in the history, and says what record it set.
    pub fn record_game(self) -> Option<&'static str> {
        let seed = self.deal.read_untracked().seed.clone();
        self.history.add(Solve::of(&self.game.read_untracked(), seed, clock::since_1970()))
    }

    pub fn save(self) {
        if self.is_unsaved.get_untracked() {
            self.is_unsaved.set(false);
            store::save_game(&self.deal.read_untracked().key(), Some(&*self.game.read_untracked()));
        }
    }

    fn move_on_to(self, deal: Deal) {
        let leaving = self.deal.get_untracked();
        // Start again, then Shuffle, leaves the try before just as Shuffle alone would.
        self.change(Game::resume_last_try);
        if self.game.read_untracked().clock().is_running() {
            self.record_game();
            self.change(Game::give_up);
        }
        if self.game.read_untracked().is_in_progress() {
            self.left_behind.set(Some(leaving).filter(|leaving| *leaving != deal));
        } else {
            // Only a few games are kept, and this one must not crowd out one in progress.
            self.is_unsaved.set(false);
            store::save_game::<Game>(&leaving.key(), None);
        }
        self.open(deal);
    }

    fn open(self, deal: Deal) {
        self.save();
        self.coach.dismiss();
        self.long_replay.set(None);
        if self.left_behind.read_untracked().as_ref() == Some(&deal) {
            self.left_behind.set(None);
        }
        self.game.set(game_of(&deal));
        self.deal.set(deal);
        self.greet();
    }

    pub fn greet(self) {
        let game = self.game.read_untracked();
        self.status.say(match (game.is_won(), game.is_started()) {
            (true, _) => "This board is solved. Shuffle for another.".to_owned(),
            (_, true) => "Your game is as you left it.".to_owned(),
            _ => {
                format!("A new {} board. Slide the tiles into order.", game.board().size().label())
            }
        });
    }

    /// Back, Forward and links change the game. An address without a board is given one.
    fn follow_link(self) {
        Effect::new(move |earlier: Option<()>| {
            let link = self.link.get();
            self.long_replay.set(None);
            match Deal::of(&link) {
                Some(deal) if deal == *self.deal.read_untracked() => {}
                Some(deal) => self.open(deal),
                None => {
                    if earlier.is_some() {
                        self.open(shuffled(&link));
                    }
                    self.address.replace(&self.present_link());
                }
            }
        });
    }

    fn keep_saved(self) {
        on_interval(move || self.is_unsaved.get().then_some(SAVE_DELAY), move || self.save());
        listen(ev::pagehide, move |_| self.save());
        on_cleanup(move || self.save());
    }
}

/// Draws a board, and saves its game as a first try: that is what tells it from a link's board.
fn shuffled(link: &SlideLink) -> Deal {
    let deal = Deal::shuffled(link, Seed::random());
    store::save_game(&deal.key(), Some(&Game::new(deal.puzzle.clone(), Standing::FirstTry)));
    deal
}

fn game_of(deal: &Deal) -> Game {
    let saved = store::load_game::<Game>(&deal.key()).filter(|game| game.puzzle() == deal.puzzle);
    saved.unwrap_or_else(|| Game::new(deal.puzzle.clone(), Standing::Linked))
}
