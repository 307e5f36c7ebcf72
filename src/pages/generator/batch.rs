//! The boards of the present settings, as they arrive.

use std::time::Duration;

use leptos::prelude::*;
use tilework::{
    Mix,
    generator::{
        End, Entry, Method, MixedBatch, Settings,
        exact::{ExactReport, ExactRequest},
    },
    model::generator::{Halt, Progress, search_millis},
    worker::protocol::{Options, Priority, Report, Status},
};

use crate::browser::{
    clock::steady_millis,
    solver_client::{Handle, use_solver},
};

/// How long the page draws boards before it lets the browser paint and take input.
const SLICE_MILLIS: f64 = 12.0;
/// Showing a board takes longer than drawing it, so a slice also ends after this many.
const SLICE_BOARDS: usize = 40;

/// Each board has its own signal, so that one length coming in redraws one line.
pub type SharedEntry = ArcRwSignal<Entry>;

#[derive(Clone, Copy)]
pub struct Batch {
    /// What the boards were made from. It follows the address, and changes together with them.
    pub settings: RwSignal<Settings>,
    pub entries: RwSignal<Vec<SharedEntry>>,
    pub progress: RwSignal<Progress>,
    first: Memo<Option<SharedEntry>>,
    work: StoredValue<Work>,
}

/// What is under way. Dropping it ends it.
enum Work {
    Nothing,
    Mixing(Box<MixedBatch>),
    Making { _request: Handle },
    Measuring { request: Handle, statuses: Vec<Status> },
}

impl Batch {
    /// Starts afresh whenever the settings change.
    pub fn follow(settings: Memo<Settings>) -> Self {
        let entries = RwSignal::new(Vec::new());
        let batch = Self {
            settings: RwSignal::new(settings.get_untracked()),
            entries,
            progress: RwSignal::default(),
            first: Memo::new(move |_| entries.read().first().cloned()),
            work: StoredValue::new(Work::Nothing),
        };
        Effect::watch(move || settings.get(), move |new, _, _| batch.start(new.clone()), true);
        batch
    }

    pub fn first(self) -> Option<SharedEntry> {
        self.first.get()
    }

    /// The boards as they stand, without following them.
    pub fn snapshot(self) -> Vec<Entry> {
        self.entries.read_untracked().iter().map(SharedEntry::get_untracked).collect()
    }

    pub fn stop(self) {
        self.progress.write().halt = Some(Halt::Stopped);
        self.work.update_value(|work| match work {
            Work::Making { .. } => *work = Work::Nothing,
            Work::Measuring { request, .. } => request.stop(),
            Work::Nothing | Work::Mixing(_) => {}
        });
    }

    pub fn go_on(self) {
        self.progress.write().halt = None;
        if self.progress.get_untracked().end.is_none() {
            self.make();
        } else if let Work::Measuring { request, .. } = &*self.work.read_value() {
            request.go_on();
        }
    }

    fn start(self, settings: Settings) {
        self.settings.set(settings);
        self.entries.set(Vec::new());
        self.progress.set(Progress::default());
        self.work.set_value(Work::Nothing);
        self.make();
    }

    fn make(self) {
        let Settings { goal, method, seed, count } = self.settings.get_untracked();
        let mix = match method {
            Method::Slides(slides) => Mix::Slides(slides),
            Method::Uniform => Mix::Uniform,
            Method::Shortest(length) => {
                return self.make_exact(ExactRequest { goal, length, seed, count: count.get() });
            }
        };
        self.work.update_value(|work| {
            if !matches!(work, Work::Mixing(_)) {
                *work = Work::Mixing(Box::new(MixedBatch::new(mix, goal, &seed, count)));
            }
        });
        self.mix_a_slice();
    }

    fn mix_a_slice(self) {
        // The page may have been left, or stopped, since this slice was scheduled.
        if self.progress.try_get_untracked().is_none_or(|progress| progress.halt.is_some()) {
            return;
        }
        let deadline = steady_millis() + SLICE_MILLIS;
        let mut drawn = Vec::new();
        let end = {
            let Work::Mixing(mixing) = &mut *self.work.write_value() else { return };
            let has_time = || steady_millis() < deadline;
            while mixing.end().is_none() && drawn.len() < SLICE_BOARDS && has_time() {
                drawn.extend(mixing.draw());
            }
            mixing.end()
        };
        self.add(drawn, end);
        if end.is_none() {
            set_timeout(move || self.mix_a_slice(), Duration::ZERO);
        }
    }

    fn make_exact(self, request: ExactRequest) {
        let goal = request.goal.clone();
        // After a stop the same boards come again, in the same order.
        let to_skip = std::cell::Cell::new(self.entries.read_untracked().len());
        let request = use_solver().make_exact(request, move |report| match report {
            Ok(ExactReport { solutions, end }) => {
                let known = to_skip.replace(to_skip.get().saturating_sub(solutions.len()));
                let new = solutions.into_iter().skip(known);
                self.add(new.filter_map(|moves| Entry::proven(moves, &goal)).collect(), end);
            }
            Err(failure) => self.progress.write().halt = Some(Halt::Failed(failure)),
        });
        self.work.set_value(Work::Making { _request: request });
    }

    fn add(self, new: Vec<Entry>, end: Option<End>) {
        self.progress.update(|progress| {
            progress.found += new.len();
            progress.unproven += new.iter().filter(|entry| entry.shortest().is_none()).count();
            progress.end = end;
        });
        self.entries.write().extend(new.into_iter().map(SharedEntry::new));
        if end.is_some() {
            self.work.set_value(Work::Nothing);
            if self.progress.get_untracked().unproven > 0 {
                self.measure();
            }
        }
    }

    fn measure(self) {
        let boards: Vec<_> =
            self.snapshot().into_iter().map(|it| (it.puzzle, it.solution)).collect();
        let statuses = vec![Status::Searching; boards.len()];
        self.progress.write().searching = boards.len();
        let millis = self.settings.with_untracked(search_millis);
        let options = Options { priority: Priority::Background, millis };
        let hear = move |index, report| self.hear(index, report);
        let request = use_solver().improve_each(boards, options, hear);
        self.work.set_value(Work::Measuring { request, statuses });
    }

    fn hear(self, index: usize, Report { answer, status }: Report) {
        if let Some(answer) = answer {
            self.entries.read_untracked()[index].write().learn(&answer.moves, answer.lower_bound);
        }
        let Work::Measuring { statuses, .. } = &mut *self.work.write_value() else { return };
        statuses[index] = status;
        let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
        self.progress.update(|progress| {
            progress.searching = count(Status::Searching);
            progress.unproven = progress.found - count(Status::Shortest);
            if let Status::Failed(failure) = status {
                progress.halt = Some(Halt::Failed(failure));
            }
        });
    }
}
