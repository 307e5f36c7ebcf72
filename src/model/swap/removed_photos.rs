//! A removed photo's unfinished games go on with a built-in picture, and return to it if it is put back.

use super::{SavedGame, Setup};
use crate::{
    model::saved_games::SavedGames,
    picture::{Album, AlbumPhoto, PictureChoice},
};

/// The games that have left a photo during this visit, as they are now set up.
#[derive(Default)]
pub struct RemovedPhotos(Vec<(AlbumPhoto, Setup)>);

impl RemovedPhotos {
    /// Moves games as the album changes, and gives the puzzle that takes over from the one on show.
    pub fn follow(
        &mut self,
        [earlier, album]: [&Album; 2],
        games: &mut SavedGames<SavedGame>,
        shown: &Setup,
    ) -> Setup {
        let mut next = shown.clone();
        let mut give = |setup: &Setup, picture, games: &mut SavedGames<SavedGame>| {
            let moved = move_game(setup, picture, games);
            if setup == shown {
                next = moved.clone();
            }
            moved
        };
        for (photo, setup) in self.0.extract_if(.., |(photo, _)| album.holds(*photo)) {
            give(&setup, photo.choice(), games);
        }
        for photo in earlier.photos().filter(|&photo| !album.holds(photo)) {
            let waiting = games.unfinished_links().filter_map(Setup::at).filter(|it| it != shown);
            let setups = Vec::from_iter(waiting.chain([shown.clone()]));
            for setup in setups.iter().filter(|setup| setup.picture == photo.choice()) {
                let moved = give(setup, PictureChoice::default(), games);
                // A game that could not move has no claim on the one that was in its way.
                if games.get(&setup.key()).is_none() {
                    self.0.push((photo, moved));
                }
            }
        }
        next
    }
}

/// The same puzzle with another picture. Its game goes too, unless an unfinished one waits there.
pub fn move_game(from: &Setup, picture: PictureChoice, games: &mut SavedGames<SavedGame>) -> Setup {
    let to = Setup { picture, ..from.clone() };
    if games.unfinished_links().all(|link| link != to.key()) {
        games.relink(&from.key(), &to.key());
    }
    to
}
