//! Boards and moves as people, programs and spreadsheets write them.
//!
//! A text passes through one file after another: `text` evens out encodings and look-alike
//! characters, `wrappers` takes boards out of links, tables and JSON, `cells` cuts a line into rows
//! of cells, `lines` tells what each line is, `blocks` decides which lines make up each board, and
//! `shape` settles its size and its gap.

mod blocks;
mod cells;
mod error;
mod lines;
mod moves;
mod outcome;
mod shape;
mod text;
mod wrappers;

pub use error::{Cause, ReadError, Sketch};
pub use moves::{MoveFault, MovesReading, ReadMovesError, Way, read_moves, read_scramble};
pub use outcome::{Assumption, Entry, Reading};
pub use text::{LONGEST_TEXT, decode, decode_any_length};

use crate::puzzle_core::{Goal, Size};
use blocks::{Block, Layout};

/// Reads a text that holds one board. `chosen` settles a shape that the text leaves open.
///
/// ```
/// let reading = tilework::reading::read_board("[[1, 3, 6], [9, 2, 8], [7, 5, 4]]", None)?;
/// assert_eq!(reading.board.to_string(), "1 3 6/0 2 8/7 5 4");
/// assert_eq!(reading.to_string(), "3×3, with 9 as the gap");
/// # Ok::<(), tilework::reading::ReadError>(())
/// ```
pub fn read_board(text: &str, chosen: Option<Size>) -> Result<Reading, ReadError> {
    let mut entries = read_boards(text, chosen)?;
    match entries.len() {
        1 => entries.remove(0).reading,
        count => Err(Cause::SeveralBoards(count).into()),
    }
}

/// Reads each of the boards in a text: at least one. A faulty board does not hide the others.
pub fn read_boards(text: &str, chosen: Option<Size>) -> Result<Vec<Entry>, ReadError> {
    read(text, chosen, Layout::Free)
}

/// Reads a text that is known to hold one board a line.
pub fn read_lines(text: &str) -> Result<Vec<Entry>, ReadError> {
    read(text, None, Layout::OneALine)
}

fn read(text: &str, mut chosen: Option<Size>, layout: Layout) -> Result<Vec<Entry>, ReadError> {
    let lines = wrappers::unwrap(&text::plain(text).ok_or(Cause::TooLong)?);
    let blocks = blocks::find(&lines, layout)?;
    // Goals stand above their boards if the text opens with one, and otherwise below them.
    let goals_lead = blocks.first().is_some_and(|block| block.is_goal);
    let (mut entries, mut goal, mut given_goals) = (Vec::<Entry>::new(), None, 0);
    for block in &blocks {
        if block.is_goal {
            goal = Some(read_goal(block, chosen)?);
        } else {
            chosen = block.stated.or(chosen);
            entries.push(Entry { line: block.line, reading: shape::settle(block, chosen) });
        }
        if let Some(goal) = goal.as_ref().filter(|_| goals_lead || block.is_goal) {
            entries[given_goals..].iter_mut().for_each(|entry| entry.aim_at(goal));
            given_goals = entries.len();
        }
    }
    if let Some(goal) = &goal {
        entries[given_goals..].iter_mut().for_each(|entry| entry.aim_at(goal));
    }
    if entries.is_empty() { Err(Cause::Empty.into()) } else { Ok(entries) }
}

fn read_goal(block: &Block, chosen: Option<Size>) -> Result<Goal, Cause> {
    match &block.named_goal {
        Some(goal) => Ok(goal.clone()),
        None => shape::settle(block, chosen)
            .map(|reading| Goal::Custom(reading.board))
            .map_err(|error| Cause::FaultyGoal(Box::new(error.cause))),
    }
}
