use icondata_lu::LuStar;
use leptos::prelude::*;
use tr::tr;

use super::Icon;

#[component]
pub fn Stars(#[prop(into)] earned: Signal<usize>, most: usize) -> impl IntoView {
    let star = move |index| {
        view! { <span class:earned=move || index < earned.get()><Icon icon=LuStar /></span> }
    };
    view! {
        <div class="stars" role="img" aria-label=move || tr!("{earned} of {most} stars", earned = earned.get(), most)>
            {(0..most).map(star).collect_view()}
        </div>
    }
}
