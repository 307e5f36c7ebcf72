use super::{
    GameCard, Group, Message,
    page_games::{AnyPageGames, PageGames},
};
use crate::{
    kept::{SavedGames, SavedProof, SavedProofs, slide, swap},
    link::HomeLink,
    model::{Context, Input, Screen, Visit, solver::SavedPlace},
    picture::Album,
    store::{Device, LocalStore},
};

/// Each game is a drawing, so a long list is shown a part at a time.
const SHOWN_AT_FIRST: usize = 6;
const SHOWN_ON_REQUEST: usize = 60;

/// The tab keeps how many are shown, so that Back finds the list as long as it was.
const MEMORY: &str = "home.shown";

/// A game is named by what it is saved under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Delete(Group, String),
    Undo(Group, String),
    ShowMore(Group),
    AlbumChanged(Album),
}

pub struct GameList {
    pictures: PageGames<swap::SavedSwaps>,
    sliding: PageGames<slide::SavedGame>,
    solutions: PageGames<SavedPlace>,
    proofs: PageGames<SavedProof>,
    shown: [usize; Group::ALL.len()],
    /// `None` until it has been listed.
    album: Option<Album>,
}

impl Screen for GameList {
    type Link = HomeLink;
    type Saved = (
        SavedGames<swap::SavedSwaps>,
        SavedGames<slide::SavedGame>,
        SavedGames<SavedPlace>,
        SavedProofs,
    );
    type Action = Action;
    type Message = Message;

    fn load(store: &mut LocalStore<impl Device>) -> Self::Saved {
        (store.load(), store.load(), store.load(), store.load())
    }

    fn open(visit: Visit<Self>, cx: &mut Context<Message>) -> Self {
        let (pictures, sliding, solutions, proofs) = visit.saved;
        Self {
            pictures: PageGames::new(pictures),
            sliding: PageGames::new(sliding),
            solutions: PageGames::new(solutions),
            proofs: PageGames::new(proofs),
            shown: cx.recall(MEMORY).unwrap_or(Group::ALL.map(|_| SHOWN_AT_FIRST)),
            album: None,
        }
    }

    fn update(&mut self, input: Input<Self>, cx: &mut Context<Message>) {
        match input {
            Input::Action(action) => self.act(action, cx),
            Input::OtherTabSaved((pictures, sliding, solutions, proofs)) => {
                self.pictures.catch_up(pictures);
                self.sliding.catch_up(sliding);
                self.solutions.catch_up(solutions);
                self.proofs.catch_up(proofs);
            }
            _ => {}
        }
    }
}

impl GameList {
    /// The games on show, last played first, with any that Undo can bring back.
    pub fn shown(&self, group: Group) -> Vec<String> {
        let keys = self.games(group).keys();
        keys.into_iter().take(self.shown[group as usize]).map(str::to_owned).collect()
    }

    pub fn has_more(&self, group: Group) -> bool {
        self.games(group).keys().len() > self.shown[group as usize]
    }

    /// How many are on the device.
    pub fn count(&self, group: Group) -> usize {
        let games = self.games(group);
        games.keys().into_iter().filter(|key| !games.is_deleted(key)).count()
    }

    pub fn is_crowded(&self, group: Group) -> bool {
        self.games(group).is_crowded()
    }

    pub fn is_deleted(&self, group: Group, key: &str) -> bool {
        self.games(group).is_deleted(key)
    }

    /// `None` until the album has been listed.
    pub fn card(&self, group: Group, key: &str) -> Option<GameCard> {
        Some(self.games(group).card(key, self.album.as_ref()?))
    }

    fn act(&mut self, action: Action, cx: &mut Context<Message>) {
        match action {
            Action::Delete(group, key) if self.games(group).keys().contains(&key.as_str()) => {
                let has_given_up = self.games_mut(group).delete(&key, cx);
                cx.announce(Message::Deleted { title: self.title(group, &key), has_given_up });
            }
            Action::Undo(group, key) if self.is_deleted(group, &key) => {
                self.games_mut(group).put_back(&key, cx);
                cx.announce(Message::Back { title: self.title(group, &key) });
            }
            // Another tab has come first.
            Action::Delete(..) | Action::Undo(..) => {}
            Action::ShowMore(group) => {
                self.shown[group as usize] += SHOWN_ON_REQUEST;
                cx.remember(MEMORY, &self.shown);
            }
            Action::AlbumChanged(album) => {
                if swap::file_by_stamp(&mut self.pictures.games, &album) {
                    cx.save(&self.pictures.stored());
                }
                self.album = Some(album);
            }
        }
    }

    fn title(&self, group: Group, key: &str) -> String {
        self.card(group, key).map(|card| card.title).unwrap_or_default()
    }

    fn games(&self, group: Group) -> &dyn AnyPageGames {
        match group {
            Group::Pictures => &self.pictures,
            Group::Sliding => &self.sliding,
            Group::Solutions => &self.solutions,
            Group::Proofs => &self.proofs,
        }
    }

    fn games_mut(&mut self, group: Group) -> &mut dyn AnyPageGames {
        match group {
            Group::Pictures => &mut self.pictures,
            Group::Sliding => &mut self.sliding,
            Group::Solutions => &mut self.solutions,
            Group::Proofs => &mut self.proofs,
        }
    }
}
