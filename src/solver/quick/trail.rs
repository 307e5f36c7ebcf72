//! How each board of a beam was reached, at four bits a board.

use crate::puzzle_core::Direction;

/// A board of the last layer and a move from it, as `4 × board + move`.
pub type Choice = u32;

pub fn choice(board: usize, way: Direction) -> Choice {
    board as Choice * 4 + way as Choice
}

pub fn parts(choice: Choice) -> (usize, Direction) {
    (choice as usize / 4, Direction::ALL[choice as usize % 4])
}

/// For each layer, a bit for every choice that was kept. Choices are kept in rising order, so a
/// layer's nth board came from its nth bit.
#[derive(Default)]
pub struct Trail {
    layers: Vec<Vec<u32>>,
}

impl Trail {
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn begin_layer(&mut self, parents: usize) {
        self.layers.push(vec![0; (4 * parents).div_ceil(32)]);
    }

    pub fn keep(&mut self, choice: Choice) {
        if let Some(bits) = self.layers.last_mut() {
            bits[choice as usize / 32] |= 1 << (choice % 32);
        }
    }

    /// The moves from the start, through a choice made in the layer at `depth`.
    pub fn moves_to(&self, depth: usize, last: Choice) -> Vec<Direction> {
        let (mut board, way) = parts(last);
        let mut moves = vec![way];
        for bits in self.layers[..depth].iter().rev() {
            let (parent, way) = parts(nth_bit(bits, board as u32));
            moves.push(way);
            board = parent;
        }
        moves.reverse();
        moves
    }
}

fn nth_bit(bits: &[u32], mut skip: u32) -> Choice {
    let mut index = 0;
    while bits[index].count_ones() <= skip {
        skip -= bits[index].count_ones();
        index += 1;
    }
    let word = (0..skip).fold(bits[index], |word, _| word & (word - 1));
    index as Choice * 32 + word.trailing_zeros()
}
