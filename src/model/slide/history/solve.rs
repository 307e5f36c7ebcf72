//! One game that was won or given up. It is written the same way on the device and in a file.

use std::{fmt::Display, str::FromStr};

use super::{Outcome, Row, row::SEPARATOR};
use crate::{
    model::{
        Millis,
        slide::{Clock, Deal, Game, Pushes, Recording, Standing},
    },
    puzzle_core::{Goal, Puzzle, Seed},
    store::{Fields, FieldsWriter, Format, Kind, Record},
};

/// The last moment of the year 2999.
const LATEST_END: Millis = 32_503_679_999_999;
/// About 49 days.
const LONGEST_TIME: Millis = u32::MAX as Millis;
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    /// Drawn when the game ends, and kept through export and import.
    pub id: String,
    /// Milliseconds since 1970, in UTC.
    pub ended: Millis,
    pub puzzle: Puzzle,
    pub seed: Option<Seed>,
    pub pushes: Pushes,
    pub outcome: Outcome,
    pub standing: Standing,
    /// It was played under `assist=off`, so it has no review.
    pub unassisted: bool,
}

/// How the keys of all games with this puzzle's size and goal begin.
pub fn category(puzzle: &Puzzle) -> String {
    format!("{}{SEPARATOR}{}{SEPARATOR}", puzzle.size(), Goal::of(puzzle.goal()))
}

impl Solve {
    /// The record of a game that ends now: won, or else given up.
    pub fn of(game: &Game, deal: &Deal, id: Seed, ended: Millis) -> Self {
        let outcome = match game.clock() {
            _ if !game.is_won() => Outcome::GivenUp,
            Clock::Stopped(time) if time <= LONGEST_TIME => Outcome::Timed(time),
            Clock::Interrupted => Outcome::Interrupted,
            _ => Outcome::Untimed,
        };
        let (puzzle, pushes, standing) = (game.puzzle(), game.trail().clone(), game.standing());
        let (seed, unassisted) = (deal.seed.clone(), deal.unassisted);
        Self { id: id.to_string(), ended, puzzle, seed, pushes, outcome, standing, unassisted }
    }

    /// What stands in for too long a link: a game for a history file, which counts for no record.
    pub fn of_replay(Recording { deal, moves, .. }: &Recording, ended: Millis) -> Self {
        let is_won = deal.puzzle.is_solved_by(moves);
        Self {
            id: "replay".to_owned(),
            ended,
            puzzle: deal.puzzle.clone(),
            seed: deal.seed.clone(),
            pushes: Pushes(moves.pushes().collect()),
            outcome: if is_won { Outcome::Untimed } else { Outcome::GivenUp },
            standing: Standing::Linked,
            unassisted: deal.unassisted,
        }
    }

    pub fn row(&self) -> Row {
        let (category, moves) = (category(&self.puzzle), self.pushes.move_count());
        Row::new(&category, self.ended, &self.id, self.outcome, moves, self.standing)
    }

    /// Names the board itself, since a file's seed may have been edited.
    pub fn deal(&self) -> Deal {
        Deal { puzzle: self.puzzle.clone(), seed: None, unassisted: self.unassisted }
    }

    /// Reads a record and replays it, or says what is wrong with it.
    pub(super) fn checked(fields: &mut Fields) -> Result<Self, String> {
        let id: String = text(fields, "id")?;
        if id.is_empty() || id.len() > LONGEST_ID || id.contains(SEPARATOR) {
            return Err(format!("Its id needs 1 to {LONGEST_ID} characters, with no {SEPARATOR}."));
        }
        let ended = millis(fields, "ended", LATEST_END)?.ok_or("It has no “ended” date.")?;
        let goal: Goal = text(fields, "goal")?;
        let puzzle = Puzzle::new(text(fields, "board")?, &goal).map_err(|why| why.to_string())?;
        let pushes: Pushes = text(fields, "pushes")?;
        let end = puzzle.board().after(&pushes.moves()).map_err(|why| why.to_string())?;
        let outcome = match (fields.get("given_up"), millis(fields, "millis", LONGEST_TIME)?) {
            (Some(true), _) => Outcome::GivenUp,
            _ if pushes.0.is_empty() || end != *puzzle.goal() => {
                return Err("Its moves do not solve its board.".to_owned());
            }
            (_, Some(time)) => Outcome::Timed(time),
            _ if fields.get("interrupted") == Some(true) => Outcome::Interrupted,
            _ => Outcome::Untimed,
        };
        let (standing, seed) = (text(fields, "standing")?, fields.parsed("seed"));
        let unassisted = fields.get("unassisted") == Some(true);
        if fields.is_damaged() {
            return Err(
                "Its “seed”, “given_up”, “interrupted” or “unassisted” cannot be read.".to_owned()
            );
        }
        Ok(Self { id, ended, puzzle, seed, pushes, outcome, standing, unassisted })
    }
}

fn text<T: FromStr<Err: Display>>(fields: &mut Fields, name: &str) -> Result<T, String> {
    let text: String = fields.get(name).ok_or_else(|| format!("It has no “{name}” text."))?;
    text.parse().map_err(|why| format!("Its “{name}” cannot be read. {why}"))
}

/// Some editors write 7042 as 7042.0 or 7.042e3, so any form of number will do.
fn millis(fields: &mut Fields, name: &str, most: Millis) -> Result<Option<Millis>, String> {
    match fields.get::<f64>(name) {
        Some(number) if (0.0..=most as f64).contains(&number) => Ok(Some(number as Millis)),
        None if !fields.is_damaged() => Ok(None),
        _ => Err(format!("Its “{name}” is not a number of milliseconds from 0 to {most}.")),
    }
}

impl Format for Solve {
    const KIND: Kind = Kind { key: "slide.solves", version: 2, label: "your history" };

    fn read(fields: &mut Fields) -> Option<Self> {
        Self::checked(fields).ok()
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.text("id", &self.id);
        fields.set("ended", &self.ended);
        fields.text("board", self.puzzle.board());
        fields.text("goal", &Goal::of(self.puzzle.goal()));
        if let Some(seed) = &self.seed {
            fields.text("seed", seed);
        }
        fields.text("pushes", &self.pushes);
        if let Some(time) = self.outcome.time() {
            fields.set("millis", &time);
        }
        fields.set("given_up", &(self.outcome == Outcome::GivenUp).then_some(true));
        fields.set("interrupted", &(self.outcome == Outcome::Interrupted).then_some(true));
        fields.set("unassisted", &self.unassisted.then_some(true));
        fields.text("standing", &self.standing.key());
    }
}

impl Record for Solve {
    fn id(&self) -> String {
        self.row().key
    }
}
