//! By shortest solution.

use std::collections::{HashMap, HashSet};

use tilework::{
    Board, Goal,
    generator::{
        End, Entry,
        lengths::{Level, check_length, longest},
    },
    solver::Tables,
};

use crate::{
    batches::{batch, batch_with, boards, manhattan, settings},
    common::{board, distances, size},
};

fn assert_agrees_with_search(query: &str, length: usize, distances: &HashMap<Board, usize>) {
    let query = format!("{query}&shortest={length}&count=150&seed=a");
    let (entries, end) = batch(&query);
    let existing = distances.values().filter(|&&distance| distance == length).count();
    assert_eq!(HashSet::<Board>::from_iter(boards(&entries)).len(), existing.min(150), "{query}");
    assert_eq!(end, if existing < 150 { End::NoMoreExist } else { End::Complete }, "{query}");
    for entry in entries {
        assert_eq!(distances[entry.puzzle.board()], length, "{query}");
        assert_eq!(entry.shortest(), Some(length), "{query}");
    }
}

#[test]
fn every_length_on_3x3_agrees_with_breadth_first_search() {
    let distances = distances(&board("1 2 3/4 5 6/7 8 0"));
    (1..=31).for_each(|length| assert_agrees_with_search("size=3", length, &distances));
}

#[test]
fn every_length_on_the_smallest_sizes_agrees_with_breadth_first_search() {
    for query in ["size=2", "size=3x2&goal=blank-first", "size=2x3&goal=spiral"] {
        let goal = settings(query).goal;
        let distances = distances(&goal);
        (1..=longest(&goal))
            .for_each(|length| assert_agrees_with_search(query, length, &distances));
    }
}

#[test]
fn the_range_ends_at_the_farthest_board_wherever_the_gap_belongs() {
    let goals = ["1 0/2 3", "1 2 3/4 5 0", "1 0 2/3 4 5", "1 2/3 4/5 6/7 0", "1 0 2 3/4 5 6 7"];
    for goal in goals.into_iter().chain(["1 2 3/8 0 4/7 6 5", "1 2 3/4 5 0/6 7 8"]).map(board) {
        assert_eq!(distances(&goal).into_values().max(), Some(longest(&goal)), "{goal}");
    }
}

#[test]
fn a_length_out_of_range_is_answered_with_the_range() {
    let refusal =
        |length, query| check_length(length, &settings(query).goal).unwrap_err().to_string();
    assert_eq!(
        refusal(31, "size=3&goal=spiral"),
        "On 3×3, the shortest solution can be 1 to 30 moves. No board needs more for this goal."
    );
    assert!(refusal(66, "size=4").contains("1 to 65 moves"));
    assert!(refusal(0, "size=5").contains("1 to 40 moves"));
    assert_eq!(check_length(65, &settings("size=4").goal), Ok(()));
}

/// Whether a solution of at most `moves` exists, by a search that shares nothing with the solver.
fn is_within(
    moves: usize,
    board: &mut Board,
    last: Option<tilework::Direction>,
    goal: &Board,
) -> bool {
    let estimate = manhattan(board, goal);
    let ways: Vec<_> = board.possible_moves().filter(|way| Some(way.opposite()) != last).collect();
    estimate == 0
        || estimate <= moves
            && ways.into_iter().any(|way| {
                board.slide(way);
                let is_found = is_within(moves - 1, board, Some(way), goal);
                board.slide(way.opposite());
                is_found
            })
}

#[test]
fn drawn_boards_have_no_shorter_solution() {
    let mut tables = Tables::default();
    for (query, length) in
        [("size=4", 31), ("size=5x2", 33), ("size=5&goal=spiral", 30), ("size=7x3", 25)]
    {
        let query = format!("{query}&shortest={length}&count=4&seed=a");
        let (entries, end) = batch_with(&query, &mut tables, 100_000);
        assert_eq!((entries.len(), end), (4, End::Complete));
        for entry @ Entry { puzzle, .. } in &entries {
            assert_eq!(entry.shortest(), Some(length));
            assert!(
                !is_within(length - 2, &mut puzzle.board().clone(), None, puzzle.goal()),
                "{query}"
            );
        }
    }
}

#[test]
fn a_short_length_on_a_large_board_lists_all_that_exist() {
    for (query, existing) in [("size=4&shortest=8", 446), ("size=20&shortest=2", 4)] {
        let (entries, end) = batch(&format!("{query}&count=1000&seed=a"));
        assert_eq!((entries.len(), end), (existing, End::NoMoreExist));
    }
}

#[test]
fn each_level_has_120_boards_and_from_hard_on_manhattan_falls_short() {
    let goal = Goal::Spiral.board(size("3")).unwrap();
    for level in Level::ALL {
        let length = level.length(goal.size());
        let (entries, end) =
            batch(&format!("size=3&goal=spiral&shortest={length}&count=120&seed=a"));
        assert_eq!(end, End::Complete);
        let is_hard = matches!(level, Level::Hard | Level::Fiendish);
        assert!(!is_hard || boards(&entries).iter().all(|board| manhattan(board, &goal) < length));
    }
    let query = "size=6&shortest=30&count=120&seed=a";
    let (entries, end) = batch(query);
    assert_eq!(end, End::Complete);
    assert!(boards(&entries).iter().all(|board| manhattan(board, &settings(query).goal) < 30));
}

#[test]
fn boards_do_not_depend_on_the_slices_of_work_or_on_the_count() {
    for query in ["size=3&shortest=12", "size=4x3&shortest=30"] {
        let run = |count, work| {
            let query = format!("{query}&count={count}&seed=a");
            boards(&batch_with(&query, &mut Tables::default(), work).0)
        };
        assert_eq!(run(20, 1_000_000)[..10], run(10, 50));
    }
}
