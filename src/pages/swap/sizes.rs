use leptos::prelude::*;
use tilework::link::SwapSize;

use super::table::Table;

/// The five sizes, each drawn as its own grid.
#[component]
pub fn Sizes(table: Table) -> impl IntoView {
    let choice = move |named: SwapSize| {
        let size = named.size();
        view! {
            <label>
                <input
                    class="covering"
                    type="radio"
                    name="swap-size"
                    aria-label=format!("{}, {} pieces", named.label(), size.places())
                    prop:checked=move || table.setup.read().size == named
                    on:change=move |_| table.choose(None, Some(named))
                />
                <span
                    class="swap-grid-icon"
                    style=("--across", size.width().to_string())
                    inner_html="<i></i>".repeat(size.places())
                />
                {named.label()}
            </label>
        }
    };
    view! {
        <div class="choices swap-sizes" role="radiogroup" aria-label="Size">
            {SwapSize::ALL.into_iter().map(choice).collect_view()}
        </div>
    }
}
