//! A long proof that is stopped, stored and taken up again.

use tilework::{
    Answer, Goal, Job, Parking, Puzzle, Stream, UNMARKED,
    kept::{ProofState, SavedProof, SavedProofs},
    link::{Link, SolverLink},
    solver::{Checkpoint, Part, Progress},
    store::{decode, encode},
    worker::{
        Work,
        dispatch::Event,
        protocol::{Message, Status},
        scheduler::Scheduler,
    },
};

use crate::{
    common::{random_puzzle, size, stream},
    goal_with_gap_at,
    job::plain_length,
    parts::halves,
    site::Site,
    slid,
};

fn unbegun(puzzle: &Puzzle) -> ProofState {
    let answer: Answer = Job::new(puzzle.clone()).unwrap().answer().clone();
    ProofState { answer, checkpoint: Checkpoint::default(), millis: 0 }
}

fn stored(puzzle: &Puzzle, state: ProofState) -> String {
    let mut proofs = SavedProofs::default();
    proofs.put(&SavedProof::key(puzzle), &SavedProof::new(puzzle, state, true, 1));
    encode(&proofs)
}

fn opened(puzzle: &Puzzle, text: &str) -> Option<ProofState> {
    decode::<SavedProofs>(text).value?.get(&SavedProof::key(puzzle))?.open(puzzle)
}

/// One visit, on some of the workers, which keep their tables for the next. With `luck` it has
/// mishaps, and ends without warning.
fn visit(
    puzzle: &Puzzle,
    mut state: ProofState,
    workers: &mut Vec<Scheduler>,
    mut luck: Option<&mut Stream>,
) -> ProofState {
    let cores = luck.as_mut().map_or(1, |luck| 1 + luck.below(workers.len()));
    let mut site = Site::of(workers.drain(..cores).collect());
    let work = Work::Prove(puzzle.clone(), state.answer.clone(), state.checkpoint.clone());
    let id = site.dispatcher.start(work);
    while site.turn() {
        let Some(luck) = &mut luck else { continue };
        match luck.below(200) {
            0..10 => site.is_late ^= true,
            10..25 => {
                site.dispatcher.stop(id);
                (0..luck.below(3)).for_each(|_| _ = site.turn());
                site.dispatcher.go_on(id);
            }
            25 => {
                site.lose(luck.below(cores));
                site.dispatcher.go_on(id);
            }
            26..32 => break,
            _ => {}
        }
    }
    for (_, event) in site.events {
        let before = (state.checkpoint.limit(), state.checkpoint.fraction());
        match event {
            Event::Board(_, report) => {
                assert!(![Status::Unsolvable, Status::TimeUp].contains(&report.status));
                state.answer = report.answer.unwrap();
            }
            Event::Checkpoint(checkpoint) => {
                assert!((checkpoint.limit(), checkpoint.fraction()) >= before, "work was lost");
                state.checkpoint = checkpoint;
            }
            _ => {}
        }
    }
    site.workers.iter_mut().for_each(|worker| worker.receive(Message::Cancel(id)));
    workers.append(&mut site.workers);
    state
}

/// Gives how many visits went on from within a limit.
fn check(puzzles: impl Iterator<Item = Puzzle>, luck: &mut Stream) -> usize {
    let (mut workers, mut within) = (Vec::from([(); 3].map(|()| Scheduler::default())), 0);
    for puzzle in puzzles {
        let unbroken = visit(&puzzle, unbegun(&puzzle), &mut workers, None).answer;
        let mut state = unbegun(&puzzle);
        while !state.answer.is_shortest() {
            within += usize::from(state.checkpoint.fraction() > 0.0);
            let left = visit(&puzzle, state, &mut workers, Some(luck));
            state = opened(&puzzle, &stored(&puzzle, left)).unwrap();
        }
        let plain = match puzzle.board().parking() {
            Some(_) => plain_length(&puzzle.rectangle().unwrap()) + 2,
            None => plain_length(&puzzle),
        };
        assert!(unbroken.is_shortest() && puzzle.is_solved_by(&state.answer.moves));
        assert_eq!([unbroken.length(), state.answer.length()], [plain; 2], "{puzzle:?}");
    }
    within
}

#[test]
fn a_proof_that_is_broken_off_at_any_point_agrees_with_an_unbroken_one_and_with_plain_search() {
    let (mut boards, mut luck) = (stream("broken off"), stream("mishaps"));
    let mut within = 0;
    for (text, gap_home) in [("4x3", 0), ("3x4", 4), ("5x2", 7)] {
        let puzzles = (0..30).map(|_| {
            let goal = goal_with_gap_at(size(text), gap_home, &mut boards);
            slid(&goal, 120, &mut boards)
        });
        within += check(puzzles, &mut luck);
    }
    assert!(within >= 5, "only {within} went on from within a limit");
}

#[test]
fn parking_counts_in_the_limit_of_a_part() {
    let (rectangle, mut stream) = (size("4x3"), stream("parked"));
    let parking = Parking::all(rectangle).next().unwrap();
    let mut boards = Vec::new();
    while boards.len() < 6 {
        let goal = goal_with_gap_at(rectangle, parking.door(), &mut stream);
        let board = slid(&goal, 120, &mut stream).board().clone();
        if board.gap() == parking.door() {
            let [board, goal] = [board, goal].map(|it| it.with_empty_cell(parking, UNMARKED));
            boards.push(Puzzle::between(board, goal));
        }
    }
    assert!(check(boards.into_iter(), &mut stream) > 0);
}

/// Half way through a limit of 40 million positions, after limits of 2.5 and 10 million.
fn under_way() -> (Puzzle, ProofState) {
    let puzzle = random_puzzle(size("5x5"), &Goal::BlankLast, &mut stream("under way"));
    let mut state = unbegun(&puzzle);
    let [first, _] = halves(Part::WHOLE);
    state.answer.lower_bound = state.answer.length() - 8;
    for (part, positions) in
        [(Part::WHOLE, 2_500_000), (Part::WHOLE, 10_000_000), (first, 20_000_000)]
    {
        state.answer.lower_bound += 2;
        state.checkpoint.follow(&state.answer);
        state.checkpoint.rule_out(part, positions);
    }
    (puzzle, state)
}

#[test]
fn the_time_left_is_the_same_after_it_is_stored() {
    let (puzzle, state) = under_way();
    let ProofState { answer, checkpoint, .. } = opened(&puzzle, &stored(&puzzle, state)).unwrap();
    let progress = Progress::Search { percent: 50, seconds_left: Some(20) };
    assert_eq!(checkpoint.progress(&answer, 1e6), progress);
}

#[test]
fn every_damaged_byte_is_refused_and_so_is_another_puzzles_proof() {
    let (puzzle, state) = under_way();
    let text = stored(&puzzle, state.clone());
    assert_eq!(opened(&puzzle, &text).as_ref(), Some(&state));
    let sealed = text.find("\"link\"").unwrap()..text.find(",\"running\"").unwrap();
    for at in 0..text.len() {
        let flips = (0..7).map(|bit| char::from(text.as_bytes()[at] ^ 1 << bit).to_string());
        for new in flips.chain([String::new(), text[at..=at].repeat(2)]) {
            let damaged = [&text[..at], &new, &text[at + 1..]].concat();
            let read = opened(&puzzle, &damaged);
            assert!(read.is_none_or(|it| it == state && !sealed.contains(&at)), "{damaged}");
        }
    }
    // The same moves solve the same board with two tiles renamed, here and in the goal.
    let [board, goal] = [puzzle.board(), puzzle.goal()].map(|board| {
        let mut renamed = board.clone();
        renamed.swap(board.place_of(1).unwrap(), board.place_of(2).unwrap());
        renamed
    });
    assert_eq!(SavedProof::new(&puzzle, state, true, 1).open(&Puzzle::between(board, goal)), None);
}

#[test]
fn parts_of_another_fingerprint_count_for_nothing() {
    let (_, ProofState { checkpoint, .. }) = under_way();
    let mut numbers = checkpoint.numbers();
    numbers[0] ^= 1;
    let read = Checkpoint::from_numbers(checkpoint.limit(), &numbers).unwrap();
    assert_eq!((read.limit(), read.fraction()), (checkpoint.limit(), 0.0));
}

#[test]
fn a_released_proof_opens() {
    let text = include_str!("../samples/solver.proofs.v1.json");
    let proofs: SavedProofs = decode(text).value.unwrap();
    let puzzle = SolverLink::at(proofs.unfinished_links().next().unwrap()).puzzle().unwrap();
    let ProofState { answer, millis, .. } = opened(&puzzle, text).unwrap();
    assert_eq!((answer.length() - answer.lower_bound, millis), (2, 0));
}
