//! The parity rule, held against breadth-first search.

use tilework::{Board, Goal, Puzzle};

use crate::common::*;

/// Visits every order of the places from `first` on.
fn each_arrangement(board: &mut Board, first: usize, visit: &mut impl FnMut(&Board)) {
    if first == board.size().places() {
        return visit(board);
    }
    for place in first..board.size().places() {
        board.swap(first, place);
        each_arrangement(board, first + 1, visit);
        board.swap(first, place);
    }
}

#[test]
fn parity_agrees_with_reachability_for_every_arrangement() {
    for shape in ["2x2", "3x2", "2x3", "4x2", "2x4", "3x3"].map(size) {
        for goal in Goal::NAMED.map(|goal| goal.board(shape).unwrap()) {
            let reachable = distances(&goal);
            let mut arrangements = 0;
            each_arrangement(&mut goal.clone(), 0, &mut |board| {
                arrangements += 1;
                let puzzle = Puzzle::between(board.clone(), goal.clone());
                assert_eq!(puzzle.is_solvable(), reachable.contains_key(board), "{board}");
                assert_eq!(puzzle.parity().agrees(), puzzle.is_solvable(), "{board}");
            });
            assert_eq!(arrangements, 2 * reachable.len());
        }
    }
}

#[test]
fn the_eight_puzzle_has_181_440_boards_and_two_at_31_moves() {
    let distances = distances(&board("1 2 3/4 5 6/7 8 0"));
    assert_eq!(distances.len(), 181_440);
    let farthest = distances.iter().filter(|&(_, &distance)| distance >= 31);
    let mut farthest: Vec<_> = farthest.map(|(board, far)| format!("{board}: {far}")).collect();
    farthest.sort();
    assert_eq!(farthest, ["6 4 7/8 5 0/3 2 1: 31", "8 6 7/2 5 4/3 0 1: 31"]);
}

#[test]
fn loyds_board_shows_its_working() {
    let parity = puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").parity();
    assert_eq!((parity.board.pairs_out_of_order, parity.board.gap_row_from_bottom), (1, Some(1)));
    assert_eq!((parity.goal.pairs_out_of_order, parity.goal.gap_row_from_bottom), (0, Some(1)));
    assert!(!parity.agrees());
}
