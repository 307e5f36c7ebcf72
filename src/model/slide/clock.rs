//! The solve clock. It is told the time, so tests are exact.

/// Milliseconds, either a duration or a reading of a steady clock.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Waiting for the first move.
    Ready,
    Running {
        since: Millis,
    },
    Stopped(Millis),
    /// Part of the game was played without the clock, so it has no time.
    Untimed,
}

impl Clock {
    /// The clock after a move made at `now`, which is `None` while timing is turned off.
    pub(super) fn after_move(self, now: Option<Millis>, is_last: bool) -> Self {
        let (since, now) = match (self, now) {
            (Self::Ready, Some(now)) => (now, now),
            (Self::Running { since }, Some(now)) => (since, now),
            _ => return Self::Untimed,
        };
        if is_last { Self::Stopped(now.saturating_sub(since)) } else { Self::Running { since } }
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn reading(self, now: Millis) -> Option<Millis> {
        match self {
            Self::Ready => Some(0),
            Self::Running { since } => Some(now.saturating_sub(since)),
            Self::Stopped(time) => Some(time),
            Self::Untimed => None,
        }
    }
}

/// "7.042", "1:07.042" or "1:01:07.042".
pub fn time_label(time: Millis) -> String {
    let (seconds, millis) = (time / 1000 % 60, time % 1000);
    match (time / 3_600_000, time / 60_000 % 60) {
        (0, 0) => format!("{seconds}.{millis:03}"),
        (0, minutes) => format!("{minutes}:{seconds:02}.{millis:03}"),
        (hours, minutes) => format!("{hours}:{minutes:02}:{seconds:02}.{millis:03}"),
    }
}

/// Moves a second, to two places. There is no rate until some time has passed.
pub fn rate_label(moves: usize, time: Millis) -> Option<String> {
    let hundredths = (moves as u64 * 100_000 + time / 2).checked_div(time)?;
    Some(format!("{}.{:02}", hundredths / 100, hundredths % 100))
}
