//! What to say of someone's own solution.

use crate::{
    model::metric_words::least,
    puzzle_core::{Metric, words::grouped},
    reading::Trial,
    solver::Answer,
};

/// Whether the moves solve the puzzle, and how they compare with all that is known of the best.
pub fn verdict(trial: &Trial, metric: Metric, best: Option<&Answer>) -> String {
    let outcome = match trial.length {
        Ok(moves) => {
            let length = if metric == Metric::Pushes { trial.pushes } else { moves };
            let comparison = best.map(|best| compared(length, best)).unwrap_or_default();
            format!("Solved in {}{comparison}.", metric.counted(length))
        }
        Err(ref cause) => cause.clone(),
    };
    match &trial.read_as {
        Some(assumed) => format!("{outcome} Read as {assumed}."),
        None => outcome,
    }
}

fn compared(length: usize, best: &Answer) -> String {
    let over = |other: usize| grouped((length - other) as u64);
    let (found, bound, least) = (best.length(), best.lower_bound, least(best.metric));
    if length <= bound {
        format!(", the {least} possible")
    } else if best.is_shortest() {
        format!(", {} more than the {least}", over(found))
    } else if length > found {
        format!(", from {} to {} more than the {least}", over(found), over(bound))
    } else {
        format!(", at most {} more than the {least}", over(bound))
    }
}
