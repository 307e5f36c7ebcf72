use tilework::{
    Direction,
    model::intent::{Gesture, Intent, Point},
};

use crate::common::*;

/// What a pointer's path over a 3×3 board amounts to, after its press.
fn intents(path: &[(f64, f64)]) -> Vec<Intent> {
    let points: Vec<Point> = path.iter().map(|&(x, y)| Point { x, y }).collect();
    let mut gesture = Gesture::begin(size("3"), points[0], 0.2).unwrap();
    let mut intents: Vec<_> = points.iter().flat_map(|&point| gesture.move_to(point)).collect();
    intents.push(gesture.end(*points.last().unwrap()));
    intents
}

#[test]
fn a_wobble_is_a_tap_even_across_an_edge() {
    assert_eq!(intents(&[(0.95, 0.5), (1.1, 0.4)]), [Intent::Tap(0)]);
}

#[test]
fn a_drag_reports_its_way_each_place_and_its_end() {
    assert_eq!(
        intents(&[(0.5, 0.5), (0.6, 0.9), (0.6, 1.5), (0.7, 1.6), (1.5, 1.5)]),
        [
            Intent::Swipe { from: 0, direction: Direction::Down },
            Intent::DragOver(3),
            Intent::DragOver(4),
            Intent::Drop { from: 0, to: 4 },
        ]
    );
}

#[test]
fn a_drop_off_the_board_is_cancelled() {
    let swipe = Intent::Swipe { from: 0, direction: Direction::Left };
    assert_eq!(intents(&[(0.5, 0.5), (-0.1, 0.5)]), [swipe, Intent::Cancel]);
}
