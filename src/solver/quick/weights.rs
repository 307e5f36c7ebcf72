//! What counts in a score, and for how much.

use bytemuck::{Pod, Zeroable};

use crate::puzzle_core::{Direction, Place, Size};

/// What a beam has to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    TopRow,
    Everything,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// A tile's straight distance from home is raised to this power. Many tiles near home can move
    /// along together, while one far from home needs the gap to go round it at every step.
    pub power: f32,
    /// How much rows times columns add to that distance's square. At 2 it is the Manhattan distance.
    pub zigzag: f32,
    /// Added for being away from home at all, and for being in neither its row nor its column.
    pub away: f32,
    pub bent: f32,
    /// Urgency for belonging far from the goal's gap, since the gap must end its work there first.
    pub far: f32,
    /// Urgency for each edge that a tile belongs on.
    pub edge: f32,
    /// Urgency for belonging in the top row, and the share of it that each row passes to the next.
    pub top: f32,
    pub next_row: f32,
    /// For each step of Manhattan distance: of any tile, and more by where it belongs.
    pub haste: f32,
    pub haste_far: f32,
    pub haste_edge: f32,
    pub haste_corner: f32,
    pub haste_top: f32,
    /// For two tiles side by side: by the angle that the pair must turn through, by its square, and
    /// by that times the distance between their homes.
    pub turn: f32,
    pub turn_back: f32,
    pub crossing: f32,
    /// For the same: each step by which their homes are not side by side along their line.
    pub strangers: f32,
    /// For the same, if they must simply change places. It offsets the conflict that counts that.
    pub head_on: f32,
    /// For two tiles in their own line in the wrong order, and more if that line is an edge.
    pub conflict: f32,
    pub conflict_on_edge: f32,
    /// Taken off for each step between the gap and its home, and for each edge that it touches.
    pub gap_away: f32,
    pub gap_inside: f32,
    /// For the square of the gap's distance from the middle.
    pub gap_outward: f32,
    /// The share of the board's slopes that is cancelled.
    pub level: f32,
    /// For the logarithm of the number of boards that have their gap in the same place.
    pub crowding: f32,
    /// For each step between the gap and a stray tile, and more for each ten idle layers.
    pub pull: f32,
    pub pull_when_idle: f32,
    /// How many steps further the gap goes for a stray: for each that it is from home, and for each
    /// that its home is from the goal's gap.
    pub stray_far: f32,
    pub stray_remote: f32,
    /// For each step of the distance aimed at, and more for each hundred layers' wait for it to fall.
    pub pressure: f32,
    pub pressure_when_waiting: f32,
    /// The share of its first distance at which a beam begins to narrow.
    pub ending: f32,
}

impl Weights {
    /// What multiplies the travel of the tile that belongs at `home`, for a goal's `gap`.
    pub fn urgency(&self, size: Size, home: Place, gap: Place) -> f32 {
        1.0 + self.far * remoteness(size, home, gap)
            + self.edge * edges_at(size, home)
            + self.top * self.next_row.powi(size.row(home) as i32)
    }

    /// What each step of that tile's Manhattan distance costs besides.
    pub fn haste(&self, size: Size, home: Place, gap: Place) -> f32 {
        let edges = edges_at(size, home);
        self.haste
            + self.haste_far * remoteness(size, home, gap)
            + self.haste_edge * edges
            + only_if(edges > 1.0, self.haste_corner)
            + self.haste_top * self.next_row.powi(size.row(home) as i32)
    }

    /// The cost of a tile that is so many rows and columns from home.
    pub fn travel(&self, rows: i32, columns: i32) -> f32 {
        let square =
            (rows * rows + columns * columns) as f32 + self.zigzag * (rows * columns) as f32;
        square.powf(self.power / 2.0)
            + only_if(rows + columns > 0, self.away)
            + only_if(rows * columns > 0, self.bent)
    }

    /// The cost of a tile one step ahead of another, when it belongs `ahead` and `aside` of it.
    pub fn neighbours(&self, ahead: i32, aside: i32) -> f32 {
        let length = ((ahead * ahead + aside * aside) as f32).sqrt().max(1.0);
        let turn = 1.0 - ahead as f32 / length;
        turn * (self.turn + turn * (self.turn_back + self.crossing * length))
            + self.strangers * (ahead - 1).abs() as f32
            + only_if(ahead < 0 && aside == 0, self.head_on)
    }

    /// The cost of having the gap at a place.
    pub fn gap(&self, size: Size, at: Place, home: Place) -> f32 {
        let off_middle = |at: usize, length: usize| (2 * at).abs_diff(length - 1) as f32 / 2.0;
        let outward =
            off_middle(size.row(at), size.height()) + off_middle(size.column(at), size.width());
        self.gap_outward * outward * outward
            - self.gap_away * size.distance(at, home) as f32
            - self.gap_inside * edges_at(size, at)
    }
}

/// From 0 at the goal's gap to 1 at the top left corner, which in an area is the furthest from it.
fn remoteness(size: Size, home: Place, gap: Place) -> f32 {
    size.distance(home, gap) as f32 / size.distance(0, gap) as f32
}

fn edges_at(size: Size, place: Place) -> f32 {
    Direction::ALL.into_iter().filter(|&way| size.neighbour(place, way).is_none()).count() as f32
}

fn only_if(is_so: bool, points: f32) -> f32 {
    if is_so { points } else { 0.0 }
}
