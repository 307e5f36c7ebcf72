//! The one store. Small values are read and written at once, in localStorage; [`records`] holds
//! the large and the many. No call fails: what cannot be saved lasts the visit, with a notice.

mod database;
mod local;
pub mod records;

use std::cell::RefCell;

use leptos::prelude::*;
use local::Local;
use tilework::store::{Fault, Format, Kind, LocalStore};

thread_local! {
    static STORE: RefCell<LocalStore<Local>> = RefCell::new(LocalStore::new(Local));
    static NOTICE: ArcRwSignal<Option<String>> = ArcRwSignal::new(None);
}

/// The latest value from any tab, with a default for whatever is absent or bad.
pub fn load<T: Format + Default>() -> T {
    with_store(LocalStore::load)
}

/// Changes the latest value, saves it and returns it. `change` must not call the store.
pub fn update<T: Format + Default>(change: impl FnOnce(&mut T)) -> T {
    with_store(|store| store.update(change))
}

/// The game that was saved under exactly this link.
pub fn load_game<T: Format>(link: &str) -> Option<T> {
    with_store(|store| store.load_game(link))
}

/// Saves the game of a link, or forgets it. The last few are kept, so that Back returns to them.
pub fn save_game<T: Format>(link: &str, game: Option<&T>) {
    with_store(|store| store.save_game(link, game));
}

/// What cannot be saved or read, if anything. Reading it subscribes to it.
pub fn notice() -> Option<String> {
    NOTICE.with(|notice| notice.get())
}

pub fn dismiss_notice() {
    with_store(|store| store.faults.dismiss());
}

fn report(fault: Fault, kind: Kind) {
    with_store(|store| store.faults.report(fault, kind.label));
}

fn with_store<R>(act: impl FnOnce(&mut LocalStore<Local>) -> R) -> R {
    let result = STORE.with_borrow_mut(act);
    publish_notice();
    result
}

fn publish_notice() {
    let text = STORE.with_borrow(|store| store.faults.notice());
    NOTICE.with(|notice| {
        if *notice.read_untracked() != text {
            notice.set(text);
        }
    });
}

/// What the name of a browser's exception means here.
fn fault_named(name: &str) -> Fault {
    match name {
        "QuotaExceededError" => Fault::Full,
        "VersionError" => Fault::Newer,
        _ => Fault::Blocked,
    }
}
