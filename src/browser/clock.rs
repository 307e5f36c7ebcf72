//! The browser's two clocks.

use js_sys::Date;
use leptos::prelude::window;
use tilework::model::slide::Millis;

/// Milliseconds for timing. They never jump when the device's clock is set.
pub fn steady_millis() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The same, in the whole milliseconds that games count.
pub fn steady_now() -> Millis {
    steady_millis() as Millis
}

pub fn since_1970() -> Millis {
    Date::now() as Millis
}

/// "2027-03-09 17:45", in the device's time zone.
pub fn date_label(since_1970: Millis) -> String {
    let date = Date::new(&(since_1970 as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}
