//! Points in an image, and the view of a flat board from an angle.

use std::{
    array,
    ops::{Add, Mul, Sub},
};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Positive when `other` lies clockwise of this, on the screen.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A board's corners, clockwise from its top left, in shares of the image's width and height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corners(pub [Point; 4]);

impl Corners {
    pub const WHOLE: Self = Self::between(point(0.0, 0.0), point(1.0, 1.0));

    pub const fn between(start: Point, end: Point) -> Self {
        Self([start, point(end.x, start.y), end, point(start.x, end.y)])
    }

    pub fn nearest(&self, to: Point) -> usize {
        let distance = |corner: usize| (self.0[corner] - to).length();
        (0..4).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Moves a corner within the image, unless that would dent or twist the frame.
    pub fn put(&mut self, corner: usize, at: Point) {
        let mut moved = *self;
        moved.0[corner] = point(at.x.clamp(0.0, 1.0), at.y.clamp(0.0, 1.0));
        if moved.is_convex() {
            *self = moved;
        }
    }

    /// Whether they go round clockwise, with no dent or twist.
    pub fn is_convex(&self) -> bool {
        let side = |from: usize| self.0[(from + 1) % 4] - self.0[from % 4];
        (0..4).all(|from| side(from).cross(side(from + 1)) > 1e-4)
    }
}

/// A projective map from a flat board to an image.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    terms: [f32; 8],
    origin: Point,
    unit: f32,
}

impl Projection {
    /// Fits pairs of a point on the board and one in the image, by least squares. `stiffness` holds
    /// the map near a view from far away, which three pairs are enough for.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Option<Self> {
        let origin = pairs.first()?.1;
        let spread = |of: fn(&(Point, Point)) -> Point| -> f32 {
            pairs.iter().map(|pair| (of(pair) - of(&pairs[0])).length()).sum()
        };
        let unit = spread(|pair| pair.1) / spread(|pair| pair.0);
        let mut normal = [[0.0; 9]; 8];
        (normal[6][6], normal[7][7]) = (stiffness, stiffness);
        for &(Point { x, y }, seen) in pairs {
            let Point { x: u, y: v } = (seen - origin) * (1.0 / unit);
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v];
            for equation in [across, down].map(|it| it.map(f64::from)) {
                for (row, weight) in normal.iter_mut().zip(equation) {
                    *row = array::from_fn(|column| row[column] + weight * equation[column]);
                }
            }
        }
        Some(Self { terms: solved(normal)?, origin, unit })
    }

    pub fn at(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.terms;
        let depth = (g * x + h * y + 1.0).max(0.05);
        self.origin + point(a * x + b * y + c, d * x + e * y + f) * (self.unit / depth)
    }

    /// One step across and one down, as the image shows them here.
    pub fn steps(&self, on_board: Point) -> [Point; 2] {
        [point(0.5, 0.0), point(0.0, 0.5)].map(|it| self.at(on_board + it) - self.at(on_board - it))
    }
}

/// Gauss–Jordan elimination. Normal equations are positive definite, so it needs no pivoting.
fn solved(mut rows: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for index in 0..8 {
        let pivot = Some(rows[index][index]).filter(|&pivot| pivot > 1e-9)?;
        let scaled = rows[index].map(|value| value / pivot);
        rows = rows.map(|row| array::from_fn(|column| row[column] - row[index] * scaled[column]));
        rows[index] = scaled;
    }
    Some(rows.map(|row| row[8] as f32))
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), it| (sum + it, count + 1));
    sum / count.max(1) as f32
}
