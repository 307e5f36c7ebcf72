//! One solution, as someone reads it: which tile goes which way, in steps and in stages.

use std::{fmt, ops::Range};

use crate::{
    model::timeline::Timeline,
    puzzle_core::{
        Board, Direction, Moves, Puzzle, Tile,
        words::{counted, grouped},
    },
    solver::human::{self, Stage},
};

/// Moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    start: Board,
    moves: Moves,
    /// The tile that each move slides.
    tiles: Vec<Tile>,
    /// The human method's stages, each with the moves that it covers. Other solutions have none.
    stages: Vec<(Range<usize>, Stage)>,
}

/// One thing for a hand to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The tile to push: of a line, the one furthest from the gap.
    pub tile: Tile,
    pub direction: Direction,
    pub moves: usize,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Push {} {}", self.tile, self.direction.word())
    }
}

impl Solution {
    /// `None` unless the moves solve the puzzle.
    pub fn new(puzzle: &Puzzle, moves: Moves) -> Option<Self> {
        let (start, tiles) = (puzzle.board().clone(), puzzle.board().tiles_moved(&moves));
        puzzle.is_solved_by(&moves).then_some(Self { start, moves, tiles, stages: Vec::new() })
    }

    pub fn human(puzzle: &Puzzle) -> Option<Self> {
        let stages = human::solve(puzzle);
        let mut solution = Self::new(puzzle, human::joined(&stages))?;
        for stage in stages {
            let start = solution.stages.last().map_or(0, |(moves, _)| moves.end);
            solution.stages.push((start..start + stage.moves.len(), stage));
        }
        Some(solution)
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::of_moves(self.start.clone(), &self.moves)
            .expect("a solution's moves are possible")
    }

    /// "52 single tiles, or 37 line pushes".
    pub fn lengths(&self) -> String {
        let pushes = self.moves.pushes().count();
        let plural = if pushes == 1 { "" } else { "es" };
        let tiles = counted(self.moves.len(), "single tile");
        format!("{tiles}, or {} line push{plural}", grouped(pushes as u64))
    }

    /// The step after `cursor` moves: one tile, or with `whole_lines` all that go that way.
    pub fn step(&self, cursor: usize, whole_lines: bool) -> Option<Step> {
        let direction = *self.moves.get(cursor)?;
        let run = self.moves[cursor..].iter().take_while(|&&way| way == direction).count();
        let moves = if whole_lines { run } else { 1 };
        Some(Step { tile: self.tiles[cursor + moves - 1], direction, moves })
    }

    /// The steps from `cursor` on.
    pub fn steps(&self, mut cursor: usize, whole_lines: bool) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || self.step(cursor, whole_lines).inspect(|it| cursor += it.moves))
    }

    /// Where the step that ends at `cursor` began.
    pub fn step_back(&self, cursor: usize, whole_lines: bool) -> usize {
        let last_run = self.moves[..cursor].chunk_by(PartialEq::eq).next_back();
        cursor - last_run.map_or(0, |run| if whole_lines { run.len() } else { 1 })
    }

    /// The stage of the move after `cursor`.
    pub fn stage(&self, cursor: usize) -> Option<&Stage> {
        self.stages.iter().find(|(moves, _)| moves.contains(&cursor)).map(|(_, stage)| stage)
    }

    /// Cuts a range of moves at the stages, and names each part that has a stage.
    pub fn sections(&self, range: Range<usize>) -> Vec<(Option<String>, Range<usize>)> {
        let range = range.start..range.end.min(self.moves.len());
        if self.stages.is_empty() {
            return vec![(None, range)];
        }
        let section = |(moves, stage): &(Range<usize>, Stage)| {
            let shared = moves.start.max(range.start)..moves.end.min(range.end);
            (!shared.is_empty()).then(|| (Some(stage.name()), shared))
        };
        self.stages.iter().filter_map(section).collect()
    }

    pub fn text(&self, form: Export) -> String {
        match form {
            Export::Letters => self.moves.to_string(),
            Export::Counts => self.moves.with_counts(),
            Export::GapLetters => self.moves.gap_way().to_string(),
            Export::GapCounts => self.moves.gap_way().with_counts(),
            Export::Tiles => self.tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" "),
        }
    }
}

/// A way to write a solution down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Letters,
    Counts,
    GapLetters,
    GapCounts,
    Tiles,
}

impl Export {
    pub const ALL: [Self; 5] =
        [Self::Letters, Self::Counts, Self::GapLetters, Self::GapCounts, Self::Tiles];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Letters => "Letters, the tile’s way",
            Self::Counts => "Letters with counts, the tile’s way",
            Self::GapLetters => "Letters, the gap’s way",
            Self::GapCounts => "Letters with counts, the gap’s way",
            Self::Tiles => "Tile numbers",
        }
    }
}
