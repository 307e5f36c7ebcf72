//! Records and averages for one size and goal. Adding a game costs the same however many there are.

use super::{Outcome, Rolling, Row};
use crate::model::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    rows: Vec<Row>,
    pub best_time: Option<Millis>,
    pub fewest_moves: Option<usize>,
    /// Of 5, 12 and 100 games.
    pub averages: [Rolling; 3],
}

/// The records that a game has beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    Time,
    Moves,
    TimeAndMoves,
}

/// The results that count, oldest first, thinned out for a chart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Whether the points are times. With fewer than two times, they are numbers of moves.
    pub is_time: bool,
    /// Each is the mean of this many games, but for the last.
    pub games_a_point: usize,
    pub points: Vec<u64>,
}

impl Statistics {
    /// From rows in the order of their keys.
    pub fn new(rows: impl IntoIterator<Item = Row>) -> Self {
        let averages = [5, 12, 100].map(Rolling::of);
        let mut statistics =
            Self { rows: Vec::new(), best_time: None, fewest_moves: None, averages };
        rows.into_iter().for_each(|row| statistics.append(row));
        statistics
    }

    /// Oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Adds a row, unless it is already here.
    pub fn add(&mut self, row: Row) {
        match self.find(&row.key) {
            Ok(_) => {}
            Err(index) if index == self.rows.len() => self.append(row),
            Err(index) => self.rebuild(|rows| rows.insert(index, row)),
        }
    }

    pub fn remove(&mut self, key: &str) {
        if let Ok(index) = self.find(key) {
            self.rebuild(|rows| drop(rows.remove(index)));
        }
    }

    /// What a row that is about to be added would beat.
    pub fn record_set_by(&self, row: &Row) -> Option<Best> {
        if !row.standing.counts() || row.outcome == Outcome::GivenUp {
            return None;
        }
        let is_faster = row.outcome.time().zip(self.best_time).is_some_and(|(new, old)| new < old);
        match (is_faster, self.fewest_moves.is_some_and(|old| row.moves < old)) {
            (true, true) => Some(Best::TimeAndMoves),
            (true, false) => Some(Best::Time),
            (false, true) => Some(Best::Moves),
            (false, false) => None,
        }
    }

    pub fn progress(&self, most_points: usize) -> Progress {
        let is_result = |row: &&Row| row.standing.counts() && row.outcome != Outcome::GivenUp;
        let results = self.rows.iter().filter(is_result);
        let mut values: Vec<u64> = results.clone().filter_map(|row| row.outcome.time()).collect();
        let is_time = values.len() > 1;
        if !is_time {
            values = results.map(|row| row.moves as u64).collect();
        }
        let games_a_point = values.len().div_ceil(most_points).max(1);
        let mean = |games: &[u64]| games.iter().sum::<u64>() / games.len() as u64;
        Progress {
            is_time,
            games_a_point,
            points: values.chunks(games_a_point).map(mean).collect(),
        }
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.rows.binary_search_by(|row| row.key.as_str().cmp(key))
    }

    fn rebuild(&mut self, change: impl FnOnce(&mut Vec<Row>)) {
        let mut rows = std::mem::take(&mut self.rows);
        change(&mut rows);
        *self = Self::new(rows);
    }

    fn append(&mut self, row: Row) {
        if row.standing.counts() {
            let moves = (row.outcome != Outcome::GivenUp).then_some(row.moves);
            self.fewest_moves = self.fewest_moves.into_iter().chain(moves).min();
            self.best_time = self.best_time.into_iter().chain(row.outcome.time()).min();
            if row.outcome != Outcome::Untimed {
                self.averages.iter_mut().for_each(|average| average.add(row.outcome.time()));
            }
        }
        self.rows.push(row);
    }
}
