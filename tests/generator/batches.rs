//! Runs batches to their end, as the page and the worker do.

use tilework::{
    Board, Mix,
    generator::{
        End, Entry, GradedBatch, Method, MixedBatch, Settings, Spoiler,
        exact::{ExactJob, ExactRequest},
    },
    link::{GeneratorLink, Link},
    solver::Tables,
};

pub fn settings(query: &str) -> Settings {
    let (link, notices) = GeneratorLink::parse(query);
    assert_eq!(notices, [""; 0]);
    link.settings(tilework::Seed::random)
}

pub fn batch(query: &str) -> (Vec<Entry>, End) {
    batch_with(query, &mut Tables::default(), 100_000)
}

pub fn batch_with(query: &str, tables: &mut Tables, work: u64) -> (Vec<Entry>, End) {
    let settings = settings(query);
    let mut spoiler = Spoiler::new(settings.pattern, &settings.seed);
    let (entries, end) = solvable_batch(settings, tables, work);
    (entries.into_iter().map(|entry| spoiler.pass(entry)).collect(), end)
}

fn solvable_batch(settings: Settings, tables: &mut Tables, work: u64) -> (Vec<Entry>, End) {
    let Settings { goal, method, seed, count, .. } = settings.clone();
    let mut entries = Vec::new();
    let mix = match method {
        Method::Slides(slides) => Mix::Slides(slides),
        Method::Uniform => Mix::Uniform,
        Method::Graded => {
            let mut batch = GradedBatch::new(settings);
            while let Some(mut job) = batch.begin_length().map(ExactJob::new) {
                let mut is_done = false;
                while !is_done {
                    let report = job.step(tables, work).unwrap_or_default();
                    is_done = report.is_last();
                    entries.extend(batch.receive(report));
                }
            }
            return (entries, batch.end().unwrap());
        }
        Method::Shortest(length) => {
            let request = ExactRequest { goal: goal.clone(), length, seed, count: count.get() };
            let mut job = ExactJob::new(request);
            loop {
                let Some(report) = job.step(tables, work) else { continue };
                let entry = |solution| Entry::proven(solution, &goal).unwrap();
                entries.extend(report.solutions.into_iter().map(entry));
                if let Some(end) = report.end {
                    return (entries, end);
                }
            }
        }
    };
    let mut batch = MixedBatch::new(mix, goal, &seed, count);
    loop {
        entries.extend(batch.draw());
        if let Some(end) = batch.end() {
            return (entries, end);
        }
    }
}

pub fn boards(entries: &[Entry]) -> Vec<Board> {
    entries.iter().map(|entry| entry.puzzle.board().clone()).collect()
}

/// Worked out afresh, so that it checks the generator's own.
pub fn manhattan(board: &Board, goal: &Board) -> usize {
    let (places, homes) = (board.places(), goal.places());
    (1..places.len()).map(|tile| board.size().distance(places[tile], homes[tile])).sum()
}
