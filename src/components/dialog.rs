use icondata_lu::LuX;
use leptos::{ev, html, prelude::*};
use tr::tr;

use super::Button;
use crate::browser::events::listen;

/// Lies over the page until it is closed, by its button, Escape or Back. Its contents exist only meanwhile.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    class: &'static str,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    #[prop(into, default = tr!("Close"))] close_label: String,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| is_open.get());
    Effect::new(move || match (is_open.get(), dialog.get()) {
        (false, Some(dialog)) => dialog.close(),
        (true, Some(dialog)) if !dialog.open() => _ = dialog.show_modal(),
        _ => {}
    });
    listen(ev::popstate, move |_| on_close.run(()));
    // Backing out of a file chooser inside sends the same event as Escape does.
    let cancel = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    view! {
        <dialog
            class=format!("dialog {class}")
            node_ref=dialog
            aria-label=title
            on:cancel=cancel
            // The page's own keys must not play the game behind.
            on:keydown=|event| event.stop_propagation()
        >
            <div class="dialog-title">
                <h2>{title}</h2>
                <Button label=close_label icon=LuX class="quiet icon-only" on_press=on_close />
            </div>
            {move || is_open.get().then(|| untrack(|| children()))}
        </dialog>
    }
}
