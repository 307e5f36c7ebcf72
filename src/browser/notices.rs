//! Messages above the page, such as a link's bad value. They stay until they are dismissed or the
//! person moves on.

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Vec<String>>);

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub fn add(self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.0.read_untracked().contains(&notice) {
            self.0.write().push(notice);
        }
    }

    pub fn dismiss(self, notice: &str) {
        self.0.write().retain(|shown| shown != notice);
    }

    pub fn all(self) -> Vec<String> {
        self.0.get()
    }
}
