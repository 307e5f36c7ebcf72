//! The controls that step through a replay or a solution.

use icondata_lu::{LuChevronLeft, LuChevronRight, LuPause, LuPlay};
use leptos::prelude::*;
use tilework::model::playback::{PlaybackAction, Playhead, Speed};

use super::{Button, Select, labelled};

#[component]
pub fn PlaybackControls(
    playhead: Memo<Playhead>,
    #[prop(into)] on_action: Callback<PlaybackAction>,
) -> impl IntoView {
    let is = move |test: fn(Playhead) -> bool| Memo::new(move |_| test(playhead.get()));
    let is_playing = is(|playhead| playhead.is_playing);
    let send = move |action| move || on_action.run(action);
    let progress = move || playhead.get().to_string();
    let scrub = move |event| {
        on_action.run(PlaybackAction::Scrub(event_target_value(&event).parse().unwrap_or(0)));
    };
    let is_timed = is(|playhead| playhead.is_timed);
    let speed = move || {
        view! {
            <Select
                label="Speed"
                options=labelled(Speed::offered(is_timed.get()).iter().copied(), |speed| speed.label())
                chosen=move || playhead.get().speed
                on_choose=move |speed| on_action.run(PlaybackAction::SetSpeed(speed))
            />
        }
        .into_any()
    };
    view! {
        <div class="playback">
            <div class="actions">
                <Button
                    label="Back"
                    icon=LuChevronLeft
                    disabled=is(|playhead| playhead.cursor == 0)
                    on_press=send(PlaybackAction::Back)
                />
                <Button
                    label=Signal::derive(move || if is_playing.get() { "Pause" } else { "Play" }.to_owned())
                    icon=Signal::derive(move || if is_playing.get() { LuPause } else { LuPlay })
                    disabled=is(|playhead| playhead.length == 0)
                    on_press=send(PlaybackAction::PlayOrPause)
                />
                <Button
                    label="Next"
                    icon=LuChevronRight
                    disabled=is(|playhead| playhead.cursor == playhead.length)
                    on_press=send(PlaybackAction::Next)
                />
            </div>
            <div class="scrubber">
                <span aria-hidden="true">{progress}</span>
                <input
                    type="range"
                    aria-label="Position"
                    aria-valuetext=progress
                    // A slider clamps its value, so `max` comes first.
                    max=move || playhead.get().length
                    prop:value=move || playhead.get().cursor
                    on:input=scrub
                />
            </div>
            {speed}
        </div>
    }
}
