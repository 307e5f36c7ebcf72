//! How far a long proof has got within its present limit. It knows nothing of tables or workers.

use std::ops::Range;

use super::{
    Answer, Progress,
    shortest::{GROWTH, Part, growth_of, positions_of_limits},
};

const ADDRESSES: u64 = 1 << Part::MOST_BITS;

/// Fewer positions than this say little of those to come.
const LEAST_TO_JUDGE_BY: f64 = 1e6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint {
    /// The length being tried. All shorter ones are ruled out.
    limit: usize,
    /// The addresses of the parts that hold no solution of that length, in order and apart.
    ruled_out: Vec<Range<u64>>,
    /// The positions of the last three limits, the present one last.
    by_limit: [u64; 3],
}

impl Checkpoint {
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Turns to the length that an answer leaves to try next. No part counts for another length.
    pub fn follow(&mut self, answer: &Answer) {
        let limit = answer.length() - 2 * answer.limits_left() as usize;
        if limit != self.limit {
            let is_next = self.is_complete() && limit == self.limit + 2;
            let by_limit = if is_next { [self.by_limit[1], self.by_limit[2], 0] } else { [0; 3] };
            *self = Self { limit, ruled_out: Vec::new(), by_limit };
        }
    }

    /// Takes in a part that was searched whole. A second time changes nothing.
    pub fn rule_out(&mut self, part: Part, positions: u64) {
        let (before, mut new) = (self.addresses_done(), part.addresses());
        self.ruled_out.retain(|old| {
            let is_apart = old.end < new.start || new.end < old.start;
            if !is_apart {
                new = new.start.min(old.start)..new.end.max(old.end);
            }
            is_apart
        });
        self.ruled_out.insert(self.ruled_out.partition_point(|old| old.start < new.start), new);
        self.by_limit[2] += if self.addresses_done() > before { positions } else { 0 };
    }

    /// Whether the parts together have ruled out the limit.
    pub fn is_complete(&self) -> bool {
        self.addresses_done() == ADDRESSES
    }

    /// The share of the limit that is ruled out, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.addresses_done() as f64 / ADDRESSES as f64
    }

    /// The first part of `bits` or more that is neither ruled out nor taken.
    pub fn open_part(&self, taken: &[Part], bits: u32) -> Option<Part> {
        let closed =
            || self.ruled_out.iter().cloned().chain(taken.iter().map(|part| part.addresses()));
        let mut start = 0;
        while let Some(range) = closed().find(|range| range.contains(&start)) {
            start = range.end;
        }
        let end = closed().map(|range| range.start).filter(|&other| other > start).min();
        (start < ADDRESSES).then(|| Part::first_of(start..end.unwrap_or(ADDRESSES), bits))
    }

    /// The limit has at least about so many positions.
    pub fn least_positions(&self) -> u64 {
        self.by_limit[1].max(self.by_limit[2])
    }

    /// Toward proving `answer`, at so many positions a second. Most of a proof lies in its last
    /// limit, so a share of the whole would stand at nothing for most of the time.
    pub fn progress(&self, answer: &Answer, speed: f64) -> Progress {
        let left = self.positions_left(answer.limits_left());
        Progress::Search {
            percent: (100.0 * self.fraction()) as u8,
            seconds_left: left.filter(|_| speed > 0.0).map(|left| (left / speed).ceil() as u32),
        }
    }

    /// All but the limit, for [`from_numbers`](Self::from_numbers).
    pub fn numbers(&self) -> Vec<u64> {
        let edges = self.ruled_out.iter().flat_map(|range| [range.start, range.end]);
        [Part::FINGERPRINT].into_iter().chain(self.by_limit).chain(edges).collect()
    }

    /// Parts that were cut in another way are left out, so their limit starts again.
    pub fn from_numbers(limit: usize, numbers: &[u64]) -> Option<Self> {
        let &[fingerprint, before, last, present, ref edges @ ..] = numbers else { return None };
        if fingerprint != Part::FINGERPRINT {
            return Some(Self { limit, ruled_out: Vec::new(), by_limit: [before, last, 0] });
        }
        let (pairs, []) = edges.as_chunks() else { return None };
        let ruled_out = pairs.iter().map(|&[start, end]| start..end).collect();
        let is_sound = edges.is_sorted_by(|a, b| a < b) && edges.last() <= Some(&ADDRESSES);
        is_sound.then_some(Self { limit, ruled_out, by_limit: [before, last, present] })
    }

    fn addresses_done(&self) -> u64 {
        self.ruled_out.iter().map(|range| range.end - range.start).sum()
    }

    /// The limits before say what the present one will take, until its own parts say it better.
    fn positions_left(&self, limits: u32) -> Option<f64> {
        let [before, last, present] = self.by_limit.map(|positions| positions as f64);
        let (done, open) = (self.fraction(), 1.0 - self.fraction());
        let growth = if before > 0.0 { growth_of(before, last) } else { GROWTH as f64 };
        let likely = if last > 0.0 { last * growth } else { present / done };
        let whole = present + open * (open * likely + present);
        let is_known = last + present >= LEAST_TO_JUDGE_BY && (last > 0.0 || done >= 0.01);
        is_known.then(|| (positions_of_limits(whole, growth, limits) - present).max(0.0))
    }
}
