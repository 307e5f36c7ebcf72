use tilework::reading::{Cause, LONGEST_TEXT, decode, read_board, read_boards};

use crate::common::{board, public_boards, public_file};

#[test]
fn decodes_what_windows_and_spreadsheets_save() {
    let text = "Größe\r\n1\t2\r\n0\t3\r\n";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.chars().map(|letter| letter as u8).collect(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
    assert_eq!(read_board(text, None).unwrap().board, board("1 2/0 3"));
}

#[test]
fn refuses_what_is_too_long_or_not_text() {
    let long = "1 ".repeat(LONGEST_TEXT / 2 + 1);
    assert_eq!(decode(long.as_bytes()).unwrap_err().cause, Cause::TooLong);
    assert_eq!(read_board(&long, None).unwrap_err().cause, Cause::TooLong);
    assert_eq!(decode(b"PK\x03\x04\x14\0\x06\0workbook").unwrap_err().cause, Cause::NotText);
}

#[test]
fn reads_the_public_files_as_published() {
    let expected = String::from_utf8(public_file("raw/expected.tsv").unwrap_or_default()).unwrap();
    for line in expected.lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let text = decode(&public_file(&format!("raw/{}", cells[0])).unwrap()).unwrap();
        let reading = read_board(&text, None).unwrap();
        assert_eq!(reading.board.size().to_string(), format!("{}x{}", cells[1], cells[2]));
        assert_eq!(reading.board.to_string().replace('/', " "), cells[4]);
        assert_eq!(reading.goal, None);
    }
}

#[test]
fn reads_the_public_tables_with_their_sizes_and_goals() {
    for name in ["korf100.tsv", "others.tsv", "princeton.tsv"] {
        let Some(bytes) = public_file(name) else { continue };
        let entries = read_boards(&decode(&bytes).unwrap(), None).unwrap();
        let published = public_boards(name);
        assert_eq!(entries.len(), published.len(), "{name}");
        for (entry, published) in entries.into_iter().zip(published) {
            let reading = entry.reading.unwrap();
            let puzzle = tilework::Puzzle::new(reading.board, &reading.goal.unwrap()).unwrap();
            assert_eq!(puzzle, published.puzzle);
        }
    }
}
