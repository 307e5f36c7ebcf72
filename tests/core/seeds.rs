use proptest::prelude::*;
use tilework::{Goal, Mix, Puzzle, Seed, SeedError, SlideCount, link::Query, puzzle_core::Order};

use crate::common::*;

/// The browser tests open these same links. A change to any of them breaks people's bookmarks.
#[test]
fn seeds_give_their_golden_boards() {
    for line in include_str!("../samples/golden-boards.tsv").lines() {
        let (link, expected) = line.split_once('\t').unwrap();
        let (page, search) = link.split_once('?').unwrap();
        let mut query = Query::new(search);
        let size = size(query.text("size").unwrap());
        let mut stream = stream(query.text("seed").unwrap());
        let goal = query.goal(Some(size)).board(size).unwrap();
        let drawn = match (page, query.value("slides")) {
            ("swap", _) => Order::mixed(size.places(), &mut stream).notation(size),
            (_, Some(count)) => Mix::Slides(count).draw(&goal, &mut stream).board.to_string(),
            (_, None) => Mix::Uniform.draw(&goal, &mut stream).board.to_string(),
        };
        assert_eq!(drawn, expected, "{link}");
    }
}

#[test]
fn a_seed_is_trimmed_and_otherwise_exact() {
    assert_eq!(" a  B\t".parse::<Seed>().unwrap().as_str(), "a  B");
    assert_eq!(" ".parse::<Seed>(), Err(SeedError::Empty));
    assert!("🧩".repeat(200).parse::<Seed>().is_ok());
    assert_eq!("a".repeat(201).parse::<Seed>(), Err(SeedError::TooLong));
}

#[test]
fn drawn_seeds_differ_and_read_back() {
    let seed = Seed::random();
    assert_ne!(seed, Seed::random());
    assert_eq!(seed.to_string().parse(), Ok(seed));
}

#[test]
fn a_uniform_draw_reaches_just_the_boards_two_or_more_moves_away() {
    let goal = board("1 2/3 0");
    let mut stream = stream("all nine");
    let drawn: std::collections::HashSet<_> =
        (0..300).map(|_| Mix::Uniform.draw(&goal, &mut stream).board).collect();
    let eligible = distances(&goal).into_iter().filter(|&(_, distance)| distance >= 2);
    assert_eq!(drawn, eligible.map(|(board, _)| board).collect());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn scrambles_can_be_solved(goal in any_board(), seed in "[a-z]{1,9}", count in 1..=1000_usize) {
        let mut stream = stream(&seed);
        let uniform = Mix::Uniform.draw(&goal, &mut stream).board;
        prop_assert!(Puzzle::new(uniform, &Goal::Custom(goal.clone())).unwrap().is_solvable());

        let scramble = Mix::Slides(SlideCount::new(count).unwrap()).draw(&goal, &mut stream);
        let slides = scramble.slides.unwrap();
        prop_assert_eq!(slides.len(), count);
        prop_assert!(slides.windows(2).all(|pair| pair[0] != pair[1].opposite()));
        prop_assert_eq!(goal.after(&slides), Ok(scramble.board));
    }
}
