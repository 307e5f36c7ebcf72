//! Settings, records and games in progress: small values, read and written at once.

use super::{Decoded, Fault, Faults, Format, Kind, decode, encode};

/// Texts by key, shared with other tabs: localStorage, or a stand-in.
pub trait Device {
    fn read(&self, key: &str) -> Result<Option<String>, Fault>;
    fn write(&self, key: &str, json: &str) -> Result<(), Fault>;
}

/// One tab's view of a device. What the device will not take is held for the rest of the visit.
pub struct LocalStore<D> {
    device: D,
    /// What the device last held under each key that this tab has used.
    seen: Vec<(&'static str, Option<String>)>,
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
        Self { device, seen: Vec::new(), unsaved: Vec::new(), faults: Faults::default() }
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

    /// Whether another tab has written anything that this one has loaded or saved, since it did so.
    pub fn has_changed_elsewhere(&mut self) -> bool {
        let mut has_changed = false;
        for (key, seen) in &mut self.seen {
            let text = self.device.read(key).unwrap_or_default();
            has_changed |= std::mem::replace(seen, text) != *seen;
        }
        has_changed
    }

    fn read(&mut self, kind: Kind) -> Option<String> {
        let stored = self.stored(kind).unwrap_or_default();
        let is_current = |held: &&Unsaved| held.key == kind.key && held.instead_of == stored;
        self.unsaved.iter().find(is_current).map(|held| held.text.clone()).or(stored)
    }

    /// Saves a value's text, unless a later release has put its own there.
    pub fn write(&mut self, kind: Kind, text: String) {
        self.unsaved.retain(|held| held.key != kind.key);
        let stored = self.stored(kind);
        let written = stored.as_ref().map_err(|fault| *fault);
        match written.and_then(|_| self.device.write(kind.key, &text)) {
            Ok(()) => self.note(kind, Some(text)),
            Err(fault) => {
                self.faults.report(fault, kind.label);
                let instead_of = stored.unwrap_or_default();
                self.unsaved.push(Unsaved { key: kind.key, text, instead_of });
            }
        }
    }

    /// What the device holds, if this release may use it.
    fn stored(&mut self, kind: Kind) -> Result<Option<String>, Fault> {
        let stored = self.device.read(kind.key);
        self.note(kind, stored.clone().unwrap_or_default());
        let stored = match stored {
            Ok(Some(text)) if kind.is_outdated_by(&text) => Err(Fault::Newer),
            other => other,
        };
        stored.inspect_err(|&fault| self.faults.report(fault, kind.label))
    }

    fn note(&mut self, kind: Kind, text: Option<String>) {
        self.seen.retain(|(key, _)| *key != kind.key);
        self.seen.push((kind.key, text));
    }
}
