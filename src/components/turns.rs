//! Spreads the drawing of many things over several frames, so that no one task holds up the page.

use std::{cell::RefCell, collections::VecDeque, ops::Range};

use leptos::prelude::*;

use super::lazy::loading;
use crate::browser::{events::in_next_task, lifecycle};

/// How much one frame draws. Costs are counted in pieces of a board.
const FRAME_COST: usize = 24;

thread_local! {
    static TURNS: RefCell<Turns> = RefCell::default();
}

#[derive(Default)]
struct Turns {
    spent: usize,
    waiting: VecDeque<(usize, RwSignal<bool>)>,
}

/// Becomes true in the first frame that has room for `cost`, which may be this one.
pub fn await_turn(cost: usize) -> ReadSignal<bool> {
    let is_due = RwSignal::new(false);
    TURNS.with_borrow_mut(|turns| {
        turns.waiting.push_back((cost, is_due));
        turns.fill_frame();
    });
    is_due.read_only()
}

/// Draws the items before `later` at once, and the rest in turns. Each costs as much as a piece.
pub fn draw_in_turns<V: IntoView + 'static>(
    items: Range<usize>,
    later: usize,
    draw: impl Fn(usize) -> V + Copy + Send + 'static,
) -> impl IntoView {
    let later = later.clamp(items.start, items.end);
    let handful = |first: usize| {
        let items = first..items.end.min(first + FRAME_COST);
        let is_due = await_turn(items.len());
        move || is_due.get().then(|| untrack(|| items.clone().map(draw).collect_view()))
    };
    let at_once = (items.start..later).map(draw).collect_view();
    (at_once, (later..items.end).step_by(FRAME_COST).map(handful).collect_view())
}

/// While the site starts, draws a part of a page in a task of its own. The browser compiles code as
/// it is first called, which makes a page's first drawing several times slower than any other.
pub fn draw_next(draw: impl Fn() -> AnyView + Send + 'static) -> impl IntoView {
    fn once_due(draw: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
        let is_due = RwSignal::new(!lifecycle::is_starting());
        if !is_due.get_untracked() {
            in_next_task(Box::new(move || _ = is_due.try_set(true)));
        }
        move || if is_due.get() { untrack(&draw) } else { loading() }
    }
    once_due(Box::new(draw))
}

/// Work inside a frame would add to the time that the frame takes to paint.
pub fn after_next_frame(work: Box<dyn FnOnce()>) {
    request_animation_frame(|| in_next_task(work));
}

impl Turns {
    fn fill_frame(&mut self) {
        self.waiting.retain(|(_, is_due)| !is_due.is_disposed());
        while let Some(&(cost, is_due)) = self.waiting.front() {
            if self.spent == 0 {
                after_next_frame(Box::new(|| TURNS.with_borrow_mut(Self::begin_frame)));
            } else if self.spent + cost > FRAME_COST {
                return;
            }
            self.waiting.pop_front();
            self.spent += cost;
            is_due.set(true);
        }
    }

    fn begin_frame(&mut self) {
        self.spent = 0;
        self.fill_frame();
    }
}
