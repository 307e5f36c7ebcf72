//! Steps through a timeline, by hand or by itself.

use std::time::Duration;

use icondata_lu::{LuChevronLeft, LuChevronRight, LuPause, LuPlay};
use leptos::prelude::*;
use tilework::{
    model::timeline::{Pushed, Timeline},
    puzzle_core::words::grouped,
};

use super::{Button, Select, Status};

/// Each speed's name, the milliseconds between its beats, and the steps in a beat.
const SPEEDS: [(&str, u64, usize); 5] = [
    ("Slow", 1000, 1),
    ("Normal", 350, 1),
    ("Fast", 125, 1),
    ("Faster", 40, 2),
    ("Fastest", 40, 25),
];

/// Says each step made by hand, but only the start and end of playing.
#[component]
pub fn Playback(
    timeline: RwSignal<Timeline>,
    status: Status,
    #[prop(optional)] playing: RwSignal<bool>,
) -> impl IntoView {
    let speed = RwSignal::new(1);
    let cursor = Memo::new(move |_| timeline.read().cursor());
    let length = Memo::new(move |_| timeline.read().pushes().len());
    let progress = move || {
        format!("Move {} of {}", grouped(cursor.get() as u64), grouped(length.get() as u64))
    };
    let step = move |take: fn(&mut Timeline) -> Option<Pushed>| {
        playing.set(false);
        if let Some(pushed) = timeline.try_update(take).flatten() {
            let moved = pushed.sentence(timeline.read_untracked().board());
            status.say(format!("{}. {moved}", untrack(progress)));
        }
    };
    let play_or_pause = move || {
        playing.update(|playing| *playing = !*playing);
        if !playing.get_untracked() {
            return status.say(format!("Paused. {}.", untrack(progress)));
        }
        if timeline.read_untracked().is_at_end() {
            timeline.write().seek(0);
        }
        status.say("Playing the moves.");
    };
    let beat = move || {
        timeline.write().seek(cursor.get_untracked() + SPEEDS[speed.get_untracked()].2);
        if timeline.read_untracked().is_at_end() {
            playing.set(false);
            status.say(format!("Finished. {}.", untrack(progress)));
        }
    };
    on_interval(move || playing.get().then(|| SPEEDS[speed.get()].1), beat);
    let scrub = move |event| {
        playing.set(false);
        timeline.write().seek(event_target_value(&event).parse().unwrap_or(0));
    };
    view! {
        <div class="playback">
            <div class="actions">
                <Button
                    label="Back"
                    icon=LuChevronLeft
                    disabled=Signal::derive(move || cursor.get() == 0)
                    on_press=move || step(Timeline::back)
                />
                <Button
                    label=Signal::derive(move || if playing.get() { "Pause" } else { "Play" }.to_owned())
                    icon=Signal::derive(move || if playing.get() { LuPause } else { LuPlay })
                    disabled=Signal::derive(move || length.get() == 0)
                    on_press=play_or_pause
                />
                <Button
                    label="Next"
                    icon=LuChevronRight
                    disabled=Signal::derive(move || cursor.get() == length.get())
                    on_press=move || step(Timeline::forward)
                />
            </div>
            <div class="scrubber">
                <span aria-hidden="true">{progress}</span>
                <input
                    type="range"
                    aria-label="Position"
                    aria-valuetext=progress
                    // A slider clamps its value, so that is set again after each new length.
                    max=length
                    prop:value=move || cursor.get().min(length.get())
                    on:input=scrub
                />
            </div>
            <Select
                label="Speed"
                options=SPEEDS.map(|(name, ..)| name.to_owned()).to_vec()
                chosen=speed
                on_choose=move |index| speed.set(index)
            />
        </div>
    }
}

/// Calls `beat` every so many milliseconds, for as long as `period` gives any and the caller lives.
pub fn on_interval(
    period: impl Fn() -> Option<u64> + Send + Sync + 'static,
    beat: impl Fn() + Copy + 'static,
) {
    let period = Memo::new(move |_| period());
    Effect::new(move || {
        let start = |millis| set_interval_with_handle(beat, Duration::from_millis(millis)).ok();
        if let Some(interval) = period.get().and_then(start) {
            on_cleanup(move || interval.clear());
        }
    });
}
