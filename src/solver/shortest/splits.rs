//! Which tiles share a pattern table. A good split searches several times fewer positions.

use super::{frame::Shape, layout::Places};

/// Larger groups take longer to tabulate, and estimate better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Groups of up to six tiles.
    Light,
    /// Groups of up to seven.
    Heavy,
}

/// Up to three groups that hold every tile once, each tile named by its home.
pub type Split = Vec<Places>;

pub fn splits(shape: Shape, grade: Grade) -> Vec<Split> {
    let homes: Vec<_> = (0..shape.size.places()).filter(|&it| it != shape.gap_home).collect();
    let is_4x4 = shape.size.width() == 4;
    match (grade, shape.gap_home) {
        (Grade::Heavy, _) => vec![homes.chunks(7).map(places).collect()],
        (Grade::Light, 0) if is_4x4 => vec![drawn(".abb/aabb/aabb/accc")],
        // No mirror keeps a gap on an edge in its place, so a second split stands in for one.
        (Grade::Light, 1) if is_4x4 => {
            vec![drawn("a.aa/aaac/bbbc/bbbc"), drawn("a.bb/aabb/aabb/accc")]
        }
        (Grade::Light, _) if is_4x4 => vec![drawn("aabb/a.bb/aabb/accc")],
        // On a long board, six tiles at each end do best.
        (Grade::Light, _) => {
            let (top, rest) = homes.split_at(homes.len().min(6));
            vec![[top].into_iter().chain(rest.rchunks(6)).map(places).collect()]
        }
    }
}

fn places(homes: &[usize]) -> Places {
    homes.iter().map(|home| 1 << home).sum()
}

/// Reads a picture of the goal, with a letter for each tile's group.
fn drawn(picture: &str) -> Split {
    let homes = || picture.chars().filter(|&letter| letter != '/').enumerate();
    let group = |name| homes().filter(|&(_, it)| it == name).map(|(home, _)| 1 << home).sum();
    ['a', 'b', 'c'].map(group).into()
}
