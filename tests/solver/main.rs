//! The solver's job, its proofs, and the scheduling of its workers.

mod checkpoints;
#[path = "../common/mod.rs"]
mod common;
mod dispatch;
mod every;
mod exhaustive;
mod job;
mod known;
mod large;
mod long_proofs;
mod parts;
mod printed;
mod pushes;
mod scheduler;
mod site;
mod stored;

use tilework::{
    Board, Goal, Mix, Puzzle, Size, SlideCount, Stream,
    solver::{Answer, Job, Tables},
};

/// Steps a job to its end, and checks that its solution solves the puzzle.
fn finish(mut job: Job, puzzle: &Puzzle, tables: &mut Tables) -> Answer {
    while !job.answer().is_shortest() {
        job.step(tables, 50_000);
    }
    assert!(puzzle.is_solved_by(&job.answer().moves), "{}", puzzle.board());
    job.answer().clone()
}

fn shortest_length(puzzle: &Puzzle, tables: &mut Tables) -> usize {
    finish(Job::new(puzzle.clone()).unwrap(), puzzle, tables).moves.len()
}

fn slid(goal: &Board, slides: usize, stream: &mut Stream) -> Puzzle {
    let scramble = Mix::Slides(SlideCount::new(slides).unwrap()).draw(goal, stream);
    Puzzle::between(scramble.board, goal.clone())
}

/// A goal with its tiles in a random order.
fn goal_with_gap_at(size: Size, gap_home: usize, stream: &mut Stream) -> Board {
    let mut goal = common::random_puzzle(size, &Goal::Spiral, stream).board().clone();
    goal.swap(goal.gap(), gap_home);
    goal
}
