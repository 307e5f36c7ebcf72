//! How the pages speak of each way of counting.

use crate::puzzle_core::Metric;

/// For a choice between them.
pub const fn label(metric: Metric) -> &'static str {
    match metric {
        Metric::Tiles => "Single tiles",
        Metric::Pushes => "Line pushes",
    }
}

/// One step, at the start of a label.
pub const fn step_name(metric: Metric) -> &'static str {
    match metric {
        Metric::Tiles => "Move",
        Metric::Pushes => "Push",
    }
}

/// Several steps, at the start of a label.
pub const fn steps_name(metric: Metric) -> &'static str {
    match metric {
        Metric::Tiles => "Moves",
        Metric::Pushes => "Pushes",
    }
}

/// As in "the shortest possible".
pub const fn least(metric: Metric) -> &'static str {
    match metric {
        Metric::Tiles => "shortest",
        Metric::Pushes => "fewest",
    }
}
