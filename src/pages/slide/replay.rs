//! Watching a game again, from a link, the history or Review.

use icondata_lu::{LuChartLine, LuGamepad2, LuUndo2};
use leptos::prelude::*;
use tilework::{
    model::slide::{Action, Replay, ReplayAction, SlideState},
    picture::Face,
};

use super::{board::SlideBoard, review::ReviewPanel, share::Share};
use crate::{
    browser::{focus, runtime::Runtime},
    components::{Button, StatusLine, playback::PlaybackControls},
};

#[component]
pub fn ReplayStage(page: Runtime<SlideState>, face: Memo<Face>) -> impl IntoView {
    let playhead =
        page.select(|state| state.replay().map(|it| it.playback().playhead()).unwrap_or_default());
    let is_reviewing = page.select(|state| state.replay().and_then(Replay::reviewing).is_some());
    let can_review = page.select(|state| state.replay().is_some_and(Replay::can_review));
    let can_return = page.select(SlideState::can_return_to_game);
    let can_try = page.select(SlideState::can_try_replayed_board);
    Effect::new(focus::take_from_page);
    let try_it = move || {
        let class = if can_return.get() { "" } else { "primary" };
        let on_press = page.sends(Action::TryReplayedBoard);
        can_try
            .get()
            .then(|| view! { <Button label="Try this board" icon=LuGamepad2 class on_press /> })
    };
    view! {
        <div class="stage slide-stage replay" class:reviewing=is_reviewing>
            <div class="slide-board"><SlideBoard page face name="Replay" is_playable=false /></div>
            <div class="stack slide-controls">
                <PlaybackControls playhead on_action=move |it| page.send(Action::Replay(ReplayAction::Playback(it))) />
                <StatusLine page />
                <Show when=move || is_reviewing.get()><ReviewPanel page /></Show>
                <div class="row replay-exits">
                    <Show when=move || can_return.get()>
                        <Button label="Return to the game" icon=LuUndo2 class="primary" on_press=page.sends(Action::ReturnToGame) />
                    </Show>
                    {try_it}
                    <Show when=move || can_review.get()>
                        <Button
                            label="Review"
                            icon=LuChartLine
                            pressed=is_reviewing
                            on_press=page.sends(Action::Replay(ReplayAction::ToggleReview))
                        />
                    </Show>
                </div>
                <Share page face />
            </div>
        </div>
    }
}
