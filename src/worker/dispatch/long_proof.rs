//! A long proof on the page's side: which parts are ruled out, and which worker has which.

use super::Outbox;
use crate::{
    solver::{Answer, Checkpoint, MOST_WORKERS, Part, PartReport},
    worker::protocol::{Message, Ticket},
};

/// A worker has its next part in hand, so that it need not wait for the page.
const PARTS_IN_HAND: usize = 2;

/// The positions that a part should take. A smaller one would cost much to reach, and a larger
/// one much to lose.
const POSITIONS_A_PART: [u64; 2] = [600_000, 4_000_000];

/// Within that, a part is this small beside the limit before, so that the workers end together.
const PARTS_OF_THE_LAST_LIMIT: u64 = 32;

/// Parts start small and grow, since one that is too large wastes seconds.
const FIRST_BITS: u32 = 24;

/// A new limit has several times the positions, and so has a part that was given back.
const BITS_FINER: u32 = 3;

pub struct LongProof {
    checkpoint: Checkpoint,
    /// Of the next parts.
    bits: u32,
    hands: [Hand; MOST_WORKERS],
}

#[derive(Default)]
struct Hand {
    parts: Vec<Part>,
    /// The worker's positions a second, once it has its tables.
    speed: Option<u32>,
    /// Whether the worker has been sent these parts.
    is_told: bool,
}

impl LongProof {
    pub fn new(checkpoint: Checkpoint) -> Self {
        Self { checkpoint, bits: FIRST_BITS, hands: Default::default() }
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    /// Of all the workers together, once any has its tables.
    pub fn speed(&self) -> Option<f64> {
        self.hands.iter().filter_map(|hand| hand.speed).map(f64::from).reduce(|a, b| a + b)
    }

    /// Moves on to the length that the answer leaves to try.
    pub fn follow(&mut self, answer: &Answer) {
        let limit = self.checkpoint.limit();
        self.checkpoint.follow(answer);
        if self.checkpoint.limit() != limit {
            self.bits = (self.bits + BITS_FINER).min(Part::MOST_BITS);
            self.hands.iter_mut().for_each(Hand::empty);
        }
    }

    /// Takes in a worker's reports, however late, and gives the new bound if they end the limit.
    pub fn receive(&mut self, worker: usize, reports: &[PartReport], speed: u32) -> Option<usize> {
        self.hands[worker].speed = Some(speed);
        let limit = self.checkpoint.limit();
        for report in reports.iter().filter(|report| report.limit == limit) {
            let hand = &mut self.hands[worker];
            hand.parts.retain(|part| *part != report.part);
            hand.is_told = false;
            if report.is_ruled_out {
                self.checkpoint.rule_out(report.part, report.positions);
            }
            self.bits = self.bits_after(report).min(Part::MOST_BITS);
        }
        self.checkpoint.is_complete().then_some(limit + 2)
    }

    /// A worker is sent its task anew, and may have forgotten its parts.
    pub fn remind(&mut self, worker: usize) {
        self.hands[worker].is_told = false;
    }

    /// A worker is gone, or has turned to building tables, so others get its parts.
    pub fn release(&mut self, worker: usize) {
        self.hands[worker].speed = None;
        self.hands[worker].empty();
    }

    /// Gives parts to those of the workers at work that have their tables.
    pub fn hand_out(&mut self, ticket: Ticket, is_with: &[bool], outbox: &mut Outbox) {
        let mut taken: Vec<Part> =
            self.hands.iter().flat_map(|hand| &hand.parts).copied().collect();
        let at_work = self.hands.iter_mut().enumerate().filter(|(worker, _)| is_with[*worker]);
        for (worker, hand) in at_work {
            while hand.speed.is_some()
                && hand.parts.len() < PARTS_IN_HAND
                && let Some(part) = self.checkpoint.open_part(&taken, self.bits)
            {
                taken.push(part);
                hand.parts.push(part);
                hand.is_told = false;
            }
            if !std::mem::replace(&mut hand.is_told, true) {
                let (limit, parts) = (self.checkpoint.limit(), hand.parts.clone());
                outbox.send(worker, Message::SearchParts { ticket, limit, parts });
            }
        }
    }

    /// Parts that lie together are alike, so each one's cost sets the size of the next.
    fn bits_after(&self, report: &PartReport) -> u32 {
        if !report.is_ruled_out {
            return self.bits.max(report.part.bits() + BITS_FINER);
        }
        let [least, most] = POSITIONS_A_PART;
        let wanted =
            (self.checkpoint.least_positions() / PARTS_OF_THE_LAST_LIMIT).clamp(least, most);
        let at_present_size = report.positions << report.part.bits() >> self.bits;
        match at_present_size {
            // One that had to be smaller is mostly the way to it, and so seems dearer than it is.
            positions if positions > 2 * wanted && report.positions > wanted => self.bits + 1,
            positions if positions < wanted / 2 => self.bits.saturating_sub(1),
            _ => self.bits,
        }
    }
}

impl Hand {
    fn empty(&mut self) {
        self.is_told &= self.parts.is_empty();
        self.parts.clear();
    }
}
