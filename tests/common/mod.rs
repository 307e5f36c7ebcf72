//! What the native test programs share. Each uses only some of it.
#![allow(dead_code)]

use std::{
    collections::{HashMap, VecDeque},
    path::PathBuf,
};

use proptest::{prelude::*, test_runner::RngSeed};
use tilework::{Board, Direction, Goal, Mix, Puzzle, Seed, Size, Stream, Tile};

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn stream(seed: &str) -> Stream {
    seed.parse::<Seed>().unwrap().stream()
}

/// A board with the usual goal.
pub fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(board(text), &Goal::BlankLast).unwrap()
}

pub fn random_puzzle(size: Size, goal: &Goal, stream: &mut Stream) -> Puzzle {
    let goal = goal.board(size).unwrap();
    Puzzle::between(Mix::Uniform.draw(&goal, stream).board, goal)
}

/// The true distance of every board that can reach `goal`, by breadth-first search.
pub fn distances(goal: &Board) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|way| board.after(&[way]).ok()) {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_size() -> impl Strategy<Value = Size> {
    (2..=20_usize, 2..=20_usize).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Any arrangement of one size, solvable or not.
pub fn any_board_of(size: Size) -> impl Strategy<Value = Board> {
    let tiles: Vec<Tile> = (0..size.places() as Tile).collect();
    Just(tiles).prop_shuffle().prop_map(move |tiles| Board::new(size, tiles).unwrap())
}

pub fn any_board() -> impl Strategy<Value = Board> {
    any_size().prop_flat_map(any_board_of)
}

/// A file of public boards, which may lie beside the project but is never part of it.
pub fn public_file(name: &str) -> Option<Vec<u8>> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/boards").join(name);
    std::fs::read(path).inspect_err(|_| eprintln!("skipped: {name} is not present")).ok()
}

/// A public board with its published answer: a length, `unsolvable` or `unknown`.
pub struct Published {
    pub id: String,
    pub puzzle: Puzzle,
    pub answer: String,
}

/// The boards of one public set, or none if it is not present.
pub fn public_boards(name: &str) -> Vec<Published> {
    let text = String::from_utf8(public_file(name).unwrap_or_default()).unwrap();
    let read = |line: &str| {
        let cells: Vec<&str> = line.split('\t').collect();
        let size = size(&format!("{}x{}", cells[1], cells[2]));
        let tiles = cells[4].split(' ').map(|tile| tile.parse().unwrap()).collect();
        let board = Board::new(size, tiles).unwrap();
        let puzzle = Puzzle::new(board, &cells[3].parse().unwrap()).unwrap();
        Published { id: cells[0].to_owned(), puzzle, answer: cells[5].to_owned() }
    };
    text.lines().skip(1).map(read).collect()
}
