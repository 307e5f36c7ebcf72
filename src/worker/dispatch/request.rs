//! What one caller asked for, and how far it has got.

use super::{Event, Outbox, USUAL_WORKERS, asked_board::AskedBoard, long_proof::LongProof};
use crate::{
    puzzle_core::{Metric, Moves, Puzzle},
    solver::{Answer, MOST_PLACES_WITH_TABLES, MOST_WORKERS, PartReport, Progress},
    worker::protocol::{Message, Options, RequestId, Status, Task},
};

/// Boards handed to a worker ahead of time, so that it need not wait while the page draws.
const BOARDS_IN_HAND: usize = 8;

/// A proof is split between workers once it has taken this many positions: before that, the second
/// worker would cost more to start than it saves.
const POSITIONS_BEFORE_SHARING: u64 = 8_000_000;

/// A large board that is near its goal is proven within about this many.
const POSITIONS_BEFORE_ENLISTING: u64 = 100_000;

pub struct OpenRequest {
    pub id: RequestId,
    pub options: Options,
    pub entries: Vec<AskedBoard>,
    /// In a review, the moves that lead from each entry to the next.
    pub game: Option<Vec<Moves>>,
    pub metric: Metric,
    /// With one, it may build large tables, and use every worker.
    pub proof: Option<LongProof>,
    pub wants_every_core: bool,
    /// A worker that is enlisted anew gets a new lane, or it would only repeat the last one.
    last_lane: usize,
    /// By each worker's last word, the percentage of any tables that it waits for.
    building: [Option<u8>; MOST_WORKERS],
    millis_left: u32,
    /// What the caller last heard.
    told: Option<Progress>,
}

impl OpenRequest {
    pub fn new(id: RequestId, entries: Vec<AskedBoard>, metric: Metric, options: Options) -> Self {
        let (game, proof, wants_every_core, last_lane, building, told) = Default::default();
        let millis_left = options.millis;
        Self {
            id,
            options,
            entries,
            game,
            metric,
            proof,
            wants_every_core,
            last_lane,
            building,
            millis_left,
            told,
        }
    }

    /// Notes what a worker's report says of its progress.
    pub fn note(&mut self, worker: usize, millis_left: u32, building: Option<u8>) {
        // Workers' clocks differ a little, and a bar should not go back.
        (self.building[worker], self.millis_left) = (building, millis_left.min(self.millis_left));
        self.proof.iter_mut().filter(|_| building.is_some()).for_each(|it| it.release(worker));
    }

    /// Takes in what has come of a long proof's parts. That holds even after a stop.
    pub fn merge_parts(
        &mut self,
        worker: usize,
        reports: &[PartReport],
        speed: u32,
        outbox: &mut Outbox,
    ) {
        let (Some(proof), [entry]) = (&mut self.proof, &mut self.entries[..]) else { return };
        let Some(answer) = entry.report.answer.as_mut().filter(|it| !it.is_shortest()) else {
            return;
        };
        proof.follow(answer);
        if let Some(bound) = proof.receive(worker, reports, speed) {
            answer.lower_bound = bound;
            self.announce(0, self.options.millis, outbox);
        } else if !entry.is_searching() {
            self.tell_checkpoint(outbox);
        }
    }

    /// Gives a long proof's workers their next parts, and tells the caller of any change in progress.
    pub fn keep_up(&mut self, outbox: &mut Outbox) {
        if let (Some(proof), [entry]) = (&mut self.proof, &self.entries[..]) {
            entry.report.answer.iter().for_each(|answer| proof.follow(answer));
            proof.hand_out((self.id, 0), &entry.is_with, outbox);
        }
        let progress = self.progress();
        if progress != std::mem::replace(&mut self.told, progress) {
            outbox.events.push((self.id, progress.map_or(Event::Idle, Event::Progress)));
        }
    }

    /// Hands waiting boards to the workers that have room for them.
    pub fn hand_out(&mut self, workers: usize, outbox: &mut Outbox) {
        let (all, usual) = (workers, workers.min(USUAL_WORKERS));
        // A review goes backward, a board at a time, since each answer bounds the one before.
        let (workers, room) = if self.game.is_some() { (1, 1) } else { (usual, BOARDS_IN_HAND) };
        loop {
            let load = |&worker: &usize| self.entries.iter().filter(|e| e.is_with[worker]).count();
            let worker = (0..workers).min_by_key(load).filter(|worker| load(worker) < room);
            let waiting = match self.game {
                Some(_) => self.entries.iter().rposition(AskedBoard::is_waiting),
                None => self.entries.iter().position(AskedBoard::is_waiting),
            };
            let (Some(worker), Some(index)) = (worker, waiting) else { return };
            self.learn_from_next(index);
            if self.proof.is_some() && self.entries[index].shares.is_empty() {
                self.entries[index].split(all);
            }
            match self.entries[index].shares.len() {
                0 => self.start(index, worker, self.options, outbox),
                _ => self.start_shares(index, self.options, outbox),
            }
        }
    }

    /// Tells the caller of a board's new answer, which may be its last.
    pub fn announce(&mut self, index: usize, millis_left: u32, outbox: &mut Outbox) {
        let entry = &self.entries[index];
        if entry.is_proven() {
            self.end(index, Status::Shortest, outbox);
        } else if millis_left == 0 {
            self.end(index, Status::TimeUp, outbox);
        } else {
            outbox.report((self.id, index), &entry.report);
            self.tell_checkpoint(outbox);
        }
    }

    /// Splits a long proof between the workers, if no other board of the request needs them.
    pub fn share_if_long(&mut self, index: usize, millis: u32, outbox: &mut Outbox) {
        let entry = &self.entries[index];
        let Some(answer) = &entry.report.answer else { return };
        let is_worth_it = entry.is_searching()
            && entry.shares.is_empty()
            && !entry.puzzle.board().has_twins()
            && entry.puzzle.size().places() <= MOST_PLACES_WITH_TABLES
            && (answer.positions >= POSITIONS_BEFORE_SHARING || is_far(&entry.puzzle, answer));
        let is_alone = || self.entries.iter().filter(|entry| entry.is_searching()).count() == 1;
        if is_worth_it && (self.game.is_some() || is_alone()) {
            self.entries[index].split(USUAL_WORKERS);
            self.start_shares(index, Options { millis, ..self.options }, outbox);
        }
    }

    /// Gives a large board to each other worker, once the first has not proven it at a glance.
    pub fn enlist(&mut self, workers: usize, millis: u32, outbox: &mut Outbox) {
        let ([entry], true) = (&mut self.entries[..], self.wants_every_core) else { return };
        let Some(answer) = &entry.report.answer else { return };
        let is_worth_it = entry.is_searching()
            && entry.puzzle.size().places() > MOST_PLACES_WITH_TABLES
            && answer.positions >= POSITIONS_BEFORE_ENLISTING;
        for worker in (1..workers).filter(|_| is_worth_it) {
            if !std::mem::replace(&mut entry.is_with[worker], true) {
                self.last_lane += 1;
                let task = Task::Shorten(entry.puzzle.clone(), answer.clone(), self.last_lane);
                let options = Options { millis, ..self.options };
                outbox.send(worker, Message::Start((self.id, 0), options, task));
            }
        }
    }

    /// Ends the search of one board, wherever it runs.
    pub fn end(&mut self, index: usize, status: Status, outbox: &mut Outbox) {
        self.stop_workers(index, outbox);
        let entry = &mut self.entries[index];
        entry.report.status = status;
        outbox.report((self.id, index), &entry.report);
        self.tell_checkpoint(outbox);
    }

    /// Ends the search of every board that has not ended yet.
    pub fn end_all(&mut self, status: Status, outbox: &mut Outbox) {
        for index in 0..self.entries.len() {
            if self.entries[index].is_searching() {
                self.end(index, status, outbox);
            }
        }
    }

    pub fn go_on(&mut self, outbox: &mut Outbox) {
        self.millis_left = self.options.millis;
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if entry.report.status.can_go_on() {
                entry.report.status = Status::Searching;
                outbox.report((self.id, index), &entry.report);
            }
        }
    }

    /// Tells the workers of a long proof about a shorter solution, which leaves them less to do.
    pub fn pass_on_answer(&mut self, index: usize, finder: usize, outbox: &mut Outbox) {
        for worker in (0..MOST_WORKERS).filter(|&worker| worker != finder) {
            if self.entries[index].is_with[worker] {
                self.start(index, worker, self.options, outbox);
            }
        }
    }

    /// Takes back whatever the workers from `first_gone` on had a part in, to be handed out again.
    pub fn take_back(&mut self, first_gone: usize, outbox: &mut Outbox) {
        if let Some(proof) = &mut self.proof {
            (first_gone..MOST_WORKERS).for_each(|worker| proof.release(worker));
        }
        for index in 0..self.entries.len() {
            let entry = &mut self.entries[index];
            if entry.shares.len() > first_gone || entry.is_with[first_gone..].contains(&true) {
                entry.shares.clear();
                self.stop_workers(index, outbox);
            }
        }
    }

    /// How many workers it may yet need.
    pub fn workers_needed(&self) -> usize {
        let open = self.entries.iter().filter(|entry| !entry.is_proven());
        let at_work = |entry: &AskedBoard| {
            entry.is_with.iter().rposition(|&it| it).map_or(0, |last| last + 1)
        };
        open.map(|entry| entry.shares.len().max(at_work(entry))).max().unwrap_or(0)
    }

    fn progress(&self) -> Option<Progress> {
        let first = self.entries.iter().find(|entry| entry.is_searching())?;
        let is_at_work = |worker: usize| self.entries.iter().any(|entry| entry.is_with[worker]);
        let building = |worker: usize| self.building[worker].filter(|_| is_at_work(worker));
        let tables = (0..MOST_WORKERS).filter_map(building).max();
        let share = |done: u64, all: u64| Progress::Search {
            percent: (100 * done / all.max(1)) as u8,
            seconds_left: None,
        };
        match (&self.proof, tables, self.entries.len()) {
            (Some(proof), ..) if let Some(speed) = proof.speed() => {
                Some(proof.checkpoint().progress(first.report.answer.as_ref()?, speed))
            }
            (Some(_), ..) | (_, Some(_), _) => {
                Some(Progress::Tables { percent: tables.unwrap_or(0) })
            }
            (.., 1) => {
                let spent = self.options.millis.saturating_sub(self.millis_left);
                Some(share(spent.into(), self.options.millis.into()))
            }
            (.., all) => self.game.as_ref().map(|_| {
                share(
                    self.entries.iter().filter(|it| !it.is_searching()).count() as u64,
                    all as u64,
                )
            }),
        }
    }

    fn tell_checkpoint(&mut self, outbox: &mut Outbox) {
        if let (Some(proof), Some(answer)) = (&mut self.proof, &self.entries[0].report.answer) {
            proof.follow(answer);
            outbox.events.push((self.id, Event::Checkpoint(proof.checkpoint().clone())));
        }
    }

    fn stop_workers(&mut self, index: usize, outbox: &mut Outbox) {
        for (worker, is_with) in self.entries[index].is_with.iter_mut().enumerate() {
            if std::mem::take(is_with) {
                outbox.send(worker, Message::Stop((self.id, index)));
            }
        }
    }

    fn start(&mut self, index: usize, worker: usize, options: Options, outbox: &mut Outbox) {
        let entry = &mut self.entries[index];
        entry.is_with[worker] = true;
        self.proof.iter_mut().for_each(|proof| proof.remind(worker));
        let task = match self.metric {
            Metric::Pushes => Task::Push,
            Metric::Tiles if self.proof.is_some() => Task::Prove,
            Metric::Tiles => Task::Solve,
        };
        let task = task(entry.puzzle.clone(), entry.known_to(worker), entry.share_of(worker));
        outbox.send(worker, Message::Start((self.id, index), options, task));
    }

    fn start_shares(&mut self, index: usize, options: Options, outbox: &mut Outbox) {
        for worker in 0..self.entries[index].shares.len() {
            self.start(index, worker, options, outbox);
        }
    }

    /// In a review, a position is at most one step nearer to or further from the goal than the next.
    fn learn_from_next(&mut self, index: usize) {
        let (Some(game), Some(next)) = (&self.game, self.entries.get(index + 1)) else { return };
        let (played, Some(next)) = (&game[index], &next.report.answer) else { return };
        let pairs = played.iter().zip(next.moves.iter());
        let undone = pairs.take_while(|(one, other)| one.opposite() == **other).count();
        let moves = [&played[undone..], &next.moves[undone..]].concat().into();
        let (lower_bound, metric) = (next.lower_bound.saturating_sub(1), self.metric);
        self.entries[index].learn(Answer { moves, lower_bound, positions: 0, metric });
    }
}

/// Whether it is one of the hardest 4×4 boards, whose proof is sure to be long. A solution longer
/// than any board needs is only a first try, and says nothing.
fn is_far(puzzle: &Puzzle, answer: &Answer) -> bool {
    let is_4x4 = (puzzle.size().width(), puzzle.size().height()) == (4, 4);
    let is_long = answer.lower_bound >= 62 && (76..=84).contains(&answer.length());
    is_4x4 && answer.metric == Metric::Tiles && is_long
}
