use proptest::prelude::*;
use tilework::{
    Goal, Puzzle,
    solver::human::{self, Part, Stage},
};

use crate::{any_puzzle, common::*, sizes_up_to};

/// Replays the stages: each places its tiles, and none but the finish moves an earlier one's.
fn check_stages(puzzle: &Puzzle) {
    let mut board = puzzle.board().clone();
    let mut finished = vec![false; puzzle.size().places()];
    for stage in human::solve(puzzle) {
        assert!(!stage.moves.is_empty());
        for &way in stage.moves.iter() {
            let tile = board.slide(way).unwrap();
            assert!(stage.part == Part::Finish || !finished[usize::from(tile)], "{puzzle:?}");
        }
        for (&tile, &place) in stage.tiles.iter().zip(&stage.places) {
            assert_eq!(board.tiles()[place], tile);
            finished[usize::from(tile)] = true;
        }
    }
    assert_eq!(&board, puzzle.goal());
}

/// Makes only the first move of each fresh plan, which must take no longer than the first plan.
fn check_coaching(puzzle: &Puzzle) {
    let mut board = puzzle.board().clone();
    for _ in 0..human::joined(&human::solve(puzzle)).len() {
        if let Some(stage) =
            human::next_stage(&Puzzle::between(board.clone(), puzzle.goal().clone()))
        {
            board.slide(stage.moves[0]).unwrap();
        }
    }
    assert_eq!(&board, puzzle.goal(), "from {}", puzzle.board());
}

fn names(puzzle: &Puzzle) -> Vec<String> {
    human::solve(puzzle).iter().map(Stage::name).collect()
}

#[test]
fn stages_are_named_in_the_order_that_people_learn() {
    assert_eq!(
        names(&puzzle("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2")),
        [
            "Top row: bring 1 into place",
            "Top row: bring 2 into place",
            "Top row: bring 3 and 4 in together",
            "Row 2: bring 5 into place",
            "Row 2: bring 6 into place",
            "Row 2: bring 7 and 8 in together",
            "Last two rows: bring 9 and 13 in together",
            "Last two rows: bring 10 and 14 in together",
            "Last three tiles: turn 11, 12 and 15 into place",
        ]
    );
}

#[test]
fn solved_and_unsolvable_boards_have_no_stages() {
    assert_eq!(human::solve(&puzzle("1 2 3/4 5 6/7 8 0")), []);
    assert_eq!(human::solve(&puzzle("2 1 3/4 5 6/7 8 0")), []);
}

#[test]
fn another_goal_is_reached_by_way_of_the_corner() {
    let puzzle = Puzzle::new(board("8 7 6/5 4 3/2 1 0"), &Goal::BlankFirst).unwrap();
    let last = human::solve(&puzzle).pop().unwrap();
    assert_eq!(last.name(), "Finish: slide the gap to its own place");
    assert_eq!(last.moves.to_string(), "DDRR");
    assert_eq!(last.tiles, [1, 2, 5, 8]);
}

#[test]
fn a_plan_stops_when_it_meets_the_goal() {
    let puzzle = Puzzle::new(board("3 1 2/0 4 5/6 7 8"), &Goal::BlankFirst).unwrap();
    assert_eq!(human::joined(&human::solve(&puzzle)).to_string(), "D");
}

#[test]
fn every_small_board_is_solved_and_coached() {
    for shape in ["2x2", "3x2", "2x3"] {
        for goal in Goal::NAMED {
            let goal = goal.board(size(shape)).unwrap();
            for board in distances(&goal).into_keys() {
                let puzzle = Puzzle::between(board, goal.clone());
                check_stages(&puzzle);
                check_coaching(&puzzle);
            }
        }
    }
}

#[test]
fn the_extreme_shapes_are_solved() {
    let mut stream = stream("extremes");
    for shape in ["2x20", "20x2", "3x20", "20x3", "20x20"] {
        for goal in Goal::NAMED {
            check_stages(&random_puzzle(size(shape), &goal, &mut stream));
        }
    }
}

#[test]
fn a_random_4x4_averages_under_160_moves() {
    let mut stream = stream("average");
    let length = |_| {
        let puzzle = random_puzzle(size("4"), &Goal::BlankLast, &mut stream);
        human::joined(&human::solve(&puzzle)).len()
    };
    let total: usize = (0..500).map(length).sum();
    assert!(total < 160 * 500, "{total} moves for 500 boards");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_board_is_solved_in_stages(puzzle in any_puzzle(any_size())) {
        check_stages(&puzzle);
    }

    #[test]
    fn following_only_the_next_move_reaches_any_goal(puzzle in any_puzzle(sizes_up_to(6))) {
        check_coaching(&puzzle);
    }
}
