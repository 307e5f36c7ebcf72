//! Settings, records and games in progress: small values, read and written at once.

use super::{Decoded, Fault, Faults, Fields, FieldsWriter, Format, Kind, decode, encode};

/// How many games of one kind wait for Back or a reload. The least recently played goes first.
pub const GAMES_KEPT: usize = 12;

/// Texts by key, shared with other tabs: localStorage, or a stand-in.
pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Fault>;
    fn write(&self, key: &str, json: &str) -> Result<(), Fault>;
}

/// One tab's view of a device. What the device will not take is held for the rest of the visit.
pub struct LocalStore<D> {
    device: D,
    unsaved: Vec<Unsaved>,
    pub faults: Faults,
}

struct Unsaved {
    key: &'static str,
    text: String,
    /// What the device held then. Once another tab has saved over that, its text counts instead.
    instead_of: Option<String>,
}

impl<D: Device> LocalStore<D> {
    pub fn new(device: D) -> Self {
        Self { device, unsaved: Vec::new(), faults: Faults::default() }
    }

    /// The latest value from any tab. What is damaged is mended, so that it is told of only once.
    pub fn load<T: Format + Default>(&mut self) -> T {
        let Some(text) = self.read(T::KIND) else { return T::default() };
        let Decoded { value, fault } = decode(&text);
        let value = value.unwrap_or_default();
        if let Some(fault) = fault {
            self.faults.report(fault, T::KIND.label);
            self.write(T::KIND, encode(&value));
        }
        value
    }

    /// Changes the latest value rather than this tab's copy, so that two tabs both count.
    pub fn update<T: Format + Default>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let mut value = self.load();
        change(&mut value);
        self.write(T::KIND, encode(&value));
        value
    }

    /// The game that was saved under exactly this link.
    pub fn load_game<T: Format>(&mut self, link: &str) -> Option<T> {
        let text = self.games(T::KIND).into_iter().find(|game| is_under(game, link))?;
        let Decoded { value, fault } = decode(&text);
        if let Some(fault) = fault {
            self.faults.report(fault, T::KIND.label);
        }
        if fault == Some(Fault::Damaged) {
            self.save_game(link, value.as_ref());
        }
        value
    }

    /// Saves the game of a link, or forgets it.
    pub fn save_game<T: Format>(&mut self, link: &str, game: Option<&T>) {
        let text = game.map(|game| {
            let mut fields = FieldsWriter::new(T::KIND.version);
            fields.set("link", link);
            game.write(&mut fields);
            fields.finish()
        });
        let mut games = self.games(T::KIND);
        games.retain(|game| !is_under(game, link));
        if let Some(text) = text {
            games.insert(0, text);
        }
        self.write_games(T::KIND, &games);
    }

    fn games(&mut self, kind: Kind) -> Vec<String> {
        let Some(text) = self.read(kind) else { return Vec::new() };
        let mut fields = Fields::new(&text);
        let items = fields.items("games").into_iter();
        let games: Vec<String> =
            items.filter(|game| fields.expect(link_of(game)).is_some()).map(Into::into).collect();
        if fields.is_damaged() {
            self.faults.report(Fault::Damaged, kind.label);
            self.write_games(kind, &games);
        }
        games
    }

    fn write_games(&mut self, kind: Kind, games: &[String]) {
        let mut fields = FieldsWriter::new(kind.version);
        fields.items("games", &games[..games.len().min(GAMES_KEPT)]);
        self.write(kind, fields.finish());
    }

    fn read(&mut self, kind: Kind) -> Option<String> {
        let stored = self.stored(kind).unwrap_or_default();
        let is_current = |held: &&Unsaved| held.key == kind.key && held.instead_of == stored;
        self.unsaved.iter().find(is_current).map(|held| held.text.clone()).or(stored)
    }

    fn write(&mut self, kind: Kind, text: String) {
        self.unsaved.retain(|held| held.key != kind.key);
        let stored = self.stored(kind);
        let written = stored.as_ref().map_err(|fault| *fault);
        if let Err(fault) = written.and_then(|_| self.device.write(kind.key, &text)) {
            self.faults.report(fault, kind.label);
            let instead_of = stored.unwrap_or_default();
            self.unsaved.push(Unsaved { key: kind.key, text, instead_of });
        }
    }

    /// What the device holds, if this release may use it.
    fn stored(&mut self, kind: Kind) -> Result<Option<String>, Fault> {
        let stored = match self.device.read(kind.key) {
            Ok(Some(text)) if kind.is_outdated_by(&text) => Err(Fault::Newer),
            other => other,
        };
        stored.inspect_err(|&fault| self.faults.report(fault, kind.label))
    }
}

fn link_of(game: &str) -> Option<String> {
    Fields::new(game).get("link")
}

fn is_under(game: &str, link: &str) -> bool {
    link_of(game).as_deref() == Some(link)
}
