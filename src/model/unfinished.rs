//! What the home page offers to go on with.

use std::fmt;

use super::solver::SavedPlace;
use crate::{
    kept::{SavedGames, SavedProofs, slide, swap},
    link::{Link, SwapLink},
    picture::PictureChoice,
    puzzle_core::Size,
    store::{Device, LocalStore},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastGame {
    pub kind: GameKind,
    pub address: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Picture,
    Sliding(Size),
    Solution,
    Proof,
}

impl LastGame {
    /// The last of each kind.
    pub fn all(store: &mut LocalStore<impl Device>) -> Vec<Self> {
        let at = |kind, address: &str| Self { kind, address: address.to_owned() };
        let pictures: SavedGames<swap::SavedSwaps> = store.load();
        // Only the page knows which slot a photo has, and its bare link resumes.
        let picture = pictures.unfinished_links().next().map(|link| {
            let is_photo = SwapLink::at(link).picture.is_some_and(PictureChoice::is_photo);
            at(GameKind::Picture, if is_photo { SwapLink::PATH } else { link })
        });
        let sliding = slide::unfinished(&store.load())
            .next()
            .map(|(deal, saved)| at(GameKind::Sliding(deal.size()), &saved.link(&deal).address()));
        let places: SavedGames<SavedPlace> = store.load();
        let solution = places.unfinished_links().next().map(SavedPlace::address);
        let solution = solution.map(|address| at(GameKind::Solution, &address));
        let proofs: SavedProofs = store.load();
        let proof = proofs.unfinished_links().next().map(|link| at(GameKind::Proof, link));
        [picture, sliding, proof, solution].into_iter().flatten().collect()
    }
}

/// The words after "Go on".
impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Picture => f.write_str("with your picture"),
            Self::Sliding(size) => write!(f, "with your {} game", size.label()),
            Self::Solution => f.write_str("following a solution"),
            Self::Proof => f.write_str("with your proof"),
        }
    }
}
