//! The parts of a long proof, each small enough to be searched in a moment.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

/// For each depth, the bits of an address that the position there decides.
const BITS_AT: [u32; 64] = {
    let (mut bits_at, mut bit) = ([0; 64], 0);
    while bit < 32 {
        bits_at[Part::depth_of(bit)] |= 1 << (31 - bit);
        bit += 1;
    }
    bits_at
};

/// The sequences of moves whose addresses begin alike.
///
/// Each bit of a sequence's address is a hash of its position at one depth, a later bit at a greater
/// depth. So a part can always be halved, costs little to reach, and means the same with any tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    first: u32,
    bits: u32,
}

impl Part {
    pub const WHOLE: Self = Self { first: 0, bits: 0 };
    pub const MOST_BITS: u32 = 32;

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
        let shared = !(u64::from(u32::MAX) >> self.bits) as u32;
        let decided = BITS_AT.get(depth).map(|bits| bits & shared).filter(|&bits| bits != 0)?;
        let address = move |position: &[u8]| xxh64(position, depth as u64) as u32;
        Some(move |position: &[u8]| (address(position) ^ self.first) & decided == 0)
    }

    /// Deeper, and parts come out more even, but cost more to reach.
    const fn depth_of(bit: usize) -> usize {
        10 + bit * 4 / 3
    }
}
