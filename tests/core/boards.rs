use proptest::prelude::*;
use tilework::{Board, BoardError, Goal, ParseBoardError, Puzzle, Size, SizeError};

use crate::common::*;

#[test]
fn sizes_are_across_by_down() {
    assert_eq!((size("3x2").width(), size("3x2").height()), (3, 2));
    assert_eq!(size("4"), size(" 4 × 4 "));
    for text in ["1", "21", "999", "2x21", "0x0", "99999999999999999999999"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::OutOfRange), "{text}");
    }
    for text in ["", "x", "4x", "-4", "4.5", "four", "2x2x2"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Spelling), "{text}");
    }
}

#[test]
fn a_faulty_board_gets_its_cause() {
    for (text, message) in [
        (" ", "No board was given."),
        ("1 3 6/0 2 8/7 5 5", "5 appears twice and 4 is missing."),
        ("1 3 6/0 2 8/7 0 4", "There are two gaps and 5 is missing."),
        ("1 3 6/0 2 8/7 5 14", "14 is too high for 3×3 and 4 is missing."),
        ("1 2/3 4", "4 is too high for 2×2 and the gap is missing."),
        ("1 1/1 0", "1 appears 3 times and 2 and 3 are missing."),
        ("1 2/0 99999999999", "A very large number is too high for 2×2 and 3 is missing."),
        ("1 3 6/0 2/7 5 4", "Row 2 has 2 places where the others have 3."),
        ("1 3/0 2 8/7 5 4", "Row 1 has 2 places where the others have 3."),
        ("1 3 6/0 2 eihgt/7 5 4", "“eihgt” in row 2 is not a tile."),
        ("1 0 2", "Boards run from 2 to 20 places a side."),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
    }
}

#[test]
fn faults_point_at_their_places() {
    let Err(ParseBoardError::Rule(BoardError::Tiles(faults))) =
        "5 3 6/0 2 80/7 5 4".parse::<Board>()
    else {
        panic!("the tiles are faulty");
    };
    assert_eq!((faults.places, faults.missing), (vec![0, 5, 7], vec![1, 8]));
}

#[test]
fn named_goals_are_as_documented() {
    for (goal, shape, expected) in [
        ("blank-last", "3x2", "1 2 3/4 5 0"),
        ("blank-first", "2x3", "0 1/2 3/4 5"),
        ("spiral", "2x2", "1 2/0 3"),
        ("spiral", "2x4", "1 2/0 3/7 4/6 5"),
        ("spiral", "4x3", "1 2 3 4/10 11 0 5/9 8 7 6"),
        ("spiral", "4x4", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
    ] {
        let goal: Goal = goal.parse().unwrap();
        assert_eq!(goal.board(size(shape)).unwrap(), board(expected));
        assert_eq!(Goal::of(&board(expected)), goal);
    }
}

#[test]
fn a_goal_has_its_boards_size() {
    let refusal = Puzzle::new(board("1 2/3 0"), &"1,2,3/4,5,0".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "The goal is 3×2 but the board is 2×2.");
    assert!(serde_json::from_str::<Puzzle>(r#"["1 2/3 0", "1 2 3/4 5 0"]"#).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn notation_reads_back(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board.clone()));
        prop_assert_eq!(board.to_string().replace(' ', ",").parse(), Ok(board));
    }

    #[test]
    fn any_text_gives_a_board_or_a_sentence(text in "[0-4 ,/]{0,12}|\\PC{0,20}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.tiles()[board.gap()], 0),
            Err(cause) => prop_assert!(cause.to_string().ends_with('.')),
        }
    }
}
