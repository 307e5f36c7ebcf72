//! Rejects any sequence of moves that ends in one with a shorter or earlier twin (Taylor and Korf).
//!
//! Twins start with the gap in the same place and move the tiles alike. Of a board's shortest
//! solutions, the first in dictionary order contains no later twin, so it is never rejected. To
//! reach all the others too, only a shorter twin may count.

use std::collections::HashMap;

use crate::{
    puzzle_core::{Direction, Size},
    solver::shortest::{frame::PLACES, search::Wanted},
};

/// A state of the automaton, with the gap's last two places in the lowest ten bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State(u32);

impl State {
    pub const REJECTED: Self = Self(u32::MAX);

    /// The state before any move.
    pub fn start(gap: usize) -> Self {
        Self::new(gap, gap, gap)
    }

    #[inline]
    pub fn gap(self) -> usize {
        self.0 as usize % PLACES
    }

    #[inline]
    pub fn last_gap(self) -> usize {
        self.0 as usize / PLACES % PLACES
    }

    fn new(number: usize, last_gap: usize, gap: usize) -> Self {
        Self(((number * PLACES + last_gap) * PLACES + gap) as u32)
    }
}

pub struct Automaton(Vec<[State; 4]>);

impl Automaton {
    /// Looks through so many sequences for twins.
    pub fn new(size: Size, wanted: Wanted, most_sequences: usize) -> Self {
        let mut list = Sequences::new(size, wanted, most_sequences);
        let mut extended = 0;
        while extended < list.sequences.len() && list.sequences.len() < most_sequences {
            (0..4).for_each(|way| list.extend(extended, way));
            extended += 1;
        }
        list.automaton()
    }

    /// The state after each of the four moves.
    #[inline]
    pub fn after(&self, state: State) -> [State; 4] {
        self.0[state.0 as usize / (PLACES * PLACES)]
    }
}

/// Sequences from every place of the gap, shortest first, without those that are twins.
struct Sequences {
    size: Size,
    wanted: Wanted,
    /// The empty sequences come first, numbered as their gaps.
    sequences: Vec<Sequence>,
    /// The length of the shortest sequence with each effect, from each place of the gap.
    lengths: HashMap<(Effect, u8), u8>,
}

/// For each place, where its tile came from, in five bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Effect([u8; 16]);

impl Effect {
    fn none(places: usize) -> Self {
        Self((0..places as u128).map(|place| place << (5 * place)).sum::<u128>().to_le_bytes())
    }

    fn swapped(self, one: usize, other: usize) -> Self {
        let word = u128::from_le_bytes(self.0);
        let difference = (word >> (5 * one) ^ word >> (5 * other)) % 32;
        Self((word ^ difference << (5 * one) ^ difference << (5 * other)).to_le_bytes())
    }
}

#[derive(Clone, Copy)]
struct Sequence {
    effect: Effect,
    first_gap: u8,
    gap: u8,
    length: u8,
    /// Whether some twin begins with it, so that the automaton has to remember it.
    is_state: bool,
    without_last: u32,
    without_first: u32,
    longer: [u32; 4],
}

const NONE: u32 = u32::MAX;

impl Sequences {
    fn new(size: Size, wanted: Wanted, most_sequences: usize) -> Self {
        let mut sequences = Vec::with_capacity(most_sequences + 4);
        sequences.extend((0..size.places() as u8).map(|gap| Sequence {
            effect: Effect::none(size.places()),
            first_gap: gap,
            gap,
            length: 0,
            is_state: true,
            without_last: NONE,
            without_first: NONE,
            longer: [NONE; 4],
        }));
        let mut lengths = HashMap::with_capacity(most_sequences + 4);
        lengths.extend(sequences.iter().map(|empty| ((empty.effect, empty.gap), 0)));
        Self { size, wanted, sequences, lengths }
    }

    fn automaton(&self) -> Automaton {
        let states = || self.sequences.iter().enumerate().filter(|(_, it)| it.is_state);
        let mut numbers = vec![0; self.sequences.len()];
        for (number, (index, _)) in states().enumerate() {
            numbers[index] = number as u32;
        }
        // Only the longest ending that could still become a twin matters.
        let state = |last_gap: u8, mut index: u32| {
            while let Some(sequence) = self.sequences.get(index as usize) {
                if sequence.is_state {
                    let number = numbers[index as usize] as usize;
                    return State::new(number, last_gap.into(), sequence.gap.into());
                }
                index = sequence.without_first;
            }
            State::REJECTED
        };
        Automaton(states().map(|(_, from)| from.longer.map(|it| state(from.gap, it))).collect())
    }

    fn extend(&mut self, index: usize, way: usize) {
        let sequence = self.sequences[index];
        let Some(gap) = self.size.neighbour(sequence.gap.into(), Direction::ALL[way]) else {
            return;
        };
        let ending = self.sequences.get(sequence.without_first as usize);
        let without_first = ending.map_or(gap as u32, |ending| ending.longer[way]);
        if without_first == NONE {
            return;
        }
        let (effect, length) =
            (sequence.effect.swapped(sequence.gap.into(), gap), sequence.length + 1);
        let known = self.lengths.len();
        let shortest = *self.lengths.entry((effect, sequence.first_gap)).or_insert(length);
        let is_first = self.lengths.len() > known;
        if shortest < length || !is_first && self.wanted == Wanted::One {
            return self.remember(index);
        }
        self.sequences[index].longer[way] = self.sequences.len() as u32;
        self.sequences.push(Sequence {
            effect,
            first_gap: sequence.first_gap,
            gap: gap as u8,
            length,
            is_state: false,
            without_last: index as u32,
            without_first,
            longer: [NONE; 4],
        });
    }

    fn remember(&mut self, mut index: usize) {
        while !std::mem::replace(&mut self.sequences[index].is_state, true) {
            index = self.sequences[index].without_last as usize;
        }
    }
}
