use icondata_lu::LuStar;
use leptos::prelude::*;
use tilework::{
    model::swap::{MOST_STARS, Switch},
    picture::Face,
    puzzle_core::words::counted,
};

use super::table::Table;
use crate::components::{Icon, StatusLine, drawing::SheetImage};

/// The stars, the counts and the status, beside the finished picture if that is asked for.
#[component]
pub fn Progress(table: Table, face: Memo<Face>) -> impl IntoView {
    let Table { game, status, .. } = table;
    let stars = Memo::new(move |_| game.read().stars());
    let star = move |index| {
        view! { <span class:earned=move || index < stars.get()><Icon icon=LuStar /></span> }
    };
    let record = move || {
        let fewest = table.records.read().fewest(table.setup.read().size)?;
        Some(format!(" · fewest {fewest}"))
    };
    let shows_picture = Memo::new(move |_| table.is_on(Switch::ShowPicture));
    let preview = move || {
        view! { <div class="swap-preview"><SheetImage face alt="The finished picture" /></div> }
    };
    view! {
        <div class="swap-progress">
            <div class="swap-score">
                <div class="swap-stars" role="img" aria-label=move || format!("{} of {MOST_STARS} stars", stars.get())>
                    {(0..MOST_STARS).map(star).collect_view()}
                </div>
                <div>
                    <p>{move || game.read().progress()}</p>
                    <p class="muted"><span>{move || counted(game.read().swaps(), "swap")}</span>{record}</p>
                </div>
            </div>
            <StatusLine status />
            {move || shows_picture.get().then(preview)}
        </div>
    }
}
