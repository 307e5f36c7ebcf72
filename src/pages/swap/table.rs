//! The page's state, and what its controls can do. The link says which puzzle is on the table, and
//! the store says how far it has come.

use leptos::prelude::*;
use tilework::{
    link::{Link, SwapLink, SwapSize},
    model::{
        intent::Intent,
        swap::{Event, Game, Records, Settings, Setup, Switch},
    },
    picture::{Picture, PictureChoice},
    puzzle_core::Place,
};

use crate::{
    browser::{
        address::{Address, use_address, use_link},
        lifecycle::scroll_to_board,
        photo::kept_photo,
        sound, speech, store,
    },
    components::Status,
};

/// A little slower than the voice's own, for small children.
pub const SPEECH_PACE: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Table {
    pub setup: Memo<Setup>,
    pub game: RwSignal<Game>,
    pub records: RwSignal<Records>,
    pub focus: RwSignal<Place>,
    pub status: Status,
    settings: RwSignal<Settings>,
    address: Address,
}

impl Table {
    pub fn new() -> Self {
        let link = use_link::<SwapLink>();
        let settings = RwSignal::new(store::load());
        let setup = Memo::new(move |_| Setup::of(link.get(), &settings.read_untracked()));
        let table = Self {
            setup,
            game: RwSignal::new(game_of(&setup.read_untracked())),
            records: RwSignal::default(),
            focus: RwSignal::default(),
            status: Status::default(),
            settings,
            address: use_address(),
        };
        Effect::watch(move || setup.get(), move |setup, _, _| table.open(setup), true);
        Effect::new(move || {
            let whole = setup.read().link();
            if link.get() != whole {
                table.address.replace(&whole);
            }
        });
        speech::prepare();
        on_cleanup(speech::hush);
        table
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch)
    }

    pub fn turn(self, switch: Switch, on: bool) {
        self.settings.set(store::update(|settings: &mut Settings| settings.turn(switch, on)));
    }

    pub fn handle(self, intent: Intent) {
        let mut game = self.game.get_untracked();
        game.look_at(self.focus.get_untracked());
        let event = game.apply(intent);
        if game.hand().focus() != self.focus.get_untracked() {
            self.focus.set(game.hand().focus());
        }
        self.show(game, event);
    }

    pub fn act(self, action: fn(&mut Game) -> Option<Event>) {
        let mut game = self.game.get_untracked();
        let event = action(&mut game);
        self.show(game, event);
    }

    /// Goes to another puzzle. Back returns to this one.
    pub fn go(self, next: fn(&Setup) -> Setup) {
        self.address.go(&next(&self.setup.get_untracked()).link());
    }

    /// Changes the picture or the size. The seed stays while there is a game to come back to, so
    /// that a child who has tapped by mistake need only tap the earlier choice.
    pub fn choose(self, picture: Option<PictureChoice>, size: Option<SwapSize>) {
        let now = self.setup.get_untracked();
        let (picture, size) = (picture.unwrap_or(now.picture), size.unwrap_or(now.size));
        let next = Setup { picture, size, seed: now.seed.clone() };
        let waiting = game_of(&next);
        let is_spent = match waiting.saved() {
            Some(_) => waiting.is_won(),
            None => self.game.read_untracked().is_won(),
        };
        if is_spent {
            self.address.go(&next.remixed().link());
        } else if next != now {
            self.address.go(&next.link());
        }
    }

    /// A new photo is a new puzzle, even where the last one was on the table.
    pub fn open_photo(self) {
        self.go(|now| Setup { picture: PictureChoice::Photo, ..now.remixed() });
        scroll_to_board();
    }

    pub fn leave_photo(self) {
        if self.setup.read_untracked().picture == PictureChoice::Photo {
            self.choose(Some(PictureChoice::BuiltIn(Picture::default())), None);
        }
    }

    /// Saves all three things at once, so that any notice about storage comes before play, not
    /// in the middle of it.
    fn open(self, setup: &Setup) {
        // Someone else's photo link is no choice to come back to.
        let is_here = setup.picture != PictureChoice::Photo || kept_photo().is_some();
        self.settings.set(store::update(|settings: &mut Settings| {
            settings.size = setup.size;
            if is_here {
                settings.picture = setup.picture;
            }
        }));
        self.records.set(store::update(|_| ()));
        self.show(game_of(setup), Some(Event::Opened));
    }

    fn show(self, game: Game, event: Option<Event>) {
        if let Some(event) = event {
            self.keep(&game, event);
            self.tell(&game, event);
        }
        if *self.game.read_untracked() != game {
            self.game.set(game);
        }
    }

    fn keep(self, game: &Game, event: Event) {
        let setup = self.setup.get_untracked();
        store::save_game(&setup.link().address(), game.saved());
        if let (Event::Won, Some(swaps)) = (event, game.score()) {
            self.records
                .set(store::update(|records: &mut Records| records.enter(setup.size, swaps)));
        }
    }

    fn tell(self, game: &Game, event: Event) {
        let (words, notes) = (game.status(event), game.notes(event));
        let settings = self.settings.get_untracked();
        if settings.is_on(Switch::Sounds) && !notes.is_empty() {
            sound::chime(notes);
        }
        if settings.is_on(Switch::ReadAloud) {
            speech::say(&words, SPEECH_PACE);
        }
        self.status.say(words);
    }
}

/// The game that is saved under this puzzle's link, or else its mix.
fn game_of(setup: &Setup) -> Game {
    let mixed = Game::new(setup.size.size(), &setup.seed);
    let saved = store::load_game(&setup.link().address());
    saved.and_then(|saved| mixed.resumed(saved)).unwrap_or(mixed)
}
