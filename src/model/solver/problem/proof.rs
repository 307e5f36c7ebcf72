//! Prove it: a search with large tables and no time limit, which begins only once it is confirmed.

use crate::{
    model::{Context, WorkId},
    puzzle_core::words::{counted, grouped},
    solver::{Checkpoint, Forecast, KeptTable, Progress},
    worker::dispatch::Event,
};

pub const NO_ROOM: &str = "This device has no room to keep the tables. The proof carries on, and \
                           they will be built again next time.";

pub const DAMAGED: &str = "The saved proof of this board was damaged, so it starts again.";

pub(super) const DELETED: &str = "The saved proof was deleted in another tab, so it has stopped.";

pub(super) const MOVED: &str = "The proof has moved to another tab.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Proof {
    #[default]
    Unasked,
    /// What it would take depends on the tables that the device keeps, which are being listed.
    Asked(WorkId),
    Offered(Vec<KeptTable>),
    /// It has taken the place of the usual search, and is stopped and continued like that.
    Begun {
        progress: Progress,
        lacks_room: bool,
    },
}

impl Proof {
    pub(super) const START: Self =
        Self::Begun { progress: Progress::Tables { percent: 0 }, lacks_room: false };

    pub fn is_begun(&self) -> bool {
        matches!(self, Self::Begun { .. })
    }

    pub fn progress(&self) -> Option<Progress> {
        if let Self::Begun { progress, .. } = self { Some(*progress) } else { None }
    }

    /// Progress comes several times a second, so only a new phase is told.
    pub(super) fn receive(&mut self, event: Event, cx: &mut Context<String>) {
        match (event, &mut *self) {
            (Event::Tables(kept), Self::Asked(_)) => *self = Self::Offered(kept),
            (Event::Failed(_), Self::Asked(_)) => *self = Self::Offered(Vec::new()),
            (Event::Progress(now), Self::Begun { progress, lacks_room }) => {
                let was = std::mem::replace(progress, now);
                // Word of the lack of room comes at the same moment, and matters more.
                if let (Progress::Tables { .. }, Progress::Search { .. }, false) =
                    (was, now, lacks_room)
                {
                    cx.announce("The tables are ready.".to_owned());
                }
            }
            (Event::TablesNotKept, Self::Begun { lacks_room: lacks_room @ false, .. }) => {
                *lacks_room = true;
                cx.announce(NO_ROOM.to_owned());
            }
            _ => {}
        }
    }
}

/// What Prove it says before anything is built.
pub fn forecast_in_words(Forecast { bytes_to_keep, seconds }: Forecast) -> String {
    let time = match seconds.map(rounded_time) {
        [low, high] if low == high => format!("about {high}"),
        [low, high] => format!("from {low} to {high}"),
    };
    let storage = match bytes_to_keep {
        0 => "Its tables are on this device already.".to_owned(),
        bytes => {
            format!("It builds {} of tables, and keeps them on this device.", megabytes(bytes))
        }
    };
    format!("A proof is likely to take {time}. {storage}")
}

pub(super) fn progress_in_words(progress: Progress, at: &Checkpoint, is_running: bool) -> String {
    match progress {
        _ if !is_running => "The proof is stopped.".to_owned(),
        Progress::Tables { .. } => "Preparing the tables…".to_owned(),
        Progress::Search { seconds_left: None, .. } => "Ruling out shorter solutions…".to_owned(),
        Progress::Search { seconds_left: Some(seconds), percent } => {
            let (length, time) = (at.limit(), rounded_time(seconds));
            format!("Trying {length} moves: {percent}% done. About {time} left in all.")
        }
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", grouped(((bytes + 500_000) / 1_000_000).max(1)))
}

/// In the largest unit of which it is nearly two, and to the nearest five from 20 on.
fn rounded_time(seconds: u32) -> String {
    let units = [(31_557_600, "year"), (86_400, "day"), (3600, "hour"), (60, "minute")];
    let fits = |&(unit, _): &(u32, &str)| seconds >= unit + unit / 2;
    let (unit, name) = units.into_iter().find(fits).unwrap_or((1, "second"));
    let count = (seconds.saturating_add(unit / 2) / unit).max(1) as usize;
    counted(if count < 20 { count } else { (count + 2) / 5 * 5 }, name)
}
