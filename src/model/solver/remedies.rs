//! What can be done about a board that has no answer.

use super::{Finding, Setup};
use crate::puzzle_core::{Goal, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    UsualGoal,
    ReadAs(Size),
    TypeInGrid,
    CheckTiles,
    ExchangeLookAlikes,
    OtherGoal(Goal),
    AllButTwo,
}

impl Remedy {
    /// For a board that is faulty or unsolvable, and may show a picture or be just as its photo is.
    pub(super) fn all_for(setup: &Setup, is_pictured: bool, is_as_photographed: bool) -> Vec<Self> {
        match (setup.puzzle(), setup.finding()) {
            (Ok(puzzle), _) => {
                // The pieces of a picture have only one right order.
                let other_goal = puzzle.reachable_named_goal().filter(|_| !is_pictured);
                let exchange = is_as_photographed.then_some(Self::ExchangeLookAlikes);
                let remedies = [
                    Some(Self::CheckTiles),
                    exchange,
                    other_goal.map(Self::OtherGoal),
                    Some(Self::AllButTwo),
                ];
                remedies.into_iter().flatten().collect()
            }
            // A sound board is refused only for a goal of another size.
            (_, Finding::Board { .. }) => vec![Self::UsualGoal],
            (_, Finding::Fault { possible_sizes, .. }) if !possible_sizes.is_empty() => {
                possible_sizes.iter().copied().map(Self::ReadAs).collect()
            }
            _ => vec![Self::TypeInGrid],
        }
    }
}
