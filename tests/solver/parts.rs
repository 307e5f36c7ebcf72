//! The parts of a long proof: what each means, and when one counts as ruled out.

use tilework::{
    Answer, Goal, Job, Moves, Puzzle, Tables,
    solver::{
        Checkpoint, Part, PartReport, Share,
        shortest::{BoundedSearch, Grade, MOST_POSITIONS_A_PART, PartQueue, Prover, SearchState},
    },
    worker::{
        Work,
        dispatch::{Dispatcher, Event},
        protocol::{Failure, Message},
    },
};
use xxhash_rust::xxh64::xxh64;

use crate::{
    common::{puzzle, random_puzzle, size, stream},
    goal_with_gap_at, shortest_length, slid,
};

pub fn halves(part: Part) -> [Part; 2] {
    let first = Part::first_of(part.addresses(), part.bits() + 1);
    [first, Part::first_of(first.addresses().end..part.addresses().end, 0)]
}

/// The address of each shortest solution that the automaton lets through, found by halving.
fn addresses(puzzle: &Puzzle, tables: &mut Tables) -> Vec<u64> {
    let length = shortest_length(puzzle, tables);
    let mut prover = Prover::in_parts(puzzle, Share::WHOLE);
    prover.raise_limit(length);
    let (mut open, mut found) = (vec![Part::WHOLE], Vec::new());
    while let Some(part) = open.pop() {
        prover.assign(length, &[part]);
        match prover.run(tables, u64::MAX).0 {
            SearchState::Found(_) if part.bits() < Part::MOST_BITS => open.extend(halves(part)),
            SearchState::Found(_) => found.push(part.addresses().start),
            _ => assert!(prover.take_reports().unwrap()[0].is_ruled_out),
        }
    }
    assert!(!found.is_empty(), "{puzzle:?}");
    found
}

#[test]
fn a_part_means_the_same_with_any_tables() {
    let mut stream = stream("any tables");
    let puzzles = [(); 3].map(|()| random_puzzle(size("2x6"), &Goal::BlankLast, &mut stream));
    let [light, heavy] = [Grade::Light, Grade::Heavy].map(|grade| {
        let mut tables = Tables::default();
        tables.prepare(&puzzles[0], grade);
        puzzles.each_ref().map(|puzzle| addresses(puzzle, &mut tables))
    });
    assert_eq!(light, heavy);
}

#[test]
fn the_fingerprint_says_what_a_part_means() {
    let (mut stream, mut tables) = (stream("fingerprint"), Tables::default());
    let mut all = Vec::new();
    // A square board can be turned in ways that an oblong one cannot.
    for (shape, gap, moves) in [("6x3", 9, 64), ("5x5", 12, 44)] {
        let goal = goal_with_gap_at(size(shape), gap, &mut stream);
        for _ in 0..8 {
            let puzzle = slid(&goal, moves, &mut stream);
            tables.prepare(&puzzle, Grade::Heavy);
            all.extend(addresses(&puzzle, &mut tables));
        }
    }
    assert_eq!(
        (xxh64(format!("{all:?}").as_bytes(), 0), Part::FINGERPRINT),
        (11_659_622_121_509_042_722, 9_419_791_158_634_667_234),
        "Saved parts would mean something else. Give Part::FINGERPRINT a new value, pin both here, \
         and raise protocol::VERSION if the old one was released."
    );
}

/// A search that comes to what it is told to, last first.
struct Scripted(Vec<(SearchState, u64)>);

impl BoundedSearch for Scripted {
    fn estimate(&self) -> usize {
        0
    }

    fn restart(&mut self) {}

    fn run(&mut self, _limit: usize, _work: u64) -> (SearchState, u64) {
        self.0.pop().expect("no part is searched twice")
    }
}

#[test]
fn only_a_part_that_was_searched_whole_and_in_vain_is_ruled_out() {
    let ([one, other], mut queue) = (halves(Part::WHOLE), PartQueue::default());
    let mut search = Scripted(vec![
        (SearchState::Unfinished, MOST_POSITIONS_A_PART + 1),
        (SearchState::Found(Moves::default()), 5),
        (SearchState::RuledOut, 2),
        (SearchState::Unfinished, 1),
    ]);
    let reports = [(); 5].map(|()| {
        // Each list has crossed the reports, and still names the first part.
        queue.assign(&[one, other][..if search.0.is_empty() { 1 } else { 2 }]);
        queue.run(&mut search, 40, 1);
        queue.take_reports().pop().map(|it| (it.part, it.is_ruled_out))
    });
    assert_eq!(reports, [None, Some((one, true)), None, Some((other, false)), None]);
}

/// A proof whose two workers say only what a test puts in their mouths.
struct Spoken(Dispatcher);

impl Spoken {
    fn new() -> Self {
        let puzzle = puzzle("8 6 7/2 5 4/3 0 1");
        let mut answer: Answer = Job::new(puzzle.clone()).unwrap().answer().clone();
        answer.lower_bound = 25;
        let mut dispatcher = Dispatcher::new(2);
        dispatcher.start(Work::Prove(puzzle, answer, Checkpoint::default()));
        dispatcher.take_outbox();
        Self(dispatcher)
    }

    /// The parts that the worker is then handed.
    fn say(&mut self, worker: usize, reports: &[(Part, usize, bool)]) -> Vec<Part> {
        let report = |&(part, limit, is_ruled_out): &(Part, usize, bool)| PartReport {
            part,
            limit,
            positions: 1_000_000,
            is_ruled_out,
        };
        let reports = reports.iter().map(report).collect();
        self.0.receive(worker, Message::PartsSearched { ticket: (1, 0), reports, speed: 1 });
        let handed = |(to, message)| match message {
            Message::SearchParts { parts, .. } if to == worker => Some(parts),
            _ => None,
        };
        self.0.take_outbox().messages.into_iter().find_map(handed).unwrap_or_default()
    }

    /// The limit and its fraction, as a stop tells them.
    fn standing(&mut self) -> (usize, f64) {
        self.0.stop(1);
        let told = |(_, event)| if let Event::Checkpoint(it) = event { Some(it) } else { None };
        let checkpoint = self.0.take_outbox().events.into_iter().find_map(told).unwrap();
        self.0.go_on(1);
        self.0.take_outbox();
        (checkpoint.limit(), checkpoint.fraction())
    }
}

#[test]
fn a_limit_ends_only_when_every_part_of_that_limit_is_ruled_out() {
    let ([one, other], mut proof) = (halves(Part::WHOLE), Spoken::new());
    proof.say(0, &[(one, 25, true), (one, 25, true), (other, 23, true), (other, 25, false)]);
    assert_eq!(proof.standing(), (25, 0.5));
    proof.0.stop(1);
    proof.say(1, &[(other, 25, true)]);
    proof.0.go_on(1);
    assert_eq!(proof.standing(), (27, 0.0), "a report that crosses a stop counts");
    proof.say(0, &[(Part::WHOLE, 25, true)]);
    assert_eq!(proof.standing(), (27, 0.0));
}

#[test]
fn the_parts_of_a_lost_worker_and_one_that_was_too_large_are_handed_out_again() {
    let mut proof = Spoken::new();
    let (theirs, own) = (proof.say(1, &[]), proof.say(0, &[]));
    assert!(theirs.len() == 2 && own.iter().all(|part| !theirs.contains(part)));
    proof.0.lose(1, Failure::Crashed);
    let next = proof.say(0, &[(own[0], 25, false)]);
    assert_eq!((next[0], next[1].addresses().start), (own[1], theirs[0].addresses().start));
    assert!(next[1].bits() > own[0].bits());
}
