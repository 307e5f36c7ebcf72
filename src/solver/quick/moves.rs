//! Scores the single moves of a batch of boards. The search spends most of its time here.

use super::{
    candidate::{Candidate, Parent},
    mask::{self, BATCH},
    offsets::{Cells, Spot},
    score::{BoardSummary, Scorer},
    trail::Trail,
};
use crate::puzzle_core::Direction;

/// By a board's ways, how many of its candidates come before each way's, a byte for each.
const EARLIER: [u32; 16] = {
    let (mut earlier, mut ways) = ([0; 16], 0);
    while ways < 16 {
        earlier[ways] = ((ways & 1).count_ones() << 8)
            | ((ways & 3).count_ones() << 16)
            | ((ways & 7).count_ones() << 24);
        ways += 1;
    }
    earlier
};

pub struct MoveScoring {
    /// In the order of their choices, which the trail needs.
    pub scored: [Candidate; 4 * BATCH],
}

#[derive(Clone, Copy)]
struct BeamBoard<'a> {
    cells: &'a Cells,
    summary: BoardSummary,
    /// Where the candidate of each way goes.
    slots: [u8; 4],
}

impl MoveScoring {
    pub fn new() -> Box<Self> {
        Box::new(Self { scored: [Candidate::default(); 4 * BATCH] })
    }

    /// Returns how many there are. The boards lie `stride` apart in `cells`, and are numbered from
    /// `first` in their layer.
    pub fn score(
        &mut self,
        scorer: &Scorer,
        parents: &[Parent],
        first: usize,
        cells: &[Spot],
        stride: usize,
    ) -> usize {
        let window = |index: usize| {
            cells[index * stride..].first_chunk().expect("a layer has room for a window")
        };
        let mut boards =
            [BeamBoard { cells: window(0), summary: BoardSummary::default(), slots: [0; 4] };
                BATCH];
        let (mut count, mut ways) = (0, [0; BATCH]);
        for (index, parent) in parents.iter().enumerate().take(BATCH) {
            let earlier = EARLIER[usize::from(parent.ways) % 16];
            let slots = (earlier + count * 0x0101_0101).to_le_bytes();
            boards[index] = BeamBoard { cells: window(index), summary: parent.summary, slots };
            ways[index] = parent.ways;
            count += (earlier >> 24) + u32::from(parent.ways >> 3);
        }
        self.score_way::<0>(scorer, &boards, mask::of_bit(&ways, 0), first);
        self.score_way::<1>(scorer, &boards, mask::of_bit(&ways, 1), first);
        self.score_way::<2>(scorer, &boards, mask::of_bit(&ways, 2), first);
        self.score_way::<3>(scorer, &boards, mask::of_bit(&ways, 3), first);
        if scorer.has_network() {
            let board = |index: usize| (&boards[index], &cells[index * stride..]);
            self.add_learned::<0>(scorer, mask::ones(mask::of_bit(&ways, 0)).map(board));
            self.add_learned::<1>(scorer, mask::ones(mask::of_bit(&ways, 1)).map(board));
            self.add_learned::<2>(scorer, mask::ones(mask::of_bit(&ways, 2)).map(board));
            self.add_learned::<3>(scorer, mask::ones(mask::of_bit(&ways, 3)).map(board));
        }
        count as usize
    }

    #[inline(never)]
    fn add_learned<'a, const WAY: usize>(
        &mut self,
        scorer: &Scorer,
        boards: impl Iterator<Item = (&'a BeamBoard<'a>, &'a [Spot])>,
    ) {
        for (board, cells) in boards {
            self.scored[usize::from(board.slots[WAY])].summary.score +=
                scorer.learned(board.summary.gap, cells, Direction::ALL[WAY]);
        }
    }

    /// A loop for each way knows on which sides a tile has its neighbours.
    #[inline(never)]
    fn score_way<const WAY: usize>(
        &mut self,
        scorer: &Scorer,
        boards: &[BeamBoard; BATCH],
        possible: u64,
        first: usize,
    ) {
        let way = Direction::ALL[WAY];
        let mut changes_line = [0; BATCH];
        for index in mask::ones(possible) {
            let board = &boards[index];
            let (summary, has_conflicts) = scorer.after(board.summary, board.cells, way);
            let choice = Trail::single_choice(first + index, way);
            self.scored[usize::from(board.slots[WAY])] = Candidate { summary, choice };
            changes_line[index] = u8::from(has_conflicts);
        }
        for index in mask::ones(mask::of_bit(&changes_line, 0)) {
            let board = &boards[index];
            self.scored[usize::from(board.slots[WAY])].summary.score +=
                scorer.conflicts(board.summary.gap, board.cells, way);
        }
    }
}
