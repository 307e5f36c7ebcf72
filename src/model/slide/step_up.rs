use super::{DAILY_SIZES, DailyResults, Deal};
use crate::{
    generator::lengths::Level,
    link::{Day, Variant},
    puzzle_core::Size,
};

/// What a win card offers next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepUp {
    Shuffle(Size, Variant),
    Daily(Size, Day),
}

impl StepUp {
    /// The levels in turn, then the next size. From 5×5 on, even Fiendish is far nearer to the goal
    /// than a random board, so that comes first.
    pub(super) fn after(deal: &Deal, daily: &DailyResults) -> Option<Self> {
        let size = deal.size();
        if let Some(day) = deal.day() {
            let is_open = |&other: &Size| daily.won(day, other).is_none();
            return DAILY_SIZES.into_iter().find(is_open).map(|size| Self::Daily(size, day));
        }
        let side = size.width().min(size.height()) + 1;
        let larger = Size::new(size.width().max(side), size.height().max(side)).ok();
        let Variant::Exact(length) = deal.variant else {
            return Some(Self::Shuffle(larger?, Variant::Single));
        };
        let harder = Level::ALL.map(|it| it.length(size)).into_iter().find(|&next| next > length);
        Some(match (harder, larger.filter(|_| size.places() <= 16)) {
            (Some(length), _) => Self::Shuffle(size, Variant::Exact(length)),
            (None, Some(larger)) => {
                Self::Shuffle(larger, Variant::Exact(Level::Easy.length(larger)))
            }
            (None, None) => Self::Shuffle(size, Variant::Single),
        })
    }

    /// What it changes from a game of this size: "Medium", or "4×4".
    pub fn label(self, from: Size) -> String {
        match self {
            Self::Shuffle(size, variant) if size == from => {
                variant.level(size).map_or("Random", Level::label).to_owned()
            }
            Self::Shuffle(size, _) | Self::Daily(size, _) => size.label(),
        }
    }
}
