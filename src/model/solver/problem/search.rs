//! The workers' part: the search for a board's answer, a proof of it, and every other as short.

use super::{
    every::Every,
    proof::{DAMAGED, DELETED, MOVED, Proof, progress_in_words},
    proof_keeper::{Found, ProofKeeper},
    solution::Solution,
    solving::Solving,
};
use crate::{
    kept::{ProofState, SavedProofs},
    model::{Command, Context, Millis, WorkId},
    puzzle_core::{Metric, Puzzle, words::grouped},
    solver::{Answer, Forecast, KeptTable, Progress, Reduction},
    worker::{
        Work,
        dispatch::Event,
        protocol::{Report, Status},
    },
};

/// Tables that are ready before a search has taken this long are never mentioned.
const SHORT_WAIT: Millis = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchAction {
    StopOrKeepLooking,
    /// Asks what a proof would take.
    OfferProof,
    DeclineProof,
    BeginProof,
    Count,
    StopCounting,
    /// Puts one of those counted on show, numbered from 0.
    Show(usize),
}

pub struct BoardSearch {
    solving: Solving,
    work: Option<WorkId>,
    proof: Proof,
    keeper: ProofKeeper,
    every: Option<Every>,
    /// Someone has asked for more time than a search gets by itself.
    is_prolonged: bool,
    /// Time spent searching before the last pause, and when the search then went on.
    searched: Millis,
    searching_since: Option<Millis>,
}

impl BoardSearch {
    /// A proof that the device keeps is shown as it was left, and goes on unless it was stopped.
    pub(super) fn start(
        puzzle: &Puzzle,
        metric: Metric,
        proofs: &mut SavedProofs,
        cx: &mut Context<String>,
    ) -> Self {
        let mut search = Self {
            solving: Solving::new(puzzle.clone(), metric),
            work: None,
            proof: Proof::Unasked,
            keeper: ProofKeeper::new(puzzle),
            every: None,
            is_prolonged: false,
            searched: 0,
            searching_since: Some(cx.now),
        };
        match search.look(proofs) {
            Some(Found::Sound(state)) => {
                search.show_kept(state, cx);
                if search.keeper.runs_elsewhere() {
                    search.prove(proofs, cx);
                }
            }
            Some(Found::Damaged) if let Some(first) = first_answer(puzzle) => {
                cx.notify(DAMAGED);
                search.take_report(Report { answer: Some(first), status: Status::Stopped }, cx);
                search.prove(proofs, cx);
            }
            _ => search.work = Some(cx.start(Work::SolveOnEveryCore(puzzle.clone(), metric))),
        }
        search
    }

    pub fn solving(&self) -> &Solving {
        &self.solving
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// How a proof that has begun stands.
    pub fn proof_in_words(&self) -> Option<String> {
        let words =
            progress_in_words(self.proof.progress()?, self.keeper.checkpoint(), self.is_running());
        Some(if self.keeper.runs_elsewhere() { MOVED.to_owned() } else { words })
    }

    pub fn every(&self) -> Option<&Every> {
        self.every.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.solving.status() == Status::Searching
    }

    /// Whether there is work here that someone has asked for, and would be sorry to see end.
    pub fn is_long_work(&self) -> bool {
        (self.proof.is_begun() || self.is_prolonged) && self.is_running()
            || self.every().and_then(Every::work).is_some()
    }

    /// "1.5 s, 8,733 positions searched".
    pub fn effort(&self, now: Millis) -> String {
        effort_in_words(self.time(now), self.solving.best().map_or(0, |best| best.positions))
    }

    /// What a proof is likely to take, if it is of any use here.
    pub fn forecast(&self, kept: &[KeptTable], cores: usize) -> Option<Forecast> {
        Forecast::of(self.solving.puzzle(), self.solving.best()?, kept, cores)
    }

    pub fn can_prove(&self) -> bool {
        !self.proof.is_begun() && self.forecast(&[], 1).is_some()
    }

    /// Whether the shortest length is proven, there is any move to make, and twins allow a count.
    pub fn can_count(&self) -> bool {
        let is_exact = |it: Reduction| it.is_exact(self.solving.metric());
        self.solving.best().is_some_and(|best| best.is_shortest() && !best.moves.is_empty())
            && Reduction::of(self.solving.puzzle()).is_some_and(is_exact)
    }

    pub(super) fn choose(&mut self, is_human: bool) {
        if is_human != self.solving.is_human() {
            self.solving.choose(is_human);
        }
    }

    pub(super) fn awaits(&self, work: WorkId) -> bool {
        self.proof == Proof::Asked(work)
            || [self.work, self.every().and_then(Every::work)].contains(&Some(work))
    }

    pub(super) fn act(
        &mut self,
        action: SearchAction,
        proofs: &mut SavedProofs,
        cx: &mut Context<String>,
    ) {
        match (action, self.work) {
            (SearchAction::StopOrKeepLooking, None) => self.prove(proofs, cx),
            (SearchAction::StopOrKeepLooking, Some(work)) => {
                self.is_prolonged = !self.is_running();
                cx.command(if self.is_running() {
                    Command::Stop(work)
                } else {
                    Command::GoOn(work)
                });
            }
            (SearchAction::OfferProof, _) if self.can_prove() => {
                self.proof = Proof::Asked(cx.start(Work::ListTables));
            }
            (SearchAction::DeclineProof, _) if !self.proof.is_begun() => {
                self.proof = Proof::Unasked
            }
            (SearchAction::BeginProof, _) if matches!(self.proof, Proof::Offered(_)) => {
                self.prove(proofs, cx);
                cx.announce("The proof has begun.".to_owned());
            }
            (SearchAction::Count, _) if self.every().is_none_or(|it| it.tally().is_cut_short()) => {
                let best = self.solving.best().filter(|_| self.can_count());
                self.every = best.map(|best| Every::start(self.solving.puzzle(), best, cx));
            }
            (SearchAction::StopCounting, _) => self.every.iter_mut().for_each(|it| it.stop(cx)),
            (SearchAction::Show(index), _) => {
                let Some((moves, tally)) =
                    self.every().and_then(|it| Some((it.get(index)?, it.tally())))
                else {
                    return;
                };
                let other_length = tally.other.counted(tally.other.count(&moves));
                cx.announce(format!("{}: {other_length}.", tally.place_label(index)));
                self.solving.show(moves);
            }
            _ => {}
        }
    }

    /// Says whether there is news: the first answer and the last are told, but not each between.
    pub(super) fn receive(
        &mut self,
        work: WorkId,
        event: Event,
        proofs: &mut SavedProofs,
        cx: &mut Context<String>,
    ) -> bool {
        let news = |solving: &Solving| (solving.solution().is_some(), solving.status());
        let before = news(&self.solving);
        match (event, &mut self.every) {
            (event, Some(every)) if every.work() == Some(work) => every.receive(event, cx),
            (Event::Board(_, report), _) => self.take_report(report, cx),
            (Event::Checkpoint(checkpoint), _) => self.keeper.reach(checkpoint),
            (Event::Progress(progress), _) if !self.proof.is_begun() => {
                let is_long = self.time(cx.now) >= SHORT_WAIT;
                let is_preparing = is_long && matches!(progress, Progress::Tables { .. });
                return self.solving.set_preparing(is_preparing);
            }
            (event, _) => self.proof.receive(event, cx),
        }
        if self.work == Some(work) {
            self.keep(proofs, cx);
        }
        news(&self.solving) != before
    }

    /// Another tab may have begun this board's proof, taken it over, or deleted it.
    pub(super) fn catch_up(&mut self, proofs: &SavedProofs, cx: &mut Context<String>) {
        let was_proving = self.proof.is_begun() && self.is_running();
        match self.look(proofs) {
            // What is proven here needs no word from elsewhere.
            _ if self.can_count() => {}
            Some(Found::Sound(state)) => {
                self.show_kept(state, cx);
                was_proving.then(|| cx.announce(MOVED.to_owned()));
            }
            Some(Found::Deleted | Found::Damaged) if self.proof.is_begun() => {
                self.work = None;
                self.take_report(Report { answer: None, status: Status::Stopped }, cx);
                was_proving.then(|| cx.notify(DELETED));
            }
            _ => {}
        }
    }

    /// A proof that someone has ended stays stopped when its board comes back.
    pub(super) fn give_up(&mut self, proofs: &mut SavedProofs, cx: &mut Context<String>) {
        if self.is_running() {
            self.take_report(Report { answer: None, status: Status::Stopped }, cx);
            self.keep(proofs, cx);
        }
    }

    fn look(&mut self, proofs: &SavedProofs) -> Option<Found> {
        (self.solving.metric() == Metric::Tiles).then(|| self.keeper.look(proofs))?
    }

    fn show_kept(&mut self, state: ProofState, cx: &mut Context<String>) {
        let ProofState { answer, checkpoint, millis } = state;
        let status = if answer.is_shortest() { Status::Shortest } else { Status::Stopped };
        let progress = checkpoint.progress(&answer, 0.0);
        (self.work, self.proof) = (None, Proof::Begun { progress, lacks_room: false });
        self.take_report(Report { answer: Some(answer), status }, cx);
        self.searched = millis;
    }

    fn prove(&mut self, proofs: &mut SavedProofs, cx: &mut Context<String>) {
        let Some(best) = self.solving.best().filter(|best| !best.is_shortest()) else { return };
        let (puzzle, checkpoint) = (self.solving.puzzle(), self.keeper.checkpoint());
        self.work = Some(cx.start(Work::Prove(puzzle.clone(), best.clone(), checkpoint.clone())));
        self.proof = Proof::START;
        self.solving.set_preparing(false);
        self.take_report(Report { answer: None, status: Status::Searching }, cx);
        self.keeper.take_up(cx.now);
        self.keep(proofs, cx);
    }

    fn take_report(&mut self, report: Report, cx: &mut Context<String>) {
        self.searched = self.time(cx.now);
        self.searching_since = (report.status == Status::Searching).then_some(cx.now);
        self.solving.receive(report);
    }

    fn keep(&mut self, proofs: &mut SavedProofs, cx: &mut Context<String>) {
        if let Some(best) = self.solving.best() {
            self.keeper.keep((best, self.time(cx.now), self.is_running()), proofs, cx);
        }
    }

    fn time(&self, now: Millis) -> Millis {
        self.searched + self.searching_since.map_or(0, |since| now.saturating_sub(since))
    }
}

/// What a proof can start from with no worker's help, if the board is one for Prove it.
fn first_answer(puzzle: &Puzzle) -> Option<Answer> {
    let moves = Solution::human(puzzle, Metric::Tiles)?.moves().clone();
    let answer = Answer { moves, lower_bound: 0, positions: 0, metric: Metric::Tiles };
    Forecast::of(puzzle, &answer, &[], 1).map(|_| answer)
}

/// A proof can go on for hours.
pub fn effort_in_words(millis: Millis, positions: u64) -> String {
    let time = match millis / 1000 {
        seconds @ ..60 => format!("{seconds}.{} s", millis % 1000 / 100),
        seconds @ ..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds % 3600 / 60),
    };
    format!("{time}, {} positions searched", grouped(positions))
}
