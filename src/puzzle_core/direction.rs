/// One move: the way that the *tile* goes. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `U`: the tile below the gap goes up.
    Up,
    /// `D`: the tile above the gap goes down.
    Down,
    /// `L`: the tile to the right of the gap goes left.
    Left,
    /// `R`: the tile to the left of the gap goes right.
    Right,
}

impl Direction {
    /// Seeded scrambles draw from this list, so its order never changes.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that takes this one back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// From U, D, L or R, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' | 'u' => Some(Self::Up),
            'D' | 'd' => Some(Self::Down),
            'L' | 'l' => Some(Self::Left),
            'R' | 'r' => Some(Self::Right),
            _ => None,
        }
    }

    /// "up", "down", "left" or "right".
    pub const fn word(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// Where a tile must be to go this way.
    pub(crate) const fn side_of_gap(self) -> &'static str {
        match self {
            Self::Up => "below",
            Self::Down => "above",
            Self::Left => "to the right of",
            Self::Right => "to the left of",
        }
    }
}
