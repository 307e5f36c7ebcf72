//! What pointers and keys mean on a sliding board.

use super::Settings;
use crate::{
    model::intent::Intent,
    puzzle_core::{Board, Direction, GAP, Place, Push},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Push(Push),
    Focus(Place),
    /// Nothing moves, for this reason.
    Refuse(String),
    LeaveExplore,
}

/// Remembers the one thing that an intent does not say: what the present drag has hold of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controller {
    drags_gap: bool,
}

impl Controller {
    pub fn interpret(
        &mut self,
        intent: Intent,
        board: &Board,
        focus: Place,
        settings: Settings,
    ) -> Option<Action> {
        if settings.explore
            && let Intent::Arrow(_) | Intent::Home | Intent::End = intent
        {
            return intent.moved_focus(board.size(), focus).map(Action::Focus);
        }
        match intent {
            // A line moves as the pointer goes down, so the rest of a swipe has nothing left to do.
            Intent::Press(place) => {
                self.drags_gap = place == board.gap() || settings.hover;
                (place != board.gap()).then(|| push_from(board, place))
            }
            Intent::DragOver(place) if self.drags_gap => board.push_from(place).map(Action::Push),
            Intent::Hover(place) if settings.hover => board.push_from(place).map(Action::Push),
            Intent::Activate(place) => Some(push_from(board, place)),
            Intent::Arrow(way) => Some(arrow(board, way, settings.arrows_move_gap)),
            Intent::Escape if settings.explore => Some(Action::LeaveExplore),
            _ => None,
        }
    }
}

fn push_from(board: &Board, place: Place) -> Action {
    board.push_from(place).map(Action::Push).unwrap_or_else(|| {
        let gap = board.size().place_label(board.gap());
        Action::Refuse(match board.tiles()[place] {
            GAP => "That is the gap. Choose a tile in its row or column.".to_owned(),
            tile => format!("Tile {tile} is not in line with the gap, at {gap}."),
        })
    })
}

fn arrow(board: &Board, way: Direction, moves_gap: bool) -> Action {
    let tile_way = if moves_gap { way.opposite() } else { way };
    match board.source(tile_way) {
        Some(_) => Action::Push(tile_way.into()),
        None if moves_gap => Action::Refuse(format!("The gap cannot go {}.", way.word())),
        None => Action::Refuse(format!("No tile can slide {}.", way.word())),
    }
}

/// A letter key. They act only while the board has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Arrow(Direction),
    Explore,
    Hint,
    Undo,
    Redo,
}

impl Shortcut {
    /// Reads a keyboard event's `key`.
    pub fn of(key: &str) -> Option<Self> {
        Some(match key.to_ascii_lowercase().as_str() {
            "w" => Self::Arrow(Direction::Up),
            "a" => Self::Arrow(Direction::Left),
            "s" => Self::Arrow(Direction::Down),
            "d" => Self::Arrow(Direction::Right),
            "e" => Self::Explore,
            "h" => Self::Hint,
            "u" => Self::Undo,
            "r" => Self::Redo,
            _ => return None,
        })
    }
}
