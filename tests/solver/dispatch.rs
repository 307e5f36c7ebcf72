//! Which worker gets which board, and what the caller hears.

use tilework::{
    Goal, Metric, Mix, Puzzle, SlideCount,
    generator::exact::ExactRequest,
    solver::{Answer, Progress, Share, textbook::Search},
    worker::{
        Work,
        dispatch::{Dispatcher, Event},
        protocol::{Failure, Message, Options, Report, RequestId, Status, Task},
    },
};

use crate::{
    common::{distances, puzzle, random_puzzle, size, stream},
    every::shortest_ways,
    scheduler::endless,
    site::Site,
    slid,
};

fn batch() -> Vec<Puzzle> {
    let (goal, mut stream) = (Goal::BlankLast.board(size("3x3")).unwrap(), stream("batch"));
    (0..50).map(|_| slid(&goal, 12, &mut stream)).collect()
}

#[test]
fn one_board_needs_one_worker_and_a_batch_uses_both() {
    let mut site = Site::new();
    let id = site.solve(&[puzzle("1 3/2 0")], 1000);
    site.run();
    assert_eq!(site.report(id, 0), &Report { answer: None, status: Status::Unsolvable });
    assert_eq!(site.starts, [1, 0]);

    let id = site.solve(&batch(), 1000);
    site.run();
    for (index, puzzle) in batch().iter().enumerate() {
        assert_eq!(site.report(id, index).status, Status::Shortest);
        assert!(puzzle.is_solved_by(&site.answer(id, index).moves));
    }
    assert!(site.starts[1] >= 20 && site.starts[0] + site.starts[1] == 51, "{:?}", site.starts);
}

#[test]
fn the_answer_outlives_a_stop_a_failure_and_the_time_limit() {
    let mut site = Site::new();
    let id = site.solve(&[endless()], 20);
    site.turn();
    site.dispatcher.stop(id);
    site.run();
    assert_eq!(site.report(id, 0).status, Status::Stopped);
    let stopped = site.answer(id, 0);

    site.dispatcher.go_on(id);
    site.lose(0);
    site.run();
    assert_eq!(site.report(id, 0).status, Status::Failed(Failure::Crashed));
    assert_eq!(site.answer(id, 0), stopped);

    site.dispatcher.go_on(id);
    site.run();
    assert_eq!(site.report(id, 0).status, Status::TimeUp);
    let last = site.answer(id, 0);
    assert!(last.positions > stopped.positions && last.moves.len() <= stopped.moves.len());
}

#[test]
fn only_a_large_board_that_is_watched_takes_every_core() {
    let starts = |work| {
        let mut site = Site::new();
        site.dispatcher.start(work);
        (0..20).for_each(|_| _ = site.turn());
        site.starts
    };
    let near = slid(&Goal::BlankLast.board(size("7")).unwrap(), 8, &mut stream("near"));
    assert_eq!(starts(Work::solve(endless(), Metric::Tiles)), [1, 0]);
    assert_eq!(starts(Work::SolveOnEveryCore(near, Metric::Tiles)), [1, 0]);
    assert_eq!(starts(Work::SolveOnEveryCore(endless(), Metric::Tiles)), [1, 1]);
    assert_eq!(starts(Work::SolveOnEveryCore(endless(), Metric::Pushes)), [1, 1]);
}

#[test]
fn every_core_stops_and_goes_on_and_a_lost_one_is_not_missed() {
    let mut site = Site::new();
    let id = site.dispatcher.start(Work::SolveOnEveryCore(endless(), Metric::Tiles));
    let take_turns = |site: &mut Site| (0..20).for_each(|_| _ = site.turn());
    take_turns(&mut site);
    site.dispatcher.stop(id);
    site.run();
    assert!(site.workers.iter().all(|worker| worker.is_idle()));

    site.dispatcher.go_on(id);
    take_turns(&mut site);
    assert_eq!(site.starts, [2, 2]);
    let before = site.answer(id, 0);
    site.lose(1);
    take_turns(&mut site);
    assert_eq!(site.report(id, 0).status, Status::Searching);
    let after = site.answer(id, 0);
    assert!(after.positions > before.positions && after.length() <= before.length());
    assert!(endless().is_solved_by(&after.moves));
}

#[test]
fn a_batch_carries_on_without_the_helper() {
    let mut site = Site::new();
    let id = site.solve(&batch(), 1000);
    for (worker, message) in site.dispatcher.take_outbox().messages {
        site.workers[worker].receive(message);
    }
    assert!(!site.workers[1].is_idle());
    site.lose(1);
    site.run();
    assert!((0..50).all(|index| site.report(id, index).status == Status::Shortest));
}

#[test]
fn a_cancelled_request_is_never_heard_of_again() {
    let mut site = Site::new();
    let id = site.solve(&[endless()], 1000);
    site.turn();
    site.events.clear();
    site.dispatcher.cancel(id);
    site.run();
    assert_eq!(site.events, []);
}

/// A request for a 31-move board, whose workers say only what a test puts in their mouths.
struct SharedProof {
    dispatcher: Dispatcher,
    id: RequestId,
    solution: Answer,
}

impl SharedProof {
    fn new() -> Self {
        let mut site = Site::new();
        let [solved, id] = [true, false].map(|is_run| {
            let id = site.solve(&[puzzle("8 6 7/2 5 4/3 0 1")], 1000);
            while is_run && site.turn() {}
            id
        });
        site.dispatcher.take_outbox();
        let mut proof = Self { solution: site.answer(solved, 0), dispatcher: site.dispatcher, id };
        proof.solution.positions = 100_000_000;
        proof.say(Share::WHOLE, 25);
        let messages = proof.dispatcher.take_outbox().messages.into_iter();
        let shares = messages.map(|(worker, message)| match message {
            Message::Start(_, Options { millis: 500, .. }, Task::Solve(.., share)) => {
                (worker, share)
            }
            other => panic!("unexpected {other:?}"),
        });
        assert!(shares.eq([(0, half(0)), (1, half(1))]));
        proof
    }

    fn say(&mut self, share: Share, lower_bound: usize) {
        let mut answer = self.solution.clone();
        answer.lower_bound = lower_bound;
        let message = Message::Searched {
            ticket: (self.id, 0),
            answer,
            share,
            millis_left: 500,
            building: None,
        };
        self.dispatcher.receive(share.index as usize, message);
    }

    /// The bound and status that the caller hears after a worker's report.
    fn after(&mut self, share: Share, lower_bound: usize) -> (usize, Status) {
        self.say(share, lower_bound);
        let mut events = self.dispatcher.take_outbox().events.into_iter();
        match events.rfind(|(_, event)| matches!(event, Event::Board(..))) {
            Some((_, Event::Board(_, it))) => (it.answer.unwrap().lower_bound, it.status),
            other => panic!("unexpected {other:?}"),
        }
    }
}

fn half(index: u32) -> Share {
    Share { index, of: 2 }
}

#[test]
fn a_shared_proof_needs_the_bounds_of_both_workers() {
    let mut proof = SharedProof::new();
    assert_eq!(proof.after(half(0), 31), (25, Status::Searching));
    assert_eq!(proof.after(half(1), 29), (29, Status::Searching));
    assert_eq!(proof.after(half(1), 31), (31, Status::Shortest));
}

#[test]
fn a_late_bound_for_half_a_proof_is_not_taken_for_the_whole() {
    let mut proof = SharedProof::new();
    proof.dispatcher.lose(1, Failure::Crashed);
    proof.dispatcher.take_outbox();
    assert_eq!(proof.after(half(0), 31), (25, Status::Searching));
    assert_eq!(proof.after(Share::WHOLE, 31), (31, Status::Shortest));
}

#[test]
fn a_review_gives_the_true_distance_after_each_move() {
    let goal = Goal::BlankLast.board(size("4x2")).unwrap();
    let scramble = Mix::Slides(SlideCount::new(90).unwrap()).draw(&goal, &mut stream("review"));
    let game = scramble.slides.unwrap().undone();
    let puzzle = Puzzle::between(scramble.board, goal.clone());
    let mut site = Site::new();
    let id = site.dispatcher.review(&puzzle, &game, Options::default());
    site.run();
    let distances = distances(&goal);
    for made in 0..=game.len() {
        let (board, answer) = (puzzle.board().after(&game[..made]).unwrap(), site.answer(id, made));
        assert_eq!((answer.moves.len(), answer.is_shortest()), (distances[&board], true));
        assert_eq!(board.after(&answer.moves).as_ref(), Ok(&goal));
    }
}

#[test]
fn a_review_in_pushes_gives_the_true_distance_after_each_push() {
    let goal = Goal::BlankLast.board(size("4x2")).unwrap();
    let scramble = Mix::Slides(SlideCount::new(90).unwrap()).draw(&goal, &mut stream("pushes"));
    let there_and_back: tilework::Moves = "R3 L R L2 L".parse().unwrap();
    let game = [&scramble.slides.unwrap().undone()[..], &there_and_back].concat();
    let (mut site, mut board) = (Site::new(), scramble.board);
    let puzzle = Puzzle::between(board.clone(), goal.clone());
    let id = site.dispatcher.start(Work::Review(puzzle, game.clone().into(), Metric::Pushes));
    site.run();
    let ways = shortest_ways(&goal, Metric::Pushes);
    for (made, push) in Metric::Pushes.steps(&game).chain([&[][..]]).enumerate() {
        let answer = site.answer(id, made);
        assert_eq!((answer.length(), answer.is_shortest()), (ways[&board].0, true));
        assert_eq!(board.after(&answer.moves).as_ref(), Ok(&goal));
        board = board.after(push).unwrap();
    }
}

#[test]
fn every_shortest_solution_arrives_once_and_the_last_event_says_so() {
    let (mut site, puzzle) = (Site::new(), puzzle("8 6 7/2 5 4/3 0 1"));
    let id = site.solve(std::slice::from_ref(&puzzle), 1000);
    site.run();
    let (mut solutions, mut ends) = (Vec::new(), Vec::new());
    for event in site.ask(Work::Every(puzzle.clone(), site.answer(id, 0))) {
        let Event::Solutions { more, end } = event else { panic!("unexpected {event:?}") };
        solutions.extend(more);
        ends.extend(end);
    }
    assert_eq!((solutions.len(), ends), (40, vec![tilework::solver::Count::Exact]));
}

#[test]
fn boards_of_an_exact_length_all_arrive_or_the_failure_does() {
    let goal = Goal::BlankLast.board(size("3x2")).unwrap();
    let request = ExactRequest { goal, length: 10, seed: "a".parse().unwrap(), count: 5 };
    let mut site = Site::new();
    site.dispatcher.make_exact(request.clone());
    site.run();
    let made = site.events.drain(..).flat_map(|(_, event)| match event {
        Event::Made(report) => report.solutions,
        other => panic!("unexpected {other:?}"),
    });
    assert_eq!(made.map(|moves| moves.len()).collect::<Vec<_>>(), [10; 5]);

    let id = site.dispatcher.make_exact(request);
    site.lose(0);
    site.run();
    assert_eq!(site.events, [(id, Event::Failed(Failure::Crashed))]);
}

#[test]
fn the_textbooks_searches_are_compared_ahead_of_a_running_search() {
    let (mut site, small) = (Site::new(), puzzle("1 3 6/0 2 8/7 5 4"));
    let counts = Search::ALL.map(|search| search.run(&small).unwrap().expanded);
    let running = site.solve(&[endless()], 100);
    site.turn();
    let id = site.dispatcher.compare(small);
    while !site.events.contains(&(id, Event::Compared(counts.to_vec()))) {
        assert!(site.turn());
    }
    assert_eq!(site.report(running, 0).status, Status::Searching);
}

#[test]
fn a_search_tells_of_its_tables_then_of_its_time_and_a_review_of_its_positions() {
    let told = |events: Vec<Event>| {
        assert_eq!(events.last(), Some(&Event::Idle));
        let progress = |event| if let Event::Progress(it) = event { Some(it) } else { None };
        Vec::from_iter(events.into_iter().filter_map(progress))
    };
    let rises = |all: Vec<Progress>| {
        let percents = Vec::from_iter(all.into_iter().map(Progress::percent));
        assert!(percents.is_sorted() && percents.last() > Some(&50), "{percents:?}");
    };
    let options = Options { millis: 350, ..Options::default() };
    rises(told(Site::new().ask(Work::Solve(vec![(endless(), None)], Metric::Tiles, options))));

    let far = random_puzzle(size("4x3"), &Goal::BlankLast, &mut stream("progress"));
    let mut site = Site::new();
    let mut tables = told(site.ask(Work::solve(far.clone(), Metric::Pushes)));
    tables.retain(|progress| matches!(progress, Progress::Tables { .. }));
    assert!(!tables.is_empty());

    let game = site.answer(1, 0).moves;
    rises(told(site.ask(Work::Review(far, game, Metric::Pushes))));
}
