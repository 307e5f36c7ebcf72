//! One line of standard output.

use std::time::Duration;

use serde::Serialize;
use tilework::{Answer, Puzzle};

#[derive(Serialize)]
pub struct Line {
    board: String,
    goal: String,
    state: &'static str,
    length: Option<usize>,
    lower_bound: Option<usize>,
    moves: Option<String>,
    positions: u64,
    millis: u128,
}

impl Line {
    /// An unsolvable board has no answer.
    pub fn new(puzzle: &Puzzle, answer: Option<&Answer>, time: Duration) -> Self {
        Self {
            board: puzzle.board().to_string(),
            goal: puzzle.goal().to_string(),
            state: match answer {
                Some(answer) if answer.is_shortest() => "shortest",
                Some(_) => "unproven",
                None => "unsolvable",
            },
            length: answer.map(Answer::length),
            lower_bound: answer.map(|it| it.lower_bound),
            moves: answer.map(|it| it.moves.to_string()),
            positions: answer.map_or(0, |it| it.positions),
            millis: time.as_millis(),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a line is plain data") + "\n"
    }

    pub fn tab_separated(&self) -> String {
        let Self { board, state, positions, millis, .. } = self;
        let [length, bound] = [self.length, self.lower_bound]
            .map(|count| count.map(|it| it.to_string()).unwrap_or_default());
        let moves = self.moves.as_deref().unwrap_or_default();
        format!("{board}\t{state}\t{length}\t{bound}\t{moves}\t{positions}\t{millis}\n")
    }
}
