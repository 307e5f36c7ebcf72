//! The one store. Small values are read and written at once, in localStorage; [`records`] holds
//! the large and the many. No call fails: what cannot be saved lasts the visit, with a notice.

mod database;
mod local;
pub mod records;

use std::cell::RefCell;

use leptos::prelude::*;
use local::Local;
use tilework::store::{Fault, Format, Kind, Shelf};

thread_local! {
    static SHELF: RefCell<Shelf<Local>> = RefCell::new(Shelf::new(Local));
    static NOTICE: ArcRwSignal<Option<String>> = ArcRwSignal::new(None);
}

/// The latest value from any tab, with a default for whatever is absent or bad.
pub fn load<T: Format + Default>() -> T {
    with_shelf(Shelf::load)
}

/// Changes the latest value, saves it and returns it. `change` must not call the store.
pub fn update<T: Format + Default>(change: impl FnOnce(&mut T)) -> T {
    with_shelf(|shelf| shelf.update(change))
}

/// The game that was saved under exactly this link.
pub fn load_game<T: Format>(link: &str) -> Option<T> {
    with_shelf(|shelf| shelf.load_game(link))
}

/// Saves the game of a link, or forgets it. The last few are kept, so that Back returns to them.
pub fn save_game<T: Format>(link: &str, game: Option<&T>) {
    with_shelf(|shelf| shelf.save_game(link, game));
}

/// What cannot be saved or read, if anything. Reading it subscribes to it.
pub fn notice() -> Option<String> {
    NOTICE.with(|notice| notice.get())
}

pub fn dismiss_notice() {
    with_shelf(|shelf| shelf.faults.dismiss());
}

fn report(fault: Fault, kind: Kind) {
    with_shelf(|shelf| shelf.faults.report(fault, kind.label));
}

fn with_shelf<R>(act: impl FnOnce(&mut Shelf<Local>) -> R) -> R {
    let result = SHELF.with_borrow_mut(act);
    publish_notice();
    result
}

fn publish_notice() {
    let text = SHELF.with_borrow(|shelf| shelf.faults.notice());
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
