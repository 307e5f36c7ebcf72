//! Known answers. The public sets are checked when they lie beside the project.

use tilework::solver::{Job, Tables};

use crate::{
    common::{public_boards, puzzle},
    shortest_length,
};

#[test]
fn known_boards_give_their_lengths() {
    let mut tables = Tables::default();
    for (board, length) in
        [("1 2/3 0", 0), ("0 9 3 7 1/5 4 8 2 6", 55), ("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2", 52)]
    {
        assert_eq!(shortest_length(&puzzle(board), &mut tables), length, "{board}");
    }
}

#[test]
fn public_sets_give_their_published_answers() {
    // Longer proofs take seconds each, and are left to the benchmark.
    const LONGEST: usize = 70;
    let mut tables = Tables::default();
    for board in ["korf100.tsv", "princeton.tsv", "others.tsv"].into_iter().flat_map(public_boards)
    {
        if board.answer == "unsolvable" {
            assert!(Job::new(board.puzzle).is_err(), "{}", board.id);
        } else if let Ok(length @ ..=LONGEST) = board.answer.parse() {
            assert_eq!(shortest_length(&board.puzzle, &mut tables), length, "{}", board.id);
        }
    }
}

#[test]
fn bounds_enclose_the_published_lengths_of_boards_too_hard_to_finish() {
    let mut tables = Tables::default();
    for board in ["hardest-80.tsv", "korf-felner-50.tsv"].into_iter().flat_map(public_boards) {
        let length: usize = board.answer.parse().unwrap();
        let mut job = Job::new(board.puzzle).unwrap();
        job.step(&mut tables, 100_000);
        let answer = job.answer();
        assert!((answer.lower_bound..=answer.moves.len()).contains(&length), "{}", board.id);
    }
}
