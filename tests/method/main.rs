//! The human method, the textbook searches and the quick search.

#[path = "../common/mod.rs"]
mod common;
mod human;
mod learned;
mod plain_search;
mod quick;
mod search_tree;
mod textbook;

use proptest::prelude::*;
use tilework::{Puzzle, Size};

/// A solvable board with any goal at all.
fn any_puzzle(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Puzzle> {
    let boards =
        sizes.prop_flat_map(|size| (common::any_board_of(size), common::any_board_of(size)));
    boards.prop_map(|(mut board, goal)| {
        if !Puzzle::between(board.clone(), goal.clone()).is_solvable() {
            let places = board.places();
            board.swap(places[1], places[2]);
        }
        Puzzle::between(board, goal)
    })
}

fn sizes_up_to(side: usize) -> impl Strategy<Value = Size> {
    (2..=side, 2..=side).prop_map(|(width, height)| Size::new(width, height).unwrap())
}
