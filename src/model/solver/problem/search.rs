//! The workers' part: the search for a board's answer, a proof of it, and every other as short.

use super::{every::Every, proof::Proof, solving::Solving};
use crate::{
    link::{Link, SolverLink},
    model::{Command, Context, Millis, WorkId, solver::shared::Shelf},
    puzzle_core::{Metric, Puzzle, words::grouped},
    solver::{Answer, Forecast, KeptTable, Reduction},
    worker::{
        Work,
        dispatch::Event,
        protocol::{Report, Status},
    },
};

/// Under each puzzle's link, its proof's best answer and bound, and whether it was running.
const PROOFS: Shelf<(Answer, bool)> = Shelf::new("solver.proofs", 4, Some("the proof’s progress"));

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
    every: Option<Every>,
    /// Someone has asked for more time than a search gets by itself.
    is_prolonged: bool,
    /// Time spent searching before the last pause, and when the search then went on.
    searched: Millis,
    searching_since: Option<Millis>,
}

impl BoardSearch {
    /// A proof that a reload or another screen has cut off goes on from its bound.
    pub(super) fn start(puzzle: &Puzzle, metric: Metric, cx: &mut Context<String>) -> Self {
        let mut search = Self {
            solving: Solving::new(puzzle.clone(), metric),
            work: None,
            proof: Proof::Unasked,
            every: None,
            is_prolonged: false,
            searched: 0,
            searching_since: Some(cx.now),
        };
        match PROOFS.get(&SolverLink::to(puzzle).address(), cx) {
            Some((best, was_running)) if metric == Metric::Tiles => {
                let status = if best.is_shortest() { Status::Shortest } else { Status::Stopped };
                search.proof = Proof::START;
                search.take_report(Report { answer: Some(best), status }, cx);
                if was_running {
                    search.prove(cx);
                }
            }
            _ => search.work = Some(cx.start(Work::solve(puzzle.clone(), metric))),
        }
        search
    }

    pub fn solving(&self) -> &Solving {
        &self.solving
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    pub fn every(&self) -> Option<&Every> {
        self.every.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.solving.status() == Status::Searching
    }

    /// Whether there is work here that someone has asked for, and would be sorry to lose.
    pub fn is_long_work(&self) -> bool {
        self.proof.is_begun() && self.work.is_some() && !self.can_count()
            || self.is_prolonged && self.is_running()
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

    pub(super) fn act(&mut self, action: SearchAction, cx: &mut Context<String>) {
        match (action, self.work) {
            (SearchAction::StopOrKeepLooking, None) => self.prove(cx),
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
                self.prove(cx);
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
    pub(super) fn receive(&mut self, work: WorkId, event: Event, cx: &mut Context<String>) -> bool {
        let news = |solving: &Solving| (solving.solution().is_some(), solving.status());
        let before = news(&self.solving);
        match (event, &mut self.every) {
            (event, Some(every)) if every.work() == Some(work) => every.receive(event, cx),
            (Event::Board(_, report), _) => self.take_report(report, cx),
            (event, _) => self.proof.receive(event, cx),
        }
        news(&self.solving) != before
    }

    /// A proof that someone has ended stays stopped when its board comes back.
    pub(super) fn give_up(&mut self, cx: &mut Context<String>) {
        self.take_report(Report { answer: None, status: Status::Stopped }, cx);
    }

    fn prove(&mut self, cx: &mut Context<String>) {
        let Some(best) = self.solving.best().filter(|best| !best.is_shortest()) else { return };
        let proof = Work::Prove(self.solving.puzzle().clone(), best.clone(), Default::default());
        self.work = Some(cx.start(proof));
        self.proof = Proof::START;
        self.take_report(Report { answer: None, status: Status::Searching }, cx);
    }

    fn take_report(&mut self, report: Report, cx: &mut Context<String>) {
        self.searched = self.time(cx.now);
        self.searching_since = (report.status == Status::Searching).then_some(cx.now);
        self.solving.receive(report);
        if let Some(best) = self.solving.best().filter(|_| self.proof.is_begun()) {
            let name = SolverLink::to(self.solving.puzzle()).address();
            PROOFS.put(&name, &(best.clone(), self.is_running()), cx);
        }
    }

    fn time(&self, now: Millis) -> Millis {
        self.searched + self.searching_since.map_or(0, |since| now.saturating_sub(since))
    }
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
