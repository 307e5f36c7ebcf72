//! The board being entered. Its text, its grid and its link always say the same.

use super::Grid;
use crate::{
    link::{GoalScope, SolverLink},
    puzzle_core::{
        Board, Goal, Place, Puzzle, Size,
        words::{counted, grouped},
    },
    reading::{Cause, Entry, ReadError, Reading, Way, read_boards, read_scramble},
};

/// Faulty text longer than this stays out of the link.
const LONGEST_LINKED_TEXT: usize = 1600;
/// As many as the generator makes.
const MOST_CHOICES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    text: String,
    /// For a scramble, and for a list whose shape is open.
    chosen_size: Size,
    goal: Goal,
    scope: GoalScope,
    /// The goal that a new board starts with.
    page_goal: Goal,
    grid: Grid,
    finding: Finding,
    /// The boards of a text that holds several, and which of them is meant.
    entries: Vec<Entry>,
    picked: usize,
    /// How a scramble was read.
    way: Option<Way>,
    /// The text and grid as last typed, which changes of size start from.
    typed: Option<(String, Grid)>,
}

/// What the text amounts to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Nothing,
    Board { board: Board, assumed: String },
    Fault { message: String, places: Vec<Place>, possible_sizes: Vec<Size> },
}

impl Default for Setup {
    fn default() -> Self {
        Self::of_link(&SolverLink::default())
    }
}

impl Setup {
    pub fn of_link(link: &SolverLink) -> Self {
        let size = match &link.goal {
            Goal::Custom(goal) => goal.size(),
            _ => link.size.unwrap_or(Size::of::<4, 4>()),
        };
        let mut setup = Self {
            text: String::new(),
            chosen_size: size,
            goal: link.goal.clone(),
            scope: link.scope,
            page_goal: if link.scope == GoalScope::Page {
                link.goal.clone()
            } else {
                Goal::default()
            },
            grid: Grid::blank(size),
            finding: Finding::Nothing,
            entries: Vec::new(),
            picked: 0,
            way: None,
            typed: None,
        };
        let text = link.board.as_deref().unwrap_or_default();
        // Links write commas for the spaces of board notation.
        setup.write(&text.parse::<Board>().map_or(text.to_owned(), |board| board.to_string()));
        setup.chosen_size = setup.grid.size();
        if setup.board().is_none() {
            setup.note_as_typed();
        }
        setup
    }

    pub fn link(&self) -> SolverLink {
        if let Ok(puzzle) = self.puzzle() {
            return SolverLink { scope: self.scope, ..SolverLink::to(&puzzle) };
        }
        let fits = !self.text.trim().is_empty() && self.text.len() <= LONGEST_LINKED_TEXT;
        let size = Some(self.chosen_size).filter(|&size| size != Size::of::<4, 4>());
        let board = fits.then(|| self.text.clone());
        SolverLink { board, goal: self.goal.clone(), scope: self.scope, size, is_arranging: false }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn scope(&self) -> GoalScope {
        self.scope
    }

    /// Whether the grid has been begun, and has blanks.
    pub fn is_half_typed(&self) -> bool {
        self.grid.blanks() > 0 && self.text == self.grid.to_string()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Whose way a scramble's moves were taken to name.
    pub fn way(&self) -> Option<Way> {
        self.way
    }

    /// The puzzle, or why there is none.
    pub fn puzzle(&self) -> Result<Puzzle, String> {
        match &self.finding {
            Finding::Nothing => Err(Cause::Empty.to_string()),
            Finding::Fault { message, .. } => Err(message.clone()),
            Finding::Board { board, .. } => {
                Puzzle::new(board.clone(), &self.goal).map_err(|error| error.to_string())
            }
        }
    }

    /// The board whose tiles can be swapped. Before anything is entered, that is the goal.
    pub fn board(&self) -> Option<Board> {
        match &self.finding {
            Finding::Nothing => Some(self.solved_board()),
            Finding::Board { board, .. } => Some(board.clone()),
            Finding::Fault { .. } => None,
        }
    }

    pub fn is_faulty(&self, place: Place) -> bool {
        self.grid.is_faulty(place)
            || matches!(&self.finding, Finding::Fault { places, .. } if places.contains(&place))
    }

    /// What was assumed, or what is wrong.
    pub fn note(&self) -> String {
        match (&self.finding, self.puzzle()) {
            (Finding::Nothing, _) => String::new(),
            (Finding::Board { assumed, .. }, Ok(_)) => format!("Read as {assumed}."),
            (_, refusal) => refusal.err().unwrap_or_default(),
        }
    }

    /// A name for each board of a text that holds several.
    pub fn choices(&self) -> Vec<String> {
        let name = |(index, entry): (usize, &Entry)| {
            let board = entry.reading.as_ref().map(|reading| reading.board.to_string());
            format!("{}: {:.47}", index + 1, board.unwrap_or_else(ToString::to_string))
        };
        let shown = if self.entries.len() > 1 { MOST_CHOICES } else { 0 };
        self.entries.iter().take(shown).enumerate().map(name).collect()
    }

    pub fn picked(&self) -> usize {
        self.picked
    }

    /// Turns to another of the text's boards.
    pub fn pick(&mut self, index: usize) {
        if index < self.entries.len() {
            self.forget_boards_goal();
            self.take_entry(index);
            self.note_as_typed();
        }
    }

    /// A new text is a new board, which does not inherit the last one's goal.
    pub fn set_text(&mut self, text: &str) {
        self.forget_boards_goal();
        self.write(text);
        self.note_as_typed();
    }

    pub fn clear(&mut self) {
        self.chosen_size = self.grid.size();
        self.set_text("");
    }

    pub fn set_way(&mut self, way: Way) {
        self.read(Some(way));
    }

    /// Moves the tiles of the same puzzle, so its goal stays.
    pub fn set_board(&mut self, board: &Board) {
        (self.chosen_size, self.typed) = (board.size(), None);
        self.write(&board.to_string());
    }

    pub fn set_goal(&mut self, goal: Goal, scope: GoalScope) {
        if let (Goal::Custom(board), Finding::Nothing) = (&goal, &self.finding) {
            self.chosen_size = board.size();
        }
        if scope == GoalScope::Page {
            self.page_goal = goal.clone();
        }
        (self.goal, self.scope) = (goal, scope);
        let names_goal = |entry: &Entry| entry.reading.as_ref().is_ok_and(|it| it.goal.is_some());
        match self.board() {
            // Otherwise the text would go on naming the old goal.
            Some(board) if self.entries.iter().any(names_goal) => self.set_board(&board),
            _ if self.entries.is_empty() => self.read(None),
            _ => {}
        }
    }

    /// An open list or a scramble is read again. Other typing moves to a grid of the new size, and
    /// comes back whole if the size does. Tiles that were only swapped start afresh.
    pub fn set_size(&mut self, size: Size) {
        self.chosen_size = size;
        if self.page_goal.board(size).is_err() {
            self.page_goal = Goal::default();
        }
        self.forget_boards_goal();
        let (text, grid) = self.typed.clone().unwrap_or((self.text.clone(), Grid::blank(size)));
        self.write(&text);
        if self.grid.size() != size {
            self.forget_boards_goal();
            self.write_grid(grid.resized(size));
        }
    }

    pub fn swap(&mut self, one: Place, other: Place) {
        if let Some(mut board) = self.board() {
            board.swap(one, other);
            self.set_board(&board);
        }
    }

    /// Changes the grid, and rewrites the text to match.
    pub fn edit_grid<T>(&mut self, edit: impl FnOnce(&mut Grid) -> T) -> T {
        let mut grid = self.grid.clone();
        let result = edit(&mut grid);
        if grid != self.grid {
            self.write_grid(grid);
            self.note_as_typed();
        }
        result
    }

    fn note_as_typed(&mut self) {
        self.typed = Some((self.text.clone(), self.grid.clone()));
    }

    fn forget_boards_goal(&mut self) {
        (self.goal, self.scope) = (self.page_goal.clone(), GoalScope::Page);
    }

    fn write(&mut self, text: &str) {
        text.clone_into(&mut self.text);
        self.read(None);
    }

    fn write_grid(&mut self, grid: Grid) {
        self.chosen_size = grid.size();
        if grid.blanks() == grid.size().places() {
            return self.write("");
        }
        self.write(&grid.to_string());
        if grid.blanks() > 0 {
            self.await_rest(grid);
        }
    }

    fn await_rest(&mut self, grid: Grid) {
        self.refuse(format!("{} still to fill in.", counted(grid.blanks(), "place")));
        self.grid = grid;
    }

    fn take_entry(&mut self, index: usize) {
        self.picked = index;
        self.take(self.entries[index].reading.clone());
    }

    fn solved_board(&self) -> Board {
        let usual = || Goal::default().board(self.chosen_size);
        self.goal.board(self.chosen_size).or_else(|_| usual()).expect("a named goal has every size")
    }

    fn read(&mut self, way: Option<Way>) {
        (self.entries, self.picked, self.way) = (Vec::new(), 0, None);
        self.grid = Grid::blank(self.chosen_size);
        let entries = read_boards(&self.text, Some(self.chosen_size));
        let has_board = entries.iter().flatten().any(|entry| entry.reading.is_ok());
        let mut faulty_grid = Grid::read_back(&self.text).filter(|_| !has_board);
        if self.text.trim().is_empty() {
            self.finding = Finding::Nothing;
        } else if let Some(grid) = faulty_grid.take_if(|grid| grid.blanks() > 0) {
            self.await_rest(grid);
        } else if has_board || !self.read_as_scramble(way) {
            match entries {
                Ok(entries) => {
                    self.entries = entries;
                    self.take_entry(0);
                }
                Err(error) => self.take(Err(error)),
            }
            // The reader's sketch may have taken the highest number for the gap.
            self.grid = faulty_grid.unwrap_or(self.grid.clone());
        }
    }

    /// Tile numbers alone are no scramble: they are far more likely a faulty board.
    fn read_as_scramble(&mut self, way: Option<Way>) -> bool {
        let scramble = read_scramble(&self.text, &self.solved_board(), way).ok();
        let Some(scramble) = scramble.filter(|scramble| scramble.way.is_some()) else {
            return false;
        };
        self.way = scramble.way;
        let size = self.chosen_size.label();
        match scramble.fault {
            Some(fault) => self.refuse(format!("This scramble does not fit {size}. {fault}")),
            None => {
                let moves = counted(scramble.moves.len(), "move");
                let assumed = format!("a scramble of {moves} on {size}, by {scramble}");
                self.accept(scramble.end, assumed);
            }
        }
        true
    }

    fn take(&mut self, reading: Result<Reading, ReadError>) {
        match reading {
            Ok(reading) => {
                let assumed = match self.entries.len() {
                    0 | 1 => reading.to_string(),
                    all => {
                        format!("board {} of {}: {reading}", self.picked + 1, grouped(all as u64))
                    }
                };
                if let Some(goal) = reading.goal {
                    (self.goal, self.scope) = (goal, GoalScope::Board);
                }
                self.accept(reading.board, assumed);
            }
            Err(error) => {
                self.grid =
                    error.sketch.as_deref().map_or(Grid::blank(self.chosen_size), Grid::from);
                self.finding = Finding::Fault {
                    message: error.to_string(),
                    possible_sizes: error.cause.possible_sizes(),
                    places: error.sketch.map(|sketch| sketch.faulty).unwrap_or_default(),
                };
            }
        }
    }

    fn accept(&mut self, board: Board, assumed: String) {
        self.grid = Grid::from(&board);
        self.finding = Finding::Board { board, assumed };
    }

    fn refuse(&mut self, message: String) {
        self.finding = Finding::Fault { message, places: Vec::new(), possible_sizes: Vec::new() };
    }
}
