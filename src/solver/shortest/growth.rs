//! How the search grows from one limit to the next.

/// About how many times more positions a limit in tiles takes than the one before.
pub const GROWTH: u64 = 6;

/// How many times the positions of one limit the next is likely to take, by the two before.
pub fn growth_of(before: f64, last: f64) -> f64 {
    (last / before).clamp(2.0, 2.0 * GROWTH as f64)
}

/// The positions of so many limits, the first of which takes `first`.
pub fn positions_of_limits(first: f64, growth: f64, limits: u32) -> f64 {
    // The growth eases off as the limit rises.
    let eased = |(positions, growth): &(f64, f64)| {
        let growth = growth.min(4.0 + (growth - 4.0) * 0.93);
        Some((positions * growth, growth))
    };
    let by_limit = std::iter::successors(Some((first, growth)), eased).take(limits as usize);
    by_limit.map(|(positions, _)| positions).sum()
}
