use super::{Deal, Game};
use crate::{
    link::{Link, SlideLink, Variant},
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
    const KIND: Kind = Kind { key: "slide.games", version: 3, label: "your sliding game" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let link = fields.get::<String>("link").map(|link| SlideLink::at(&link));
        let series = link.filter(|it| matches!(it.variant, Variant::Relay | Variant::Marathon(_)));
        let series = series.and_then(|link| Some(Deal::of(&link)?.puzzles()));
        Some(Self { game: Game::read(fields, series)?, picture: fields.parsed("picture") })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        self.game.write(fields);
        if let Some(picture) = &self.picture {
            fields.text("picture", picture);
        }
    }
}
