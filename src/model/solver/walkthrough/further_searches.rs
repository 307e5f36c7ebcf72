//! What can be asked for once there is an answer: a proof of it, or every other that is as short.

use super::{Saved, Walkthrough};
use crate::{
    model::{
        Context,
        solver::{Every, EveryAction, Message, Method, Proof, ProofAction},
    },
    solver::{Forecast, KeptTable},
    worker::{
        Work,
        protocol::{Report, Status},
    },
};

impl Walkthrough {
    pub fn proof(&self) -> Proof {
        self.proof
    }

    /// What Prove it is likely to take, if it is of any use here.
    pub fn forecast(&self, kept: &[KeptTable], cores: usize) -> Option<Forecast> {
        Forecast::of(self.solving.puzzle(), self.solving.best()?, kept, cores)
    }

    pub fn can_prove(&self) -> bool {
        !self.proof.is_begun() && self.forecast(&[], 1).is_some()
    }

    pub fn every(&self) -> Option<&Every> {
        self.every.as_ref()
    }

    /// Whether the shortest length is proven, and there is any move to make.
    pub fn can_count(&self) -> bool {
        self.solving.best().is_some_and(|best| best.is_shortest() && !best.moves.is_empty())
    }

    pub(super) fn act_on_proof(
        &mut self,
        action: ProofAction,
        saved: &mut Saved,
        cx: &mut Context<Message>,
    ) {
        let Some(best) = self.solving.best().filter(|_| self.can_prove()) else { return };
        match action {
            ProofAction::Offer => self.proof = Proof::Offered,
            ProofAction::Decline => self.proof = Proof::Unasked,
            ProofAction::Begin if self.proof == Proof::Offered => {
                self.search = cx.start(Work::Prove(self.solving.puzzle().clone(), best.clone()));
                self.proof = Proof::START;
                self.take_report(Report { answer: None, status: Status::Searching }, saved, cx);
                cx.retract();
                cx.announce(Message::ProofBegun);
            }
            ProofAction::Begin => {}
        }
    }

    pub(super) fn act_on_every(&mut self, action: EveryAction, cx: &mut Context<Message>) {
        let Some(best) = self.solving.best().filter(|_| self.can_count()) else { return };
        match (action, &mut self.every) {
            (EveryAction::Count, Some(every)) if !every.tally().is_cut_short() => {}
            (EveryAction::Count, _) => {
                self.every = Some(Every::start(self.solving.puzzle(), best, cx));
            }
            (EveryAction::Stop, Some(every)) => every.stop(cx),
            (EveryAction::Show(index), Some(every)) => {
                let (Some(moves), tally) = (every.get(index), every.tally()) else { return };
                cx.announce(Message::Showing {
                    index,
                    tally,
                    other_length: tally.other.count(&moves),
                });
                self.change(|solving| {
                    solving.choose(Method::Shortest);
                    solving.resume(moves)
                });
            }
            (_, None) => {}
        }
    }
}
