//! Sets of up to 64 indices, as bits. Whether a board passes a test is a coin toss, which a branch
//! would mispredict. So one loop leaves a mask, and the next goes through its bits.

/// As many as a mask has bits.
pub const BATCH: usize = 64;

#[inline(always)]
pub fn of(answers: impl Iterator<Item = bool>) -> u64 {
    let mut bytes = [0; BATCH];
    for (byte, answer) in bytes.iter_mut().zip(answers) {
        *byte = u8::from(answer);
    }
    of_bit(&bytes, 0)
}

/// The mask of the bytes that have this bit. One product gathers eight of them.
#[inline(always)]
pub fn of_bit(bytes: &[u8; BATCH], bit: u32) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |mask, &eight| {
        let bits = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
        mask << 8 | bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// The indices in a mask, rising.
#[inline(always)]
pub fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize % BATCH);
        mask &= mask.wrapping_sub(1);
        index
    })
}
