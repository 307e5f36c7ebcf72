use proptest::prelude::*;
use tilework::{
    Goal, Puzzle,
    link::{GoalScope, Link, SolverLink},
    model::solver::{Grid, Setup},
    reading::Way,
};

use crate::common::{any_board, any_board_of, board, puzzle, seeded, size};

fn setup(search: &str) -> Setup {
    Setup::of_link(&SolverLink::parse(search).0)
}

fn typed(text: &str) -> Setup {
    let mut setup = Setup::default();
    setup.set_text(text);
    setup
}

#[test]
fn text_grid_and_link_stay_in_step() {
    let mut setup = setup("board=1,3,6/0,2,8/7,5,4&goal=spiral");
    assert_eq!(setup.text(), "1 3 6/0 2 8/7 5 4");
    setup.swap(0, 3);
    assert_eq!(setup.text(), "0 3 6/1 2 8/7 5 4");
    assert_eq!(setup.grid().to_string(), setup.text());
    assert_eq!(setup.link().address(), "solver?board=0,3,6/1,2,8/7,5,4&goal=spiral");
}

#[test]
fn a_faulty_text_is_kept_marked_and_linked() {
    let faulty = typed("1 3 6\n0 2 8\n7 5 5");
    assert_eq!(faulty.puzzle(), Err("5 appears twice and 4 is missing.".to_owned()));
    assert_eq!((0..9).filter(|&place| faulty.is_faulty(place)).collect::<Vec<_>>(), [7, 8]);
    assert_eq!(Setup::of_link(&faulty.link()).text(), faulty.text());
    assert_eq!(typed(&"1 ".repeat(5000)).link().board, None);
}

#[test]
fn a_number_is_finished_once_no_missing_tile_begins_with_it() {
    let mut grid = Grid::blank(size("4"));
    assert!(grid.enter(0, "7") && grid.enter(1, "0") && grid.enter(2, "12"));
    assert!(!grid.enter(3, "1") && grid.enter(3, "1 ") && !grid.enter(4, "a"));
    for (place, tile) in (4..).zip(["10", "11", "13", "14", "15"]) {
        grid.enter(place, tile);
    }
    assert!(grid.enter(3, "1"));
    assert_eq!(grid.next_blank(3), Some(9));
}

#[test]
fn the_last_missing_tile_fills_itself_in() {
    let mut setup = setup("size=2");
    setup.edit_grid(|grid| grid.enter(0, "3") && grid.enter(1, "0"));
    setup.edit_grid(Grid::fill_last);
    assert_eq!((setup.text(), setup.note().as_str()), ("3 0/? ?", "2 places still to fill in."));
    assert_eq!(Setup::of_link(&setup.link()).grid(), setup.grid());
    setup.edit_grid(|grid| grid.enter(2, "3"));
    setup.edit_grid(Grid::fill_last);
    assert!(setup.is_faulty(0) && setup.is_faulty(2) && setup.puzzle().is_err());
    setup.edit_grid(|grid| grid.enter(2, "2"));
    assert!(setup.puzzle().is_err(), "a blank is not taken for the gap");
    setup.edit_grid(Grid::fill_last);
    assert_eq!(setup.puzzle(), Ok(puzzle("3 0/2 1")));
}

#[test]
fn a_blank_beside_a_full_set_is_not_the_gap() {
    let mut setup = typed("1 2/3 0");
    setup.edit_grid(|grid| grid.enter(3, ""));
    assert_eq!(setup.note(), "1 place still to fill in.");
}

#[test]
fn a_scramble_follows_the_size_the_goal_and_the_way() {
    let mut setup = typed("R D R");
    setup.set_size(size("3"));
    assert_eq!(setup.board(), Some(board("1 2 3/0 4 6/7 5 8")));
    assert!(setup.note().starts_with("Read as a scramble of 3 moves on 3×3"));
    setup.set_goal(Goal::BlankFirst, GoalScope::Page);
    assert_eq!((setup.way(), setup.board()), (Some(Way::Gap), Some(board("1 4 2/3 5 0/6 7 8"))));
    setup.set_way(Way::Tile);
    assert!(setup.note().starts_with("This scramble does not fit 3×3. Move 1 is impossible"));
    assert_eq!(setup.text(), "R D R");
}

#[test]
fn a_size_settles_an_open_list_or_starts_afresh() {
    let mut setup = typed("4 1 2 5 0 3");
    setup.set_size(size("2x3"));
    assert_eq!(setup.board(), Some(board("4 1/2 5/0 3")));
    setup.swap(0, 1);
    setup.set_size(size("2"));
    assert_eq!((setup.text(), setup.board()), ("", Some(board("1 2/3 0"))));
}

#[test]
fn one_of_several_boards_can_be_picked() {
    let mut setup = typed("# goal: spiral\n1 2/0 3\n0 2/1 3\n");
    assert_eq!(setup.listed().len(), 2);
    setup.pick(1);
    assert_eq!(setup.link().address(), "solver?board=0,2/1,3&goal=spiral&for=board");
    setup.set_goal(Goal::BlankLast, GoalScope::Page);
    assert_eq!((setup.text(), setup.goal()), ("0 2/1 3", &Goal::BlankLast));
}

#[test]
fn a_goal_of_another_size_is_named_as_the_cause() {
    let refusal = setup("board=1,2/3,0&goal=1,2,3/4,5,0").puzzle();
    assert_eq!(refusal, Err("The goal is 3×2 but the board is 2×2.".to_owned()));
}

#[test]
fn loyds_board_can_reach_other_goals() {
    let loyd = puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(loyd.reachable_goal(), Goal::BlankFirst);
    assert_eq!(loyd.goal_but_for_two(), Goal::Custom(loyd.board().clone()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn exchanging_two_tiles_of_the_goal_flips_solvability(
        (start, goal) in any_board().prop_flat_map(|it| (any_board_of(it.size()), Just(it)))
    ) {
        let puzzle = Puzzle::between(start.clone(), goal);
        let other = Puzzle::new(start, &puzzle.goal_but_for_two()).unwrap();
        prop_assert_ne!(puzzle.is_solvable(), other.is_solvable());
        let address = SolverLink::to(&puzzle).address();
        prop_assert_eq!(setup(&address["solver".len()..]).puzzle(), Ok(puzzle));
    }
}
