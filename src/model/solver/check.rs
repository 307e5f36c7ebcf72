//! What to say of someone's own solution.

use crate::{
    puzzle_core::words::{counted, grouped},
    reading::Trial,
    solver::Answer,
};

/// Whether the moves solve the puzzle, and how they compare with all that is known of the best.
pub fn verdict(trial: &Trial, best: Option<&Answer>) -> String {
    let outcome = match trial.length {
        Ok(length) => {
            let comparison = best.map(|best| compared(length, best)).unwrap_or_default();
            format!("Solved in {}{comparison}.", counted(length, "move"))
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
    let (found, least) = (best.moves.len(), best.lower_bound);
    if length <= least {
        ", the shortest possible".to_owned()
    } else if best.is_shortest() {
        format!(", {} more than the shortest", over(found))
    } else if length > found {
        format!(", from {} to {} more than the shortest", over(found), over(least))
    } else {
        format!(", at most {} more than the shortest", over(least))
    }
}
