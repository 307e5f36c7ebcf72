//! The page: which puzzle is played, and how one gives way to another without a game being lost.

use super::{
    Event, Game, Message, Records, SavedGame, Settings, Setup, Switch,
    removed_photos::{RemovedPhotos, move_game},
};
use crate::{
    link::{SwapLink, SwapSize},
    model::{Command, Context, Input, Page, Visit, intent::Intent, saved_games::SavedGames},
    picture::{Album, PictureChoice},
    store::{Device, LocalStore},
};

/// A little slower than the voice's own, for small children.
const SPEECH_PACE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Board(Intent),
    Undo,
    Hint,
    StartAgain,
    NewGame,
    NextPicture,
    ChoosePicture(PictureChoice),
    ChooseSize(SwapSize),
    /// A new photo is on the device.
    PhotoKept(PictureChoice),
    /// The album has been listed, or this or another tab has changed it.
    AlbumChanged(Album),
    Turn(Switch, bool),
}

pub struct Saved {
    settings: Settings,
    records: Records,
    games: SavedGames<SavedGame>,
}

pub struct SwapState {
    setup: Setup,
    game: Game,
    saved: Saved,
    /// Whether the link asked for the picture, rather than the page remembering it.
    is_picture_linked: bool,
    /// `None` until it has been listed.
    album: Option<Album>,
    removed_photos: RemovedPhotos,
}

impl Page for SwapState {
    type Link = SwapLink;
    type Saved = Saved;
    type Action = Action;
    type Message = Message;

    const WORKS_AT_ONCE: bool = false;

    fn load(store: &mut LocalStore<impl Device>) -> Saved {
        Saved { settings: store.load(), records: store.load(), games: store.load() }
    }

    fn open(Visit { link, saved, .. }: Visit<Self>, cx: &mut Context<Message>) -> Self {
        let is_picture_linked = link.picture.is_some();
        let setup = saved.setup_for(link, cx);
        let mut state = Self {
            game: saved.game_of(&setup),
            setup: setup.clone(),
            saved,
            is_picture_linked,
            album: None,
            removed_photos: RemovedPhotos::default(),
        };
        cx.replace(&setup.link());
        state.show(setup, cx);
        state
    }

    fn update(&mut self, input: Input<Self>, cx: &mut Context<Message>) {
        match input {
            Input::Action(action) => self.act(action, cx),
            Input::Arrived(link) => {
                self.is_picture_linked = link.picture.is_some();
                let setup = self.saved.setup_for(link, cx);
                cx.replace(&setup.link());
                self.show(setup, cx);
                self.follow_album(None, cx);
            }
            Input::OtherTabSaved(saved) => {
                self.saved = saved;
                let theirs = self.saved.game_of(&self.setup);
                if self.is_saved() && theirs.saved() != self.game.saved() {
                    self.game = theirs;
                    cx.announce(self.game.message(Event::Opened));
                }
            }
            Input::Left => cx.command(Command::Hush),
            _ => {}
        }
    }
}

impl SwapState {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The photos on the device. It is empty until they have been listed.
    pub fn album(&self) -> Album {
        self.album.unwrap_or_default()
    }

    pub fn records(&self) -> Records {
        self.saved.records
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.saved.settings.is_on(switch)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Message>) {
        let Setup { picture, size, .. } = self.setup;
        match action {
            Action::Board(intent) => self.play(|game| game.apply(intent), cx),
            Action::Undo => self.play(|game| Some(game.undo()), cx),
            Action::Hint => self.play(Game::hint, cx),
            Action::StartAgain => self.play(|game| Some(game.start_again()), cx),
            Action::NewGame => self.remix(picture, cx),
            Action::NextPicture => self.remix(self.album().after(picture), cx),
            Action::ChoosePicture(picture) => {
                self.saved.settings.picture = picture;
                self.choose(picture, size, cx);
            }
            Action::ChooseSize(size) => self.choose(picture, size, cx),
            Action::PhotoKept(photo) => {
                self.saved.settings.picture = photo;
                self.remix(photo, cx);
                cx.command(Command::ScrollToBoard);
            }
            Action::AlbumChanged(album) => {
                let earlier = self.album.replace(album);
                self.follow_album(earlier, cx);
            }
            Action::Turn(switch, on) => self.turn(switch, on, cx),
        }
    }

    fn play(&mut self, act: impl FnOnce(&mut Game) -> Option<Event>, cx: &mut Context<Message>) {
        let Some(event) = act(&mut self.game) else { return };
        if let (Event::Won, Some(swaps)) = (event, self.game.score()) {
            self.saved.records.enter(self.setup.size, swaps);
            cx.save(&self.saved.records);
        }
        self.save_game(cx);
        self.tell(event, cx);
    }

    fn remix(&mut self, picture: PictureChoice, cx: &mut Context<Message>) {
        let setup = Setup { picture, ..self.setup.remixed(|| cx.draw_seed()) };
        cx.go(&setup.link());
        self.show(setup, cx);
    }

    /// A game that waits at this picture and size comes back, so that a child who has tapped by
    /// mistake need only tap the earlier choice.
    fn choose(&mut self, picture: PictureChoice, size: SwapSize, cx: &mut Context<Message>) {
        let same_seed = Setup { picture, size, seed: self.setup.seed.clone() };
        let waiting = self.saved.unfinished().find(|it| (it.picture, it.size) == (picture, size));
        let setup = match waiting {
            Some(waiting) => waiting,
            None if self.game.is_won() || self.saved.game_of(&same_seed).is_won() => {
                same_seed.remixed(|| cx.draw_seed())
            }
            None => same_seed,
        };
        cx.go(&setup.link());
        self.show(setup, cx);
    }

    /// Games leave photos that have gone. So does the one on show if its photo was never there,
    /// unless a link asked for that and no other can stand for it: then the page has a notice.
    fn follow_album(&mut self, earlier: Option<Album>, cx: &mut Context<Message>) {
        let Some(album) = self.album else { return };
        let (albums, games) = ([&earlier.unwrap_or(album), &album], &mut self.saved.games);
        let mut setup = self.removed_photos.follow(albums, games, &self.setup);
        let picture = match album.shown_for(setup.picture) {
            Some(photo) => photo.choice(),
            None if setup.picture.is_photo() && !self.is_picture_linked => PictureChoice::default(),
            None => setup.picture,
        };
        if picture != setup.picture {
            setup = move_game(&setup, picture, games);
        }
        if setup == self.setup {
            cx.save(&self.saved.games);
        } else {
            cx.replace(&setup.link());
            self.show(setup, cx);
        }
    }

    /// Sound and speech give a sample as they are turned on.
    fn turn(&mut self, switch: Switch, on: bool, cx: &mut Context<Message>) {
        self.saved.settings.turn(switch, on);
        cx.save(&self.saved.settings);
        match (switch, on) {
            (Switch::Sounds, true) => cx.command(Command::Chime(Message::FANFARE)),
            (Switch::ReadAloud, true) => {
                cx.command(Command::Speak(Message::GREETING.to_owned(), SPEECH_PACE));
            }
            (Switch::ReadAloud, false) => cx.command(Command::Hush),
            _ => {}
        }
    }

    /// Saves all three things, so that any notice about storage comes before play and not during it.
    fn show(&mut self, setup: Setup, cx: &mut Context<Message>) {
        self.game = self.saved.game_of(&setup);
        self.saved.settings.size = setup.size;
        // A photo link may be someone else's, which is no choice to come back to.
        if !setup.picture.is_photo() {
            self.saved.settings.picture = setup.picture;
        }
        self.setup = setup;
        cx.save(&self.saved.settings);
        cx.save(&self.saved.records);
        self.save_game(cx);
        self.tell(Event::Opened, cx);
    }

    fn save_game(&mut self, cx: &mut Context<Message>) {
        // A game that is back at its mix is saved too, or other tabs could not tell.
        if self.game.saved().is_some() || self.is_saved() {
            self.saved
                .games
                .put(&self.setup.key(), self.game.saved().unwrap_or(&SavedGame::default()));
        }
        cx.save(&self.saved.games);
    }

    fn is_saved(&self) -> bool {
        self.saved.games.get(&self.setup.key()).is_some()
    }

    fn tell(&self, event: Event, cx: &mut Context<Message>) {
        let message = self.game.message(event);
        if self.is_on(Switch::Sounds) && !message.notes().is_empty() {
            cx.command(Command::Chime(message.notes()));
        }
        if self.is_on(Switch::ReadAloud) {
            cx.command(Command::Speak(message.to_string(), SPEECH_PACE));
        }
        cx.announce(message);
    }
}

impl Saved {
    /// A bare link resumes. Any other is filled in from the last visit's choices.
    fn setup_for(&self, link: SwapLink, cx: &mut Context<Message>) -> Setup {
        let resumed = self.unfinished().next().filter(|_| link == SwapLink::default());
        resumed.unwrap_or_else(|| Setup {
            picture: link.picture.unwrap_or(self.settings.picture),
            size: link.size.unwrap_or(self.settings.size),
            seed: link.seed.unwrap_or_else(|| cx.draw_seed()),
        })
    }

    fn unfinished(&self) -> impl Iterator<Item = Setup> {
        self.games.unfinished_links().filter_map(Setup::at)
    }

    /// The game that is saved under this puzzle's link, or else its mix.
    fn game_of(&self, setup: &Setup) -> Game {
        let mixed = Game::new(setup.size.size(), &setup.seed);
        let with = |picture| self.games.get(&Setup { picture, ..setup.clone() }.key());
        let mut saved = with(setup.picture).unwrap_or_default();
        // Every picture has the same mix, so a hint on one is a hint on all.
        saved.hinted |= PictureChoice::all().filter_map(with).any(|other| other.hinted);
        mixed.resumed(saved).unwrap_or(mixed)
    }
}
