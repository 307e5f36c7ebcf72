//! A table of names, board numbers and moves, as a form or a spreadsheet saves it.

use super::{
    cells::{Look, board_number},
    columns::{Columns, ROWS_SAMPLED, TableError},
};
use crate::{
    generator::{
        csv::{Csv, as_text},
        records::{Record, SEPARATORS, records},
        tile_numbers,
    },
    puzzle_core::{Board, Moves},
};

pub const MOST_ROWS: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub answers: Vec<Answer>,
    /// Which columns were taken for what.
    pub reading: String,
}

/// One row, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub line: usize,
    pub name: String,
    pub board: String,
    pub moves: String,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, TableError> {
        let (separator, columns) = match layout(text) {
            Ok(layout) => layout,
            Err(cause) => return Self::of_copied_answers(text).unwrap_or(Err(cause)),
        };
        let rows = records(text, separator, columns.skipped + MOST_ROWS + 1);
        let rows = &rows[columns.skipped..];
        if rows.len() > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
        // Files that were pasted one after another each bring their header.
        let is_header =
            |row: &Record| columns.header.as_ref().is_some_and(|it| it.cells == row.cells);
        let answers = rows.iter().filter(|row| !is_header(row)).map(|row| answer(row, &columns));
        let answers: Vec<Answer> = answers.collect();
        let mut reading = columns.in_words();
        if answers.iter().any(|answer| answer.name.contains('\u{fffd}')) {
            reading += " Some letters of the names were lost: save the file as CSV UTF-8.";
        }
        Ok(Self { answers, reading })
    }

    /// A form with one question, into which each pupil has pasted a whole row.
    fn of_copied_answers(text: &str) -> Option<Result<Self, TableError>> {
        SEPARATORS.into_iter().find_map(|separator| {
            let rows = records(text, separator, MOST_ROWS + 2);
            let first = rows.iter().position(|row| copied_in(row).is_some())?;
            if rows.len() - first > MOST_ROWS {
                return Some(Err(TableError::TooManyRows));
            }
            let blank = |row: &Record| Answer {
                line: row.line,
                name: String::new(),
                board: String::new(),
                moves: String::new(),
            };
            let answers =
                rows[first..].iter().map(|row| copied_in(row).unwrap_or_else(|| blank(row)));
            let reading = "Each row holds an answer as it was copied from the game.".to_owned();
            Some(Ok(Self { answers: answers.collect(), reading }))
        })
    }
}

/// The separator that makes the most rows into answers. Moves may be parted by one of the others.
fn layout(text: &str) -> Result<(u8, Columns), TableError> {
    if text.trim().is_empty() {
        return Err(TableError::Empty);
    }
    let (mut best, mut refusal) = (None, (0, TableError::NoColumns));
    for separator in SEPARATORS {
        let rows = records(text, separator, ROWS_SAMPLED);
        match Columns::find(&rows) {
            Ok(columns) => {
                let is_sound = |row: &&Record| {
                    let (name, board) = (row.joined(&columns.names), row.cell(columns.board));
                    let is_name_uncut = name.matches(['\t', ';', ',']).count() < 2;
                    board_number(board).is_some() && is_name_uncut
                };
                let merit = (columns.header.is_some(), rows.iter().filter(is_sound).count());
                if best.as_ref().is_none_or(|(known, _)| merit > *known) {
                    best = Some((merit, (separator, columns)));
                }
            }
            Err(cause) => {
                let wide_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
                if wide_rows > refusal.0 {
                    refusal = (wide_rows, cause);
                }
            }
        }
    }
    best.filter(|((has_header, sound_rows), _)| *has_header || *sound_rows > 0)
        .map(|(_, layout)| layout)
        .ok_or(refusal.1)
}

fn answer(row: &Record, columns: &Columns) -> Answer {
    let moves = match row.cells.get(columns.moves..) {
        Some(rest) if columns.moves_run_on => rest.join(" "),
        _ => row.cell(columns.moves).to_owned(),
    };
    let name = row.joined(&columns.names);
    let name = name.strip_prefix('\'').unwrap_or(&name).to_owned();
    match copied_in(row) {
        Some(copied) if copied.name.is_empty() => Answer { name, ..copied },
        Some(copied) => copied,
        None => Answer { line: row.line, name, board: row.cell(columns.board).to_owned(), moves },
    }
}

/// What [`answer_row`] wrote, if it has been pasted into one of a row's cells.
fn copied_in(row: &Record) -> Option<Answer> {
    row.filled().filter(|cell| cell.contains(',')).find_map(|cell| {
        let [name, board, moves]: [String; 3] =
            records(cell, b',', 1).pop()?.cells.try_into().ok()?;
        let is_name = name.is_empty() || Look::of(&name) == Look::Words;
        let is_tiles = moves.bytes().all(|it| it.is_ascii_digit() || it == b' ');
        let name = name.strip_prefix('\'').unwrap_or(&name).to_owned();
        (is_name && is_tiles && board_number(&board).is_some()).then_some(Answer {
            line: row.line,
            name,
            board,
            moves,
        })
    })
}

/// A pupil's answer, as a row of such a table.
pub fn answer_row(name: &str, number: usize, board: &Board, moves: &Moves) -> String {
    let row = Csv::new(&[&as_text(name.trim()), &number.to_string(), &tile_numbers(board, moves)]);
    row.finish().trim_start_matches('\u{feff}').trim_end().to_owned()
}
