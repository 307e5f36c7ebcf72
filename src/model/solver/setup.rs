//! The board being entered. Its text, its grid and its link always say the same.

use super::Grid;
use crate::{
    link::SolverLink,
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
    grid: Grid,
    finding: Finding,
    /// The boards of a text that holds several, and which of them is meant.
    entries: Vec<Entry>,
    picked: usize,
    /// How a scramble was read.
    way: Option<Way>,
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
            grid: Grid::blank(size),
            finding: Finding::Nothing,
            entries: Vec::new(),
            picked: 0,
            way: None,
        };
        let text = link.board.as_deref().unwrap_or_default();
        // Links write commas for the spaces of board notation.
        setup.set_text(&text.parse::<Board>().map_or(text.to_owned(), |board| board.to_string()));
        setup.chosen_size = setup.grid.size();
        setup
    }

    pub fn link(&self) -> SolverLink {
        if let Ok(puzzle) = self.puzzle() {
            return SolverLink::to(&puzzle);
        }
        let fits = !self.text.trim().is_empty() && self.text.len() <= LONGEST_LINKED_TEXT;
        let size = Some(self.chosen_size).filter(|&size| size != Size::of::<4, 4>());
        SolverLink { board: fits.then(|| self.text.clone()), goal: self.goal.clone(), size }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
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

    pub fn pick(&mut self, index: usize) {
        let Some(entry) = self.entries.get(index) else { return };
        self.picked = index;
        self.take(entry.reading.clone());
    }

    pub fn set_text(&mut self, text: &str) {
        text.clone_into(&mut self.text);
        self.read(None);
    }

    pub fn set_way(&mut self, way: Way) {
        self.read(Some(way));
    }

    pub fn set_board(&mut self, board: &Board) {
        self.chosen_size = board.size();
        self.set_text(&board.to_string());
    }

    pub fn set_goal(&mut self, goal: Goal) {
        if let (Goal::Custom(board), Finding::Nothing) = (&goal, &self.finding) {
            self.chosen_size = board.size();
        }
        let names_goal = |entry: &Entry| entry.reading.as_ref().is_ok_and(|it| it.goal.is_some());
        self.goal = goal;
        match self.board() {
            // Otherwise the text would go on naming the old goal.
            Some(board) if self.entries.iter().any(names_goal) => self.set_board(&board),
            _ if self.entries.is_empty() => self.read(None),
            _ => {}
        }
    }

    /// Starts afresh if the text has a size of its own. An open list or a scramble is kept.
    pub fn set_size(&mut self, size: Size) {
        self.chosen_size = size;
        if self.goal.board(size).is_err() {
            self.goal = Goal::default();
        }
        self.read(None);
        if self.grid.size() != size {
            self.set_text("");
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
            self.chosen_size = grid.size();
            let is_blank = grid.blanks() == grid.size().places();
            self.set_text(&if is_blank { String::new() } else { grid.to_string() });
            if grid.blanks() > 0 && !is_blank {
                self.refuse(format!("{} still to fill in.", counted(grid.blanks(), "place")));
            }
            if !matches!(self.finding, Finding::Board { .. }) {
                self.grid = grid;
            }
        }
        result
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
        if self.text.trim().is_empty() {
            self.finding = Finding::Nothing;
        } else if has_board || !self.read_as_scramble(way) {
            match entries {
                Ok(entries) => {
                    self.entries = entries;
                    self.pick(0);
                }
                Err(error) => self.take(Err(error)),
            }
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
                self.goal = reading.goal.unwrap_or(self.goal.clone());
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
