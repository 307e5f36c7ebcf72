use icondata_lu::LuStar;
use leptos::prelude::*;

use super::Icon;

#[component]
pub fn Stars(#[prop(into)] earned: Signal<usize>, most: usize) -> impl IntoView {
    let star = move |index| {
        view! { <span class:earned=move || index < earned.get()><Icon icon=LuStar /></span> }
    };
    view! {
        <div class="stars" role="img" aria-label=move || format!("{} of {most} stars", earned.get())>
            {(0..most).map(star).collect_view()}
        </div>
    }
}
