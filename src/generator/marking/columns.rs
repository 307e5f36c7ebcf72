//! Which columns hold the names, the board numbers and the moves. A heading says so where there is
//! one, and otherwise what most of a column's cells look like.

use std::fmt;

use super::cells::Look;
use crate::{
    generator::{
        headings::{Heading, name_columns},
        records::Record,
    },
    puzzle_core::words::{listed, quoted},
};

/// So many rows are enough to tell a table's layout.
pub(super) const ROWS_SAMPLED: usize = 60;
const MOST_COLUMNS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Names,
    Boards,
    Moves,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["names", "board numbers", "moves"][*self as usize])
    }
}

const ADVICE: &str = "Give each answer a row, under the headings Name, Board and Moves.";

/// Why none of a text can be marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("There are no answers here yet.")]
    Empty,
    #[error("There are more than 5,000 rows, which is the most that are marked at once.")]
    TooManyRows,
    #[error("There are no columns. Put commas, semicolons or tabs between name, board and moves.")]
    NoColumns,
    #[error("No column holds the {0}. {ADVICE}")]
    Missing(Role),
    #[error("The {} could be in {}. {ADVICE}", .0, listed(.1).replace(" and ", " or "))]
    Ambiguous(Role, Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    /// How many rows stand above the answers.
    pub skipped: usize,
    pub header: Option<Record>,
    pub names: Vec<usize>,
    pub board: usize,
    pub moves: usize,
    /// Whether the moves take the rest of the row, as they do when commas part them too.
    pub moves_run_on: bool,
}

struct Column {
    index: usize,
    heading: Option<Heading>,
    /// Absent for an empty column.
    look: Option<Look>,
}

impl Columns {
    pub fn find(rows: &[Record]) -> Result<Self, TableError> {
        let first_wide = rows.iter().position(|row| row.cells.len() > 1);
        let first_wide = first_wide.ok_or(TableError::NoColumns)?;
        let header_at = header_of(rows);
        let skipped = header_at.map_or(first_wide, |header| header + 1);
        let (header, body) = (header_at.map(|at| rows[at].clone()), &rows[skipped..]);
        if body.is_empty() {
            return Err(TableError::Empty);
        }
        let mut columns = describe(header.as_ref(), body);
        let label = |column: usize| label(header.as_ref(), column);
        let only = |role, found: Vec<usize>| match found[..] {
            [] => Err(TableError::Missing(role)),
            [column] => Ok(column),
            _ => Err(TableError::Ambiguous(role, found.into_iter().map(label).collect())),
        };
        if header.is_none() {
            gather_loose_moves(&mut columns);
        }
        let board = candidates(&columns, &[Heading::Board, Heading::Number], Look::Number);
        let board = only(Role::Boards, board)?;
        let last = columns.iter().rfind(|it| it.heading.is_some() || it.look.is_some());
        let last = header.as_ref().map_or(last.map_or(0, |it| it.index), |it| it.cells.len() - 1);
        columns.retain(|column| column.index != board);
        let moves = only(Role::Moves, candidates(&columns, &[Heading::Moves], Look::Moves))?;
        columns.retain(|column| column.index != moves && column.look.is_some());
        let headings =
            Vec::from_iter(columns.iter().filter_map(|it| Some((it.index, it.heading?))));
        let mut names = name_columns(&headings);
        if names.is_empty() {
            names.push(only(Role::Names, unheaded_names(&columns))?);
        }
        Ok(Self { skipped, header, names, board, moves, moves_run_on: moves >= last })
    }

    /// "Names are from “Pupil”, board numbers from column 2 and moves from “Answer”."
    pub fn in_words(&self) -> String {
        let label = |column: usize| label(self.header.as_ref(), column);
        let names = Vec::from_iter(self.names.iter().copied().map(label)).join(" with ");
        let (board, moves) = (label(self.board), label(self.moves));
        format!("Names are from {names}, board numbers from {board} and moves from {moves}.")
    }
}

/// Above the first answer: the row with the most known headings, or else the last one of words.
fn header_of(rows: &[Record]) -> Option<usize> {
    let is_data = |cell: &&str| matches!(Look::of(cell), Look::Number | Look::Moves);
    let known = |row: &Record| row.filled().filter_map(Heading::of).count();
    let is_answer = |row: &Record| row.filled().count() > 2 && row.filled().any(|it| is_data(&it));
    let is_header = |row: &Record| match row.filled().filter(is_data).count() {
        0 => row.filled().count() > 2 || known(row) > 1,
        // "Tile moves" and "Board 1" look like answers by themselves.
        _ => known(row) == row.filled().count() && known(row) > 2,
    };
    let above = rows.iter().take_while(|row| is_header(row) || !is_answer(row)).enumerate();
    above.filter(|(_, row)| is_header(row)).max_by_key(|(_, row)| known(row)).map(|(at, _)| at)
}

fn describe(header: Option<&Record>, body: &[Record]) -> Vec<Column> {
    let width = body.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
    let column = |index: usize| {
        let cells = body.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        let looks: Vec<Look> = cells.map(Look::of).collect();
        let times = |look: &Look| looks.iter().filter(|&it| it == look).count();
        let look = Look::ALL.into_iter().rev().max_by_key(times).filter(|_| !looks.is_empty());
        Column { index, heading: header.and_then(|row| Heading::of(row.cell(index))), look }
    };
    // What runs past a header's end belongs to its last column.
    (0..header.map_or(width, |row| row.cells.len()).min(MOST_COLUMNS)).map(column).collect()
}

/// In `name,7,4,5,8` and `name,7,L,U,L`, all that follows the board's number is one answer.
fn gather_loose_moves(columns: &mut Vec<Column>) {
    let Some(board) = columns.iter().position(|it| it.look == Some(Look::Number)) else { return };
    let Some((first, rest)) = columns[board + 1..].split_first() else { return };
    let is_alike = |column: &Column| column.look == Some(Look::Number) || column.look == first.look;
    if matches!(first.look, Some(Look::Number | Look::Moves))
        && rest.iter().all(is_alike)
        && (rest.len() > 1 || rest.iter().all(|column| column.look == first.look))
    {
        columns.truncate(board + 2);
        columns[board + 1].look = Some(Look::Moves);
    }
}

/// The columns with the first of these headings that any has, or else those with this look.
fn candidates(columns: &[Column], headings: &[Heading], look: Look) -> Vec<usize> {
    let having = |heading: Option<Heading>, needs_look: bool| {
        let fits = |it: &&Column| it.heading == heading && (!needs_look || it.look == Some(look));
        Vec::from_iter(columns.iter().filter(fits).map(|it| it.index))
    };
    let headed = headings.iter().map(|&heading| having(Some(heading), true));
    // One column whose cells are mostly faulty is still the column that its heading says.
    let alone = Some(having(Some(headings[0]), false)).filter(|found| found.len() == 1);
    headed.chain(alone).find(|found| !found.is_empty()).unwrap_or_else(|| having(None, true))
}

/// A form that asks for no name may still have everyone's address.
fn unheaded_names(columns: &[Column]) -> Vec<usize> {
    let with = |look: Look| {
        let may_be = |it: &&Column| it.heading.is_none() || look == Look::Address;
        Vec::from_iter(
            columns.iter().filter(may_be).filter(|it| it.look == Some(look)).map(|it| it.index),
        )
    };
    [Look::Words, Look::Address].map(with).into_iter().find(|it| !it.is_empty()).unwrap_or_default()
}

fn label(header: Option<&Record>, column: usize) -> String {
    let heading = header.map(|row| row.cell(column)).filter(|heading| !heading.is_empty());
    heading.map_or_else(|| format!("column {}", column + 1), quoted)
}
