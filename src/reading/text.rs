//! From bytes to text, and from text to the few characters that the readers know.

use super::{Cause, ReadError};

/// The most that is read, in bytes.
pub const LONGEST_TEXT: usize = 1 << 20;

/// A spreadsheet's errors are words, though they look like a comment or the end of a row.
const FAILED_CELLS: [(&str, &str); 7] = [
    ("#N/A", "N∕A"),
    ("N/A", "N∕A"),
    ("n/a", "n∕a"),
    ("#DIV/0!", "DIV∕0!"),
    ("#NAME?", "NAME?"),
    ("#REF!", "REF!"),
    ("#VALUE!", "VALUE!"),
];

/// Turns a file into text. It may be UTF-8, UTF-16 with or without its byte-order mark, or an old
/// Windows code page, in which only titles and comments differ from ASCII.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > LONGEST_TEXT {
        return Err(Cause::TooLong.into());
    }
    decode_any_length(bytes)
}

/// For files with a limit of their own.
#[doc(hidden)]
pub fn decode_any_length(bytes: &[u8]) -> Result<String, ReadError> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = if bytes.starts_with(&[0xFF, 0xFE]) || zeros_from(1) > bytes.len() / 4 {
        utf16(u16::from_le_bytes)
    } else if bytes.starts_with(&[0xFE, 0xFF]) || zeros_from(0) > bytes.len() / 4 {
        utf16(u16::from_be_bytes)
    } else {
        str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned)
    };
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.contains(|letter| letter < '\u{8}') {
        return Err(Cause::NotText.into());
    }
    Ok(text.to_owned())
}

/// The text with plain line ends and ASCII in place of look-alikes, unless it is too long.
pub(super) fn plain(text: &str) -> Option<String> {
    let text = (text.len() <= LONGEST_TEXT).then(|| text.replace("\r\n", "\n"))?;
    let text = FAILED_CELLS.iter().fold(text, |text, (cell, word)| text.replace(cell, word));
    Some(text.chars().filter_map(plain_letter).collect())
}

fn plain_letter(letter: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32);
    match letter {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        _ if letter.is_whitespace() => Some(' '),
        // Marks of byte order, direction and emoji style, which nobody can see.
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{fe0f}' => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '、' | '،' => Some(','),
        '‘' | '’' | '`' => Some('\''),
        '“' | '”' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╿' => Some('+'),
        _ => Some(letter),
    }
}

/// A line without its comment.
pub(super) fn uncommented(line: &str) -> &str {
    let code = line.split('#').next().unwrap_or(line);
    // Two slashes after a digit are more likely a row left out than a comment.
    let comment = code.find("//").filter(|&at| at == 0 || code[..at].ends_with([' ', '\t', ',']));
    &code[..comment.unwrap_or(code.len())]
}
