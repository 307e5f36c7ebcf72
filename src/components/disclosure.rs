use leptos::{html, prelude::*};

use super::{Icon, IconData};

/// A named section that is closed at first. Its contents exist only while it is open.
#[component]
pub fn Disclosure(
    title: &'static str,
    icon: IconData,
    /// For a page that opens it, or needs to know.
    #[prop(optional)]
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let details = NodeRef::<html::Details>::new();
    let is_open = Memo::new(move |_| open.get());
    let follow = move |_| open.set(details.get_untracked().is_some_and(|details| details.open()));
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
