use tilework::{model::solver::EXAMPLES, solver::textbook::Estimates};

use crate::{common::puzzle, searched};

/// Proving a board that is longer than this takes many seconds.
const QUICK: usize = 60;

#[test]
fn the_examples_take_as_long_as_they_say() {
    for example in &EXAMPLES {
        let puzzle = example.puzzle();
        assert_eq!(puzzle.is_solvable(), example.shortest.is_some(), "{}", example.name);
        let Some(stated) = example.shortest else { continue };
        let answer = searched(&puzzle, if stated <= QUICK { u64::MAX } else { 100_000 });
        assert!((answer.lower_bound..=answer.moves.len()).contains(&stated), "{}", example.name);
    }
}

#[test]
#[ignore = "slow: run with `cargo test --test solving -- --ignored`"]
fn the_hardest_examples_are_proven_too() {
    for example in EXAMPLES.iter().filter(|example| example.shortest > Some(QUICK)) {
        assert_eq!(Some(searched(&example.puzzle(), u64::MAX).moves.len()), example.shortest);
    }
}

#[test]
fn the_guides_board_is_nine_steps_from_home() {
    assert_eq!(Estimates::of(&puzzle("1 3 6/0 2 8/7 5 4")).manhattan, 9);
}
