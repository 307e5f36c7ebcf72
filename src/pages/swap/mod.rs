use leptos::prelude::*;

#[component]
pub fn SwapPage() -> impl IntoView {
    view! { <h1>"Swap"</h1> }
}
