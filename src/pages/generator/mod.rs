use leptos::prelude::*;

#[component]
pub fn GeneratorPage() -> impl IntoView {
    view! { <h1>"Generator"</h1> }
}
