//! Tables that a device keeps.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    task::Poll,
};

use tilework::{
    Goal, Puzzle, Tables,
    solver::{
        KeptTable, TableStore,
        shortest::{Grade, TableKind, TableWords},
    },
};

use crate::{
    common::{random_puzzle, size, stream},
    pushes::fewest_pushes,
    shortest_length,
};

/// A store that, like a browser's, does not answer at once.
#[derive(Default)]
pub struct Disk {
    pub tables: Mutex<BTreeMap<String, TableWords>>,
    pub is_full: bool,
    pub written: Mutex<Vec<String>>,
    calls: Mutex<BTreeMap<String, bool>>,
}

impl Disk {
    pub fn full() -> Self {
        Self { is_full: true, ..Self::default() }
    }

    fn later<T>(&self, call: String, answer: impl FnOnce() -> T) -> Poll<T> {
        let mut calls = self.calls.lock().unwrap();
        let is_first = *calls.entry(call).and_modify(|it| *it = !*it).or_insert(true);
        if is_first { Poll::Pending } else { Poll::Ready(answer()) }
    }
}

impl TableStore for Disk {
    fn list(&self) -> Poll<Vec<KeptTable>> {
        let kept = |(name, words): (&String, &TableWords)| KeptTable {
            name: name.clone(),
            bytes: 8 * words.len() as u64,
        };
        self.later("list".into(), || self.tables.lock().unwrap().iter().map(kept).collect())
    }

    fn fetch(&self, name: &str, length: usize) -> Poll<Option<TableWords>> {
        let fetch =
            || self.tables.lock().unwrap().get(name).filter(|it| it.len() == length).cloned();
        self.later(format!("fetch {name}"), fetch)
    }

    fn keep(&self, name: &str, table: &TableWords) -> Poll<bool> {
        self.later(format!("keep {name}"), || {
            if !self.is_full {
                self.tables.lock().unwrap().insert(name.into(), table.clone());
                self.written.lock().unwrap().push(name.into());
            }
            !self.is_full
        })
    }

    fn discard(&self, name: &str) {
        self.tables.lock().unwrap().remove(name);
    }

    fn clear(&self) -> Poll<()> {
        self.later("clear".into(), || self.tables.lock().unwrap().clear())
    }
}

/// A new visit, up to when its tables are ready and kept. Gives the names of those that it built.
fn visit(disk: &Arc<Disk>, puzzle: &Puzzle, kind: TableKind) -> (Tables, Vec<String>) {
    let mut tables = Tables::kept_in(disk.clone());
    tables.prepare(puzzle, kind);
    while tables.has_new_to_keep() {
        assert_ne!(tables.keep_new(), Poll::Ready(false));
    }
    (tables, std::mem::take(&mut disk.written.lock().unwrap()))
}

#[test]
fn a_table_is_built_once_and_again_only_if_it_comes_back_changed() {
    let (disk, kind) = (Arc::default(), Grade::Heavy.into());
    let puzzle = random_puzzle(size("5x3"), &Goal::BlankLast, &mut stream("kept"));
    let (mut tables, names) = visit(&disk, &puzzle, kind);
    assert_eq!(names, ["tiles-3x5-gap0-v2-1of2", "tiles-3x5-gap0-v2-2of2"]);
    let (length, whole) =
        (shortest_length(&puzzle, &mut tables), disk.tables.lock().unwrap().clone());
    assert!(visit(&disk, &puzzle, kind).1.is_empty());

    let flipped = |word: usize, bit: u32| {
        let mut words = whole[&names[1]].to_vec();
        words[word] ^= 1 << bit;
        words
    };
    let last = whole[&names[1]].len() - 1;
    let (cut_short, another) = (whole[&names[1]][1..].to_vec(), whole[&names[0]].to_vec());
    for damaged in [flipped(last / 2, 17), flipped(last, 63), cut_short, another] {
        disk.tables.lock().unwrap().insert(names[1].clone(), damaged.into());
        let (mut tables, rebuilt) = visit(&disk, &puzzle, kind);
        assert_eq!(rebuilt, names[1..]);
        assert!(*disk.tables.lock().unwrap() == whole);
        assert_eq!(shortest_length(&puzzle, &mut tables), length);
    }
}

#[test]
fn a_later_visit_reads_heavy_tables_rather_than_build_light_ones() {
    let disk = Arc::default();
    let puzzle = random_puzzle(size("5x3"), &Goal::BlankLast, &mut stream("later"));
    let (mut first, _) = visit(&disk, &puzzle, Grade::Heavy.into());
    let mut later = Tables::kept_in(disk);
    assert_eq!(shortest_length(&puzzle, &mut later), shortest_length(&puzzle, &mut first));
    assert_eq!(later.bytes(), first.bytes());
}

#[test]
fn tables_of_an_earlier_form_are_deleted_and_the_others_stay() {
    let disk = Arc::<Disk>::default();
    let earlier = include_str!("../samples/kept-tables.v1.tsv").lines();
    let names =
        earlier.filter_map(|line| line.split('\t').next()).chain(["tiles-4x4-gap0-v9-1of3"]);
    disk.tables.lock().unwrap().extend(names.map(|name| (name.into(), vec![0].into())));
    let puzzle = random_puzzle(size("4"), &Goal::BlankLast, &mut stream("outdated"));
    shortest_length(&puzzle, &mut Tables::kept_in(disk.clone()));
    assert_eq!(
        Vec::from_iter(disk.tables.lock().unwrap().keys()),
        ["pushes-3x5-gap0-v1-1of2", "pushes-3x5-gap0-v1-2of2", "tiles-4x4-gap0-v9-1of3"]
    );
}

#[test]
fn small_tables_are_not_kept() {
    let puzzle = random_puzzle(size("4"), &Goal::BlankLast, &mut stream("small"));
    assert!(visit(&Arc::default(), &puzzle, Grade::Light.into()).1.is_empty());
}

/// A device may hold these from an earlier release. If one changes, raise `table_version`.
#[test]
fn kept_tables_keep_their_names_and_contents() {
    let (disk, puzzle) =
        (Arc::default(), random_puzzle(size("5x3"), &Goal::BlankLast, &mut stream("same")));
    visit(&disk, &puzzle, Grade::Heavy.into());
    let pushes = fewest_pushes(&puzzle, &mut visit(&disk, &puzzle, TableKind::Pushes).0);
    let (mut later, rebuilt) = visit(&disk, &puzzle, TableKind::Pushes);
    assert_eq!((fewest_pushes(&puzzle, &mut later), rebuilt), (pushes, vec![]));
    let tables = disk.tables.lock().unwrap();
    let line = |(name, words): (&String, &TableWords)| {
        format!("{name}\t{}\t{:016x}\n", words.len(), words[words.len() - 1])
    };
    assert_eq!(
        tables.iter().map(line).collect::<String>(),
        include_str!("../samples/kept-tables.v2.tsv")
    );
}
