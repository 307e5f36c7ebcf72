//! What one cell of a table of answers looks like.

use crate::{
    generator::{BoardCount, records::is_moment},
    puzzle_core::{Goal, Size, words::whole_number},
    reading::read_scramble,
};

const CLAIMS: [&str; 12] = [
    "impossable",
    "unsolveable",
    "impossible",
    "imposible",
    "unsolvable",
    "insoluble",
    "not possible",
    "not solvable",
    "no solution",
    "not be solved",
    "t be solved",
    "t be done",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Number,
    Moves,
    Words,
    Address,
    Other,
}

impl Look {
    pub const ALL: [Self; 5] = [Self::Words, Self::Moves, Self::Number, Self::Address, Self::Other];

    pub fn of(cell: &str) -> Self {
        // The start is enough to tell, and a cell may be very long.
        let start = cell.split_inclusive([' ', ',']).take(60).collect::<String>();
        let any_board = Goal::BlankLast.board(Size::of::<3, 3>()).expect("it suits every size");
        match () {
            () if board_number(cell).is_some_and(|it| it <= BoardCount::MAX) => Self::Number,
            () if is_moment(cell) => Self::Other,
            () if cell.contains('@') => Self::Address,
            () if claims_impossible(cell) => Self::Moves,
            () if read_scramble(&start, &any_board, None).is_ok() => Self::Moves,
            () if cell.contains(char::is_alphabetic) => Self::Words,
            () => Self::Other,
        }
    }
}

/// `7`, `Board 7`, `#7`, `7.` or a spreadsheet's `7.0`.
pub(super) fn board_number(cell: &str) -> Option<usize> {
    let lower = cell.to_ascii_lowercase();
    let labels = ["board", "puzzle", "question", "number", "no", "q"];
    let number = labels.iter().fold(lower.as_str(), |rest, label| {
        rest.strip_prefix(label).unwrap_or(rest).trim_start_matches([' ', '#', '.', ':', '\''])
    });
    let (whole, fraction) = number.split_once(['.', ',', ')']).unwrap_or((number, ""));
    whole_number(whole).filter(|_| fraction.len() < 3 && fraction.bytes().all(|it| it == b'0'))
}

/// A claim that is denied or left open is none.
pub(super) fn claims_impossible(cell: &str) -> bool {
    let lower = cell.to_ascii_lowercase().replace('’', "'");
    let is_denied =
        |claim: &str| ["not ", "n't "].iter().any(|not| lower.contains(&format!("{not}{claim}")));
    let is_open = [" yet", "to tell", "to say"].iter().any(|words| lower.contains(words));
    !is_open && CLAIMS.iter().any(|claim| lower.contains(claim) && !is_denied(claim))
}
