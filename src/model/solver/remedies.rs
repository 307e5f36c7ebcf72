//! What can be done about a board that has no answer.

use super::{Finding, SolverState};
use crate::puzzle_core::{Goal, Place, Size, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    UsualGoal,
    ReadAs(Size),
    TypeInGrid,
    CheckTiles,
    /// Two tiles that may have been misread as each other.
    ExchangeSlip([Tile; 2]),
    ExchangeLookAlikes(Place, Place),
    OtherGoal(Goal),
    AllButTwo,
}

impl SolverState {
    /// For a board that is faulty or unsolvable.
    pub fn remedies(&self) -> Vec<Remedy> {
        match (self.setup.puzzle(), self.setup.finding()) {
            (Ok(puzzle), _) => {
                // The pieces of a picture have only one right order.
                let other_goal = puzzle.reachable_named_goal().filter(|_| self.picture().is_none());
                let alike = self.unmoved_picture().and_then(|cut| {
                    let (one, other) =
                        cut.photo.samples.most_alike(cut.size, puzzle.board().gap())?;
                    Some(Remedy::ExchangeLookAlikes(one, other))
                });
                let remedies = [
                    Some(Remedy::CheckTiles),
                    self.likeliest_slip().map(Remedy::ExchangeSlip),
                    alike,
                    other_goal.map(Remedy::OtherGoal),
                    Some(Remedy::AllButTwo),
                ];
                remedies.into_iter().flatten().collect()
            }
            // A sound board is refused only for a goal of another size.
            (_, Finding::Board { .. }) => vec![Remedy::UsualGoal],
            (_, Finding::Fault { possible_sizes, .. }) if !possible_sizes.is_empty() => {
                possible_sizes.iter().copied().map(Remedy::ReadAs).collect()
            }
            _ => vec![Remedy::TypeInGrid],
        }
    }
}
