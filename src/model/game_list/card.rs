//! How each kind of game shows in the list.

use super::Message;
use crate::{
    kept::{
        Resumable, SavedGames, SavedProof,
        slide::{self, Solve},
        swap::{self, GameKey},
    },
    link::{Link, SolverLink, Variant},
    model::{Context, solver::SavedPlace, swap::SwapGame},
    picture::{Album, Drawing, PictureChoice},
    puzzle_core::words::counted,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameCard {
    pub title: String,
    pub progress: String,
    /// `None` while its photo is not on the device.
    pub address: Option<String>,
    /// `None` where there is nothing that may be shown.
    pub preview: Option<Preview>,
}

/// The position as it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub drawing: Drawing,
    pub picture: Option<PictureChoice>,
}

pub(super) trait ListedGame: Resumable {
    fn card(games: &SavedGames<Self>, key: &str, album: &Album) -> Option<GameCard>;

    /// Ends what would otherwise be dodged by deleting a game, and says whether there was any.
    fn give_up(_games: &mut SavedGames<Self>, _key: &str, _cx: &mut Context<Message>) -> bool {
        false
    }
}

impl ListedGame for swap::SavedSwaps {
    fn card(games: &SavedGames<Self>, key: &str, album: &Album) -> Option<GameCard> {
        let key = GameKey::read(key)?;
        let (game, puzzle) = (SwapGame::under(&key, games), key.puzzle(album));
        let name = puzzle.as_ref().map_or("A removed photo".to_owned(), |it| it.picture.label());
        Some(GameCard {
            title: format!("{name}, {}", key.size.label()),
            progress: game.progress(),
            address: puzzle.as_ref().map(|puzzle| puzzle.link().address()),
            preview: puzzle.map(|puzzle| Preview {
                drawing: Drawing::of_pieces(game.size(), game.order()),
                picture: Some(puzzle.picture),
            }),
        })
    }
}

impl ListedGame for slide::SavedGame {
    fn card(games: &SavedGames<Self>, key: &str, album: &Album) -> Option<GameCard> {
        let (deal, saved) = slide::saved_at(games, key)?;
        let (position, name) = (saved.game.position(), deal.variant.label(deal.size()));
        let name = deal.level.map_or(name, |level| level.label());
        let picture = saved.picture.or_else(|| deal.level?.picture());
        let preview = Preview {
            drawing: Drawing::new(position.board(), position.goal()),
            picture: picture.map(|picture| album.or_stand_in(picture)),
        };
        Some(GameCard {
            title: deal.day().map_or(name.clone(), |day| format!("Daily {name}, {}", day.label())),
            progress: match saved.game.trail().move_count() {
                0 => "Started again".to_owned(),
                moves => counted(moves, "move"),
            },
            address: Some(saved.link(&deal).address()),
            preview: (deal.variant != Variant::Blindfold).then_some(preview),
        })
    }

    fn give_up(games: &mut SavedGames<Self>, key: &str, cx: &mut Context<Message>) -> bool {
        let timed = slide::saved_at(games, key).filter(|(_, saved)| saved.game.owes_a_result());
        let Some((deal, mut saved)) = timed else { return false };
        let solve = Solve::ending(&saved.game, &deal, cx.draw_seed(), cx.now);
        cx.put(&solve);
        saved.game.forfeit();
        games.amend(key, &saved);
        true
    }
}

impl ListedGame for SavedPlace {
    fn card(places: &SavedGames<Self>, key: &str, _album: &Album) -> Option<GameCard> {
        let Self { moves, cursor, .. } = places.get(key)?;
        let puzzle = SolverLink::at(key).puzzle()?;
        let board = puzzle.board().after(&moves[..cursor]).ok()?;
        Some(GameCard {
            title: format!("{} solution", puzzle.board().rectangle().label()),
            progress: format!("{cursor} of {}", counted(moves.len(), "move")),
            address: Some(Self::address(key)),
            preview: Some(Preview { drawing: Drawing::new(&board, puzzle.goal()), picture: None }),
        })
    }
}

impl ListedGame for SavedProof {
    fn card(proofs: &SavedGames<Self>, key: &str, _album: &Album) -> Option<GameCard> {
        let puzzle = SolverLink::at(key).puzzle()?;
        let (board, goal) = (puzzle.board(), puzzle.goal());
        Some(GameCard {
            title: format!("{} proof", board.rectangle().label()),
            progress: match proofs.get(key)?.open(&puzzle).map(|state| state.answer) {
                Some(answer) => format!("From {} to {} moves", answer.lower_bound, answer.length()),
                None => "Damaged, so it starts again".to_owned(),
            },
            address: Some(key.to_owned()),
            preview: Some(Preview { drawing: Drawing::new(board, goal), picture: None }),
        })
    }
}
