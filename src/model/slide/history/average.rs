//! Averages as speed-solvers take them: of the last so many games, without the best and worst.

use std::collections::VecDeque;

use crate::model::{Millis, slide::time_label};

/// Sorts after every time.
const GIVEN_UP: Millis = Millis::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Average {
    TooFewGames,
    /// More games were given up than are dropped from one end.
    Void,
    Time(Millis),
}

impl Average {
    pub fn label(self) -> String {
        match self {
            Self::TooFewGames => "–".to_owned(),
            Self::Void => "Void".to_owned(),
            Self::Time(time) => time_label(time),
        }
    }
}

/// The average of the latest games, and the best that it has been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolling {
    games: usize,
    in_order: VecDeque<Millis>,
    sorted: Vec<Millis>,
    current: Average,
    best: Option<Millis>,
}

impl Rolling {
    pub fn of(games: usize) -> Self {
        Self {
            games,
            in_order: VecDeque::new(),
            sorted: Vec::new(),
            current: Average::TooFewGames,
            best: None,
        }
    }

    pub fn games(&self) -> usize {
        self.games
    }

    /// Adds a game's time, or `None` for one that was given up.
    pub fn add(&mut self, time: Option<Millis>) {
        let time = time.unwrap_or(GIVEN_UP);
        if self.in_order.len() == self.games
            && let Some(oldest) = self.in_order.pop_front()
        {
            self.sorted.remove(self.rank(oldest));
        }
        self.in_order.push_back(time);
        self.sorted.insert(self.rank(time), time);
        self.current = self.trimmed_mean();
        if let Average::Time(average) = self.current {
            self.best = Some(self.best.map_or(average, |best| best.min(average)));
        }
    }

    pub fn current(&self) -> Average {
        self.current
    }

    pub fn best(&self) -> Average {
        self.best.map_or(self.current, Average::Time)
    }

    pub(super) fn best_time(&self) -> Option<Millis> {
        self.best
    }

    /// Drops 5% from each end, rounded up, and gives the rest's mean to the nearest millisecond.
    fn trimmed_mean(&self) -> Average {
        if self.sorted.len() < self.games {
            return Average::TooFewGames;
        }
        let dropped = self.games.div_ceil(20);
        let kept = &self.sorted[dropped..self.games - dropped];
        if kept.last() == Some(&GIVEN_UP) {
            return Average::Void;
        }
        let count = kept.len() as Millis;
        Average::Time((kept.iter().sum::<Millis>() + count / 2) / count)
    }

    fn rank(&self, time: Millis) -> usize {
        self.sorted.partition_point(|&other| other < time)
    }
}
