//! The photo that /swap and /slide share.

use icondata_lu::LuTrash2;
use leptos::{html, prelude::*, task::spawn_local};
use tilework::picture::CropShape;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{ChosenImage, CropDialog, ImageButton};
use crate::{
    browser::photo::{self, Kept, keep_photo, on_file_offered},
    components::Button,
};

/// Crops each photo that is chosen, dropped or pasted, and keeps it on the device.
#[component]
pub fn PhotoDialog(image: ChosenImage, on_kept: Callback<()>) -> impl IntoView {
    on_file_offered(Callback::new(move |file| image.open(file)));
    let keep = move |photo| {
        spawn_local(async move {
            keep_photo(Some(photo)).await;
            on_kept.try_run(());
        });
    };
    view! { <CropDialog image shape=CropShape::Square title="Your photo" on_crop=keep /> }
}

#[component]
pub fn PhotoPicker(image: ChosenImage) -> impl IntoView {
    let buttons = NodeRef::<html::Div>::new();
    let remove = move || {
        // This button is about to go, and the focus would go with it.
        let chooser = buttons.get_untracked().and_then(|row| row.query_selector("input").ok()?);
        _ = chooser.map(|chooser| chooser.unchecked_into::<HtmlElement>().focus());
        spawn_local(keep_photo(None));
    };
    view! {
        <div class="row" node_ref=buttons>
            <ImageButton image label="Choose a photo" />
            <Show when=|| matches!(photo::kept(), Kept::Photo(_))>
                <Button label="Remove photo" icon=LuTrash2 on_press=remove />
            </Show>
        </div>
        <p class="muted small">
            "You can also drop or paste one. It stays on this device and is never sent."
        </p>
    }
}
