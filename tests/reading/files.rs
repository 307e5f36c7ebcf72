use tilework::{Cause, Goal, LONGEST_TEXT, Puzzle, decode, read_board, read_boards};

use crate::common::{board, random_puzzle, size, stream};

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
fn a_browsers_reading_of_an_old_code_page_gives_the_same_board() {
    for bytes in [&b"Gr\xf6\xdfe\n1\xa02\n0\xa03"[..], b"1 2\n\x95 3", b"1,2\n\xd7,3"] {
        let reading = read_board(&String::from_utf8_lossy(bytes), None).unwrap();
        assert_eq!(reading.board, board("1 2/0 3"));
    }
}

#[test]
fn reads_the_layouts_of_course_work() {
    for text in [
        "# This one is solvable\n3\n4 1 3 # first row\n7 2 6\n0 5 8\n",
        "3\n   4      1  3\n 7 2   6\n0   5        8",
        "3\n 4  1  3 \n 7  2  6 \n 0  5  8 \n\n",
        "3x3:4,1,3,7,2,6,0,5,8\n",
    ] {
        let reading = read_board(&decode(text.as_bytes()).unwrap(), None).unwrap();
        assert_eq!((reading.board, reading.goal), (board("4 1 3/7 2 6/0 5 8"), None), "{text}");
    }
}

#[test]
fn reads_a_table_with_sizes_and_goals() {
    let (mut table, mut puzzles) = ("id\twidth\theight\tgoal\ttiles\n".to_owned(), Vec::new());
    for (shape, goal) in ["4", "5x2", "2x5", "3", "3", "6"].iter().zip(Goal::NAMED.iter().cycle()) {
        let puzzle = random_puzzle(size(shape), goal, &mut stream("table"));
        let (size, tiles) = (puzzle.size(), puzzle.board().to_string().replace('/', " "));
        table +=
            &format!("{}\t{}\t{}\t{goal}\t{tiles}\n", puzzles.len(), size.width(), size.height());
        puzzles.push(puzzle);
    }
    let readings = read_boards(&table, None).unwrap().into_iter().map(|it| it.reading.unwrap());
    let found: Vec<_> = readings.flat_map(|it| Puzzle::new(it.board, &it.goal.unwrap())).collect();
    assert_eq!(found, puzzles);
}
