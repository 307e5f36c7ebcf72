//! What one caller asked for, and how far it has got.

use super::{MOST_WORKERS, Post, entry::Entry};
use crate::{
    puzzle_core::{Direction, Moves},
    solver::Answer,
    worker::protocol::{Message, Options, RequestId, Status},
};

/// Boards handed to a worker ahead of time, so that it need not wait while the page draws.
const BOARDS_IN_HAND: usize = 8;

/// A proof is split between workers once it has taken this many positions: before that, the second
/// worker would cost more to start than it saves.
const POSITIONS_BEFORE_SHARING: u64 = 8_000_000;

pub struct Request {
    pub id: RequestId,
    pub options: Options,
    pub entries: Vec<Entry>,
    /// In a review, the moves that lead from each entry to the next.
    pub game: Option<Moves>,
}

impl Request {
    /// Hands waiting boards to the workers that have room for them.
    pub fn hand_out(&mut self, workers: usize, post: &mut Post) {
        // A review goes backward, a board at a time, since each answer bounds the one before.
        let (workers, room) = if self.game.is_some() { (1, 1) } else { (workers, BOARDS_IN_HAND) };
        loop {
            let load = |&worker: &usize| self.entries.iter().filter(|e| e.is_with[worker]).count();
            let worker = (0..workers).min_by_key(load).filter(|worker| load(worker) < room);
            let waiting = match self.game {
                Some(_) => self.entries.iter().rposition(Entry::is_waiting),
                None => self.entries.iter().position(Entry::is_waiting),
            };
            let (Some(worker), Some(index)) = (worker, waiting) else { return };
            self.learn_from_next(index);
            match self.entries[index].share_bounds {
                Some(_) => self.start_shares(index, self.options, post),
                None => self.start(index, worker, self.options, post),
            }
        }
    }

    /// Tells the caller of a board's new answer, which may be its last.
    pub fn announce(&mut self, index: usize, millis_left: u32, post: &mut Post) {
        let entry = &self.entries[index];
        if entry.is_proven() {
            self.end(index, Status::Shortest, post);
        } else if millis_left == 0 {
            self.end(index, Status::TimeUp, post);
        } else {
            post.report((self.id, index), &entry.report);
        }
    }

    /// Splits a long proof between the workers, if no other board of the request needs them.
    pub fn share_if_long(&mut self, index: usize, millis: u32, post: &mut Post) {
        let entry = &self.entries[index];
        let Some(answer) = &entry.report.answer else { return };
        let is_worth_it = entry.is_searching()
            && entry.share_bounds.is_none()
            && entry.puzzle.size().places() <= crate::solver::MOST_PLACES_WITH_TABLES
            && answer.positions >= POSITIONS_BEFORE_SHARING;
        let is_alone = || self.entries.iter().filter(|entry| entry.is_searching()).count() == 1;
        if is_worth_it && (self.game.is_some() || is_alone()) {
            self.entries[index].share_bounds = Some([answer.lower_bound; MOST_WORKERS]);
            self.start_shares(index, Options { millis, ..self.options }, post);
        }
    }

    /// Ends the search of one board, wherever it runs.
    pub fn end(&mut self, index: usize, status: Status, post: &mut Post) {
        let entry = &mut self.entries[index];
        for worker in 0..MOST_WORKERS {
            if std::mem::take(&mut entry.is_with[worker]) {
                post.send(worker, Message::Stop((self.id, index)));
            }
        }
        entry.report.status = status;
        post.report((self.id, index), &entry.report);
    }

    /// Ends the search of every board that has not ended yet.
    pub fn end_all(&mut self, status: Status, post: &mut Post) {
        for index in 0..self.entries.len() {
            if self.entries[index].is_searching() {
                self.end(index, status, post);
            }
        }
    }

    pub fn go_on(&mut self, post: &mut Post) {
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if entry.report.status.can_go_on() {
                entry.report.status = Status::Searching;
                post.report((self.id, index), &entry.report);
            }
        }
    }

    /// Takes back whatever a lost helper had a part in, to be handed out again.
    pub fn take_back(&mut self, helper: usize) {
        for entry in &mut self.entries {
            if entry.share_bounds.take().is_some() || entry.is_with[helper] {
                entry.is_with = [false; MOST_WORKERS];
            }
        }
    }

    fn start(&mut self, index: usize, worker: usize, options: Options, post: &mut Post) {
        let task = self.entries[index].task_for(worker);
        post.send(worker, Message::Start((self.id, index), options, task));
    }

    fn start_shares(&mut self, index: usize, options: Options, post: &mut Post) {
        for worker in 0..MOST_WORKERS {
            self.start(index, worker, options, post);
        }
    }

    /// In a review, a position is exactly one move nearer to or further from the goal than the next.
    fn learn_from_next(&mut self, index: usize) {
        let (Some(game), Some(next)) = (&self.game, self.entries.get(index + 1)) else { return };
        let Some(next) = &next.report.answer else { return };
        let played: Direction = game[index];
        let moves = match next.moves.split_first() {
            Some((&first, rest)) if first == played.opposite() => rest.to_vec(),
            _ => [&[played], &next.moves[..]].concat(),
        };
        let (lower_bound, metric) = (next.lower_bound.saturating_sub(1), next.metric);
        self.entries[index].learn(Answer {
            moves: moves.into(),
            lower_bound,
            positions: 0,
            metric,
        });
    }
}
