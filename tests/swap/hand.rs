use tilework::{
    Direction::{Down, Left, Right, Up},
    model::{
        hand::{
            Hand,
            Handling::{self, *},
        },
        intent::Intent::{self, *},
    },
};

use crate::common::size;

fn play(intents: &[Intent]) -> (Hand, Vec<Handling>) {
    let mut hand = Hand::new(size("3x2"));
    let handlings = intents.iter().filter_map(|&intent| hand.apply(intent)).collect();
    (hand, handlings)
}

const fn leave(from: usize) -> Intent {
    Swipe { from, direction: Right }
}

#[test]
fn a_tap_picks_up_and_a_second_swaps_or_puts_down() {
    assert_eq!(play(&[Tap(1), Tap(4)]).1, [PickedUp(1), Swap(1, 4)]);
    assert_eq!(play(&[Tap(1), Tap(1)]).1, [PickedUp(1), PutDown(1)]);
    assert_eq!(play(&[Activate(1), Escape, Escape]).1, [PickedUp(1), PutDown(1)]);
}

#[test]
fn a_drag_swaps_its_own_piece_whatever_was_held() {
    let (hand, handlings) = play(&[Tap(5), leave(0), DragOver(1), Drop { from: 0, to: 1 }]);
    assert_eq!(handlings, [PickedUp(5), Swap(0, 1)]);
    assert_eq!((hand.held(), hand.over(), hand.focus()), (None, None, 1));
}

#[test]
fn a_drag_that_stays_on_its_piece_is_a_tap() {
    let wobbles = [leave(0), Drop { from: 0, to: 0 }, leave(2), Drop { from: 2, to: 2 }];
    assert_eq!(play(&wobbles).1, [PickedUp(0), Swap(0, 2)]);
}

#[test]
fn a_drag_that_comes_back_or_leaves_the_board_does_nothing() {
    for end in [Drop { from: 0, to: 0 }, Cancel] {
        let (hand, handlings) = play(&[Tap(5), leave(0), DragOver(1), DragOver(0), end]);
        assert_eq!(handlings, [PickedUp(5)]);
        assert_eq!((hand.held(), hand.over()), (Some(5), None));
    }
}

#[test]
fn a_piece_lifts_under_the_finger_and_stays_up_only_after_a_tap() {
    let is_lifted = |intents: &[Intent]| play(intents).0.lifts(2);
    assert!(is_lifted(&[Press(2)]) && is_lifted(&[Press(2), Tap(2)]));
    assert!(!is_lifted(&[Press(2), Cancel]) && !is_lifted(&[Press(2), Tap(2), Press(2), Tap(2)]));
}

#[test]
fn keys_move_the_focus_and_stop_at_the_edges() {
    let focus = |intents: &[Intent]| play(intents).0.focus();
    assert_eq!(focus(&[Arrow(Up), Arrow(Left)]), 0);
    assert_eq!(focus(&[Arrow(Right), Arrow(Down), Arrow(Down)]), 4);
    assert_eq!(focus(&[End, Arrow(Right)]), 5);
    assert_eq!(focus(&[End, Home, Hover(3)]), 0);
}
