//! Links that people have kept must give the same boards for ever. The browser tests read the
//! same file.

use tilework::solver::Tables;

use crate::batches::{batch_with, boards};

#[test]
fn seeds_give_their_golden_boards() {
    let mut tables = Tables::default();
    for line in include_str!("golden.tsv").lines() {
        let (query, expected) = line.split_once('\t').unwrap();
        let (entries, _) = batch_with(query, &mut tables, 100_000);
        let made: Vec<String> = boards(&entries).iter().map(ToString::to_string).collect();
        assert_eq!(made.join("\t"), expected, "{query}");
    }
}
