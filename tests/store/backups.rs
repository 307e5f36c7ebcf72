//! A backup made on one stand-in device, and restored on another.

use std::{collections::BTreeMap, fs};

use proptest::prelude::*;
use serde_json::{Value, json};
use tilework::{
    kept::{
        SavedGames,
        slide::Solve,
        swap::{self, FewestSwaps, GameKey, Stickers, Subject},
    },
    link::SwapSize,
    model::data::{BackupError, RestoreError, Shelf, TransferStage, kinds_on},
    store::{Fault, LocalStore, Record, decode},
};

use crate::{common::seeded, machine::Machine};

/// The sample of each format in one version, or else in its latest before that.
fn samples(version: u32) -> BTreeMap<String, String> {
    let mut names = Vec::from_iter(fs::read_dir("tests/samples").unwrap().map(|it| it.unwrap()));
    names.sort_by_key(|entry| entry.file_name());
    let sample = |entry: &fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        let (key, written) = name.strip_suffix(".json")?.rsplit_once(".v")?;
        let text = fs::read_to_string(entry.path()).unwrap().trim().to_owned();
        (written.parse::<u32>().unwrap() <= version).then(|| (key.to_owned(), text))
    };
    names.iter().filter_map(sample).collect()
}

fn used_machine(version: u32) -> Machine {
    let machine = Machine::default();
    for (key, text) in samples(version) {
        let solve = decode::<Solve>(&text).value.map(|solve| format!("/{}", solve.id()));
        let id = match key.as_str() {
            "photo" => "/3|5",
            "solver.picture" => "/last",
            "solver.arrangement" => "/present",
            "solver.remembered" => "/1798761600000",
            "slide.solves" => solve.as_deref().unwrap(),
            _ => "",
        };
        // This sample is of one entry.
        let listed = format!(r#"{{"version":1,"games":[{{"link":"solver",{}]}}"#, &text[1..]);
        machine.plant(&format!("{key}{id}"), if key == "solver.place" { &listed } else { &text });
    }
    machine
}

fn photo(colour: &str) -> String {
    json!({"version": 2, "address": format!("data:image/png;base64,{colour}")}).to_string()
}

fn history(ids: impl Iterator<Item = usize>) -> String {
    let solve = |id| {
        json!({"id": format!("{id}"), "ended": id, "board": "1 2/0 3", "goal": "blank-last",
            "pushes": "L", "standing": "first-try"})
    };
    json!({"format": "tilework-history", "version": 1, "solves": Vec::from_iter(ids.map(solve))})
        .to_string()
}

#[test]
fn every_stored_format_has_a_shelf_and_a_place_in_a_backup() {
    let kinds = Shelf::ALL.into_iter().map(kinds_on).flat_map(|(one, other)| [one, other].concat());
    let mut shelved = Vec::from_iter(kinds.map(|kind| kind.key.to_owned()));
    shelved.sort();
    assert_eq!(shelved, Vec::from_iter(samples(u32::MAX).into_keys()));
    let backup: Value = used_machine(u32::MAX).backup().unwrap().parse().unwrap();
    shelved.retain(|key| key != "slide.unstored" && key != "solver.proofs");
    let keys = backup["kept"].as_object().unwrap().keys();
    let mut held = Vec::from_iter(keys.map(|key| key.split('/').next().unwrap()));
    assert_eq!(held.iter().filter(|key| **key == "slide.solves").count(), 2, "one was unstored");
    held.dedup();
    assert_eq!(held, shelved);
}

#[test]
fn a_backup_restored_on_an_empty_device_and_again_on_itself_gives_what_was_there() {
    for version in 1..=4 {
        let (old, new) = (used_machine(version), Machine::default());
        let backup = old.backup().unwrap();
        let report = new.restore(&backup).unwrap();
        assert!(report.is_complete() && !report.to_string().contains("Already"), "{report}");
        let mut kept = old.inventory().lines();
        assert_eq!(kept.pop(), Some((Shelf::Proofs, "1 proof, left out of backups".to_owned())));
        assert_eq!(new.inventory().lines(), kept);
        for (restored, original) in new.backup().unwrap().lines().zip(backup.lines()).skip(1) {
            assert_eq!(restored, original, "version {version}");
        }
        let stored = new.contents();
        for machine in [&new, &old] {
            let report = machine.restore(&backup).unwrap().to_string();
            assert!(report.contains("Already here: ") && !report.contains("differ"), "{report}");
        }
        assert_eq!(new.contents(), stored);
    }
}

#[test]
fn a_released_backup_opens_whole_however_an_editor_lays_it_out() {
    let sample = include_str!("../samples/backup-v1.json");
    let relaid = serde_json::to_string_pretty(&sample.parse::<Value>().unwrap()).unwrap();
    let relaid = relaid.replace('\n', "\r\n").replace('É', "\\u00c9").replace('/', "\\/");
    for text in [sample, &relaid] {
        assert_eq!(
            Machine::default().restore(text).unwrap().to_string(),
            "Added 3 unfinished games, 2 finished games, 3 daily results, 2 records, 2 stickers, \
             1 photo, 2 pictures, class work and settings."
        );
    }
}

#[test]
fn a_damaged_or_newer_file_gets_its_cause() {
    let backup = used_machine(u32::MAX).backup().unwrap();
    let changed = |from: &str, to: &str| {
        assert!(backup.contains(from), "{from}");
        backup.replacen(from, to, 1)
    };
    for (text, cause) in [
        (" \n".to_owned(), RestoreError::Empty),
        ("name,board\n".to_owned(), RestoreError::NotJson),
        ("[1, 2]".to_owned(), RestoreError::Foreign),
        (r#"{"format":"tilework-history","solves":3}"#.to_owned(), RestoreError::Foreign),
        (backup[..30].to_owned(), RestoreError::Broken { line: 1, column: 30 }),
        (changed("\"version\":1", "\"version\":2"), RestoreError::Newer),
        (
            changed("\"language\":{\"version\":1", "\"language\":{\"version\":9"),
            RestoreError::Newer,
        ),
        (changed("\"language\":{", "\"slide.ladder\":{"), RestoreError::Newer),
        (changed("\"language\":{", "\"solver.proofs\":{"), RestoreError::Newer),
        (history(0..1).replace("\"version\":1", "\"version\":99"), RestoreError::Newer),
        (changed("\"wins\":[{", "\"wins\":[7,{"), RestoreError::Damaged(Shelf::Stickers)),
        (changed("data:image/", "https://example.org/"), RestoreError::Damaged(Shelf::Photos)),
        (changed("photo/3|5", "photo/three"), RestoreError::Damaged(Shelf::Photos)),
        (changed("base64,", "base64,A"), RestoreError::Altered),
    ] {
        let machine = Machine::default();
        assert_eq!(machine.restore(&text), Err(cause));
        assert!(machine.contents().is_empty());
    }
}

#[test]
fn a_restore_keeps_what_the_device_had() {
    let (here, there) = (Machine::default(), Machine::default());
    here.plant("swap.records", r#"{"version":1,"2x2":4,"3x3":9}"#);
    there.plant("swap.records", r#"{"version":1,"2x2":3,"3x3":20,"4x4":30}"#);
    here.plant("language", r#"{"version":1,"language":"de"}"#);
    there.plant("language", r#"{"version":1,"language":"fr"}"#);
    here.restore(&history(0..3)).unwrap();
    there.restore(&history(2..6)).unwrap();
    assert_eq!(
        here.restore(&there.backup().unwrap()).unwrap().to_string(),
        "Added 3 games and 2 records. Already here: 1 game and 1 record. Where the two differ, \
         this device keeps its own settings."
    );
    let records: FewestSwaps = LocalStore::new(&here).load();
    let fewest = Vec::from_iter(SwapSize::ALL.into_iter().filter_map(|size| records.fewest(size)));
    assert_eq!(fewest, [3, 9, 30]);
    assert!(here.contents()["language"].contains("de"));
}

#[test]
fn two_full_albums_become_one_and_each_photo_keeps_its_game_and_sticker() {
    let [here, there] = ["here", "there"].map(|name| {
        let machine = Machine::default();
        machine.plant("photo/own", &photo(name));
        for slot in 2..=12 {
            machine.plant(
                &format!("photo/{slot}|{}", name.len() * 100 + slot),
                &photo(&format!("{name}{slot}")),
            );
        }
        let game = json!({"version": 2, "trail": [0, 1],
            "link": format!("swap?picture=photo&size=3x3&seed={name}")});
        machine.plant("swap.games", &json!({"version": 2, "games": [game]}).to_string());
        machine
    });
    there.plant("swap.stickers", r#"{"version":1,"wins":[{"photo":0,"size":"2x2"}]}"#);
    let backup = there.backup().unwrap();
    assert_eq!(
        here.restore(&backup).unwrap().to_string(),
        "Added 1 unfinished game, 1 sticker and 12 photos."
    );
    let (stored, mut store) = (here.contents(), LocalStore::new(&here));
    let games: SavedGames<swap::SavedSwaps> = store.load();
    let keys = Vec::from_iter(games.links().map(|link| GameKey::read(link).unwrap()));
    let games = Vec::from_iter(keys.iter().map(|key| (key.seed.as_str(), key.subject)));
    assert_eq!(games, [("here", Subject::Photo(0)), ("there", Subject::Photo(1))]);
    assert!(stored["photo/own"].contains("here") && stored["photo/13|1"].contains("there"));
    let stickers: Stickers = store.load();
    assert_eq!([0, 1].map(|stamp| stickers.has(Subject::Photo(stamp))), [false, true]);
    here.restore(&backup).unwrap();
    assert_eq!(here.contents(), stored);
}

#[test]
fn a_photo_that_was_added_again_is_not_doubled_and_a_sliding_game_follows_it() {
    let (here, there) = (Machine::default(), Machine::default());
    there.plant("photo/1|5", &photo("cat"));
    let mut games: Value = samples(u32::MAX)["slide.games"].parse().unwrap();
    games["games"][0]["picture"] = json!("photo");
    there.plant("slide.games", &games.to_string());
    here.plant("photo/1|7", &photo("dog"));
    here.plant("photo/2|9", &photo("cat"));
    let report = here.restore(&there.backup().unwrap()).unwrap().to_string();
    assert!(report.ends_with("Already here: 1 photo."), "{report}");
    assert!(here.contents()["slide.games"].contains(r#""picture":"photo-2""#));
}

#[test]
fn only_what_was_really_stored_is_called_added() {
    let machine = Machine::default();
    machine.room.set(300);
    let report = machine.restore(&history(0..600)).unwrap();
    assert_eq!(
        report.to_string(),
        "Added 250 games. Not stored, as this browser’s storage is full: 350 games. Make room, and \
         try again."
    );
    assert_eq!((report.is_complete(), machine.contents().len()), (false, 250));
    machine.room.set(usize::MAX);
    let report = machine.restore(&history(0..600)).unwrap();
    assert_eq!(report.to_string(), "Added 350 games. Already here: 250 games.");

    let full = Machine::default();
    full.room.set(0);
    let report = full.restore(&used_machine(u32::MAX).backup().unwrap()).unwrap().to_string();
    assert!(
        report.starts_with("Nothing new was stored. Not stored, as") && full.contents().is_empty()
    );
}

#[test]
fn a_restore_that_is_stopped_says_how_far_it_got() {
    let (machine, file) = (Machine::default(), history(0..600));
    let stopped = machine.restore_while(&file, |progress| progress.done == 0);
    assert_eq!((stopped, machine.contents().len()), (Err(RestoreError::Stopped), 0));
    let stopped =
        machine.restore_while(&file, |it| it.stage == TransferStage::Checking || it.done == 0);
    let words = "Added 250 games. Not stored, as you stopped: 350 games.";
    assert_eq!((stopped.unwrap().to_string().as_str(), machine.contents().len()), (words, 250));
}

#[test]
fn a_later_releases_data_is_neither_replaced_nor_left_out_of_a_backup_in_silence() {
    const NEWER: &str = r#"{"version":99}"#;
    for key in ["swap.records", "photo/own"] {
        let machine = Machine::default();
        machine.plant(key, NEWER);
        assert_eq!(machine.backup(), Err(BackupError::Newer));
        machine.restore(&used_machine(u32::MAX).backup().unwrap()).unwrap();
        assert_eq!(machine.contents()[key], NEWER);
    }
    assert_eq!(BackupError::from(Fault::Blocked), BackupError::Unreadable);
}

#[test]
fn damage_on_the_device_does_not_spoil_its_backup() {
    let machine = Machine::default();
    assert_eq!(machine.backup(), Err(BackupError::Empty));
    machine.plant("swap.records", r#"{"version":1,"2x2":"many","3x3":9}"#);
    machine.plant("slide.solves/cut", r#"{"version":3,"id"#);
    let report = Machine::default().restore(&machine.backup().unwrap()).unwrap();
    assert_eq!(report.to_string(), "Added 1 record.");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_backup_is_refused_or_gives_what_the_whole_one_would(
        at: prop::sample::Index,
        noise in "[ -~]{0,2}",
    ) {
        let backup = used_machine(u32::MAX).backup().unwrap();
        let mut letters = Vec::from_iter(backup.chars());
        let at = at.index(letters.len());
        letters.splice(at..=at, noise.chars());
        let machine = Machine::default();
        match machine.restore(&String::from_iter(letters)) {
            Ok(_) => prop_assert_eq!(machine.backup().unwrap(), backup),
            Err(_) => prop_assert!(machine.contents().is_empty()),
        }
    }
}
