//! The album that /swap and /slide share: adding to it, removing from it, and undoing that.

use icondata_lu::{LuImagePlus, LuTrash2, LuUndo2};
use leptos::{html, prelude::*, task::spawn_local};
use tilework::picture::{AlbumPhoto, PhotoSlot, StoredPhoto};
use tr::tr;

use super::ChosenImage;
use crate::{
    browser::{files, focus, photo::album},
    components::{Icon, drawing::Thumbnail, lazy_views},
};

#[component]
pub fn PhotoPicker(image: ChosenImage) -> impl IntoView {
    photos(image)
}

lazy_views! { extras:
    fn photos(image: ChosenImage) {
        view! {
            <div class="stack">
                <div class="row"><PhotosButton image label=tr!("Choose a photo") /></div>
                <div class="album">{PhotoSlot::all().map(|place| view! { <Slot place /> }).collect_view()}</div>
                <p class="muted small">
                    {tr!("Choose, drop or paste up to twelve, several at a time. They stay on this device and are never sent.")}
                </p>
            </div>
        }
    }
}

/// Opens the device's chooser for any number of images.
#[component]
pub fn PhotosButton(image: ChosenImage, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let choose = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let files = files::listed(input.files());
        // Otherwise choosing the same files again would be no change.
        input.set_value("");
        if !files.is_empty() {
            image.open_all(files);
        }
    };
    view! {
        <label class="button">
            <input class="covering" type="file" accept="image/*" multiple on:change=choose />
            <Icon icon=LuImagePlus />
            <span>{label}</span>
        </label>
    }
}

/// A removed photo leaves Undo in its place, so no other photo moves under the finger.
#[component]
fn Slot(place: PhotoSlot) -> impl IntoView {
    let present = Memo::new(move |_| album::album()?.at(place));
    let removed = RwSignal::new(None::<(AlbumPhoto, StoredPhoto)>);
    let (is_busy, was_pressed) = (RwSignal::new(false), StoredValue::new(false));
    let press = move |event: web_sys::MouseEvent| {
        // The second tap of two would undo the first.
        if is_busy.get_untracked() || event.detail() > 1 {
            return;
        }
        is_busy.set(true);
        was_pressed.set_value(true);
        let (present, to_put_back) = (present.get_untracked(), removed.get_untracked());
        spawn_local(async move {
            let mut undo = None;
            if let Some(photo) = present {
                undo = album::remove(photo).await.map(|stored| (photo, stored));
            } else if let Some((photo, stored)) = to_put_back {
                album::put_back(photo, &stored).await;
            }
            removed.try_set(undo);
            is_busy.try_set(false);
        });
    };
    // The button changes once, when the work is done. `Some(None)` is Undo.
    let shown = Memo::new(move |earlier: Option<&Option<Option<AlbumPhoto>>>| {
        match (is_busy.get(), earlier) {
            (true, Some(&earlier)) => earlier,
            _ => (present.get().is_some() || removed.read().is_some()).then(|| present.get()),
        }
    });
    let button = move |photo: Option<AlbumPhoto>| {
        let node = NodeRef::<html::Button>::new();
        node.on_load(move |button| {
            if was_pressed.try_update_value(std::mem::take) == Some(true) {
                focus::focus_in_place(&button);
            }
        });
        let number = place.number();
        let remove = match place {
            PhotoSlot::FIRST => tr!("Remove photo"),
            _ => tr!("Remove photo {number}", number),
        };
        match photo {
            Some(photo) => view! {
                <button type="button" class="album-photo" node_ref=node aria-label=remove on:click=press>
                    <Thumbnail choice=photo.choice() />
                    <Icon icon=LuTrash2 />
                </button>
            }
            .into_any(),
            None => view! {
                <button type="button" class="button stacked" node_ref=node aria-label=tr!("Undo removing photo {number}", number) on:click=press>
                    <Icon icon=LuUndo2 />
                    <span>{tr!("Undo")}</span>
                </button>
            }
            .into_any(),
        }
    };
    move || shown.get().map(button)
}
