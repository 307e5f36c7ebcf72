//! What one beam's run has to teach.

use tilework::{
    Board, Direction, GAP, Mix, Puzzle, Size, Stream,
    solver::{
        quick::{
            beam::Beam,
            offsets::{self, NO_TILE, Spot},
            ranking::Ranking,
        },
        textbook::Estimates,
    },
};

/// Neighbouring depths teach much the same, so only one in so many is looked at.
const DEPTHS_A_COMPARISON: usize = 6;
const RIVALS: usize = 6;

/// A board's rank, and its cells.
pub type Contender = (i32, Vec<Spot>);

pub struct Lesson {
    pub puzzle: Puzzle,
    /// At some depths, the board that went on to the beam's end, and some that did not.
    pub comparisons: Vec<(Contender, Vec<Contender>)>,
    pub moves: usize,
    pub distance_gained: usize,
}

impl Lesson {
    pub fn play(puzzle: &Puzzle, ranking: &Ranking, width: usize, stream: &mut Stream) -> Self {
        let mut beam = Beam::new(puzzle, ranking, width, usize::MAX);
        let (mut layers, mut next_depth) = (Vec::new(), 8 + stream.below(DEPTHS_A_COMPARISON));
        let moves = loop {
            if let (_, Some(moves)) = beam.step(1) {
                break moves;
            }
            if beam.depth() >= next_depth {
                layers.push((beam.depth(), beam.contenders().collect::<Vec<_>>()));
                next_depth += DEPTHS_A_COMPARISON;
            }
        };
        let (mut board, mut made, mut comparisons) = (puzzle.board().clone(), 0, Vec::new());
        let homes = puzzle.goal().places();
        for (depth, mut layer) in layers.into_iter().filter(|&(depth, _)| depth < moves.len()) {
            board = board.after(&moves[made..depth]).expect("a beam's moves are possible");
            made = depth;
            let cells = cells_of(&board, &homes);
            let winner = layer.iter().position(|(_, its)| its.starts_with(&cells));
            let winner = layer.swap_remove(winner.expect("the beam kept it"));
            let rivals = (0..RIVALS.min(layer.len()))
                .map(|_| layer.swap_remove(stream.below(layer.len())))
                .collect();
            comparisons.push((winner, rivals));
        }
        Self {
            puzzle: puzzle.clone(),
            comparisons,
            moves: moves.len(),
            distance_gained: distance_after(puzzle, &[])
                .saturating_sub(distance_after(puzzle, &moves)),
        }
    }
}

pub fn distance_after(puzzle: &Puzzle, moves: &[Direction]) -> usize {
    let end = puzzle.board().after(moves).expect("a beam's moves are possible");
    Estimates::of(&Puzzle::between(end, puzzle.goal().clone())).manhattan
}

fn cells_of(board: &Board, homes: &[usize]) -> Vec<Spot> {
    let name = |&tile| match tile {
        GAP => NO_TILE,
        _ => offsets::spot(board.size(), homes[usize::from(tile)]),
    };
    board.tiles().iter().map(name).collect()
}

/// As a beam gets it: at least as tall as wide, with the goal's gap in the lower right quarter. Most
/// are square, and half have that gap in the corner.
pub fn random_puzzle((least, most): (usize, usize), stream: &mut Stream) -> Puzzle {
    let height = least + stream.below(most - least + 1);
    let width = if stream.below(6) == 0 { 4 + stream.below(height - 3) } else { height };
    let size = Size::new(width, height).expect("sides are from 4 to 20");
    let is_in_corner = stream.below(2) == 0;
    let mut from_end = |length: usize| {
        length - 1 - if is_in_corner { 0 } else { stream.below(length.div_ceil(2)) }
    };
    let gap = size.place(from_end(height), from_end(width));
    let mut tiles: Vec<_> = (1..).take(size.places() - 1).collect();
    tiles.insert(gap, GAP);
    let goal = Board::new(size, tiles).expect("it has each tile once");
    Puzzle::between(Mix::Uniform.draw(&goal, stream).board, goal)
}
