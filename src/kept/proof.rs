//! A long proof as the device keeps it. Nothing of it is believed until its checksum is.

use xxhash_rust::xxh64::xxh64;

use super::{Resumable, SavedGames};
use crate::{
    link::{Link, SolverLink},
    puzzle_core::{Metric, Millis, Moves, Puzzle},
    solver::{Answer, Checkpoint},
    store::{Fields, FieldsWriter, Format, Kind},
};

pub type SavedProofs = SavedGames<SavedProof>;

/// All that a proof needs to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofState {
    pub answer: Answer,
    pub checkpoint: Checkpoint,
    /// The time spent on it.
    pub millis: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedProof {
    /// Words: the solution, the limit, the positions, the time, the checkpoint's numbers, and a
    /// checksum of those and of the puzzle.
    sealed: String,
    is_running: bool,
    /// When a tab last took it up. Of two tabs, the later has it.
    taken_up: Millis,
}

impl SavedProof {
    /// What a puzzle's proof is kept under, which is also its address.
    pub fn key(puzzle: &Puzzle) -> String {
        SolverLink::to(puzzle).address()
    }

    pub fn new(puzzle: &Puzzle, state: ProofState, is_running: bool, taken_up: Millis) -> Self {
        let ProofState { answer, mut checkpoint, millis } = state;
        checkpoint.follow(&answer);
        let numbers = [checkpoint.limit() as u64, answer.positions, millis].into_iter();
        let numbers: String =
            numbers.chain(checkpoint.numbers()).map(|it| format!(" {it}")).collect();
        let words = format!("{}{numbers}", answer.moves);
        Self { sealed: format!("{words} {}", checksum(puzzle, &words)), is_running, taken_up }
    }

    /// `None` if it is damaged, or is another puzzle's.
    pub fn open(&self, puzzle: &Puzzle) -> Option<ProofState> {
        let (words, sum) = self.sealed.rsplit_once(' ')?;
        let (moves, numbers) = words.split_once(' ').filter(|_| sum == checksum(puzzle, words))?;
        let moves: Moves = moves.parse().ok().filter(|moves: &Moves| puzzle.is_solved_by(moves))?;
        let numbers: Vec<u64> =
            numbers.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let &[limit, positions, millis, ref rest @ ..] = &numbers[..] else { return None };
        let lower_bound = usize::try_from(limit).ok().filter(|&limit| limit <= moves.len())?;
        let answer = Answer { moves, lower_bound, positions, metric: Metric::Tiles };
        Some(ProofState {
            answer,
            checkpoint: Checkpoint::from_numbers(lower_bound, rest)?,
            millis,
        })
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn taken_up(&self) -> Millis {
        self.taken_up
    }
}

fn checksum(puzzle: &Puzzle, words: &str) -> String {
    xxh64(format!("{}|{}|{words}", puzzle.board(), puzzle.goal()).as_bytes(), 0).to_string()
}

impl Resumable for SavedProof {
    /// Unchecked, since it decides only whether the proof is offered.
    fn is_unfinished(&self, _link: &str) -> bool {
        let mut words = self.sealed.split(' ');
        words.next().map(str::len) != words.next().and_then(|limit| limit.parse().ok())
    }

    /// A bound from elsewhere is somebody else's word.
    fn take_in(&mut self, _other: Self, _link: &str) {}
}

impl Format for SavedProof {
    const KIND: Kind = Kind { key: "solver.proofs", version: 1, label: "your proofs" };

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self {
            sealed: fields.get("sealed").unwrap_or_default(),
            is_running: fields.get("running") == Some(true),
            taken_up: fields.get("taken_up").unwrap_or(0),
        })
    }

    fn write(&self, fields: &mut FieldsWriter) {
        fields.set("sealed", self.sealed.as_str());
        fields.set("running", &self.is_running);
        fields.set("taken_up", &self.taken_up);
    }
}
