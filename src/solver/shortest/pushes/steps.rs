//! Every push that a shape allows, as masks that make it in all the views at once.

use wide::u32x4;

use super::{
    lines::{Axis, Lines},
    view::{PushView, VIEWS, gap_path},
};
use crate::{puzzle_core::Place, solver::shortest::upright::MOST_PLACES_WITH_TABLES};

/// Each view's colours, in a lane of its own.
pub type AllColours = u32x4;

/// The most places in a line: those of 2×8.
pub const LONGEST_LINE: usize = 8;

/// By the axis of the solution's last push, then by its own axis, its start and its end.
const STEPS: usize = 2 * 2 * MOST_PLACES_WITH_TABLES * LONGEST_LINE;

/// A push, which leads from a line's state to that of the line that crosses where the gap stops.
#[derive(Clone, Copy, Default)]
pub struct PushStep {
    /// In the crossing line's reading order: the tiles that go to higher bits, and to lower ones.
    rising: AllColours,
    falling: AllColours,
    /// The places before the gap's new one: in that order, and in the order of the push's own line.
    before_gap: [AllColours; 2],
    /// How many bits a tile goes.
    stride: u8,
    /// What each view's table calls the crossing line.
    lines: [u8; VIEWS],
    gap: u8,
    /// The pushes along the crossing line.
    first_onward: u16,
    onward_count: u8,
}

impl PushStep {
    /// The state that it leads to, from the whole board in the crossing line's reading order.
    #[inline(always)]
    pub fn state_after(&self, board: AllColours) -> AllColours {
        let (rising, falling, stride) = (board & self.rising, board & self.falling, self.stride);
        let board = board ^ rising ^ falling | rising << stride | falling >> stride;
        let before = board & self.before_gap[0];
        before | (board ^ before) >> 2
    }

    /// The whole board that it leaves, from the state that it is made in. The next push needs that.
    #[inline(always)]
    pub fn board_after(&self, state: AllColours) -> AllColours {
        let before = state & self.before_gap[1];
        before | (state ^ before) << 2
    }

    #[inline(always)]
    pub fn line(&self, view: usize) -> usize {
        self.lines[view].into()
    }

    pub fn gap(&self) -> Place {
        self.gap.into()
    }

    #[inline(always)]
    pub fn onward(&self) -> std::ops::Range<u16> {
        self.first_onward..self.first_onward + u16::from(self.onward_count)
    }
}

pub struct PushSteps(Box<[PushStep; STEPS]>);

impl PushSteps {
    /// `views` are by the axis of the solution's last push.
    pub fn new(lines: &Lines, views: &[Vec<PushView>; 2]) -> Self {
        let (size, mut steps) = (lines.size(), Box::new([PushStep::default(); STEPS]));
        let lengths = [size.width(), size.height()];
        for (last_axis, axis) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let views: [_; VIEWS] = std::array::from_fn(|view| &views[last_axis][view]);
            let step = |from: Place, to: Place| {
                let path = gap_path(size, from, [to]);
                let moving = |is_rising: bool| {
                    let mask = |view: &PushView| {
                        let bits = |pair: &[Place]| [0, 1].map(|it| view.bit(1 - axis, pair[it]));
                        let moves = path.windows(2).map(bits);
                        let moves = moves.filter(|[gap, tile]| (gap > tile) == is_rising);
                        moves.fold(0, |mask, [_, tile]| mask | 3 << tile)
                    };
                    views.map(mask).into()
                };
                let before_gap = |axis| views.map(|view| (1 << view.bit(axis, to)) - 1).into();
                PushStep {
                    rising: moving(true),
                    falling: moving(false),
                    before_gap: [1 - axis, axis].map(before_gap),
                    stride: 2 * lengths[1 - axis] as u8,
                    lines: views.map(|view| view.line(lines, 1 - axis, to) as u8),
                    gap: to as u8,
                    first_onward: Self::standing(last_axis, 1 - axis, to) + 1,
                    onward_count: lengths[1 - axis] as u8 - 1,
                }
            };
            for from in 0..size.places() {
                let is_in_line = |&to: &Place| lines.through(to)[axis] == lines.through(from)[axis];
                let others = (0..size.places()).filter(|&to| to != from).filter(is_in_line);
                let first = usize::from(Self::standing(last_axis, axis, from));
                for (at, to) in (first..).zip([from].into_iter().chain(others)) {
                    steps[at] = step(from, to);
                }
            }
        }
        Self(steps)
    }

    /// The push of no tiles, with which a search begins. The others from that place follow it.
    pub fn standing(last_axis: Axis, axis: Axis, gap: Place) -> u16 {
        (((last_axis * 2 + axis) * MOST_PLACES_WITH_TABLES + gap) * LONGEST_LINE) as u16
    }

    #[inline(always)]
    pub fn get(&self, step: u16) -> &PushStep {
        &self.0[usize::from(step) % STEPS]
    }
}
