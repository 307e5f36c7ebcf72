//! Files on their way into the album, one at a time, and what became of those that did not get in.

use tr::tr;

use super::PhotoRefusal;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PhotoQueue {
    names: Vec<String>,
    done: usize,
    takes_rest: bool,
    refused: Vec<(usize, PhotoRefusal)>,
    without_room: usize,
}

impl PhotoQueue {
    pub fn new(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }

    /// The index of the file whose turn it is.
    pub fn current(&self) -> Option<usize> {
        (self.done < self.names.len()).then_some(self.done)
    }

    /// "Photo 2 of 5", while one of several has its turn.
    pub fn progress(&self) -> Option<String> {
        let (number, total) = (self.current()? + 1, self.names.len());
        (total > 1).then(|| tr!("Photo {number} of {total}", number, total))
    }

    pub fn has_more(&self) -> bool {
        self.done + 1 < self.names.len()
    }

    /// Whether files now go in without being cropped by hand.
    pub fn takes_rest(&self) -> bool {
        self.takes_rest
    }

    pub fn take_rest(&mut self) {
        self.takes_rest = true;
    }

    /// The file has been added, or skipped.
    pub fn advance(&mut self) {
        self.done += 1;
    }

    pub fn refuse(&mut self, why: PhotoRefusal) {
        self.refused.push((self.done, why));
        self.advance();
    }

    /// The album is full, so this file and the rest stay out.
    pub fn run_out_of_room(&mut self) {
        self.without_room += self.names.len().saturating_sub(self.done);
        self.done = self.names.len();
    }

    pub fn is_out_of_room(&self) -> bool {
        self.without_room > 0
    }

    /// Why each file that was not added, nor skipped, was not.
    pub fn refusals(&self) -> Vec<String> {
        let named = self.refused.iter().map(|&(file, why)| format!("{}: {why}", self.names[file]));
        let full = self.is_out_of_room().then(|| {
            tr!("The album holds twelve photos, so {n} photo was not added. Remove one to make room."
                | "The album holds twelve photos, so {n} photos were not added. Remove some to make room."
                % self.without_room)
        });
        named.chain(full).collect()
    }
}
