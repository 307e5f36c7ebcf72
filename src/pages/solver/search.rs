//! The running search, and the place reached in its answer.

use std::sync::Arc;

use leptos::prelude::*;
use tilework::{
    Puzzle,
    model::{
        solver::{EXAMPLES, Method, Solution, Solving},
        timeline::Timeline,
    },
    worker::protocol::{Options, Report, Status},
};

use crate::{
    browser::{
        clock::steady_millis,
        solver_client::{Handle, use_solver},
    },
    components::playback::on_interval,
};

const CLOCK_BEAT: u64 = 100;

#[derive(Clone, Copy)]
pub struct Search {
    pub solving: RwSignal<Solving>,
    pub solution: Memo<Option<Arc<Solution>>>,
    pub timeline: RwSignal<Timeline>,
    pub cursor: Memo<usize>,
    pub playing: RwSignal<bool>,
    /// Time spent searching, without the pauses.
    pub millis: RwSignal<u32>,
    /// When `millis` was last brought up to date, while the clock runs.
    ticked: RwSignal<Option<f64>>,
    request: StoredValue<Option<Handle>>,
}

impl Search {
    pub fn new() -> Self {
        // Nothing shows this stand-in: `start` replaces it before the page has an answer.
        let idle = EXAMPLES[0].puzzle();
        let timeline = RwSignal::new(Timeline::new(idle.board().clone()));
        let solving = RwSignal::new(Solving::new(idle, Method::default()));
        let search = Self {
            solving,
            solution: Memo::new(move |_| solving.read().solution().cloned()),
            timeline,
            cursor: Memo::new(move |_| timeline.read().cursor()),
            playing: RwSignal::new(false),
            millis: RwSignal::new(0),
            ticked: RwSignal::new(None),
            request: StoredValue::new(None),
        };
        on_interval(move || search.ticked.get().map(|_| CLOCK_BEAT), move || search.tick(true));
        on_cleanup(move || drop(search.request.try_update_value(Option::take)));
        search
    }

    pub fn start(self, puzzle: Puzzle, method: Method) {
        self.cancel();
        self.solving.set(Solving::new(puzzle.clone(), method));
        self.rewind();
        self.millis.set(0);
        self.tick(true);
        let request = use_solver().solve(puzzle, Options::default(), move |it| self.hear(it));
        self.request.set_value(Some(request));
    }

    pub fn cancel(self) {
        self.request.set_value(None);
        self.playing.set(false);
        self.tick(false);
    }

    pub fn stop(self) {
        self.request.read_value().as_ref().map(Handle::stop);
    }

    pub fn go_on(self) {
        self.request.read_value().as_ref().map(Handle::go_on);
    }

    /// Applies a change, and goes back to the start if it has put another solution on show.
    pub fn change<T>(self, change: impl FnOnce(&mut Solving) -> T) -> T {
        let before = self.solution.get_untracked();
        let result = change(&mut self.solving.write());
        if self.solution.get_untracked() != before {
            self.rewind();
        }
        result
    }

    pub fn seek(self, cursor: usize) {
        self.playing.set(false);
        self.timeline.write().seek(cursor);
    }

    fn hear(self, report: Report) {
        self.tick(report.status == Status::Searching);
        let is_begun = self.cursor.get_untracked() > 0 || self.playing.get_untracked();
        self.change(|solving| {
            if is_begun {
                solving.begin();
            }
            solving.receive(report);
        });
    }

    fn rewind(self) {
        let start = || Timeline::new(self.solving.read_untracked().puzzle().board().clone());
        self.playing.set(false);
        self.timeline
            .set(self.solution.get_untracked().map_or_else(start, |solution| solution.timeline()));
    }

    fn tick(self, goes_on: bool) {
        let now = steady_millis();
        if let Some(ticked) = self.ticked.get_untracked() {
            *self.millis.write() += (now - ticked).round() as u32;
        }
        self.ticked.set(goes_on.then_some(now));
    }
}
