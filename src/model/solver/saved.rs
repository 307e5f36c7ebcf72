//! What /solver keeps on the device.

use super::Method;
use crate::{
    puzzle_core::{Board, Moves},
    store::{Fields, FieldsWriter, Format, Kind, Record},
};

/// How far someone has followed a solution. It is kept under the board's link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPlace {
    pub moves: Moves,
    pub cursor: usize,
    pub method: Method,
}

impl Format for SavedPlace {
    const KIND: Kind =
        Kind { key: "solver.place", version: 1, label: "your place in the solution" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let moves: Moves = fields.parsed("moves")?;
        let cursor = fields.get("cursor").filter(|&cursor| cursor <= moves.len());
        let method =
            if fields.get("human") == Some(true) { Method::Human } else { Method::Shortest };
        Some(Self { cursor: fields.expect(cursor).unwrap_or(0), moves, method })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.text("moves", &self.moves.with_counts());
        fields.set("cursor", &self.cursor);
        fields.set("human", &(self.method == Method::Human));
    }
}

/// How quickly Follow along goes on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub name: &'static str,
    /// Zero waits for a tap.
    pub millis: usize,
    /// How fast to speak, in hundredths of the voice's own rate, so that the words fit a step.
    pub speech_rate: u8,
}

impl Pace {
    pub const ALL: [Self; 4] = [
        Self { name: "When I tap", millis: 0, speech_rate: 100 },
        Self { name: "Every 4 seconds", millis: 4000, speech_rate: 85 },
        Self { name: "Every 2 seconds", millis: 2000, speech_rate: 100 },
        Self { name: "Every second", millis: 1000, speech_rate: 160 },
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FollowSettings {
    pub whole_lines: bool,
    pub speaks: bool,
    pub pace: Pace,
}

impl Default for FollowSettings {
    fn default() -> Self {
        Self { whole_lines: true, speaks: false, pace: Pace::ALL[0] }
    }
}

impl Format for FollowSettings {
    const KIND: Kind = Kind { key: "solver.settings", version: 1, label: "your choices" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let usual = Self::default();
        let millis: Option<usize> = fields.get("step_millis");
        let pace = |millis| fields.expect(Pace::ALL.into_iter().find(|pace| pace.millis == millis));
        Some(Self {
            pace: millis.and_then(pace).unwrap_or(usual.pace),
            whole_lines: fields.get("whole_lines").unwrap_or(usual.whole_lines),
            speaks: fields.get("speaks").unwrap_or(usual.speaks),
        })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.set("whole_lines", &self.whole_lines);
        fields.set("speaks", &self.speaks);
        fields.set("step_millis", &self.pace.millis);
    }
}

/// The last picture that was solved. It comes back only under its own link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPicture {
    pub link: String,
    /// The cropped image, as a `data:` address.
    pub image: String,
    /// The board that the image shows.
    pub board: Board,
}

impl SavedPicture {
    pub const ID: &str = "last";
}

impl Format for SavedPicture {
    const KIND: Kind = Kind { key: "solver.picture", version: 1, label: "your puzzle’s picture" };

    fn read(fields: &mut Fields) -> Option<Self> {
        let image =
            fields.get::<String>("image").filter(|image| image.starts_with("data:image/"))?;
        Some(Self { link: fields.get("link")?, image, board: fields.parsed("board")? })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.set("link", self.link.as_str());
        fields.text("board", &self.board);
        fields.set("image", self.image.as_str());
    }
}

impl Record for SavedPicture {
    fn id(&self) -> String {
        Self::ID.to_owned()
    }
}
