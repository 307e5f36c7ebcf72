//! One stage in the training of the quick search's learned scores. `scripts/train score` runs them
//! all.
//!
//! A narrow beam solves seeded boards. At each depth, one of the boards that it kept goes on to the
//! solution, and the score learns to rank that one above its rivals.

mod evolution;
mod gradient;
mod lesson;
mod model;

use std::{error::Error, fs, path::PathBuf};

use lexopt::prelude::*;
use tilework::{
    Seed, Stream,
    solver::quick::learned::{self, FOR_TOP_ROW, ScoreFile, TrainedScore},
};

use self::{gradient::Gradient, lesson::Lesson, model::Model};

const USAGE: &str = "Usage: train FILE --score N [--from N] [--evolve] --sides LEAST-MOST \
--width W --steps S --rate R --seed X";

/// How many depths are compared for each step of the network.
const COMPARISONS_A_STEP: usize = 600;
const WARM_UP_STEPS: f32 = 30.0;
const REPORTS: usize = 5;

#[derive(Default)]
struct Stage {
    file: PathBuf,
    score: usize,
    /// The score to go on from. Without one, all start from the hand-made weights.
    from: Option<usize>,
    is_evolution: bool,
    sides: (usize, usize),
    width: usize,
    steps: usize,
    rate: f32,
    seed: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let stage = stage().map_err(|error| format!("{error}. {USAGE}"))?;
    let mut stream = stage.seed.parse::<Seed>()?.stream();
    let mut scores: ScoreFile = [model::untrained(&mut stream); _];
    if let Some(from) = stage.from {
        let file = bytemuck::try_pod_read_unaligned(&fs::read(&stage.file)?);
        scores = file.map_err(|_| "The file has the wrong length.")?;
        scores[stage.score] = scores[from];
        if stage.score == FOR_TOP_ROW && from != FOR_TOP_ROW {
            scores[FOR_TOP_ROW].weights = model::for_top_row(scores[from].weights);
        }
    }
    let train = if stage.is_evolution { evolve } else { descend };
    scores[stage.score] = train(&stage, &scores, &mut stream);
    Ok(fs::write(&stage.file, bytemuck::cast_slice(&scores))?)
}

fn descend(stage: &Stage, file: &ScoreFile, stream: &mut Stream) -> TrainedScore {
    let mut model = Model::new(file[stage.score]);
    stage.run(|rate, tally| {
        let (ranking, mut gradient) = (model.ranking(), Gradient::default());
        while gradient.comparisons < COMPARISONS_A_STEP {
            let puzzle = lesson::random_puzzle(stage.sides, stream);
            let lesson = Lesson::play(&puzzle, &ranking, stage.width, stream);
            gradient.add(&lesson, &ranking);
            tally(lesson.moves, lesson.distance_gained);
        }
        model.step(&gradient, rate);
    });
    model.trained()
}

fn evolve(stage: &Stage, file: &ScoreFile, stream: &mut Stream) -> TrainedScore {
    let mut scores = learned::unpacked(file);
    stage.run(|rate, tally| {
        let puzzle = lesson::random_puzzle(stage.sides, stream);
        let moves =
            evolution::step((&mut scores, stage.score), &puzzle, (stage.width, rate), stream);
        tally(moves, lesson::distance_after(&puzzle, &[]));
    });
    TrainedScore { weights: scores[stage.score].0, ..file[stage.score] }
}

impl Stage {
    /// Gives each step its rate, and a way to tell of the moves that it made over some distance.
    fn run(&self, mut step: impl FnMut(f32, &mut dyn FnMut(usize, usize))) {
        let mut sums = (0, 0);
        for count in 1..=self.steps {
            let to_come = 1.02 - count as f32 / self.steps as f32;
            let rate = self.rate * to_come * (count as f32 / WARM_UP_STEPS).min(1.0);
            step(rate, &mut |moves, distance| sums = (sums.0 + moves, sums.1 + distance));
            if count.is_multiple_of(self.steps.div_ceil(REPORTS)) {
                let (moves, distance) = std::mem::take(&mut sums);
                println!("{:.4} × Manhattan distance", moves as f64 / distance as f64);
            }
        }
    }
}

fn stage() -> Result<Stage, Box<dyn Error>> {
    let (mut stage, mut parser) = (Stage::default(), lexopt::Parser::from_env());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("score") => stage.score = parser.value()?.parse()?,
            Long("from") => stage.from = Some(parser.value()?.parse()?),
            Long("evolve") => stage.is_evolution = true,
            Long("width") => stage.width = parser.value()?.parse()?,
            Long("steps") => stage.steps = parser.value()?.parse()?,
            Long("rate") => stage.rate = parser.value()?.parse()?,
            Long("seed") => stage.seed = parser.value()?.string()?,
            Long("sides") => {
                let sides = parser.value()?.string()?;
                let (least, most) = sides.split_once('-').ok_or("Sides are a range, as in 6-8")?;
                stage.sides = (least.parse()?, most.parse()?);
            }
            Value(file) => stage.file = file.into(),
            _ => return Err(argument.unexpected().into()),
        }
    }
    (stage.width > 0 && stage.sides.0 > 0).then_some(stage).ok_or("An option is missing".into())
}
