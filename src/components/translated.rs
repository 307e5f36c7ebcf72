//! Shows a page in the visitor's language, with the choice of another beneath it.

use leptos::{ev, prelude::*};
use tilework::{
    model::language::{Language, LanguageChoice},
    store::{Format, encode},
};
use tr::tr;

use super::{
    Icon, Select, labelled,
    lazy::{loading, not_fetched},
};
use crate::browser::{
    events::listen,
    focus::is_dialog_open,
    language::{Translation, browser_tags, in_use, reworded},
    store,
};

/// A change of language draws the page anew, so its texts need only be in `tr!`.
#[component]
pub fn Translated(children: ChildrenFn) -> impl IntoView {
    let stored = || store::with_local(|store| store.load::<LanguageChoice>());
    let choice = RwSignal::new(stored());
    listen(ev::storage, move |_| {
        // Drawing the page anew would lose the work in a dialog.
        if !is_dialog_open() {
            choice.set(stored());
        }
    });
    let choose = move |language| {
        let chosen = LanguageChoice(Some(language));
        store::with_local(|store| store.write(LanguageChoice::KIND, encode(&chosen)));
        choice.set(chosen);
    };
    let wanted = Memo::new(move |_| choice.get().or_from(&browser_tags()));
    let translation = LocalResource::new(move || Translation::fetch(wanted.get()));
    let is_ready = RwSignal::new(wanted.get_untracked() == Language::English);
    Effect::new(move || {
        if let Some(fetched) = translation.get() {
            fetched.into_iter().for_each(Translation::put_in_use);
            is_ready.set(true);
        }
    });
    on_cleanup(|| Translation::default().put_in_use());
    let shown = Memo::new(move |_| is_ready.get().then(in_use));
    let has_failed = move || translation.get().is_some_and(|fetched| fetched.is_none());
    let page = move || match shown.get() {
        Some(_) => untrack(|| children()),
        None => loading(),
    };
    view! {
        {page}
        <div class="language" hidden=move || !is_ready.get()>
            <Icon icon=icondata_lu::LuLanguages />
            <Select
                label=reworded(|| tr!("Language"))
                options=labelled(Language::ALL, |language| language.name())
                chosen=move || wanted.get()
                on_choose=choose
            />
            {move || has_failed().then(|| not_fetched(Callback::new(move |()| translation.refetch())))}
        </div>
    }
}
