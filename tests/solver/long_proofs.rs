//! Prove it: several workers, one disk, and tables that each worker builds a part of.

use std::sync::{Arc, LazyLock};

use tilework::{
    Answer, Goal, Job, Puzzle, Tables,
    solver::{Checkpoint, Progress, shortest::Grade, workers_for},
    worker::{
        Work,
        dispatch::{Event, USUAL_WORKERS},
        protocol::{RequestId, Status},
    },
};

use crate::{
    common::{random_puzzle, size, stream},
    shortest_length,
    site::Site,
    stored::Disk,
};

/// A board that needs its tables, and its length by one search with no shares.
static BOARD: LazyLock<(Puzzle, usize)> = LazyLock::new(|| {
    let puzzle = random_puzzle(size("6x3"), &Goal::BlankLast, &mut stream("long proof"));
    let mut tables = Tables::default();
    tables.prepare(&puzzle, Grade::Heavy);
    let length = shortest_length(&puzzle, &mut tables);
    (puzzle, length)
});

fn proof() -> Work {
    let first: Answer = Job::new(BOARD.0.clone()).unwrap().answer().clone();
    Work::Prove(BOARD.0.clone(), first, Checkpoint::default())
}

/// Checks that no bound that was ever told was too high, and that the last is the length.
fn assert_proven(site: &Site, id: RequestId) {
    let bounds = site.events.iter().filter_map(|(request, event)| match event {
        Event::Board(_, report) if *request == id => Some(report.answer.as_ref()?.lower_bound),
        _ => None,
    });
    let bounds: Vec<_> = bounds.collect();
    assert!(bounds.is_sorted() && bounds[0] < BOARD.1, "{bounds:?}");
    let answer = site.answer(id, 0);
    assert_eq!((answer.length(), answer.lower_bound), (BOARD.1, BOARD.1));
    assert!(BOARD.0.is_solved_by(&answer.moves) && site.report(id, 0).status == Status::Shortest);
}

fn is_building(event: &Event) -> bool {
    matches!(event, Event::Progress(Progress::Tables { percent: 20..=80 }))
}

#[test]
#[ignore = "a long proof: run `scripts/test proofs`"]
fn every_core_takes_part_and_the_tables_last_until_they_are_deleted() {
    let disk = Arc::default();
    let mut site = Site::with_disk(3, &disk);
    let events = site.ask(proof());
    assert_proven(&site, 1);
    assert!(events.iter().any(is_building) && !events.contains(&Event::TablesNotKept));
    assert!(site.starts.iter().all(|&starts| starts > 0));
    assert_eq!(site.dispatcher.workers_needed(), USUAL_WORKERS);

    let mut later = Site::with_disk(1, &disk);
    disk.written.lock().unwrap().clear();
    later.ask(proof());
    assert_proven(&later, 1);
    assert!(disk.written.lock().unwrap().is_empty());

    let [Event::Tables(kept)] = &later.ask(Work::ListTables)[..] else { panic!("no list") };
    assert_eq!(kept.iter().map(|table| table.bytes).sum::<u64>() / 1_000_000, 15);
    assert_eq!(later.ask(Work::DeleteTables), [Event::Tables(Vec::new())]);
    assert!(later.ask(proof()).iter().any(is_building));
    assert_eq!(later.ask(Work::ListTables), [Event::Tables(kept.clone())]);
}

#[test]
#[ignore = "a long proof: run `scripts/test proofs`"]
fn a_device_with_no_room_says_so_and_carries_on() {
    let mut site = Site::with_disk(2, &Arc::new(Disk::full()));
    assert!(site.ask(proof()).contains(&Event::TablesNotKept));
    assert_proven(&site, 1);
}

#[test]
#[ignore = "a long proof: run `scripts/test proofs`"]
fn a_proof_outlives_a_stop_and_the_loss_of_any_helper() {
    let mut site = Site::with_disk(4, &Arc::default());
    let id = site.dispatcher.start(proof());
    while !site.events.iter().any(|(_, event)| is_building(event)) {
        assert!(site.turn());
    }
    site.dispatcher.stop(id);
    site.run();
    assert_eq!((site.report(id, 0).status, site.dispatcher.workers_needed()), (Status::Stopped, 4));
    site.dispatcher.go_on(id);
    site.turn();
    site.lose(3);
    // The next goes half way, with parts in hand.
    while site.answer(id, 0).lower_bound < BOARD.1 - 6 {
        assert!(site.turn());
    }
    assert_eq!(site.report(id, 0).status, Status::Searching);
    site.lose(2);
    site.run();
    assert_proven(&site, id);
}

#[test]
fn workers_are_as_many_as_the_cores_and_the_memory_allow() {
    let devices =
        [(1, None), (16, None), (16, Some(8.0)), (8, Some(2.0)), (4, Some(0.5)), (0, None)];
    assert_eq!(devices.map(|(cores, memory)| workers_for(cores, memory)), [1, 4, 8, 2, 1, 1]);
    assert_eq!(workers_for(64, Some(32.0)), 16);
}
