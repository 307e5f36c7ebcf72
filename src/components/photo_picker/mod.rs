//! Choosing, cropping and removing your own photo.
//!
//! A page makes one [`Intake`]. Its dialog stays in the page, so that a drop or a paste works at
//! any time, while the buttons can sit in a disclosure.

mod cropper;
mod dialog;
mod intake;

pub use dialog::CropDialog;
use icondata_lu::{LuImagePlus, LuTrash2};
pub use intake::Intake;
use leptos::{html, prelude::*, task::spawn_local};
use tilework::picture::CropShape;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Button, FileButton};
use crate::browser::{
    lifecycle::scroll_to_board,
    photo::{keep_photo, kept_photo, on_file_offered, remove_photo},
};

/// Crops each photo that is chosen, dropped or pasted, and keeps it on the device.
#[component]
pub fn PhotoDialog(intake: Intake, #[prop(into)] on_chosen: Callback<()>) -> impl IntoView {
    on_file_offered(Callback::new(move |file| intake.open(file)));
    let keep = move |photo| {
        spawn_local(async move {
            keep_photo(photo).await;
            if on_chosen.try_run(()).is_some() {
                // The board is at the top of the page, and the buttons are far beneath it.
                scroll_to_board();
            }
        });
    };
    view! { <CropDialog intake shape=CropShape::Square title="Your photo" on_crop=keep /> }
}

#[component]
pub fn PhotoPicker(intake: Intake, #[prop(into)] on_removed: Callback<()>) -> impl IntoView {
    let buttons = NodeRef::<html::Div>::new();
    let remove = move || {
        // This button is about to go, and the focus would go with it.
        let chooser = buttons.get_untracked().and_then(|row| row.query_selector("input").ok()?);
        _ = chooser.map(|chooser| chooser.unchecked_into::<HtmlElement>().focus());
        on_removed.run(());
        spawn_local(remove_photo());
    };
    view! {
        <div class="row" node_ref=buttons>
            <ImageButton intake label="Choose a photo" />
            <Show when=|| kept_photo().is_some()>
                <Button label="Remove photo" icon=LuTrash2 on_press=remove />
            </Show>
        </div>
        <p class="muted small">
            "You can also drop or paste one. It stays on this device and is never sent."
        </p>
    }
}

/// Opens the device's chooser for an image.
#[component]
pub fn ImageButton(intake: Intake, label: &'static str) -> impl IntoView {
    view! {
        <FileButton label icon=LuImagePlus accept="image/*" on_file=move |file| intake.open(file) />
    }
}
