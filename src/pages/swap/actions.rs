use icondata_lu::{LuArrowBigRight, LuLightbulb, LuRotateCcw, LuShuffle, LuUndo2};
use leptos::prelude::*;
use tilework::model::swap::{Game, Setup};
use web_sys::MouseEvent;

use super::table::Table;
use crate::{
    browser::{events::closest, lifecycle::focus_in_place},
    components::{Button, board_tab_stop},
};

#[component]
pub fn Actions(table: Table) -> impl IntoView {
    let is_won = Memo::new(move |_| table.game.read().is_won());
    let next_picture = move || {
        // This button is about to go, and the focus must not go with it.
        board_tab_stop().as_ref().map(focus_in_place);
        table.go(Setup::next_picture);
    };
    let after_winning = move || {
        view! { <Button label="Next picture" icon=LuArrowBigRight class="stacked primary swap-next" on_press=next_picture /> }
    };
    let while_playing = move || {
        view! {
            <Button
                label="Undo"
                icon=LuUndo2
                class="stacked repeats"
                disabled=Signal::derive(move || !table.game.read().can_undo())
                on_press=move || table.act(|game| Some(game.undo()))
            />
            <Button label="Hint" icon=LuLightbulb class="stacked primary swap-hint" on_press=move || table.act(Game::hint) />
        }
    };
    view! {
        <div class="actions" on:click:capture=ignore_second_tap>
            <Button label="New game" icon=LuShuffle class="stacked" on_press=move || table.go(Setup::remixed) />
            <Button
                label="Start again"
                icon=LuRotateCcw
                class="stacked"
                on_press=move || table.act(|game| Some(game.start_again()))
            />
            {move || if is_won.get() { after_winning().into_any() } else { while_playing().into_any() }}
        </div>
    }
}

/// Children tap twice where once would do, and the second tap on Next picture would land on Hint.
fn ignore_second_tap(event: MouseEvent) {
    if event.detail() == 2 && closest(&event, ".repeats").is_none() {
        event.stop_propagation();
    }
}
