//! A date with no time zone, which is all that names a daily puzzle.

use std::{
    fmt,
    str::FromStr,
    time::{Duration, UNIX_EPOCH},
};

use crate::puzzle_core::Seed;

const SECONDS_A_DAY: u64 = 86_400;
const SEED_PREFIX: &str = "daily-";
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Days since 1 January 1970, up to the end of 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    const LAST: i64 = 2_932_896;

    /// The day of a moment, in milliseconds since 1970 by the clock on the wall.
    pub fn at(local_millis: i64) -> Self {
        Self(0).plus(local_millis / (1000 * SECONDS_A_DAY as i64))
    }

    pub fn plus(self, days: i64) -> Self {
        Self((i64::from(self.0) + days).clamp(0, Self::LAST) as u32)
    }

    /// The seed of this day's puzzles.
    pub fn seed(self) -> Seed {
        format!("{SEED_PREFIX}{self}").parse().expect("a date is a short text")
    }

    pub fn of_seed(seed: &Seed) -> Option<Self> {
        seed.as_str()
            .strip_prefix(SEED_PREFIX)?
            .parse()
            .ok()
            .filter(|day: &Self| day.seed() == *seed)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.0 as usize + 3) % 7
    }

    /// From 1.
    pub fn of_month(self) -> usize {
        self.numbers()[2]
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.of_month() as i64)
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let first = self.first_of_month();
        (0..31).map(move |days| first.plus(days)).filter(move |day| day.first_of_month() == first)
    }

    /// "January 2027".
    pub fn month_label(self) -> String {
        let [year, month, _] = self.numbers();
        format!("{} {year}", MONTHS[month - 1])
    }

    /// "31 January 2027".
    pub fn label(self) -> String {
        format!("{} {}", self.of_month(), self.month_label())
    }

    /// The year, the month and the day.
    fn numbers(self) -> [usize; 3] {
        let text = self.to_string();
        [0..4, 5..7, 8..10].map(|digits| text[digits].parse().expect("a date is written in digits"))
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let midnight = humantime::parse_rfc3339(&format!("{}T00:00:00Z", text.trim())).ok();
        let since = midnight.and_then(|midnight| midnight.duration_since(UNIX_EPOCH).ok());
        let day = since.map(|since| Self((since.as_secs() / SECONDS_A_DAY) as u32));
        day.filter(|day| day.to_string() == text.trim())
            .ok_or("It is either today or a date from 1970 on, such as 2027-01-31.")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let midnight = UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * SECONDS_A_DAY);
        f.write_str(&humantime::format_rfc3339_seconds(midnight).to_string()[..10])
    }
}
