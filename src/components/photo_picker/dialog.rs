use icondata_lu::LuX;
use leptos::{ev, html, prelude::*};
use tr::tr;

use super::ChosenImage;
use crate::{browser::events::listen, components::Button};

/// Opens over the page while files are chosen. Its contents are made anew for each choice, so that
/// slow work on an earlier one has nowhere to land.
#[component]
pub fn ImageDialog(
    image: ChosenImage,
    #[prop(into)] title: Signal<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (image.is_open(), dialog.get()) {
        (false, Some(dialog)) => dialog.close(),
        (true, Some(dialog)) if !dialog.open() => _ = dialog.show_modal(),
        _ => {}
    });
    listen(ev::popstate, move |_| image.close());
    // Backing out of a file chooser inside sends the same event as Escape does.
    let cancel = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            image.close();
        }
    };
    view! {
        <dialog
            class="crop-dialog"
            node_ref=dialog
            aria-label=title
            on:cancel=cancel
            // The page's own keys must not play the game behind.
            on:keydown=|event| event.stop_propagation()
        >
            <div class="crop-title">
                <h2>{title}</h2>
                <Button label=tr!("Cancel") icon=LuX class="quiet icon-only" on_press=move || image.close() />
            </div>
            {move || image.is_open().then(|| untrack(|| children()))}
        </dialog>
    }
}
