use leptos::prelude::*;

#[component]
pub fn SolverPage() -> impl IntoView {
    view! { <h1>"Solver"</h1> }
}
