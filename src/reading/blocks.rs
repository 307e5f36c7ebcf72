//! Decides which lines make up each board.
//!
//! Blank lines cannot tell: some people put them between rows, and some leave them out between
//! boards. What does tell is that the next board uses the same tiles again.

use super::{
    Cause,
    cells::{Cell, Row, filled},
    lines::{Meaning, Tiles, meaning},
    wrappers::NumberedLine,
};
use crate::puzzle_core::{GAP, Goal, Size, Tile};

const MOST_PLACES: usize = Size::MAX_SIDE * Size::MAX_SIDE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Free,
    OneALine,
}

/// The lines of one board or goal.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub line: usize,
    pub rows: Vec<Row>,
    /// The lines as they were written, whose spacing may show the gap.
    pub written: Vec<&'a str>,
    pub stated: Option<Size>,
    pub is_packed: bool,
    pub is_goal: bool,
    pub named_goal: Option<Goal>,
    pub left_out: Vec<&'a str>,
    follows_break: bool,
    /// Each different tile that it holds.
    tiles: Vec<Tile>,
    cells: usize,
}

pub(super) fn find(lines: &[NumberedLine], layout: Layout) -> Result<Vec<Block<'_>>, Cause> {
    let mut blocks: Vec<Block> = Vec::new();
    for paragraph in paragraphs(lines, layout)? {
        match blocks.last_mut() {
            Some(last) if layout == Layout::Free && last.goes_on_after_break(&paragraph) => {
                last.append(paragraph);
            }
            _ => blocks.push(paragraph),
        }
    }
    Ok(blocks)
}

/// Blocks of lines with no break between them.
fn paragraphs(lines: &[NumberedLine], layout: Layout) -> Result<Vec<Block<'_>>, Cause> {
    let mut blocks: Vec<Block> = Vec::new();
    // What the lines since the last tiles have said about the next ones.
    let mut next = Block::default();
    let mut first_prose = None;
    for (index, (number, text)) in lines.iter().enumerate() {
        let tiles = match meaning(text, is_among_runs(lines, index))? {
            Meaning::Tiles(tiles) => tiles,
            Meaning::Prose(rows) if layout == Layout::OneALine && blocks.iter().any(is_board) => {
                Tiles { rows, stated: None, is_goal: false, is_packed: false }
            }
            other => {
                next.follows_break |= !matches!(other, Meaning::Decoration);
                match other {
                    Meaning::Size(size) => next.stated = Some(size),
                    Meaning::GoalHeading => next.is_goal = true,
                    Meaning::NamedGoal(goal) => blocks.push(Block::named(goal)),
                    Meaning::Prose(rows) => {
                        first_prose.get_or_insert((*number, rows));
                        next.left_out.push(text.trim());
                    }
                    _ => {}
                }
                continue;
            }
        };
        let line = std::mem::take(&mut next).with(*number, text, tiles);
        match blocks.last_mut() {
            Some(last) if layout == Layout::Free && last.goes_on_with(&line) => last.append(line),
            _ => blocks.push(line),
        }
    }
    match (blocks.iter_mut().rfind(|block| is_board(block)), first_prose) {
        (Some(last), _) => last.left_out.append(&mut next.left_out),
        // With nothing better to read, the words themselves get the blame.
        (None, Some((line, rows))) => blocks.push(Block { line, rows, ..Block::default() }),
        (None, None) => {}
    }
    Ok(blocks)
}

fn is_board(block: &Block) -> bool {
    !block.is_goal
}

fn is_among_runs(lines: &[NumberedLine], index: usize) -> bool {
    let text = |index: usize| lines.get(index).map_or("", |(_, text)| text.trim()).as_bytes();
    let is_run = |index| text(index).len() == 3 && text(index).iter().all(u8::is_ascii_digit);
    text(index).first() != text(index).last()
        && (is_run(index.wrapping_sub(1)) || is_run(index + 1))
}

impl<'a> Block<'a> {
    fn named(goal: Goal) -> Self {
        Self { is_goal: true, named_goal: Some(goal), ..Self::default() }
    }

    fn with(mut self, line: usize, text: &'a str, tiles: Tiles) -> Self {
        self.note_tiles(tiles.rows.iter().flatten().filter_map(Cell::tile));
        Self {
            line,
            cells: tiles.rows.iter().flat_map(filled).count(),
            rows: tiles.rows,
            written: vec![text],
            stated: tiles.stated.or(self.stated),
            is_packed: tiles.is_packed,
            is_goal: tiles.is_goal || self.is_goal,
            ..self
        }
    }

    fn append(&mut self, mut next: Self) {
        self.note_tiles(next.tiles.into_iter());
        self.cells += next.cells;
        self.is_packed |= next.is_packed;
        self.rows.append(&mut next.rows);
        self.written.append(&mut next.written);
        self.left_out.append(&mut next.left_out);
    }

    fn note_tiles(&mut self, tiles: impl Iterator<Item = Tile>) {
        for tile in tiles.filter(|&tile| usize::from(tile) <= MOST_PLACES) {
            if let Err(at) = self.tiles.binary_search(&tile) {
                self.tiles.insert(at, tile);
            }
        }
    }

    fn goes_on_with(&self, line: &Self) -> bool {
        let is_grid = self.rows.last().is_some_and(|row| row.len() > 1);
        let is_size_line = line.cells == 1 && is_grid;
        let is_full = self.is_whole() && (line.repeats(self) || is_size_line);
        let is_list = line.rows.len() > 1 || line.cells >= 9 || line.is_whole();
        let starts_anew = line.follows_break || is_full || is_list && line.repeats(self);
        self.may_take(line) && !starts_anew
    }

    fn goes_on_after_break(&self, next: &Self) -> bool {
        self.may_take(next) && next.follows_break && !next.repeats(self)
    }

    fn may_take(&self, next: &Self) -> bool {
        self.named_goal.is_none() && !next.is_goal && next.stated.is_none()
    }

    /// Whether it holds every tile of some board, perhaps below a size line.
    fn is_whole(&self) -> bool {
        let count = self.tiles.len();
        let is_unbroken = self.tiles.last().is_some_and(|&last| usize::from(last) + 1 == count);
        count >= 4 && is_unbroken && self.tiles[0] == GAP && self.cells <= count + 1
    }

    /// Whether most of the tiles of the smaller block are in the other too.
    fn repeats(&self, earlier: &Self) -> bool {
        let shared = self.tiles.iter().filter(|tile| earlier.tiles.binary_search(tile).is_ok());
        earlier.cells >= 4 && 2 * shared.count() > self.tiles.len().min(earlier.tiles.len())
    }
}
