//! Reads a history file, a few entries at a time. One bad entry costs only itself.

use serde::de::IgnoredAny;

use super::{Solve, export::FORMAT};
use crate::store::{Fields, Format};

/// In bytes.
pub const LARGEST_FILE: usize = 200 << 20;

/// Why nothing in a file can be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is larger than 200 MB, which is the most that can be imported.")]
    TooLarge,
    #[error("That file could not be read.")]
    Unreadable,
    #[error("That file is empty.")]
    Empty,
    #[error("That file is not JSON. Choose a file from Export JSON; a CSV cannot be imported.")]
    NotJson,
    #[error("That file is cut short or damaged, at line {line}, column {column}.")]
    Damaged { line: usize, column: usize },
    #[error("That file is not a Tilework history. Choose a file from Export JSON.")]
    NotAHistory,
    #[error("That file comes from a newer version of this site. Reload, and try again.")]
    Newer,
}

/// What has become of a file's entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    pub added: usize,
    /// Good, but already stored.
    pub known: usize,
    pub refused: usize,
    pub unread: usize,
}

/// A file being read.
pub struct Import<'a> {
    entries: Vec<&'a str>,
    read: usize,
    /// What is wrong with each bad entry so far.
    pub refusals: Vec<String>,
}

impl<'a> Import<'a> {
    pub fn open(text: &'a str) -> Result<Self, ImportError> {
        let mut fields = Fields::new(text);
        if fields.is_damaged() {
            return Err(diagnose(text));
        }
        if fields.get::<String>("format").as_deref() != Some(FORMAT) {
            return Err(ImportError::NotAHistory);
        }
        if fields.version() > Some(Solve::KIND.version) {
            return Err(ImportError::Newer);
        }
        let entries = fields.items("solves");
        if fields.is_damaged() {
            return Err(ImportError::NotAHistory);
        }
        Ok(Self { entries, read: 0, refusals: Vec::new() })
    }

    /// How many entries have been read, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.read, self.entries.len())
    }

    /// The count so far, given how many of the good entries were new.
    pub fn summary(&self, added: usize) -> ImportSummary {
        let (refused, unread) = (self.refusals.len(), self.entries.len() - self.read);
        ImportSummary { added, known: self.read - refused - added, refused, unread }
    }

    /// The good ones among the next `count` entries, or `None` at the end.
    pub fn next_batch(&mut self, count: usize) -> Option<Vec<Solve>> {
        let batch = self.entries[self.read..].chunks(count).next()?;
        let mut solves = Vec::new();
        for entry in batch {
            self.read += 1;
            match read_entry(entry) {
                Ok(solve) => solves.push(solve),
                Err(why) => self.refusals.push(format!("Entry {}: {why}", self.read)),
            }
        }
        Some(solves)
    }
}

fn read_entry(text: &str) -> Result<Solve, String> {
    let mut fields = Fields::new(text);
    if fields.is_damaged() {
        return Err("It is not a game.".to_owned());
    }
    if fields.version() > Some(Solve::KIND.version) {
        return Err("It comes from a newer version of this site.".to_owned());
    }
    Solve::checked(&mut fields)
}

fn diagnose(text: &str) -> ImportError {
    match (text.trim_start().chars().next(), serde_json::from_str::<IgnoredAny>(text)) {
        (None, _) => ImportError::Empty,
        (_, Ok(_)) => ImportError::NotAHistory,
        (Some('{'), Err(at)) => ImportError::Damaged { line: at.line(), column: at.column() },
        _ => ImportError::NotJson,
    }
}
