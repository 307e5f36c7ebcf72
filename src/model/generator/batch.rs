//! The boards of one set of settings, as they arrive.

use std::sync::Arc;

use super::{Halt, Message, Progress, search_millis};
use crate::{
    generator::{
        End, Entry, Method, MixedBatch, Settings,
        exact::{ExactReport, ExactRequest},
    },
    model::{Command, Context, Millis, WorkId},
    puzzle_core::{Metric, Mix},
    worker::{
        Work,
        dispatch::Event,
        protocol::{Options, Priority, Report, Status},
    },
};

/// How much is mixed before the page may paint and take input, in places and slides.
const SLICE_STEPS: usize = 20_000;
/// Showing a board takes longer than mixing it, so a slice also ends after this many.
const SLICE_BOARDS: usize = 40;

pub struct Batch {
    settings: Settings,
    /// Shared, so that a view can tell at once which of a thousand has changed.
    entries: Vec<Arc<Entry>>,
    progress: Progress,
    step: Step,
}

enum Step {
    Idle,
    Mixing {
        mixing: Box<MixedBatch>,
        due: Millis,
    },
    /// After a stop the same boards come again, in the same order, so some are skipped.
    Making {
        work: WorkId,
        to_skip: usize,
    },
    Measuring {
        work: WorkId,
        statuses: Vec<Status>,
    },
}

impl Batch {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    /// A copy of the boards as they stand, for a file or for paper.
    pub fn snapshot(&self) -> Vec<Entry> {
        self.entries.iter().map(|entry| Entry::clone(entry)).collect()
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub(super) fn start(settings: Settings, cx: &mut Context<Message>) -> Self {
        let mut batch =
            Self { settings, entries: Vec::new(), progress: Progress::default(), step: Step::Idle };
        batch.make(cx);
        batch
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        match self.step {
            Step::Mixing { due, .. } if self.progress.halt.is_none() => Some(due),
            _ => None,
        }
    }

    pub(super) fn work(&self) -> Option<WorkId> {
        match self.step {
            Step::Making { work, .. } | Step::Measuring { work, .. } => Some(work),
            Step::Idle | Step::Mixing { .. } => None,
        }
    }

    pub(super) fn stop_or_go_on(&mut self, cx: &mut Context<Message>) {
        let stops = self.progress.is_busy();
        self.progress.halt = stops.then_some(Halt::Stopped);
        match (stops, &self.step) {
            (true, Step::Making { .. }) => self.step = Step::Idle,
            (true, Step::Measuring { work, .. }) => cx.command(Command::Stop(*work)),
            (false, Step::Measuring { work, .. }) => cx.command(Command::GoOn(*work)),
            (false, Step::Idle | Step::Making { .. }) if self.progress.end.is_none() => {
                self.make(cx)
            }
            _ => {}
        }
    }

    pub(super) fn mix_a_slice(&mut self, cx: &mut Context<Message>) {
        let Step::Mixing { mixing, due } = &mut self.step else { return };
        let slides =
            if let Method::Slides(slides) = self.settings.method { slides.get() } else { 0 };
        let draws = 0..SLICE_STEPS.div_ceil(self.settings.size().places() + slides);
        let drawn = draws.filter_map(|_| mixing.draw()).take(SLICE_BOARDS).collect();
        *due = cx.now;
        let end = mixing.end();
        self.add(drawn, end, cx);
    }

    pub(super) fn receive(&mut self, event: Event, cx: &mut Context<Message>) {
        match (event, &mut self.step) {
            (Event::Made(ExactReport { solutions, end }), Step::Making { to_skip, .. }) => {
                let known = std::mem::replace(to_skip, to_skip.saturating_sub(solutions.len()));
                let new = solutions.into_iter().skip(known);
                let new =
                    new.filter_map(|moves| Entry::proven(moves, &self.settings.goal)).collect();
                self.add(new, end, cx);
            }
            (Event::Failed(failure), _) => self.progress.halt = Some(Halt::Failed(failure)),
            (Event::Board(index, Report { answer, status }), Step::Measuring { statuses, .. }) => {
                if let Some(answer) = answer {
                    Arc::make_mut(&mut self.entries[index])
                        .learn(&answer.moves, answer.lower_bound);
                }
                statuses[index] = status;
                let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
                self.progress.searching = count(Status::Searching);
                self.progress.unproven = self.progress.found - count(Status::Shortest);
                if let Status::Failed(failure) = status {
                    self.progress.halt = Some(Halt::Failed(failure));
                }
            }
            _ => {}
        }
    }

    fn make(&mut self, cx: &mut Context<Message>) {
        let Settings { goal, method, seed, count } = self.settings.clone();
        let mix = match method {
            Method::Slides(slides) => Mix::Slides(slides),
            Method::Uniform => Mix::Uniform,
            Method::Shortest(length) => {
                let work = cx.start(Work::MakeExact(ExactRequest {
                    goal,
                    length,
                    seed,
                    count: count.get(),
                }));
                self.step = Step::Making { work, to_skip: self.entries.len() };
                return;
            }
        };
        self.step = Step::Mixing {
            mixing: Box::new(MixedBatch::new(mix, goal, &seed, count)),
            due: cx.now,
        };
        self.mix_a_slice(cx);
    }

    fn add(&mut self, new: Vec<Entry>, end: Option<End>, cx: &mut Context<Message>) {
        self.progress.found += new.len();
        self.progress.unproven += new.iter().filter(|entry| entry.shortest().is_none()).count();
        self.progress.end = end;
        self.entries.extend(new.into_iter().map(Arc::new));
        if end.is_some() {
            self.step = if self.progress.unproven > 0 { self.measure(cx) } else { Step::Idle };
        }
    }

    fn measure(&mut self, cx: &mut Context<Message>) -> Step {
        let boards =
            self.entries.iter().map(|it| (it.puzzle.clone(), it.solution.clone())).collect();
        self.progress.searching = self.entries.len();
        let options =
            Options { priority: Priority::Background, millis: search_millis(&self.settings) };
        let work = cx.start(Work::Solve(boards, Metric::Tiles, options));
        Step::Measuring { work, statuses: vec![Status::Searching; self.entries.len()] }
    }
}
