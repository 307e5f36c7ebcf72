//! Any bytes give boards that read back, or a sentence and a sketch that fits its grid.
#![no_main]

use tilework::{decode, read_board, read_boards, read_lines};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let chosen = "3x2".parse().ok().filter(|_| bytes.len().is_multiple_of(2));
    for entries in [read_boards(&text, chosen), read_lines(&text)] {
        let readings = match entries {
            Ok(entries) => entries.into_iter().map(|entry| entry.reading).collect(),
            Err(error) => vec![Err(error)],
        };
        assert!(!readings.is_empty());
        for reading in readings {
            match reading {
                Ok(reading) => {
                    assert!(reading.to_string().starts_with(char::is_numeric));
                    let again = read_board(&reading.board.to_string(), None).unwrap();
                    assert_eq!(again.board, reading.board);
                }
                Err(error) => {
                    assert!(error.to_string().ends_with('.'));
                    let Some(sketch) = error.sketch else { continue };
                    assert_eq!(sketch.cells.len(), sketch.size.places());
                    assert!(sketch.faulty.iter().all(|&place| place < sketch.cells.len()));
                }
            }
        }
    }
});
