//! Moves as letters, words, arrows or tile numbers, by the tile's way or the gap's.

use std::fmt;

use super::{
    text::{plain, uncommented},
    wrappers::query_in,
};
use crate::puzzle_core::{
    Board, Direction, GAP, ImpossibleMove, Moves, ParseMovesError, Push, Puzzle, Tile,
    words::{quoted, whole_number},
};

/// Words that join moves up without changing them.
const FILLERS: [&str; 12] = [
    "and", "blank", "gap", "move", "moves", "push", "slide", "space", "step", "the", "then", "tile",
];
const ARROWS: [&str; 4] = ["↑￪⬆▲⇧", "↓￬⬇▼⇩", "←￩⬅◀⇦", "→￫➡▶⇨"];

/// Whose way a direction names. Textbooks name the gap's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Tile,
    Gap,
}

/// Moves read against a board. It displays as what was assumed: "the way that each tile goes".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MovesReading {
    /// By the tile's way, up to the first impossible move.
    pub moves: Moves,
    /// The board that they lead to.
    pub end: Board,
    /// `None` when the text names tiles, and so can be read only one way.
    pub way: Option<Way>,
    pub fault: Option<MoveFault>,
}

/// The first move that cannot be made. `index` is how many came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    #[error(transparent)]
    OffTheBoard(ImpossibleMove),
    #[error("Move {} is impossible: there is no tile {tile}.", .index + 1)]
    NoSuchTile { index: usize, tile: usize },
    #[error("Move {} is impossible: {tile} is not next to the gap.", .index + 1)]
    AwayFromGap { index: usize, tile: usize },
    #[error("Move {} is impossible: {tile} cannot go {}.", .index + 1, .direction.word())]
    WrongWay { index: usize, tile: usize, direction: Direction },
}

/// Why a text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadMovesError {
    #[error("No moves were given.")]
    Empty,
    #[error("The text is over 1 MB, which is more than can be read at once.")]
    TooLong,
    #[error("{} is not a move. Write U, D, L and R, words, arrows or tile numbers.", quoted(.0))]
    NotAMove(String),
    #[error("The count {} is larger than the board.", quoted(.0))]
    Count(String),
    #[error("{0} could be a tile or a count. Write a count against its letter, as in R2.")]
    LooseNumber(usize),
    #[error("There are more than 100,000 moves.")]
    TooMany,
}

/// Reads a solution. Unless `way` is given, it takes the way that solves the puzzle, else the one
/// that stays possible for longer, else the tile's.
///
/// ```
/// use tilework::{Goal, Puzzle, reading::{Way, read_moves}};
///
/// let puzzle = Puzzle::new("1 2 3/0 4 6/7 5 8".parse()?, &Goal::BlankLast)?;
/// let reading = read_moves("['Right', 'Down', 'Right']", &puzzle, None)?;
/// assert_eq!((reading.moves.to_string().as_str(), reading.way), ("LUL", Some(Way::Gap)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_moves(
    text: &str,
    puzzle: &Puzzle,
    way: Option<Way>,
) -> Result<MovesReading, ReadMovesError> {
    read(text, puzzle.board(), Some(puzzle.goal()), way)
}

/// Reads moves that mix a board, starting from `goal`.
pub fn read_scramble(
    text: &str,
    goal: &Board,
    way: Option<Way>,
) -> Result<MovesReading, ReadMovesError> {
    read(text, goal, None, way)
}

fn read(
    text: &str,
    start: &Board,
    goal: Option<&Board>,
    way: Option<Way>,
) -> Result<MovesReading, ReadMovesError> {
    let steps = steps(&plain(text).ok_or(ReadMovesError::TooLong)?, start)?;
    let names_tiles = steps.iter().any(|step| step.tile.is_some());
    let way = if names_tiles { Some(Way::Tile) } else { way };
    let merit = |reading: &MovesReading| {
        (reading.fault.is_none() && Some(&reading.end) == goal, reading.moves.len())
    };
    let mut reading = play(&steps, start, way.unwrap_or(Way::Tile));
    if way.is_none() {
        let by_gap = play(&steps, start, Way::Gap);
        if merit(&by_gap) > merit(&reading) {
            reading = by_gap;
        }
    }
    reading.way = reading.way.filter(|_| !names_tiles);
    Ok(reading)
}

/// A tile, a direction, or both: "7 left" pushes the line that 7 ends.
#[derive(Clone, Copy)]
struct Step {
    tile: Option<usize>,
    direction: Option<Direction>,
}

fn play(steps: &[Step], start: &Board, way: Way) -> MovesReading {
    let (mut moves, mut end) = (Moves::default(), start.clone());
    let mut make = |step: &Step| {
        let push = step.push(&end, way, moves.len())?;
        end.push(push);
        moves.extend(push.moves());
        Ok(())
    };
    let fault = steps.iter().try_for_each(&mut make).err();
    MovesReading { moves, end, way: Some(way), fault }
}

impl Step {
    fn push(self, board: &Board, way: Way, index: usize) -> Result<Push, MoveFault> {
        let Some(tile) = self.tile else {
            let named = self.direction.unwrap_or(Direction::Up);
            let direction = if way == Way::Gap { named.opposite() } else { named };
            let impossible = MoveFault::OffTheBoard(ImpossibleMove { index, direction });
            return board.source(direction).map(|_| direction.into()).ok_or(impossible);
        };
        let is_tile = |&held: &Tile| held != GAP && usize::from(held) == tile;
        let place = board.tiles().iter().position(is_tile);
        let push = board.push_from(place.ok_or(MoveFault::NoSuchTile { index, tile })?);
        match self.direction {
            None => {
                push.filter(|push| push.tiles == 1).ok_or(MoveFault::AwayFromGap { index, tile })
            }
            Some(direction) => push
                .filter(|push| push.direction == direction)
                .ok_or(MoveFault::WrongWay { index, tile, direction }),
        }
    }
}

fn steps(text: &str, board: &Board) -> Result<Vec<Step>, ReadMovesError> {
    let mut steps = Vec::new();
    for line in text.lines() {
        let linked = query_in(line).and_then(|query| query.text("moves").map(str::to_owned));
        let line = with_arrows_as_letters(linked.as_deref().unwrap_or(unlabelled(line)));
        for word in line.split(|letter: char| !letter.is_alphanumeric()) {
            add_word(&mut steps, word, board)?;
            if steps.len() > Moves::MOST_READ {
                return Err(ReadMovesError::TooMany);
            }
        }
    }
    let loose = steps.iter().find(|step| step.direction.is_none()).and_then(|step| step.tile);
    match loose {
        Some(number) if steps.iter().any(|step| step.direction.is_some()) => {
            Err(ReadMovesError::LooseNumber(number))
        }
        _ if steps.is_empty() => Err(ReadMovesError::Empty),
        _ => Ok(steps),
    }
}

/// A line without its comment, and without a leading `Solution:` or `12.`.
fn unlabelled(line: &str) -> &str {
    let line = uncommented(line);
    let is_numbered = |(number, rest): &(&str, &str)| {
        whole_number(number.trim()).is_some() && !rest.trim().is_empty()
    };
    let numbered = || line.split_once(['.', ')']).filter(is_numbered);
    line.split_once([':', '=']).or_else(numbered).map_or(line, |(_, rest)| rest)
}

fn with_arrows_as_letters(line: &str) -> String {
    let mut letters = String::new();
    for sign in line.chars() {
        match ARROWS.iter().position(|arrows| arrows.contains(sign)) {
            Some(index) => letters.extend([' ', Direction::ALL[index].letter()]),
            None if sign == '×' => letters.push_str(" x"),
            None => letters.push(sign),
        }
    }
    letters
}

fn add_word(steps: &mut Vec<Step>, word: &str, board: &Board) -> Result<(), ReadMovesError> {
    let lower = word.to_ascii_lowercase();
    let tile = |tile| Step { tile: Some(tile), direction: None };
    if word.is_empty() || FILLERS.contains(&lower.as_str()) {
        return Ok(());
    }
    if let Some(number) = whole_number(word) {
        // Where every tile has one digit, `458` is three of them.
        if board.size().places() <= 10 && word.len() > 2 {
            steps.extend(word.bytes().map(|digit| tile(usize::from(digit - b'0'))));
        } else {
            steps.push(tile(number));
        }
        return Ok(());
    }
    let last = steps.last().filter(|step| step.tile.is_none()).and_then(|step| step.direction);
    let letters = match (lower.strip_prefix('x').filter(|n| whole_number(n).is_some()), last) {
        (Some(count), Some(direction)) => {
            steps.pop();
            format!("{}{count}", direction.letter())
        }
        _ => Direction::ALL.into_iter().fold(lower, |text, direction| {
            text.replace(direction.word(), &direction.letter().to_string())
        }),
    };
    let moves: Moves = letters.parse().map_err(|error| match error {
        ParseMovesError::Count(count) if whole_number(&count) > Some(0) => {
            ReadMovesError::Count(count)
        }
        ParseMovesError::TooMany => ReadMovesError::TooMany,
        _ => ReadMovesError::NotAMove(word.to_owned()),
    })?;
    match (steps.last_mut(), &moves[..]) {
        (Some(Step { direction: unnamed @ None, .. }), &[direction]) => *unnamed = Some(direction),
        _ => steps.extend(moves.iter().map(|&way| Step { tile: None, direction: Some(way) })),
    }
    Ok(())
}

impl fmt::Display for MovesReading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.way {
            Some(Way::Tile) => "the way that each tile goes",
            Some(Way::Gap) => "the way that the gap goes",
            None => "the numbers of the tiles to move",
        })
    }
}
