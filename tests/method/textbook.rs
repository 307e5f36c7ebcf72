use tilework::{
    Goal, Puzzle,
    solver::textbook::{Estimates, Search},
};

use crate::common::*;

fn estimates(puzzle: &Puzzle) -> [usize; 3] {
    let Estimates { misplaced, manhattan, linear_conflict } = Estimates::of(puzzle);
    [misplaced, manhattan, linear_conflict]
}

fn expanded(puzzle: &Puzzle) -> [u64; 6] {
    Search::ALL.map(|search| search.run(puzzle).unwrap().expanded)
}

#[test]
fn estimates_match_worked_examples() {
    assert_eq!(estimates(&puzzle("1 2 3/4 5 6/7 8 0")), [0, 0, 0]);
    assert_eq!(estimates(&puzzle("8 1 3/4 0 2/7 6 5")), [5, 10, 10]);
    // Three reversed pairs in the top row, but only two tiles have to leave it.
    assert_eq!(estimates(&puzzle("3 2 1/4 5 6/8 7 0")), [4, 6, 12]);
    let gap_first = Puzzle::new(board("7 2 4/5 0 6/8 3 1"), &Goal::BlankFirst).unwrap();
    assert_eq!(estimates(&gap_first)[..2], [8, 18]);
}

#[test]
fn no_estimate_passes_the_true_distance_on_any_small_board() {
    for shape in ["2x2", "3x2", "2x3", "4x2", "2x4", "3x3"] {
        for goal in Goal::NAMED {
            let goal = goal.board(size(shape)).unwrap();
            for (board, distance) in distances(&goal) {
                let puzzle = Puzzle::between(board, goal.clone());
                let [misplaced, manhattan, conflict] = estimates(&puzzle);
                assert!([misplaced, manhattan, conflict, distance].is_sorted(), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn no_estimate_passes_the_slides_that_mixed_a_large_board() {
    let mut stream = stream("estimates");
    for (shape, slides) in
        ["4", "5", "7x3"].into_iter().flat_map(|it| (1..200).map(move |n| (it, n)))
    {
        let goal = Goal::Spiral.board(size(shape)).unwrap();
        let mix = tilework::Mix::Slides(tilework::SlideCount::new(slides).unwrap());
        let puzzle = Puzzle::between(mix.draw(&goal, &mut stream).board, goal);
        assert!(Estimates::of(&puzzle).linear_conflict <= slides, "{puzzle:?}");
    }
}

#[test]
fn every_search_finds_a_shortest_solution() {
    let mut stream = stream("textbook");
    for (shape, goal) in
        [("2x2", Goal::BlankLast), ("2x3", Goal::BlankFirst), ("4x2", Goal::Spiral)]
    {
        let distances = distances(&goal.board(size(shape)).unwrap());
        for _ in 0..10 {
            let puzzle = random_puzzle(size(shape), &goal, &mut stream);
            for search in Search::ALL {
                let moves = search.run(&puzzle).unwrap().moves;
                assert!(puzzle.is_solved_by(&moves));
                assert_eq!(moves.len(), distances[puzzle.board()], "{}", search.label());
            }
        }
    }
}

#[test]
fn a_better_estimate_expands_fewer_positions_on_the_hardest_board() {
    let hardest = puzzle("8 6 7/2 5 4/3 0 1");
    for search in Search::ALL {
        assert_eq!(search.run(&hardest).unwrap().moves.len(), 31, "{}", search.label());
    }
    let [breadth, misplaced, manhattan, conflict, ida_manhattan, ida_conflict] = expanded(&hardest);
    // Every board but the two at 31 moves, and perhaps the other one of those.
    assert!((181_438..=181_439).contains(&breadth));
    assert!([conflict, manhattan, misplaced, breadth].is_sorted());
    assert!(ida_conflict < ida_manhattan);
}

#[test]
fn counts_follow_the_stated_tie_breaks() {
    assert_eq!(expanded(&puzzle("1 2 3/4 5 6/7 8 0")), [0; 6]);
    // Breadth-first search expands the start, then the board after Down, before Left's turn.
    assert_eq!(expanded(&puzzle("1 2 3/4 5 6/7 0 8")), [2, 1, 1, 1, 1, 1]);
}

/// People check their own programs against these counts, so they never change.
#[test]
fn counts_are_the_released_ones() {
    for line in include_str!("comparison.tsv").lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        let puzzle = Puzzle::new(board(cells[0]), &cells[1].parse().unwrap()).unwrap();
        assert_eq!(expanded(&puzzle).map(|count| count.to_string()), cells[2..], "{line}");
    }
}

#[test]
fn searches_decline_large_and_unsolvable_boards() {
    for search in Search::ALL {
        assert_eq!(search.run(&puzzle("2 1 3/4 5 6/7 8 0")), None);
        assert_eq!(search.run(&puzzle("1 2 3 4 5/6 7 8 0 9")), None);
    }
}
