//! The search explorer: a textbook search, or two, one expansion at a time.

mod card;
mod entrance;
mod lane;
mod message;
mod plot;
mod state;
mod trace;
mod window;

pub use card::{Card, Standing};
pub use entrance::{Invitation, Refusal, example_board};
pub use lane::{Counts, Ending, Lane, List, Listing, MOST_EXPANSIONS, Side};
pub use message::{Message, Reason, Remark, name_of, settings_of};
pub use plot::Plot;
pub use state::{Action, Explorer, Motion, Setting};
pub use trace::TraceFile;
pub use window::{Placed, Room, Window};
