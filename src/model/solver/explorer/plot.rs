//! How many positions each search has expanded at each depth.

use super::Lane;

/// A depth-first search can go 100,000 deep, so depths may have to share a point.
const MOST_POINTS: usize = 100;

/// An axis that is this long holds still through a search's first steps.
const FEWEST_POINTS: usize = 11;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    /// For each search, its counts from depth 0 on. None is 0.
    pub series: Vec<Vec<u32>>,
    pub depths_a_point: usize,
    /// How many points the depth axis has room for.
    pub points: usize,
    /// The other axis is logarithmic, from 1 to ten to this power.
    pub decades: u32,
}

impl Plot {
    pub(super) fn of(lanes: &[Lane]) -> Self {
        let by_depth = || lanes.iter().map(|lane| lane.tree().expanded_by_depth());
        let depths = by_depth().map(<[u32]>::len).max().unwrap_or(0);
        let depths_a_point = depths.div_ceil(MOST_POINTS).max(1);
        let sums =
            |counts: &[u32]| counts.chunks(depths_a_point).map(|it| it.iter().sum()).collect();
        let series: Vec<Vec<u32>> = by_depth().map(sums).collect();
        let most = series.iter().flatten().copied().max().unwrap_or(0);
        Self {
            series,
            depths_a_point,
            points: depths.div_ceil(depths_a_point).max(FEWEST_POINTS),
            decades: (most.max(2) - 1).ilog10() + 1,
        }
    }

    pub fn last_depth(&self) -> usize {
        (self.points - 1) * self.depths_a_point
    }

    /// Where a series' points lie, as shares of the two axes.
    pub fn line(&self, counts: &[u32]) -> Vec<[f64; 2]> {
        let place = |(point, &count): (usize, &u32)| {
            let up = f64::from(count).log10() / f64::from(self.decades);
            [point as f64 / (self.points - 1) as f64, up]
        };
        counts.iter().enumerate().map(place).collect()
    }
}
