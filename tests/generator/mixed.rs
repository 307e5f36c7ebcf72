//! By slides, and fully random.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tilework::{
    Board, Direction, Goal, Mix,
    generator::{End, Tally},
};

use crate::{
    batches::{batch, boards, settings},
    common::{any_size, board, distances, seeded, stream},
};

#[test]
fn random_boards_are_uniform_over_the_357_eligible_ones() {
    const EXPECTED: usize = 60;
    let mut counts: HashMap<Board, usize> = distances(&board("1 2 3/4 5 0"))
        .into_iter()
        .filter_map(|(board, distance)| (distance >= 2).then_some((board, 0)))
        .collect();
    assert_eq!(counts.len(), 357);
    // The last of three, so that leaving out repeats is under test too.
    for seed in 0..357 * EXPECTED {
        let (entries, _) = batch(&format!("size=3x2&count=3&seed={seed}"));
        *counts.get_mut(entries[2].puzzle.board()).expect("the board is eligible") += 1;
    }
    let squares: usize = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    let chi_squared = squares / EXPECTED;
    // With 356 degrees of freedom, one fair run in a thousand falls beyond each end.
    assert!((279..=444).contains(&chi_squared), "chi-squared is {chi_squared}");
}

#[test]
fn the_first_random_board_is_the_one_that_slide_plays() {
    let query = "size=5x4&goal=spiral&seed=club";
    let played = Mix::Uniform.draw(&settings(query).goal, &mut stream("club")).board;
    assert_eq!(boards(&batch(query).0), [played]);
}

#[test]
fn small_sizes_give_every_random_board_and_say_so() {
    for (query, existing) in [("size=2", 9), ("size=3x2", 357), ("size=2x3&goal=spiral", 356)] {
        let (entries, end) = batch(&format!("{query}&count=1000&seed=a"));
        assert_eq!((entries.len(), end), (existing, End::NoMoreExist), "{query}");
    }
    assert_eq!(batch("size=2&count=9&seed=a").1, End::Complete);
}

/// The unsolved ends of every walk that never turns straight back.
fn ends_of_walks(goal: &Board, slides: usize) -> HashSet<Board> {
    let mut walks: HashSet<(Board, Option<Direction>)> = [(goal.clone(), None)].into();
    for _ in 0..slides {
        let onward = |(board, last): &(Board, Option<Direction>)| {
            let ways = board.possible_moves().filter(|way| Some(way.opposite()) != *last);
            ways.map(|way| (board.after(&[way]).unwrap(), Some(way))).collect::<Vec<_>>()
        };
        walks = walks.iter().flat_map(onward).collect();
    }
    walks.into_iter().map(|(board, _)| board).filter(|board| board != goal).collect()
}

#[test]
fn few_slides_give_every_board_that_they_can_reach() {
    let cases = [("2", 5), ("2", 1000), ("3x2", 12), ("3x2", 71), ("3", 9), ("4", 6), ("20", 3)];
    for (size, slides) in cases {
        let query = format!("size={size}&slides={slides}&count=1000&seed=a");
        let (entries, end) = batch(&query);
        let expected = ends_of_walks(&settings(&query).goal, slides);
        assert_eq!((entries.len(), end), (expected.len(), End::NoMoreExist), "{query}");
        assert_eq!(HashSet::from_iter(boards(&entries)), expected, "{query}");
    }
}

#[test]
fn slides_that_always_lead_home_give_no_board_and_the_reason() {
    let (entries, end) = batch("size=2&slides=12&seed=a");
    assert!(entries.is_empty());
    assert!(end.shortfall(0).unwrap().contains("always lead back to the goal"));
}

#[test]
fn a_batch_gives_up_after_a_fixed_number_of_fruitless_draws() {
    let mut tally = Tally::new(2);
    tally.miss();
    assert!(tally.add(&board("1 2/0 3")));
    (1..Tally::MOST_MISSES).for_each(|_| tally.miss());
    assert_eq!(tally.end(), None);
    assert!(!tally.add(&board("1 2/0 3")));
    assert_eq!(tally.end(), Some(End::DrawsSpent));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn ten_boards_start_twenty_and_all_are_different_and_solvable(
        size in any_size(),
        goal in prop::sample::select(&Goal::NAMED[..]),
        slides in prop::option::of(1..=200_usize),
        seed in "[a-z0-9]{1,8}",
    ) {
        let slides = slides.map(|slides| slides.to_string()).unwrap_or_default();
        let query = format!("size={size}&goal={goal}&slides={slides}&seed={seed}");
        let (twenty, _) = batch(&format!("{query}&count=20"));
        let (ten, _) = batch(&format!("{query}&count=10"));
        prop_assert!(twenty.starts_with(&ten));
        prop_assert_eq!(HashSet::<Board>::from_iter(boards(&twenty)).len(), twenty.len());
        for entry in twenty {
            prop_assert!(entry.is_solvable && !entry.puzzle.is_solved());
            if let Some(moves) = entry.set_up() {
                prop_assert_eq!(moves.len().to_string(), slides.as_str());
                prop_assert!(moves.windows(2).all(|pair| pair[1] != pair[0].opposite()));
                prop_assert_eq!(&entry.puzzle.goal().after(&moves).unwrap(), entry.puzzle.board());
            }
        }
    }
}
