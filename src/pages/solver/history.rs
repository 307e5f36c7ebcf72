//! Keeps the address in step with the board, with one history entry for each attempt.

use std::time::Duration;

use leptos::prelude::*;
use tilework::link::SolverLink;

use crate::browser::address::{Address, use_address, use_link};

/// Browsers limit how often the address may change, so edits wait for a pause.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct History {
    address: Address,
    link: Memo<SolverLink>,
    /// The link that the page itself has just written, and so need not read.
    written: StoredValue<Option<SolverLink>>,
    /// Whether the present entry is work in progress, which the next edit may overwrite.
    is_draft: StoredValue<bool>,
    waiting: StoredValue<Option<TimeoutHandle>>,
}

impl History {
    pub fn new() -> Self {
        let history = Self {
            address: use_address(),
            link: use_link(),
            written: StoredValue::new(None),
            is_draft: StoredValue::new(false),
            waiting: StoredValue::new(None),
        };
        on_cleanup(move || history.stop_waiting());
        history
    }

    /// Calls `open` with each link that comes from outside: on arrival, Back and Forward.
    pub fn on_arrival(self, open: impl Fn(SolverLink) + 'static) {
        Effect::new(move || {
            let link = self.link.get();
            if self.written.write_value().take().as_ref() != Some(&link) {
                self.stop_waiting();
                self.is_draft.set_value(false);
                untrack(|| open(link));
            }
        });
    }

    pub fn draft(self, link: SolverLink) {
        self.stop_waiting();
        if self.is_draft.get_value() {
            self.waiting.set_value(set_timeout_with_handle(move || self.write(link), PAUSE).ok());
        } else {
            self.write(link);
        }
    }

    /// Writes the link at once, and keeps its entry for Back to return to.
    pub fn commit(self, link: SolverLink) {
        self.stop_waiting();
        self.write(link);
        self.is_draft.set_value(false);
    }

    fn write(self, link: SolverLink) {
        if link == self.link.get_untracked() {
            return;
        }
        self.written.set_value(Some(link.clone()));
        if self.is_draft.get_value() {
            self.address.replace(&link)
        } else {
            self.address.go(&link)
        }
        self.is_draft.set_value(true);
    }

    fn stop_waiting(self) {
        if let Some(timeout) = self.waiting.try_update_value(Option::take).flatten() {
            timeout.clear();
        }
    }
}
