//! Keeps the address in step with the board, with one history entry for each attempt.

use super::Message;
use crate::{
    link::SolverLink,
    model::{Context, Millis},
};

/// Safari allows 100 changes of address in 10 s.
const BETWEEN_WRITES: Millis = 150;

#[derive(Debug, Default)]
pub struct Attempts {
    /// Whether the present entry is work in progress, which the next edit may overwrite.
    is_draft: bool,
    next_write: Millis,
    waiting: Option<SolverLink>,
}

impl Attempts {
    pub fn deadline(&self) -> Option<Millis> {
        self.waiting.as_ref().map(|_| self.next_write)
    }

    pub fn draft(&mut self, link: SolverLink, cx: &mut Context<Message>) {
        self.waiting = Some(link);
        if !self.is_draft || self.next_write <= cx.now {
            self.flush(cx);
        }
    }

    /// Keeps the present entry for Back to return to.
    pub fn commit(&mut self, cx: &mut Context<Message>) {
        self.flush(cx);
        self.is_draft = false;
    }

    pub fn flush(&mut self, cx: &mut Context<Message>) {
        if let Some(link) = self.waiting.take().filter(|link| !cx.is_at(link)) {
            if self.is_draft {
                cx.replace(&link)
            } else {
                cx.go(&link)
            }
            (self.is_draft, self.next_write) = (true, cx.now + BETWEEN_WRITES);
        }
    }
}
