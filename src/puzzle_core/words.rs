//! Small pieces of English that messages share.

use tr::tr;

/// "1 move", "52 moves", "181,440 boards".
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count as u64))
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// "4", "4 and 5", "4, 5 and 6"; a long list ends in "and 12 more".
pub fn listed<T: ToString>(items: &[T]) -> String {
    const MOST_SHOWN: usize = 8;
    let mut words: Vec<String> = items.iter().map(T::to_string).collect();
    if words.len() > MOST_SHOWN {
        let more = words.split_off(MOST_SHOWN - 1).len();
        words.push(format!("{more} more"));
    }
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => {
            tr!("{others} and {last}", others = others.join(", "), last)
        }
        _ => words.concat(),
    }
}

/// Someone's text in quotation marks, cut short enough to repeat in a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// Reads a run of ASCII digits. One too large for a `u32` gives the largest, so that the caller
/// can call it too high rather than unreadable, alike in the browser and natively.
pub fn whole_number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX) as usize)
}
