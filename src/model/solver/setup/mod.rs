//! The board being entered. Its text, its grid and its link always say the same.

mod text;

use std::sync::Arc;

use super::Grid;
use crate::{
    link::{GoalScope, SolverLink},
    puzzle_core::{Board, Goal, Metric, Place, Puzzle, Size},
    reading::{Cause, Listed, Way, is_long},
};

/// Faulty text longer than this stays out of the link.
const LONGEST_LINKED_TEXT: usize = 1600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    text: String,
    /// For a scramble, and for a list whose shape is open.
    chosen_size: Size,
    goal: Goal,
    scope: GoalScope,
    /// The goal that a new board starts with.
    page_goal: Goal,
    /// It holds for the boards that follow.
    metric: Metric,
    grid: Grid,
    finding: Finding,
    /// The boards of a text that holds several, and which of them is meant.
    listed: Arc<Vec<Listed>>,
    picked: usize,
    /// They came from a long text, which is not kept.
    is_text_long: bool,
    /// A short text with a replay link in it, and what a worker made of that.
    unpacked: Option<(String, Arc<Vec<Listed>>)>,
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
            metric: link.metric,
            grid: Grid::blank(size),
            finding: Finding::Nothing,
            listed: Arc::default(),
            is_text_long: false,
            unpacked: None,
            picked: 0,
            way: None,
            typed: None,
        };
        let text = link.board.as_deref().filter(|text| !is_long(text)).unwrap_or_default();
        // Links write commas for the spaces of board notation.
        setup.write(&text.parse::<Board>().map_or(text.to_owned(), |board| board.to_string()));
        setup.chosen_size = setup.grid.size();
        if setup.board().is_none() {
            setup.note_as_typed();
        }
        setup
    }

    pub fn link(&self) -> SolverLink {
        let (scope, metric) = (self.scope, self.metric);
        if let Ok(puzzle) = self.puzzle() {
            return SolverLink { scope, metric, ..SolverLink::to(&puzzle) };
        }
        let fits = !self.text.trim().is_empty() && self.text.len() <= LONGEST_LINKED_TEXT;
        let size = Some(self.chosen_size).filter(|&size| size != Size::of::<4, 4>());
        let board = fits.then(|| self.text.clone());
        SolverLink { board, goal: self.goal.clone(), scope, metric, size, is_arranging: false }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal of any board that brings none of its own.
    pub fn page_goal(&self) -> &Goal {
        &self.page_goal
    }

    pub fn scope(&self) -> GoalScope {
        self.scope
    }

    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub fn set_metric(&mut self, metric: Metric) {
        self.metric = metric;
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
            Finding::Nothing => Some(self.solved(&self.goal)),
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
        match self.board() {
            // Otherwise the text would go on naming the old goal.
            Some(board) if self.listed.iter().any(|it| it.goal.is_some()) => self.set_board(&board),
            _ if self.listed.is_empty() => self.read(None),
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
}
