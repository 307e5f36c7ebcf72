use std::collections::HashSet;

use proptest::prelude::*;
use tilework::{
    Board, Direction, Goal, Metric, Moves, Puzzle, Stream,
    solver::{human, quick::QuickSearch, textbook::Estimates},
};

use crate::{any_puzzle, common::*};

fn best_after(puzzle: &Puzzle, positions: u64) -> Moves {
    best_counting(puzzle, Metric::Tiles, positions)
}

fn pushes_after(puzzle: &Puzzle, positions: u64) -> usize {
    Metric::Pushes.count(&best_counting(puzzle, Metric::Pushes, positions))
}

/// Searches until it has a solution and has scored `positions`, and checks every report.
fn best_counting(puzzle: &Puzzle, metric: Metric, positions: u64) -> Moves {
    let mut search = QuickSearch::counting(puzzle, metric);
    let mut best: Option<Moves> = None;
    while !search.is_spent() && (best.is_none() || search.positions() < positions) {
        if let Some(moves) = search.step(5_000) {
            assert!(puzzle.is_solved_by(&moves), "{puzzle:?}");
            assert!(best.is_none_or(|best| metric.count(&moves) < metric.count(&best)));
            best = Some(moves);
        }
    }
    best.unwrap()
}

/// Every solvable board with its fewest pushes, nearest first, by breadth-first search.
fn fewest_pushes(goal: &Board) -> Vec<(Board, usize)> {
    let mut seen = HashSet::from([goal.clone()]);
    let (mut found, mut next) = (vec![(goal.clone(), 0)], 0);
    while let Some((board, pushes)) = found.get(next).cloned() {
        for way in Direction::ALL {
            let mut pushed = board.clone();
            while pushed.slide(way).is_some() {
                if seen.insert(pushed.clone()) {
                    found.push((pushed.clone(), pushes + 1));
                }
            }
        }
        next += 1;
    }
    found
}

/// The goal after a walk that never turns straight back.
fn walked(goal: &Goal, shape: &str, moves: usize, stream: &mut Stream) -> Puzzle {
    let goal = goal.board(size(shape)).unwrap();
    let (mut board, mut back) = (goal.clone(), None);
    for _ in 0..moves {
        let ways: Vec<_> = board.possible_moves().filter(|&way| Some(way) != back).collect();
        let way = ways[stream.below(ways.len())];
        board.slide(way);
        back = Some(way.opposite());
    }
    Puzzle::between(board, goal)
}

#[test]
fn a_solved_board_takes_no_moves_and_an_unsolvable_one_no_search() {
    assert_eq!(best_after(&puzzle("1 2 3/4 5 6/7 8 0"), u64::MAX).len(), 0);
    let mut search = QuickSearch::new(&puzzle("2 1 3/4 5 6/7 8 0"));
    assert!(search.is_spent());
    assert_eq!((search.step(1_000), search.positions()), (None, 0));
}

#[test]
fn a_small_board_ends_spent_at_its_true_distance() {
    for shape in ["2x2", "3x2", "2x3"] {
        for goal in Goal::NAMED {
            let goal = goal.board(size(shape)).unwrap();
            for (board, distance) in distances(&goal) {
                let puzzle = Puzzle::between(board, goal.clone());
                assert_eq!(best_after(&puzzle, u64::MAX).len(), distance, "{puzzle:?}");
            }
        }
    }
    assert_eq!(best_after(&puzzle("8 6 7/2 5 4/3 0 1"), u64::MAX).len(), 31);
}

#[test]
fn a_small_board_ends_spent_at_its_fewest_pushes() {
    for (shape, stride) in [("2x2", 1), ("3x2", 1), ("2x3", 1), ("4x2", 997), ("3x3", 19_997)] {
        for goal in Goal::NAMED {
            let goal = goal.board(size(shape)).unwrap();
            for (board, fewest) in fewest_pushes(&goal).into_iter().rev().step_by(stride) {
                let puzzle = Puzzle::between(board, goal.clone());
                assert_eq!(pushes_after(&puzzle, u64::MAX), fewest, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn counting_pushes_takes_a_tenth_fewer_than_counting_tiles() {
    let mut stream = stream("pushes");
    for shape in ["5", "7", "10", "20", "2x20", "20x3"] {
        let puzzle = random_puzzle(size(shape), &Goal::BlankLast, &mut stream);
        let by_tiles = Metric::Pushes.count(&best_after(&puzzle, 1_000_000));
        let by_pushes = pushes_after(&puzzle, 1_000_000);
        assert!(10 * by_pushes <= 9 * by_tiles, "{shape}: {by_pushes} against {by_tiles}");
    }
}

#[test]
fn the_extreme_shapes_beat_the_human_method() {
    let mut stream = stream("extremes");
    for (shape, goal) in [
        ("2x20", Goal::BlankLast),
        ("20x2", Goal::Spiral),
        ("20x3", Goal::BlankFirst),
        ("20x20", Goal::Spiral),
    ] {
        let puzzle = random_puzzle(size(shape), &goal, &mut stream);
        let by_hand = human::joined(&human::solve(&puzzle));
        assert!(best_after(&puzzle, 200_000).len() < by_hand.len(), "{shape}");
    }
}

#[test]
fn a_large_board_near_its_goal_is_not_taken_apart() {
    let mut stream = stream("near");
    for goal in Goal::NAMED {
        let puzzle = walked(&goal, "12", 50, &mut stream);
        assert!(best_after(&puzzle, 300_000).len() <= 50, "{puzzle:?}");
    }
}

#[test]
fn random_boards_come_within_a_small_multiple_of_the_manhattan_distance() {
    let mut stream = stream("lengths");
    for (shape, percent) in [("6", 160), ("7", 170), ("10", 180), ("20", 190)] {
        let puzzle = random_puzzle(size(shape), &Goal::BlankLast, &mut stream);
        let length = best_after(&puzzle, 500_000).len();
        assert!(100 * length <= percent * Estimates::of(&puzzle).manhattan, "{shape}: {length}");
    }
}

#[test]
fn random_4x4_boards_come_close_to_their_proven_lengths() {
    let (mut tables, mut stream) = (tilework::Tables::default(), stream("close"));
    let (mut found, mut proven) = (0, 0);
    for _ in 0..8 {
        let puzzle = random_puzzle(size("4"), &Goal::BlankLast, &mut stream);
        found += best_after(&puzzle, 300_000).len();
        proven += tables.solve(&puzzle, std::time::Duration::MAX).unwrap().moves.len();
    }
    assert!(proven <= found && 100 * found <= 104 * proven, "{found} against {proven}");
}

#[test]
fn the_hardest_4x4_board_comes_within_four_moves() {
    let hardest = puzzle("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
    assert!((80..=84).contains(&best_after(&hardest, 500_000).len()));
}

#[test]
fn a_step_keeps_close_to_its_work_and_its_size_changes_no_result() {
    let puzzle = random_puzzle(size("7"), &Goal::BlankLast, &mut stream("steps"));
    let first_reports = |metric, work| {
        let mut search = QuickSearch::counting(&puzzle, metric);
        let step = |_| {
            let before = search.positions();
            let found = search.step(work);
            assert!(search.positions() - before < work + 1_000);
            found
        };
        (0..).filter_map(step).take(3).collect::<Vec<_>>()
    };
    for metric in [Metric::Tiles, Metric::Pushes] {
        assert_eq!(first_reports(metric, 1), first_reports(metric, 10_000));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_board_gets_ever_shorter_solutions(puzzle in any_puzzle(any_size())) {
        best_after(&puzzle, 150_000);
    }

    #[test]
    fn any_board_gets_ever_fewer_pushes(puzzle in any_puzzle(any_size())) {
        pushes_after(&puzzle, 150_000);
    }
}
