//! Rejects any sequence of moves that ends in one with a shorter or earlier twin (Taylor and Korf).
//!
//! Twins start with the gap in the same place and move the tiles alike. Of a board's shortest
//! solutions, the first in dictionary order contains no later twin, so it is never rejected.

use std::collections::HashSet;

use super::packed::Packed;
use crate::puzzle_core::{Direction, Size};

/// A state of the automaton, with the gap's last two places in the lowest byte.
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
        self.0 as usize % 16
    }

    #[inline]
    pub fn last_gap(self) -> usize {
        self.0 as usize / 16 % 16
    }

    fn new(number: usize, last_gap: usize, gap: usize) -> Self {
        Self((number * 256 + last_gap * 16 + gap) as u32)
    }
}

pub struct Automaton(Vec<[State; 4]>);

impl Automaton {
    /// The state after each of the four moves.
    #[inline]
    pub fn after(&self, state: State) -> [State; 4] {
        self.0[state.0 as usize / 256]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// Lists sequences from every place of the gap, shortest first, and notes those that are twins.
pub struct AutomatonBuilder {
    size: Size,
    /// The empty sequences come first, numbered as their gaps.
    sequences: Vec<Sequence>,
    most_sequences: usize,
    extended: usize,
    effects: HashSet<([u32; 2], u8)>,
}

#[derive(Clone, Copy)]
struct Sequence {
    effect: Packed,
    first_gap: u8,
    gap: u8,
    /// Whether some twin begins with it, so that the automaton has to remember it.
    is_state: bool,
    without_last: u32,
    without_first: u32,
    longer: [u32; 4],
}

const NONE: u32 = u32::MAX;

impl AutomatonBuilder {
    pub fn new(size: Size, most_sequences: usize) -> Self {
        let mut sequences = Vec::with_capacity(most_sequences + 4);
        sequences.extend((0..size.places() as u8).map(|gap| Sequence {
            effect: Packed::new(&std::array::from_fn::<u8, 16, _>(|place| place as u8)),
            first_gap: gap,
            gap,
            is_state: true,
            without_last: NONE,
            without_first: NONE,
            longer: [NONE; 4],
        }));
        let mut effects = HashSet::with_capacity(most_sequences + 4);
        effects.extend(sequences.iter().map(|empty| (empty.effect.halves(), empty.gap)));
        Self { size, sequences, most_sequences, extended: 0, effects }
    }

    /// Does about as much as searching `work` positions would take, and says whether it is done.
    pub fn step(&mut self, work: u64) -> bool {
        const POSITIONS_PER_SEQUENCE: u64 = 16;
        for _ in 0..work.div_ceil(POSITIONS_PER_SEQUENCE) {
            let listed = self.sequences.len();
            if self.extended == listed || listed >= self.most_sequences {
                return true;
            }
            (0..4).for_each(|way| self.extend(self.extended, way));
            self.extended += 1;
        }
        false
    }

    pub fn finish(self) -> Automaton {
        let states = || self.sequences.iter().enumerate().filter(|(_, it)| it.is_state);
        let mut numbers = vec![0; self.sequences.len()];
        for (number, (index, _)) in states().enumerate() {
            numbers[index] = number as u32;
        }
        // Only the longest ending that could still become a twin matters.
        let state = |last_gap: u8, mut index: u32| {
            while let Some(sequence) = self.sequences.get(index as usize) {
                if sequence.is_state {
                    return State::new(
                        numbers[index as usize] as usize,
                        last_gap.into(),
                        sequence.gap.into(),
                    );
                }
                index = sequence.without_first;
            }
            State::REJECTED
        };
        Automaton(
            states()
                .map(|(_, sequence)| sequence.longer.map(|it| state(sequence.gap, it)))
                .collect(),
        )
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
        let effect = sequence.effect.swapped(sequence.gap.into(), gap);
        if !self.effects.insert((effect.halves(), sequence.first_gap)) {
            return self.remember(index);
        }
        self.sequences[index].longer[way] = self.sequences.len() as u32;
        self.sequences.push(Sequence {
            effect,
            first_gap: sequence.first_gap,
            gap: gap as u8,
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
