//! A reading never drops one of a board's rows, and leaves out no number unsaid.

use proptest::{prelude::*, sample::select};
use tilework::{Board, Size, read_board, read_boards};

use crate::common::{any_board_of, seeded};

/// Boards whose other rows would make a board by themselves, with the row that they can spare.
fn board_with_a_spare_row() -> impl Strategy<Value = (Vec<Vec<String>>, usize)> {
    (2..=5_u16, 3..=5_u16, any::<bool>()).prop_flat_map(|(width, height, holds_gap)| {
        let (rest, highest) = (width * (height - 1), width * height - 1);
        let others: Vec<u16> = if holds_gap { (1..=rest).collect() } else { (0..rest).collect() };
        let spare: Vec<u16> = (0..=highest).filter(|tile| !others.contains(tile)).collect();
        let parts =
            (Just(others).prop_shuffle(), Just(spare).prop_shuffle(), 0..usize::from(height));
        parts.prop_map(move |(others, spare, at)| {
            let words = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>();
            let mut rows: Vec<_> = others.chunks(width.into()).map(words).collect();
            rows.insert(at, words(&spare));
            (rows, at)
        })
    })
}

fn small_board() -> impl Strategy<Value = Board> {
    (2..=5_usize, 2..=5_usize).prop_flat_map(|(w, h)| any_board_of(Size::new(w, h).unwrap()))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_row_is_dropped_however_it_is_written(
        (rows, odd) in board_with_a_spare_row(),
        usual in select(vec![" ", ",", "\t", ";", " | "]),
        separator in select(vec![" ", ",", "-", ".", "_", "+", "&", "~", "\\", "->", " and ", ", then "]),
        gap in select(vec!["0", "_", "x", "*", "blank", "?"]),
        before in select(vec!["", "", "# ", "// ", "> ", "and then the row "]),
        after in select(vec!["", "", ".", ":", " is the one that I am unsure of"]),
    ) {
        let is_narrow = rows[0].len() == 2 && rows[odd].contains(&"0".to_owned());
        // Such a row has one number, and in a sentence that is a title as likely as not.
        let is_sentence = before.len() > 3 || after.len() > 3 || separator.contains('n');
        let (before, separator, after) = if is_narrow && is_sentence { ("", "-", "") } else { (before, separator, after) };
        let line = |(index, row): (usize, &Vec<String>)| {
            let cells: Vec<&str> = row.iter().map(|it| if it == "0" { gap } else { it }).collect();
            if index == odd { format!("{before}{}{after}", cells.join(separator)) } else { cells.join(usual) }
        };
        let text = rows.iter().enumerate().map(line).collect::<Vec<_>>().join("\n");
        let board = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/");
        if let Ok(reading) = read_board(&text, None) {
            prop_assert_eq!(reading.board.to_string(), board, "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_number_is_left_out_unsaid(board in small_board(), number in 1..3000_u32) {
        let (notation, rows) = (board.to_string(), board.to_string().replace('/', "\n"));
        let link = format!("https://example.org/solver?board={}", notation.replace(' ', ","));
        for text in [
            format!("Puzzle {number}\n{rows}"),
            format!("{rows}\nsolved in {number} moves"),
            format!("# {number} tries\n{rows}"),
            format!("{rows} // try {number}"),
            format!("Puzzle {number}: {notation}"),
            format!("{number}. {notation}"),
            format!("seed: {number}\n{rows}"),
            format!("{{\"id\": {number}, \"board\": \"{notation}\"}}"),
            format!("id,board\n{number},{notation}"),
            format!("board;name\n{notation};a;{number}"),
            format!("No. {number} {link}"),
            format!("<a href=\"{link}\">No. {number}</a>"),
            format!("{rows}\ngoal: spiral # {number}"),
            format!("{rows}\nTarget {number} follows\ngoal: {notation}"),
            format!("{rows}\nsize: {}", number % 19 + 2),
        ] {
            let entries = read_boards(&text, None).unwrap();
            let reading = entries[0].reading.as_ref().map_err(|e| TestCaseError::fail(format!("{text}: {e}")))?;
            prop_assert_eq!((entries.len(), &reading.board), (1, &board), "{}", text);
            prop_assert!(reading.to_string().contains("left out"), "{}: {}", text, reading);
        }
    }
}

#[test]
fn says_which_line_looks_like_a_row() {
    let message = read_board("1 2 3\n4 5 6\n# 7 8", None).unwrap_err().to_string();
    assert!(message.starts_with("“# 7 8” looks like a row of the board"), "{message}");
}

#[test]
fn words_each_kind_of_thing_that_it_leaves_out() {
    for (text, said) in [
        ("Row 1: 1 2\nRow 2: 0 3", "2×2, with the label “Row 1” and 1 other left out"),
        ("1 2/0 3 # try 17", "2×2, with the comment “# try 17” left out"),
        ("id,board,name\n7,1 2/0 3,Monday", "2×2, with the numbers under “id” left out"),
        ("# mine\nstart: 1 2/0 3", "2×2"),
    ] {
        assert_eq!(read_board(text, None).unwrap().to_string(), said);
    }
}
