use proptest::{collection::vec, prelude::*, sample::select};
use tilework::{Direction, Moves, ParseMovesError, Push, Puzzle};

use crate::common::*;

fn any_moves() -> impl Strategy<Value = Moves> {
    let run = (select(&Direction::ALL[..]), 1..45_usize);
    vec(run, 0..20).prop_map(|runs| {
        runs.into_iter().flat_map(|(direction, tiles)| Push { direction, tiles }.moves()).collect()
    })
}

#[test]
fn a_move_names_the_way_that_the_tile_goes() {
    let moves: Moves = "LUL".parse().unwrap();
    assert!(puzzle("1 2 3/0 4 6/7 5 8").is_solved_by(&moves));
    assert_eq!(board("1 2 3/0 4 6/7 5 8").tiles_moved(&moves), [4, 5, 8]);
    assert_eq!(moves.gap_way().to_string(), "RDR");
}

#[test]
fn an_impossible_move_is_named() {
    let refusal = board("1 2 3/0 4 6/7 5 8").after(&"LLL".parse::<Moves>().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "Move 3 is impossible: no tile is to the right of the gap.");
}

#[test]
fn a_push_moves_a_whole_line_or_nothing() {
    let mut line = board("1 2 3/4 5 6/7 8 0");
    assert_eq!(line.push(Push { direction: Direction::Right, tiles: 3 }), None);
    assert_eq!(line.push_from(0), None);
    assert_eq!(line.push(line.push_from(2).unwrap()), Some(vec![6, 3]));
    assert_eq!(line, board("1 2 0/4 5 3/7 8 6"));
}

#[test]
fn faulty_notation_is_refused() {
    assert_eq!("Lé".parse::<Moves>(), Err(ParseMovesError::NotAMove('é')));
    assert_eq!("L0".parse::<Moves>(), Err(ParseMovesError::Count("0".into())));
    assert_eq!("L20".parse::<Moves>(), Err(ParseMovesError::Count("20".into())));
    assert_eq!("LR".repeat(50_001).parse::<Moves>(), Err(ParseMovesError::TooMany));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn notation_reads_back(moves in any_moves()) {
        prop_assert_eq!(moves.to_string().parse(), Ok(moves.clone()));
        prop_assert_eq!(moves.with_counts().parse(), Ok(moves.clone()));
        prop_assert_eq!(moves.pushes().flat_map(Push::moves).collect::<Moves>(), moves);
    }

    #[test]
    fn slides_keep_parity_and_can_be_undone(start in any_board(), tries in any_moves()) {
        let mut end = start.clone();
        let made: Moves = tries.iter().copied().filter(|&way| end.slide(way).is_some()).collect();
        let back = Puzzle::between(end, start);
        prop_assert!(back.is_solvable());
        prop_assert!(back.is_solved_by(&made.undone()));
    }

    #[test]
    fn a_push_leaves_the_gap_where_it_was_made(start in any_board(), place in 0..400_usize) {
        let size = start.size();
        let place = place % size.places();
        let in_line = (size.row(place) == size.row(start.gap()))
            != (size.column(place) == size.column(start.gap()));
        prop_assert_eq!(start.push_from(place).is_some(), in_line);
        if let Some(push) = start.push_from(place) {
            let mut end = start.clone();
            end.push(push).unwrap();
            prop_assert_eq!(end.gap(), place);
            end.push(push.undone()).unwrap();
            prop_assert_eq!(end, start);
        }
    }

    #[test]
    fn the_working_agrees_with_the_verdict(
        (start, goal) in any_size().prop_flat_map(|size| (any_board_of(size), any_board_of(size))),
    ) {
        let puzzle = Puzzle::between(start, goal);
        prop_assert_eq!(puzzle.parity().agrees(), puzzle.is_solvable());
    }

    #[test]
    fn exchanging_two_tiles_changes_parity(start in any_board(), offset in 0..400_usize) {
        let places = start.places();
        let mut end = start.clone();
        end.swap(places[1], places[2 + offset % (places.len() - 2)]);
        prop_assert!(!Puzzle::between(end, start).is_solvable());
    }
}
