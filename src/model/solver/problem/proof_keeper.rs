//! Keeps one board's proof on the device, and settles which of two tabs has it.

use crate::{
    kept::{ProofState, SavedProof, SavedProofs},
    model::{Command, Context, Millis},
    puzzle_core::Puzzle,
    solver::{Answer, Checkpoint},
};

/// A running proof is saved this often, and whenever a length changes.
const SAVE_MILLIS: Millis = 2000;

/// From so much work on, the browser is asked never to delete it.
const MILLIS_WORTH_KEEPING: Millis = 60_000;

pub(super) struct ProofKeeper {
    puzzle: Puzzle,
    key: String,
    checkpoint: Checkpoint,
    /// When this tab took the proof up, for as long as it has it.
    taken_up: Option<Millis>,
    /// What the device held when this tab last saved or looked.
    seen: Option<SavedProof>,
    /// When that save was, with its length, bound and limit.
    saved: (Millis, [usize; 3]),
}

/// What the device holds of a proof, beyond what this tab knows.
pub(super) enum Found {
    Sound(ProofState),
    Damaged,
    Deleted,
}

impl ProofKeeper {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (checkpoint, taken_up, seen, saved) = Default::default();
        let (puzzle, key) = (puzzle.clone(), SavedProof::key(puzzle));
        Self { puzzle, key, checkpoint, taken_up, seen, saved }
    }

    /// Whether it was last saved as running, and not by this screen.
    pub fn runs_elsewhere(&self) -> bool {
        self.taken_up.is_none() && self.seen.as_ref().is_some_and(SavedProof::is_running)
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    pub fn reach(&mut self, checkpoint: Checkpoint) {
        self.checkpoint = checkpoint;
    }

    /// If there is news, this tab no longer has the proof.
    pub fn look(&mut self, proofs: &SavedProofs) -> Option<Found> {
        let stored = proofs.get(&self.key);
        let is_overtaken = |it: &SavedProof| Some(it.taken_up()) <= self.taken_up;
        if stored == self.seen || stored.as_ref().is_some_and(is_overtaken) {
            return None;
        }
        (self.seen, self.taken_up) = (stored, None);
        Some(match self.seen.as_ref().map(|saved| saved.open(&self.puzzle)) {
            Some(Some(state)) => {
                self.checkpoint = state.checkpoint.clone();
                Found::Sound(state)
            }
            Some(None) => Found::Damaged,
            None => Found::Deleted,
        })
    }

    /// Any other tab that has the proof stops once it hears of the next save.
    pub fn take_up(&mut self, now: Millis) {
        let earlier = self.seen.take().map_or(0, |saved| saved.taken_up());
        self.taken_up = Some(now.max(earlier.saturating_add(1)));
    }

    /// Saves the proof, if this tab has it and a save is due.
    pub fn keep(
        &mut self,
        (answer, millis, is_running): (&Answer, Millis, bool),
        proofs: &mut SavedProofs,
        cx: &mut Context<String>,
    ) {
        let Some(taken_up) = self.taken_up else { return };
        let lengths = [answer.length(), answer.lower_bound, self.checkpoint.limit()];
        let runs_on = is_running && self.seen.as_ref().is_some_and(SavedProof::is_running);
        if runs_on && lengths == self.saved.1 && cx.now < self.saved.0 + SAVE_MILLIS {
            return;
        }
        let (answer, checkpoint) = (answer.clone(), self.checkpoint.clone());
        let state = ProofState { answer, checkpoint, millis };
        let saved = SavedProof::new(&self.puzzle, state, is_running, taken_up);
        // It keeps its turn, or two tabs' proofs would keep changing places in the list.
        match runs_on {
            true => proofs.amend(&self.key, &saved),
            false => proofs.put(&self.key, &saved),
        }
        cx.save(proofs);
        (self.seen, self.saved) = (Some(saved), (cx.now, lengths));
        if millis >= MILLIS_WORTH_KEEPING {
            cx.command(Command::AskToKeep);
        }
    }
}
