//! The history as files.

use super::{Outcome, Solve};
use crate::{
    generator::csv::{Csv, as_text},
    model::slide::Millis,
    puzzle_core::Goal,
    store::{Format, encode},
};

/// What the `format` field of a history file says.
pub(super) const FORMAT: &str = "tilework-history";

/// The stored records, one a line. [`Import`](super::Import) reads this back.
pub fn to_json(solves: &[Solve]) -> String {
    let records: Vec<String> = solves.iter().map(encode).collect();
    let (version, records) = (Solve::KIND.version, records.join(",\n"));
    format!("{{\"format\":\"{FORMAT}\",\"version\":{version},\"solves\":[\n{records}\n]}}\n")
}

pub fn to_csv(solves: &[Solve]) -> String {
    let headings = "ended size goal seed board result seconds moves pushes standing played";
    let mut csv = Csv::new(&headings.split(' ').collect::<Vec<_>>());
    for solve in solves {
        let seconds =
            solve.outcome.time().map(|time| format!("{}.{:03}", time / 1000, time % 1000));
        csv.row(&[
            &utc_date(solve.ended),
            &solve.puzzle.size().to_string(),
            &Goal::of(solve.puzzle.goal()).to_string(),
            &as_text(solve.seed.as_ref().map_or("", |seed| seed.as_str())),
            &solve.puzzle.board().to_string(),
            if solve.outcome == Outcome::GivenUp { "given up" } else { "solved" },
            &seconds.unwrap_or_default(),
            &solve.pushes.move_count().to_string(),
            &solve.pushes.0.len().to_string(),
            solve.standing.key(),
            &solve.pushes.to_string(),
        ]);
    }
    csv.finish()
}

/// ISO 8601, to the second.
fn utc_date(since_1970: Millis) -> String {
    let is_leap = |year: u64| {
        year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
    };
    let (mut days, seconds) = (since_1970 / 86_400_000, since_1970 / 1000 % 86_400);
    let (mut year, mut month) = (1970, 0);
    while days >= 365 + u64::from(is_leap(year)) {
        days -= 365 + u64::from(is_leap(year));
        year += 1;
    }
    let months = [31, 28 + u64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    while days >= months[month] {
        days -= months[month];
        month += 1;
    }
    let (hour, minute, second) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    format!("{year}-{:02}-{:02}T{hour:02}:{minute:02}:{second:02}Z", month + 1, days + 1)
}
