//! Whatever loads from any file can be exported, and reads back the same.
#![no_main]

use tilework::model::slide::history::{Import, Solve, to_csv, to_json};

fn import(text: &str) -> Option<Vec<Solve>> {
    let mut import = Import::open(text).ok()?;
    Some(std::iter::from_fn(|| import.next_batch(10)).flatten().collect())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(solves) = import(text) else { return };
    assert!(to_csv(&solves).lines().count() > solves.len());
    assert_eq!(import(&to_json(&solves)), Some(solves));
});
