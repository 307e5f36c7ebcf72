/// A board of up to 16 places in one word, 4 bits a place.
#[derive(Clone, Copy, Default)]
pub struct Packed(u64);

impl Packed {
    pub fn new(tiles: &[u8]) -> Self {
        Self(tiles.iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile)))
    }

    #[inline]
    pub fn at(self, place: usize) -> usize {
        (self.0 >> (4 * place)) as usize % 16
    }

    #[inline]
    pub fn swapped(self, one: usize, other: usize) -> Self {
        let difference = (self.at(one) ^ self.at(other)) as u64;
        Self(self.0 ^ difference << (4 * one) ^ difference << (4 * other))
    }

    /// The word as two, which pack more tightly beside a small value.
    pub fn halves(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    /// A number that looks random, and is the same on every device.
    pub fn scrambled(self) -> u32 {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as u32
    }
}
