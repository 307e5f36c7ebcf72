use std::sync::Arc;

use icondata_lu::{LuCheck, LuX};
use leptos::{ev, html, prelude::*};
use tilework::picture::{Crop, CropShape, Photo, PhotoRefusal};

use super::{
    ChosenImage, ImageButton,
    cropper::{CropFrame, CropSliders},
};
use crate::{
    browser::{events::listen, photo::OpenImage},
    components::{Button, lazy_views},
};

/// Opens over the page while an image is chosen, and hands over the crop. It stores nothing.
#[component]
pub fn CropDialog(
    image: ChosenImage,
    shape: CropShape,
    title: &'static str,
    #[prop(into)] on_crop: Callback<Arc<Photo>>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (image.file(), dialog.get()) {
        (None, Some(dialog)) => dialog.close(),
        (_, Some(dialog)) if !dialog.open() => _ = dialog.show_modal(),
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
                <Button label="Cancel" icon=LuX class="quiet icon-only" on_press=move || image.close() />
            </div>
            {move || image.file().map(|_| opening(image, shape, on_crop))}
        </dialog>
    }
}

lazy_views! { extras:
    fn opening(image: ChosenImage, shape: CropShape, on_crop: Callback<Arc<Photo>>) {
        view! { <Opening image shape on_crop /> }
    }
}

/// Made anew for each file, so that slow work on an earlier one has nowhere to land.
#[component]
fn Opening(image: ChosenImage, shape: CropShape, on_crop: Callback<Arc<Photo>>) -> impl IntoView {
    let file = untrack(|| image.file());
    let opened = LocalResource::new(move || {
        let file = file.clone();
        async move { OpenImage::open(&file.ok_or(PhotoRefusal::Unreadable)?).await }
    });
    let cutting = Action::new_unsync(|(opened, crop): &(OpenImage, Crop)| {
        let (opened, crop) = (opened.clone(), *crop);
        async move { opened.cropped(crop).await }
    });
    Effect::new(move || {
        if let Some(Some(photo)) = cutting.value().get() {
            image.close();
            on_crop.run(photo);
        }
    });
    let refusal = move |refusal: PhotoRefusal| {
        view! {
            <p role="alert">{refusal.to_string()}</p>
            <ImageButton image label="Choose another" />
        }
        .into_any()
    };
    move || match (opened.get(), cutting.value().get()) {
        (Some(Err(why)), _) => refusal(why),
        (_, Some(None)) => refusal(PhotoRefusal::Unreadable),
        (Some(Ok(opened)), None) if !cutting.pending().get() => {
            let crop = RwSignal::new(Crop::new(shape, opened.extent));
            let shown = opened.clone();
            let finish = Callback::new(move |()| {
                _ = cutting.dispatch((opened.clone(), crop.get_untracked()))
            });
            view! {
                <div class="cropping">
                    <CropFrame image=shown crop on_done=finish />
                    <div class="crop-controls">
                        <CropSliders crop shape />
                        <Button label="Use this part" icon=LuCheck class="primary" on_press=finish />
                    </div>
                </div>
            }
            .into_any()
        }
        _ => view! { <p class="muted">"Getting the picture ready…"</p> }.into_any(),
    }
}
