use icondata_lu::{LuArrowBigRight, LuLightbulb, LuRotateCcw, LuShuffle, LuUndo2};
use leptos::prelude::*;
use tilework::model::swap::{Action, SwapState};
use web_sys::MouseEvent;

use crate::{
    browser::{events::closest, runtime::Runtime},
    components::Button,
};

#[component]
pub fn Actions(page: Runtime<SwapState>) -> impl IntoView {
    let is_won = page.select(|state| state.game().is_won());
    let after_winning = move || {
        view! {
            <Button
                label="Next picture"
                icon=LuArrowBigRight
                class="stacked primary swap-next"
                on_press=page.sends(Action::NextPicture)
            />
        }
    };
    let while_playing = move || {
        view! {
            <Button
                label="Undo"
                icon=LuUndo2
                class="stacked repeats"
                disabled=page.select(|state| !state.game().can_undo())
                on_press=page.sends(Action::Undo)
            />
            <Button label="Hint" icon=LuLightbulb class="stacked primary swap-hint" on_press=page.sends(Action::Hint) />
        }
    };
    view! {
        <div class="actions" on:click:capture=ignore_extra_taps>
            <Button label="New game" icon=LuShuffle class="stacked" on_press=page.sends(Action::NewGame) />
            <Button label="Start again" icon=LuRotateCcw class="stacked" on_press=page.sends(Action::StartAgain) />
            {move || if is_won.get() { after_winning().into_any() } else { while_playing().into_any() }}
        </div>
    }
}

/// Children tap twice or more where once would do.
fn ignore_extra_taps(event: MouseEvent) {
    if event.detail() > 1 && closest(&event, ".repeats").is_none() {
        event.stop_propagation();
    }
}
