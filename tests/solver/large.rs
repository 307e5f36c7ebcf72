//! The tables for 17 to 25 places, against plain IDA* on near boards with random goals.

use tilework::{
    Goal, Job, Metric, Puzzle, Tables,
    solver::{
        Forecast, KeptTable,
        shortest::{Grade, Shape},
    },
};

use crate::{
    common::{random_puzzle, size, stream},
    finish, goal_with_gap_at,
    job::plain_length,
    slid,
};

fn check_against_plain_search(size_text: &str, gap_home: usize) {
    let (mut stream, mut tables) = (stream(size_text), Tables::default());
    let goal = goal_with_gap_at(size(size_text), gap_home, &mut stream);
    for slides in [1, 2, 15, 25, 30, 35, 40, 41, 44, 45] {
        let puzzle = slid(&goal, slides, &mut stream);
        tables.prepare(&puzzle, Grade::Heavy);
        let answer =
            finish(Job::shortest_only(puzzle.clone(), None).unwrap(), &puzzle, &mut tables);
        assert_eq!(answer.length(), plain_length(&puzzle), "{puzzle:?}");
    }
    let forecast = forecast(&random_puzzle(goal.size(), &Goal::of(&goal), &mut stream), &[]);
    let (said, taken) = (forecast.bytes_to_keep as f64, tables.bytes() as f64);
    assert!((said - taken).abs() < 600_000.0, "{size_text} {gap_home}: {said} for {taken}");
}

fn forecast(puzzle: &Puzzle, kept: &[KeptTable]) -> Forecast {
    Forecast::of(puzzle, Job::new(puzzle.clone()).unwrap().answer(), kept, 2).unwrap()
}

#[test]
fn on_5x5_with_the_gap_in_a_corner() {
    check_against_plain_search("5x5", 20);
}

#[test]
#[ignore = "a long proof: run `scripts/test proofs`"]
fn on_other_sizes() {
    for (size, gap_home) in [("6x3", 7), ("2x9", 17), ("5x4", 1)] {
        check_against_plain_search(size, gap_home);
    }
}

#[test]
#[ignore = "builds the tables of every large shape, which takes some minutes"]
fn on_every_size_wherever_the_gap_belongs() {
    for text in ["2x9", "2x10", "2x11", "2x12", "3x6", "3x7", "3x8", "4x5", "4x6", "5x5"] {
        let mut seen = Vec::new();
        for gap_home in (0..size(text).places()).rev() {
            let goal = goal_with_gap_at(size(text), gap_home, &mut stream(text));
            let shape = Shape::of(&Puzzle::between(goal.clone(), goal));
            if !seen.contains(&shape) {
                seen.push(shape);
                check_against_plain_search(text, gap_home);
            }
        }
    }
}

#[test]
fn nothing_large_is_built_until_it_is_allowed_and_then_progress_is_told() {
    let puzzle = random_puzzle(size("3x6"), &Goal::BlankLast, &mut stream("allowed"));
    let (mut job, mut tables) = (Job::new(puzzle.clone()).unwrap(), Tables::default());
    job.step(&mut tables, 20_000_000);
    assert!(!job.answer().is_shortest() && tables.bytes() == 0);

    job.allow_large_tables(u64::MAX);
    let mut percents = Vec::new();
    while job.proof_positions() == 0 {
        percents.extend(job.tables_percent(&tables));
        job.step(&mut tables, 500_000);
    }
    assert!(
        percents.is_sorted() && percents[0] < 10 && percents.last() > Some(&90),
        "{percents:?}"
    );
    finish(job, &puzzle, &mut tables);
}

#[test]
fn a_forecast_grows_with_the_board_and_leaves_out_the_tables_that_are_kept() {
    let goal = Goal::BlankLast.board(size("5x5")).unwrap();
    let solved = |slides| {
        let puzzle = slid(&goal, slides, &mut stream("forecast"));
        let mut job = Job::new(puzzle.clone()).unwrap();
        job.step(&mut Tables::default(), 2_000_000);
        (puzzle, job.answer().clone())
    };
    let ((near, short), (far, long)) = (solved(90), solved(1000));
    let seconds = |puzzle, answer, cores| Forecast::of(puzzle, answer, &[], cores).unwrap().seconds;
    assert!(seconds(&near, &short, 2)[1] < seconds(&far, &long, 2)[1]);
    assert!(seconds(&far, &long, 4)[1] < seconds(&far, &long, 2)[1]);

    let kept = |index| KeptTable {
        name: Shape::of(&far).table_name(Metric::Tiles, index, 4),
        bytes: 24_139_784,
    };
    let bytes = |kept: &[KeptTable]| forecast(&far, kept).bytes_to_keep / 1_000_000;
    assert_eq!([bytes(&[]), bytes(&[kept(1)]), bytes(&[0, 1, 2, 3].map(kept))], [97, 72, 0]);
}
