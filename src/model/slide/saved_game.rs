use super::Game;
use crate::{
    model::saved_games::Resumable,
    picture::PictureChoice,
    store::{Fields, FieldsWriter, Format, Kind},
};

/// A game as it waits on the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    /// For a bare link to show it as it was.
    pub picture: Option<PictureChoice>,
}

impl Resumable for SavedGame {
    fn is_unfinished(&self, _link: &str) -> bool {
        self.game.is_in_progress()
    }
}

impl Format for SavedGame {
    const KIND: Kind = Kind { key: "slide.games", version: 2, label: "your sliding game" };

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self { game: Game::read(fields)?, picture: fields.parsed("picture") })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        self.game.write(fields);
        if let Some(picture) = &self.picture {
            fields.text("picture", picture);
        }
    }
}
