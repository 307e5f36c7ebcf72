//! Which tiles share a pattern table. A good split searches several times fewer positions.

use super::layout::Places;
use crate::solver::shortest::{
    heuristic::Grade,
    upright::{MOST_PLACES_WITH_TABLES, Shape},
};

/// Up to four groups that hold every tile once, each tile named by its home.
pub type TileSplit = Vec<Places>;

/// A shape with a mirror reads its first split twice. In any other, a second split stands in.
pub fn splits(shape: Shape, grade: Grade) -> Vec<TileSplit> {
    let Shape { size, gap_home } = shape;
    let homes: Vec<_> = (0..size.places()).filter(|&it| it != gap_home).collect();
    if size.places() > MOST_PLACES_WITH_TABLES {
        return large_splits(shape, homes);
    }
    let is_4x4 = size.width() == 4;
    match (grade, gap_home) {
        (Grade::Heavy, _) => vec![homes.chunks(7).map(places).collect()],
        (Grade::Light, 0) if is_4x4 => vec![drawn(".abb/aabb/aabb/accc")],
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

/// What suits about half of all boards better, for one table more.
pub fn rival_splits(Shape { size, gap_home }: Shape) -> Option<Vec<TileSplit>> {
    // Korf and Felner's.
    (size.width() == 5 && gap_home == 0).then(|| vec![drawn(".aabb/aaabb/ddabb/ddccc/ddccc")])
}

/// Groups of six, as far as can be in blocks of 2×3: those are compact, and share one table.
fn large_splits(Shape { size, gap_home }: Shape, mut homes: Vec<usize>) -> Vec<TileSplit> {
    if size.width() == 5 {
        // The middle tile of a pinwheel joins the block that the gap leaves short.
        let pinwheel = |picture| {
            let joined = |it: Places| it & !(1 << gap_home) | (it >> gap_home & 1) << 12;
            drawn(picture).into_iter().map(joined).collect()
        };
        return match gap_home {
            // Clausecker and Reinefeld's.
            0 => vec![drawn(".aabb/aabbb/aabcc/dddcc/dddcc")],
            _ => ["aaabb/aaabb/dd.bb/ddccc/ddccc", "aabbb/aabbb/aa.cc/dddcc/dddcc"]
                .map(pinwheel)
                .into(),
        };
    }
    if size.width() == 4 {
        // Bands of three rows from the bottom, a column at a time.
        let band = |home| (size.height() - 1 - size.row(home)) / 3;
        homes.sort_by_key(|&home| (usize::MAX - band(home), size.column(home)));
    }
    let from_bottom = homes.rchunks(6).map(places).collect();
    // On a larger board, a second split takes more room than it is worth.
    let from_top = (size.places() <= 21).then(|| match size.width() {
        4 => drawn("aabb/aabb/aabb/ccdd/ccdd").iter().map(|it| it & !(1 << gap_home)).collect(),
        _ => homes.chunks(6).map(places).collect(),
    });
    [from_bottom].into_iter().chain(from_top).collect()
}

fn places(homes: &[usize]) -> Places {
    homes.iter().map(|home| 1 << home).sum()
}

/// Reads a picture of the goal, with a letter for each tile's group.
fn drawn(picture: &str) -> TileSplit {
    let homes = || picture.chars().filter(|&letter| letter != '/').enumerate();
    let group = |name| homes().filter(|&(_, it)| it == name).map(|(home, _)| 1 << home).sum();
    ['a', 'b', 'c', 'd'].map(group).into_iter().filter(|&homes: &Places| homes != 0).collect()
}
