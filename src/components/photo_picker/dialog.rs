use leptos::prelude::*;
use tr::tr;

use super::ChosenImage;
use crate::components::Dialog;

/// Opens over the page while files are chosen. Its contents are made anew for each choice, so that
/// slow work on an earlier one has nowhere to land.
#[component]
pub fn ImageDialog(
    image: ChosenImage,
    #[prop(into)] title: Signal<String>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Dialog
            title
            class="crop-dialog"
            is_open=Signal::derive(move || image.is_open())
            on_close=move || image.close()
            close_label=tr!("Cancel")
        >
            {
                let children = children.clone();
                move || image.is_open().then(|| untrack(|| children()))
            }
        </Dialog>
    }
}
