//! What to say of someone's own solution.

use crate::{
    puzzle_core::{
        Puzzle,
        words::{counted, grouped},
    },
    reading::MovesReading,
    solver::{Answer, textbook::Estimates},
};

/// Whether the moves solve the puzzle, and how they compare with all that is known of the best.
pub fn verdict(reading: &MovesReading, puzzle: &Puzzle, best: Option<&Answer>) -> String {
    let (length, moves) = (reading.moves.len(), counted(reading.moves.len(), "move"));
    if let Some(fault) = reading.fault {
        return fault.to_string();
    }
    if reading.end != *puzzle.goal() {
        let left = Estimates::of(&Puzzle::between(reading.end.clone(), puzzle.goal().clone()));
        let misplaced = counted(left.misplaced, "tile");
        return format!(
            "Not solved: every move is possible, but they leave {misplaced} out of place."
        );
    }
    let number = |number: usize| grouped(number as u64);
    let comparison = match best {
        None => String::new(),
        Some(best) if length <= best.lower_bound => ", the shortest possible".to_owned(),
        Some(best) if best.is_shortest() => {
            format!(", {} more than the shortest", number(length - best.moves.len()))
        }
        Some(best) if length > best.moves.len() => format!(
            ", from {} to {} more than the shortest",
            number(length - best.moves.len()),
            number(length - best.lower_bound)
        ),
        Some(best) => {
            format!(", at most {} more than the shortest", number(length - best.lower_bound))
        }
    };
    format!("Solved in {moves}{comparison}.")
}
