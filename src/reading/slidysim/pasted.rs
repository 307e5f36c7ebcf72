//! Finds links in a text, after whatever mail and chat programs have done to them.

use percent_encoding::percent_decode_str;

use crate::reading::LONGEST_TEXT;

const QUERY: &str = "?r=";

/// How zlib's usual headers begin in base64.
const ZLIB_STARTS: [&str; 2] = ["eN", "eJ"];

/// A link encodes its query once, and each redirect that it passes through does so again.
const MOST_ENCODINGS: usize = 3;

/// Which spaces were once a `+`.
#[derive(Clone, Copy)]
pub(super) enum Spaces {
    WithinLines,
    None,
    All,
}

impl Spaces {
    pub const ALL: [Self; 3] = [Self::WithinLines, Self::None, Self::All];
}

/// Whether a text is one for this reader, though its link may be damaged.
pub fn holds_link(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    start.contains(['?', '%']) && !packed_parts(start, Spaces::None).is_empty()
}

/// Counted from 1.
pub(super) fn lines_with_links(text: &str) -> impl Iterator<Item = usize> {
    (1..).zip(text.lines()).filter(|(_, line)| holds_link(line)).map(|(number, _)| number)
}

/// What follows each link's `?r=`, up to the next link.
pub(super) fn packed_parts(text: &str, spaces: Spaces) -> Vec<String> {
    let mut joined = joined(text, spaces);
    for _ in 0..MOST_ENCODINGS {
        joined = percent_decode_str(&joined).decode_utf8_lossy().into_owned();
    }
    let mut parts = Vec::new();
    let mut is_after_name = false;
    for (index, part) in joined.split(QUERY).enumerate() {
        if index > 0 && (is_after_name || ZLIB_STARTS.iter().any(|it| part.starts_with(it))) {
            parts.push(part.replace(' ', "+"));
        }
        let address = part.rsplit(':').next().unwrap_or(part);
        is_after_name = address.to_ascii_lowercase().contains("slidysim");
    }
    parts
}

/// The text as one line, without its comments, quotation bars and escapes.
fn joined(text: &str, spaces: Spaces) -> String {
    let mut joined = String::new();
    for line in text.split(['\n', '\r']).filter(|it| !it.starts_with('#') && !it.starts_with("// "))
    {
        let line = match spaces {
            Spaces::All => line,
            _ => line.trim_start_matches(['>', ' ']).trim(),
        };
        joined.extend(line.chars().filter_map(|letter| match letter {
            '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            _ if !letter.is_whitespace() => Some(letter),
            _ => (!matches!(spaces, Spaces::None)).then_some(' '),
        }));
    }
    joined
}
