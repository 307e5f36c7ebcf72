use leptos::prelude::*;
use tilework::{
    model::swap::{MOST_STARS, SwapState, Switch},
    picture::Face,
    puzzle_core::words::counted,
};

use crate::{
    browser::runtime::Runtime,
    components::{Stars, StatusLine, drawing::SheetImage},
};

/// The stars, the counts and the status, beside the finished picture if that is asked for.
#[component]
pub fn Progress(page: Runtime<SwapState>, face: Memo<Face>) -> impl IntoView {
    let progress = page.select(|state| state.game().progress());
    let swaps = page.select(|state| counted(state.game().swaps(), "swap"));
    let fewest = page.select(|state| state.records().fewest(state.setup().size));
    let record = move || fewest.get().map(|fewest| format!(" · fewest {fewest}"));
    let shows_picture = page.select(|state| state.is_on(Switch::ShowPicture));
    let preview = move || {
        view! { <div class="swap-preview"><SheetImage face alt="The finished picture" /></div> }
    };
    view! {
        <div class="swap-progress">
            <div class="swap-score">
                <Stars earned=page.select(|state| state.game().stars()) most=MOST_STARS />
                <div>
                    <p>{progress}</p>
                    <p class="muted"><span>{swaps}</span>{record}</p>
                </div>
            </div>
            <StatusLine page />
            {move || shows_picture.get().then(preview)}
        </div>
    }
}
