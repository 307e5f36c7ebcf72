//! Any text gives moves that lead where the reading says, or a sentence.
#![no_main]

use tilework::{Goal, Puzzle, Way, read_moves, read_scramble};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let puzzle = Puzzle::new("1 2 3/0 4 6/7 5 8".parse().unwrap(), &Goal::BlankLast).unwrap();
    let way = [None, Some(Way::Tile), Some(Way::Gap)][text.len() % 3];
    let (board, goal) = (puzzle.board(), puzzle.goal());
    for (start, reading) in
        [(board, read_moves(text, &puzzle, way)), (goal, read_scramble(text, goal, way))]
    {
        match reading {
            Ok(reading) => {
                assert!(reading.fault.iter().all(|fault| fault.to_string().ends_with('.')));
                assert_eq!(start.after(&reading.moves), Ok(reading.end));
            }
            Err(error) => assert!(error.to_string().ends_with('.')),
        }
    }
});
