use icondata_lu::{LuCheck, LuX};
use leptos::{html, prelude::*};
use tilework::picture::{Crop, CropShape};

use super::{
    ImageButton, Intake,
    cropper::{CropFrame, CropSliders},
    intake::Step,
};
use crate::{
    browser::photo::{OpenImage, Photo},
    components::{Button, lazy_views},
};

/// Opens over the page while `intake` holds an image, and hands over the crop. It stores nothing.
#[component]
pub fn CropDialog(
    intake: Intake,
    shape: CropShape,
    title: &'static str,
    #[prop(into)] on_crop: Callback<Photo>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (intake.step(), dialog.get()) {
        (Step::Closed, Some(dialog)) => dialog.close(),
        (_, Some(dialog)) if !dialog.open() => _ = dialog.show_modal(),
        _ => {}
    });
    // Backing out of a file chooser inside sends the same event as Escape does.
    let cancel = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            intake.close();
        }
    };
    let content = move || match intake.step() {
        Step::Closed => ().into_any(),
        Step::Working => view! { <p class="muted">"Getting the picture ready…"</p> }.into_any(),
        Step::Refused(refusal) => view! {
            <p role="alert">{refusal.to_string()}</p>
            <ImageButton intake label="Choose another" />
        }
        .into_any(),
        Step::Cropping(image) => cropping(intake, image, shape, on_crop).into_any(),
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
                <Button label="Cancel" icon=LuX class="quiet icon-only" on_press=move || intake.close() />
            </div>
            {content}
        </dialog>
    }
}

lazy_views! { extras:
    fn cropping(intake: Intake, image: OpenImage, shape: CropShape, on_crop: Callback<Photo>) {
        view! { <Cropping intake image shape on_crop /> }
    }
}

#[component]
fn Cropping(
    intake: Intake,
    image: OpenImage,
    shape: CropShape,
    on_crop: Callback<Photo>,
) -> impl IntoView {
    let crop = RwSignal::new(Crop::new(shape, image.extent));
    let shown = image.clone();
    let finish =
        Callback::new(move |()| intake.finish(image.clone(), crop.get_untracked(), on_crop));
    view! {
        <div class="cropping">
            <CropFrame image=shown crop on_done=finish />
            <div class="crop-controls">
                <CropSliders crop shape />
                <Button label="Use this part" icon=LuCheck class="primary" on_press=finish />
            </div>
        </div>
    }
}
