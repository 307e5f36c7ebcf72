//! The learned scores, and searching one board in several lanes.

use std::collections::HashSet;

use tilework::{
    Board, Direction, GAP, Goal, Metric, Puzzle,
    solver::quick::{
        QuickSearch,
        learned::{
            self, ScoreFile, Scores, TrainedScore,
            bearings::{Bearing, MAPS, MapLayout},
            network::{GRAIN, Network, THRESHOLD, UNITS},
        },
        offsets::{NO_TILE, Spot, spot},
        pass::Pass,
    },
};

use crate::common::*;

fn file() -> ScoreFile {
    bytemuck::pod_read_unaligned(include_bytes!("../../assets/scores/scores.bin"))
}

/// Each place's tile, named by its home, and that place.
fn tiles(board: &Board, goal: &Board) -> Vec<(Spot, Spot)> {
    let (size, homes) = (board.size(), goal.places());
    let name = |tile| if tile == GAP { NO_TILE } else { spot(size, homes[usize::from(tile)]) };
    board.tiles().iter().enumerate().map(|(at, &tile)| (name(tile), spot(size, at))).collect()
}

/// Square by square, over both maps.
fn whole_score(score: &TrainedScore, layout: &MapLayout, maps: &[Bearing]) -> i32 {
    let (network, mut grains) = (Network::new(&score.parameters), 0);
    for (map, bearings) in (0..MAPS).zip(maps.chunks(layout.length)) {
        let cost = |&bearing| i32::from(score.parameters.costs[map][usize::from(bearing)]);
        grains += bearings.iter().map(cost).sum::<i32>();
        for square in bearings.windows(layout.stride + 2) {
            let corners = [0, 1, layout.stride, layout.stride + 1].map(|at| square[at]);
            let sums: [u8; UNITS] = bytemuck::cast(network.sums(map, corners));
            let output = |sums: &[u8]| -> i32 {
                sums.iter().map(|sum| i32::from(sum.saturating_sub(THRESHOLD))).sum()
            };
            grains += output(&sums[..UNITS / 2]) - output(&sums[UNITS / 2..]);
        }
    }
    GRAIN * grains
}

#[test]
fn the_changes_of_moves_add_up_to_the_change_of_the_whole_board() {
    let mut stream = stream("changes");
    for (score, shape) in file().iter().zip(["4x5", "6", "7x8", "10", "20"]) {
        let puzzle = random_puzzle(size(shape), &Goal::Spiral, &mut stream);
        let (mut board, goal) = (puzzle.board().clone(), puzzle.goal());
        let (layout, network) = (MapLayout::new(board.size()), Network::new(&score.parameters));
        let mut maps = layout.draw(&tiles(&board, goal));
        let mut sum = whole_score(score, &layout, &maps);
        for _ in 0..3000 {
            let way = Direction::ALL[stream.below(4)];
            let Some(from) = board.source(way) else { continue };
            let ((tile, from), to) = (tiles(&board, goal)[from], spot(board.size(), board.gap()));
            sum += network.change((&layout, &maps), tile, [from, to], way);
            layout.slide(&mut maps, tile, from, to);
            board.slide(way);
        }
        assert_eq!(maps, layout.draw(&tiles(&board, goal)), "{shape}");
        assert_eq!(sum, whole_score(score, &layout, &maps), "{shape}");
    }
}

fn length(puzzle: &Puzzle, width: usize, scores: Option<Scores>) -> usize {
    let mut pass = Pass::new(puzzle, Metric::Tiles, (width, usize::MAX), scores);
    while !pass.is_over() {
        pass.step(u64::MAX);
    }
    let moves = pass.solution().unwrap();
    assert!(puzzle.is_solved_by(&moves), "{puzzle:?}");
    moves.len()
}

#[test]
fn a_learned_score_beats_the_hand_made_one_with_twice_the_width() {
    let mut stream = stream("learned");
    for (shape, boards) in
        [("5", 10), ("4x7", 6), ("6", 5), ("7", 3), ("10", 1), ("4x20", 2), ("16", 1)]
    {
        let (mut by_hand, mut learned) = (0, 0);
        for goal in Goal::NAMED.iter().cycle().take(3 * boards) {
            let puzzle = random_puzzle(size(shape), goal, &mut stream);
            by_hand += length(&puzzle, 400, None);
            learned += length(&puzzle, 200, learned::scores());
        }
        assert!(learned < by_hand, "{shape}: {learned} against {by_hand}");
    }
}

#[test]
fn each_lane_finds_its_own_solutions() {
    let puzzle = random_puzzle(size("7"), &Goal::BlankLast, &mut stream("lanes"));
    let first_of = |lane| {
        let mut search = QuickSearch::new(&puzzle).in_lane(lane);
        std::iter::repeat_with(|| search.step(5_000)).flatten().next().unwrap()
    };
    let solutions: Vec<_> = (0..8).map(first_of).collect();
    assert!(solutions.iter().all(|moves| puzzle.is_solved_by(moves)));
    assert_eq!(solutions.iter().map(ToString::to_string).collect::<HashSet<_>>().len(), 8);
}
