//! A class's marks, pupil by pupil.

use std::collections::BTreeSet;

use super::{Answer, Verdict, cells::board_number};
use crate::{
    generator::{
        Entry,
        csv::{Csv, as_text},
        export::Unfinished,
    },
    puzzle_core::words::{counted, grouped, quoted},
    reading::ReadMovesError,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// In the order in which they first appear.
    pub pupils: Vec<Pupil>,
    pub bad_rows: Vec<BadRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// By board, and then by line.
    pub marks: Vec<Mark>,
    /// How many of their answers could not be read as moves.
    pub unread: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub line: usize,
    /// From 1, as on the sheet.
    pub board: usize,
    pub verdict: Verdict,
    pub remark: String,
    /// Of a pupil's answers to one board, only the last counts.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow {
    pub answer: Answer,
    pub fault: RowFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowFault {
    #[error("It has no name.")]
    NoName,
    #[error("It has no board number.")]
    NoBoard,
    #[error("{} is not a board number.", quoted(.0))]
    NotANumber(String),
    #[error("There is no board {}: this batch has {}.", quoted(.0), counted(*.1, "board"))]
    NoSuchBoard(String, usize),
    #[error(transparent)]
    Moves(#[from] ReadMovesError),
}

impl Marks {
    pub fn of(answers: &[Answer], entries: &[Entry]) -> Self {
        let mut class = Self::default();
        let mut keys: Vec<String> = Vec::new();
        for answer in answers {
            let marked = mark(answer, entries);
            if matches!(marked, Ok(_) | Err(RowFault::Moves(_))) {
                let key = name_key(&answer.name);
                let index = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
                if index == keys.len() {
                    keys.push(key);
                    class.pupils.push(Pupil {
                        name: answer.name.clone(),
                        marks: Vec::new(),
                        unread: 0,
                    });
                }
                match &marked {
                    Ok(mark) => class.pupils[index].add(mark.clone()),
                    Err(_) => class.pupils[index].unread += 1,
                }
            }
            class
                .bad_rows
                .extend(marked.err().map(|fault| BadRow { answer: answer.clone(), fault }));
        }
        class
    }

    /// "30 pupils: 171 of 180 answers are right."
    pub fn summary(&self) -> String {
        let (right, all) = self.score();
        let mut words = format!(
            "{}: {} of {} right.",
            counted(self.pupils.len(), "pupil"),
            grouped(right as u64),
            counted(all, "answer")
        );
        if !self.bad_rows.is_empty() {
            words += &format!(" {} could not be marked.", counted(self.bad_rows.len(), "row"));
        }
        let replaced = self.pupils.iter().flat_map(|it| &it.marks).filter(|it| !it.counts).count();
        if replaced > 0 {
            words += &format!(
                " {} gave way to a later one under the same name.",
                counted(replaced, "answer")
            );
        }
        words
    }

    /// Whether so little is right that the sheets were probably printed from another batch.
    pub fn suggests_other_batch(&self) -> bool {
        let is_stray = |row: &&BadRow| matches!(row.fault, RowFault::NoSuchBoard(..));
        let (right, marked) = self.score();
        let all = marked + self.bad_rows.iter().filter(is_stray).count();
        all >= 3 && right * 4 < all
    }

    /// Those of a list who have no row. None if nobody on it has, since it is then another class.
    pub fn absent<'a>(&self, names: &'a [String]) -> Vec<&'a str> {
        // A register may put the last name first, with no comma.
        let words = |name: &str| BTreeSet::from_iter(name_key(name).split(' ').map(str::to_owned));
        let marked = self.pupils.iter().map(|pupil| &pupil.name);
        let present = marked.chain(self.bad_rows.iter().map(|row| &row.answer.name));
        let present: Vec<_> = present.map(|name| words(name)).collect();
        let absent = names.iter().filter(|name| !present.contains(&words(name)));
        let absent: Vec<&str> = absent.map(String::as_str).collect();
        if absent.len() == names.len() { Vec::new() } else { absent }
    }

    /// A row for each answer, and then one for each row that could not be marked.
    pub fn csv(&self, unfinished: Option<Unfinished>) -> String {
        let headings = "name board result moves shortest over_shortest counts line detail";
        let mut csv = Csv::new(&Vec::from_iter(headings.split(' ')));
        let number = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        for pupil in &self.pupils {
            for mark @ Mark { verdict, .. } in &pupil.marks {
                let (moves, shortest) = match *verdict {
                    Verdict::Solved { moves, shortest } => (Some(moves), shortest),
                    Verdict::NotFinished { moves } => (Some(moves), None),
                    _ => (None, None),
                };
                let awaits_length = matches!(verdict, Verdict::Solved { shortest: None, .. });
                let detail = match unfinished.filter(|_| awaits_length) {
                    Some(unfinished) => format!("{} {unfinished}", mark.in_words()),
                    None => mark.in_words(),
                };
                csv.row(&[
                    &as_text(&pupil.name),
                    &mark.board.to_string(),
                    verdict.keyword(),
                    &number(moves),
                    &number(shortest),
                    &number(verdict.excess()),
                    &mark.counts.to_string(),
                    &mark.line.to_string(),
                    &detail,
                ]);
            }
        }
        for BadRow { answer, fault } in &self.bad_rows {
            let (name, board) = (as_text(&answer.name), number(board_number(&answer.board)));
            let (line, detail) = (answer.line.to_string(), fault.to_string());
            csv.row(&[&name, &board, "not marked", "", "", "", "false", &line, &detail]);
        }
        csv.finish()
    }

    fn score(&self) -> (usize, usize) {
        let scores = self.pupils.iter().map(Pupil::score);
        scores.fold((0, 0), |(right, all), score| (right + score.0, all + score.1))
    }
}

impl Pupil {
    pub fn counted(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.counts)
    }

    /// The boards that are right, and those that were answered.
    pub fn score(&self) -> (usize, usize) {
        (self.counted().filter(|mark| mark.verdict.is_right()).count(), self.counted().count())
    }

    fn add(&mut self, mark: Mark) {
        let at = self.marks.partition_point(|earlier| earlier.board <= mark.board);
        if let Some(earlier) = self.marks[..at].last_mut().filter(|it| it.board == mark.board) {
            earlier.counts = false;
        }
        self.marks.insert(at, mark);
    }
}

impl Mark {
    pub fn in_words(&self) -> String {
        let replaced = if self.counts { "" } else { "A later answer counts instead." };
        let sentences = [&self.verdict.to_string(), self.remark.as_str(), replaced];
        Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty())).join(" ")
    }
}

fn mark(answer: &Answer, entries: &[Entry]) -> Result<Mark, RowFault> {
    let board = match board_number(&answer.board) {
        _ if answer.name.is_empty() => return Err(RowFault::NoName),
        None if answer.board.is_empty() => return Err(RowFault::NoBoard),
        None => return Err(RowFault::NotANumber(answer.board.clone())),
        Some(number) => number,
    };
    let entry = board.checked_sub(1).and_then(|index| entries.get(index));
    let entry = entry.ok_or_else(|| RowFault::NoSuchBoard(answer.board.clone(), entries.len()))?;
    let (verdict, remark) = Verdict::of(&answer.moves, entry)?;
    Ok(Mark { line: answer.line, board, verdict, remark, counts: true })
}

/// The same for "Last, First" and "first last".
fn name_key(name: &str) -> String {
    let ordered = name.split_once(',').map(|(last, first)| format!("{first} {last}"));
    Vec::from_iter(ordered.as_deref().unwrap_or(name).split_whitespace()).join(" ").to_lowercase()
}
