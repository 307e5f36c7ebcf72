//! Tables of answers, as forms and spreadsheets save them.

use proptest::prelude::*;
use tilework::generator::marking::{MOST_ROWS, Table, TableError, answer_row};

use crate::common::{board, seeded};

/// Each row as `name|board|moves`, with the moves' own marks left out.
fn rows(text: &str) -> Vec<String> {
    let table = Table::read(text).unwrap_or_else(|cause| panic!("{cause} {text}"));
    let plain = |moves: &str| moves.replace(|letter: char| !letter.is_alphanumeric(), "");
    table
        .answers
        .iter()
        .map(|it| format!("{}|{}|{}", it.name, it.board, plain(&it.moves)))
        .collect()
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    for text in [
        "name,board,moves\nPupil A,1,4 5 8\nÉlève B,12,7 8 5",
        "Pupil A, 1, 4 5 8\nÉlève B, 12, 7 8 5",
        "Pupil A,1,4,5,8\nÉlève B,12,7,8,5",
        "Name,Board,Moves\nPupil A,1,4,5,8\nÉlève B,12,7,8,5",
        "Pupil A;1;4,5,8\nÉlève B;12;7,8,5",
        "Pupil A,1,4;5;8\nÉlève B,12,7;8;5",
        "Pupil A\t1\t4, 5, 8\r\n\t\t\r\nÉlève B\t12\t7, 8, 5\r\n",
        "4-5-8,Pupil A,1\n7-8-5,Élève B,12",
        "\u{feff}sep=;\rClass 4b, week 3;;\r;;\rZüge;Aufgabe;Vorname;Nachname\r4 5 8;1;Pupil;A\r7 8 5;12;Élève;B",
        "Kto,Plansza,Ruchy\nPupil A,1,\"4\n5\n8\"\nÉlève B,12,\"7,8,5\"",
        "1/2/2027 9:30:01,a@example.org,Pupil A,1,4 5 8\n2027-01-02,b@example.org,Élève B,12,7 8 5",
        "Timestamp,Email Address,What is your name?,Which board?,Which tiles did you move on the board?\n\
         2027/01/02 9:30:01 am GMT,a@example.org,Pupil A,1,4 5 8\n2027/01/02 9:31:00,,Élève B,12,7 8 5",
        "ID,Start time,Email,Name,Your name,Sheet number,Board number,Number of moves,Solution\n\
         1,1/2/27 9:30,anonymous,,Pupil A,1,1,3,4 5 8\n2,1/2/27 9:31,anonymous,,Élève B,2,12,3,7 8 5",
        ",Pupil,No.,Moves,Answer,\n,Pupil A,1,3,4 5 8,\n,Pupil,No.,Moves,Answer,\n,Élève B,12,3,7 8 5,",
        "Name,Board,Moves\nPupil A,1,\"4 5 8\nÉlève B,12,\"7 8 5\"",
    ] {
        assert_eq!(rows(text), ["Pupil A|1|458", "Élève B|12|785"], "{text}");
    }
}

#[test]
fn a_faulty_first_row_is_not_taken_for_a_header() {
    assert_eq!(rows("Pupil A,one,LUL\nPupil B,2,LUL\nPupil C,3,LUL").len(), 3);
    assert_eq!(rows("Pupil A,1,no idea\nPupil B,2,LUL\nPupil C,3,impossible").len(), 3);
}

#[test]
fn rows_keep_their_line_numbers() {
    let table = Table::read(
        "Title\n\nName,Board,Moves\r\n\r\nPupil A,1,\"L\nU\"\n,,\nPupil B,2,\"L\nPupil C,3,L",
    );
    assert_eq!(Vec::from_iter(table.unwrap().answers.iter().map(|it| it.line)), [5, 8, 9]);
}

#[test]
fn a_table_that_is_unclear_names_the_cause() {
    for (text, cause) in [
        ("Pupil A 1 LUL", "There are no columns."),
        ("Name,Board,Moves\n", "There are no answers"),
        ("Pupil A,LUL\nPupil B,LUL", "No column holds the board numbers."),
        ("Board,Moves\n1,LUL", "No column holds the names."),
        ("Name,Board\nPupil A,1", "No column holds the moves."),
        ("Name,Board 1,Board 2\nPupil A,LUL,RDR", "No column holds the board numbers."),
        ("5,Pupil A,1,LUL", "The board numbers could be in column 1 or column 3."),
        ("Pupil A,5,1,LUL", "The board numbers could be in column 2 or column 3."),
        ("Pupil A,Set B,1,LUL", "The names could be in column 1 or column 2."),
        (
            "Name,Board,Moves,Answer\nPupil A,1,LUL,RDR",
            "The moves could be in “Moves” or “Answer”.",
        ),
    ] {
        let said = Table::read(text).map(|it| it.answers).unwrap_err().to_string();
        assert!(said.starts_with(cause), "{text}: {said}");
    }
}

#[test]
fn the_limit_is_on_rows_of_answers() {
    let table = |rows| format!("Name,Board,Moves\n{}", "Pupil A,1,L\n\n".repeat(rows));
    assert_eq!(rows(&table(MOST_ROWS)).len(), MOST_ROWS);
    assert_eq!(Table::read(&table(MOST_ROWS + 1)), Err(TableError::TooManyRows));
}

#[test]
fn letters_lost_to_an_old_code_page_are_told_of() {
    assert!(Table::read("\u{fffd}l\u{fffd}ve B,1,LUL").unwrap().reading.contains("CSV UTF-8"));
}

#[test]
fn a_pupils_copied_answer_is_such_a_row() {
    for name in ["Pupil A", "B, Élève \"2\"", "=Pupil"] {
        let row = answer_row(name, 7, &board("1 2 3/0 4 6/7 5 8"), &"LUL".parse().unwrap());
        assert_eq!(rows(&row), [format!("{name}|7|458")]);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_refused_or_gives_rows_in_order(text in "(Name|Board|Moves|é,1,L|[1L\",;\t\n @:]){0,30}") {
        let answers = Table::read(&text).map(|it| it.answers).unwrap_or_default();
        prop_assert!(answers.is_sorted_by(|one, next| one.line < next.line));
        prop_assert!(answers.iter().all(|it| it.line <= text.lines().count()));
    }
}
