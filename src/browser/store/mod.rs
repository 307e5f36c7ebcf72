//! The one store. Small values are read and written at once, in localStorage; [`records`] holds
//! the large and the many. No call fails: what cannot be saved lasts the visit, with a notice.

mod database;
mod local;
mod other_tabs;
pub mod persistence;
pub mod records;

pub use local::{BrowserStorage, dismiss_notice, notice, reword_notice, with_local};
pub use other_tabs::Subscription;
