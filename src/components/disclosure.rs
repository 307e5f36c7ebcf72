use leptos::{html, prelude::*};

use super::{Icon, IconData};

/// A named section that is closed at first. Its contents exist only while it is open.
#[component]
pub fn Disclosure(
    #[prop(into)] title: String,
    icon: IconData,
    /// For a page that opens it. That page must then follow `on_toggle`.
    #[prop(optional, into)]
    open: Option<Signal<bool>>,
    #[prop(optional, into)] on_toggle: Option<Callback<bool>>,
    children: ChildrenFn,
) -> impl IntoView {
    let details = NodeRef::<html::Details>::new();
    let was_opened = RwSignal::new(false);
    let is_open = Memo::new(move |_| open.map_or_else(|| was_opened.get(), |open| open.get()));
    let follow = move |_| {
        let is_open = details.get_untracked().is_some_and(|details| details.open());
        was_opened.set(is_open);
        on_toggle.inspect(|on_toggle| on_toggle.run(is_open));
    };
    view! {
        <details class="disclosure" node_ref=details open=is_open on:toggle=follow>
            <summary>
                <Icon icon />
                <span>{title}</span>
                <Icon icon=icondata_lu::LuChevronDown />
            </summary>
            <div class="disclosure-body stack">{move || is_open.get().then(|| untrack(|| children()))}</div>
        </details>
    }
}
