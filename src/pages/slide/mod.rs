use leptos::prelude::*;

#[component]
pub fn SlidePage() -> impl IntoView {
    view! { <h1>"Slide"</h1> }
}
