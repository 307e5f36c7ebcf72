/// A tile's number, from 1. The gap is [`GAP`].
pub type Tile = u16;

/// The number that stands for the gap.
pub const GAP: Tile = 0;
