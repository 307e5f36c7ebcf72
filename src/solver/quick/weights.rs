//! What counts in a score, and for how much. The numbers come from trials on seeded random boards.

use crate::puzzle_core::{Metric, Place, Size};

/// What a beam has to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    TopRow,
    Everything,
}

pub struct Weights {
    /// A tile's distance is raised to this power. Many tiles near home can move along together,
    /// while one far from home needs the gap to go round it at every step.
    power: f32,
    /// Taken off the distance for each step that is both down and across: a zigzag is cheaper.
    zigzag: f32,
    /// Added for being away from home at all.
    away: f32,
    /// Urgency for belonging far from the goal's gap, since the gap must end its work there first.
    far: f32,
    /// Urgency for belonging in line with the goal's gap, at that distance.
    far_in_line: f32,
    /// Urgency for belonging on one of the two far edges.
    edge: f32,
    /// Urgency for belonging in the top row, and the share of it that each row passes to the next.
    top: f32,
    next_row: f32,
    /// For two tiles side by side: each step by which their homes are not.
    strangers: f32,
    /// For two tiles side by side whose homes lie the other way round.
    reversed: f32,
    /// For two tiles in their own line in the wrong order, times their urgencies.
    pub conflict: f32,
    /// Taken off for each step between the gap and its home.
    pub gap_away: f32,
}

const FOR_EVERYTHING: Weights = Weights {
    power: 1.86,
    zigzag: 0.21,
    away: -0.32,
    far: 0.68,
    far_in_line: 0.47,
    edge: 0.24,
    top: 0.0,
    next_row: 0.0,
    strangers: 0.56,
    reversed: 0.95,
    conflict: 3.0,
    gap_away: 0.29,
};

const FOR_TOP_ROW: Weights = Weights {
    power: 1.69,
    zigzag: 0.15,
    away: 0.0,
    far: 0.0,
    far_in_line: 0.0,
    edge: 0.0,
    top: 1.9,
    next_row: 0.6,
    strangers: 0.56,
    reversed: 1.2,
    conflict: 2.4,
    gap_away: 0.0,
};

const FOR_EVERYTHING_IN_PUSHES: Weights = Weights {
    power: 2.69,
    zigzag: 0.38,
    away: -1.55,
    far: 1.06,
    far_in_line: -0.02,
    edge: 0.48,
    top: 0.0,
    next_row: 0.0,
    strangers: 2.27,
    reversed: 1.17,
    conflict: 6.49,
    gap_away: -0.11,
};

const FOR_TOP_ROW_IN_PUSHES: Weights = Weights {
    power: 2.11,
    zigzag: 0.5,
    away: -0.68,
    far: 0.0,
    far_in_line: 0.0,
    edge: 0.0,
    top: 0.94,
    next_row: 0.34,
    strangers: 0.6,
    reversed: 0.9,
    conflict: 2.33,
    gap_away: 0.0,
};

impl Aim {
    pub fn weights(self, metric: Metric) -> &'static Weights {
        match (self, metric) {
            (Self::TopRow, Metric::Tiles) => &FOR_TOP_ROW,
            (Self::Everything, Metric::Tiles) => &FOR_EVERYTHING,
            (Self::TopRow, Metric::Pushes) => &FOR_TOP_ROW_IN_PUSHES,
            (Self::Everything, Metric::Pushes) => &FOR_EVERYTHING_IN_PUSHES,
        }
    }
}

impl Weights {
    /// How much the tile that belongs at `home` matters, for a goal with its gap at `gap`.
    pub fn urgency(&self, size: Size, home: Place, gap: Place) -> f32 {
        let (row, column) = (size.row(home), size.column(home));
        let rows = row.abs_diff(size.row(gap)) as f32;
        let columns = column.abs_diff(size.column(gap)) as f32;
        let remoteness = self.far * (rows + columns) + self.far_in_line * (rows - columns).abs();
        let edges = u8::from(row == 0) + u8::from(column == 0);
        1.0 + remoteness / size.distance(0, gap) as f32
            + self.edge * f32::from(edges)
            + self.top * self.next_row.powi(row as i32)
    }

    /// The cost of a tile that is so many rows and columns from home.
    pub fn travel(&self, rows: usize, columns: usize) -> f32 {
        let steps = (rows + columns) as f32 - self.zigzag * rows.min(columns) as f32;
        if rows + columns == 0 { 0.0 } else { steps.powf(self.power) + self.away }
    }

    /// The cost of a tile one step ahead of another, when it belongs `ahead` and `aside` of it.
    pub fn neighbours(&self, ahead: i32, aside: i32) -> f32 {
        let reversed = if ahead < 0 { self.reversed } else { 0.0 };
        self.strangers * ((ahead - 1).abs() + aside.abs()) as f32 + reversed
    }
}
