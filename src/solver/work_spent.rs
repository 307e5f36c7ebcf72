//! How a job shares its work between the proof and the quick search, by how likely each is to be
//! of use.

use super::{
    Answer, MOST_PLACES_WITH_TABLES,
    shortest::{GROWTH, Prover},
};
use crate::puzzle_core::{Metric, Size};

/// Most boards with tables are proven within this much work, and need no quick search at all.
const HEAD_START: u64 = 3_000_000;

/// A bound this high means that the proof may take seconds, so it gets a tenth of the head start.
const FAR_FROM_GOAL: usize = 70;

/// All the work that a board of up to 16 places gives to the quick search. Its proof will end anyway.
const MOST_QUICK_WORK_WITH_TABLES: u64 = 6_000_000;

/// A solution that is already the shortest spares a long proof its last and dearest limit. So the
/// quick search leads for the first of these, and goes on beside the proof up to the second.
const QUICK_WORK_FOR_A_LONG_PROOF: [u64; 2] = [10_000_000, 80_000_000];

/// The most work that anyone would wait for a proof that they have not asked for: about a minute's.
const PATIENCE: u64 = 2_000_000_000;

/// On a board with a low bound, a poor solution may hide a short one, so the proof leads for the
/// first seconds' work however hopeless it looks.
const NEAR_GOAL_WORK: u64 = 100_000_000;

/// The work that each search has had.
#[derive(Default)]
pub struct WorkSpent {
    pub proof: u64,
    pub quick: u64,
    /// Once large tables are allowed, the work that the caller will wait for.
    pub patience: Option<u64>,
}

impl WorkSpent {
    pub fn is_quick(&self, size: Size, answer: &Answer, prover: &Prover) -> bool {
        let Self { proof, quick, .. } = *self;
        let limits_left = answer.limits_left();
        if size.places() <= MOST_PLACES_WITH_TABLES {
            return match answer.metric {
                // With one length left to try, the proof settles it either way.
                _ if limits_left <= 1 => false,
                Metric::Pushes if !prover.has_tables() => quick < proof,
                _ if prover.is_waiting_for_tables() => {
                    quick * 4 < proof.min(MOST_QUICK_WORK_WITH_TABLES)
                }
                Metric::Tiles if answer.lower_bound >= FAR_FROM_GOAL => {
                    quick + HEAD_START / 10 < proof
                }
                Metric::Tiles => quick + HEAD_START < proof,
                // The last limit, which a good solution would spare, is only a quarter of the proof.
                Metric::Pushes => quick * 4 + HEAD_START < proof,
            };
        }
        if let Some(patience) = self.patience {
            let [leading, most] = QUICK_WORK_FOR_A_LONG_PROOF;
            return match prover.positions_left(limits_left) {
                Some(left) if left / 4 > patience => quick < proof,
                _ if quick < leading => quick < proof,
                _ => quick < most && quick * 8 < proof,
            };
        }
        let (growth, near_goal) = match answer.metric {
            Metric::Tiles => (GROWTH, 30),
            Metric::Pushes => ((size.width() + size.height()) as u64 / 2, 6),
        };
        let is_in_reach = proof.saturating_mul(growth.saturating_pow(limits_left)) < PATIENCE
            || answer.lower_bound <= near_goal && proof < NEAR_GOAL_WORK;
        if is_in_reach { quick * 4 < proof } else { quick < proof * 64 }
    }

    /// Whether the quick search will get no more, so that its memory can go.
    pub fn is_quick_over(&self, size: Size) -> bool {
        size.places() <= MOST_PLACES_WITH_TABLES && self.quick >= MOST_QUICK_WORK_WITH_TABLES
    }
}
