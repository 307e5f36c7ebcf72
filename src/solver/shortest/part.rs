//! The parts of a long proof, each small enough to be searched in a moment.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

/// Where an address's first bit is decided. Any deeper, and parts would come out more even, but cost
/// more to reach.
const FIRST_DEPTH: usize = 7;

/// The sequences of moves whose addresses begin alike.
///
/// Each bit of a sequence's address is a hash of its position at one depth, the next bit at the next
/// depth. So a part can always be halved, costs little to reach, and means the same with any tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    first: u32,
    bits: u32,
}

impl Part {
    pub const WHOLE: Self = Self { first: 0, bits: 0 };
    pub const MOST_BITS: u32 = 32;

    /// Names what a part means. A test asks for a new one if the hash, the depths, the automaton or
    /// the way a board is turned has changed, and then no saved part counts.
    pub const FINGERPRINT: u64 = 9_419_791_158_634_667_234;

    /// The largest that starts where `addresses` do, lies within them, and has `bits` or more.
    pub fn first_of(addresses: Range<u64>, bits: u32) -> Self {
        let free = addresses.start.trailing_zeros().min((addresses.end - addresses.start).ilog2());
        let bits = (Self::MOST_BITS - free).max(bits).min(Self::MOST_BITS);
        Self { first: addresses.start as u32, bits }
    }

    /// How many bits its addresses share.
    pub fn bits(self) -> u32 {
        self.bits
    }

    pub fn addresses(self) -> Range<u64> {
        let first = u64::from(self.first);
        first..first + (1 << (Self::MOST_BITS - self.bits))
    }

    /// Which positions at a depth it holds, unless that is all of them.
    pub(super) fn sieve(self, depth: usize) -> Option<impl Fn(&[u8]) -> bool> {
        let bit = depth.checked_sub(FIRST_DEPTH).filter(|&bit| bit < self.bits as usize)?;
        let wanted = u64::from(self.first >> (31 - bit) & 1);
        Some(move |position: &[u8]| xxh64(position, depth as u64) & 1 == wanted)
    }
}
