use leptos::prelude::*;

use super::{Button, Icon};
use crate::browser::{notices::use_notices, store};

/// What the last action did. A page has one.
#[derive(Clone, Copy, Default)]
pub struct Status(RwSignal<String>);

impl Status {
    pub fn say(self, words: impl Into<String>) {
        self.0.try_set(words.into());
    }

    /// The words. Whoever reads them hears of every `say`, even of the same words again.
    pub fn words(self) -> String {
        self.0.get()
    }
}

#[component]
pub fn StatusLine(status: Status) -> impl IntoView {
    // Screen readers ignore a region whose text has not changed, so the text alternates.
    let padded = Memo::new(move |earlier: Option<&String>| {
        let words = status.words();
        if earlier == Some(&words) { words + "\u{a0}" } else { words }
    });
    view! { <p class="status" role="status">{padded}</p> }
}

/// The page's notices, then the store's.
#[component]
pub fn NoticeList() -> impl IntoView {
    let notices = use_notices();
    let page_notice = move |words: String| {
        view! { <Notice words=words.clone() on_dismiss=move || notices.dismiss(&words) /> }
    };
    let store_notice = |words| view! { <Notice words on_dismiss=store::dismiss_notice /> };
    view! {
        <For each=move || notices.all() key=String::clone children=page_notice />
        {move || store::notice().map(store_notice)}
    }
}

#[component]
fn Notice(words: String, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <Icon icon=icondata_lu::LuInfo />
            <p>{words}</p>
            <Button label="Dismiss" icon=icondata_lu::LuX class="quiet icon-only" on_press=on_dismiss />
        </div>
    }
}
