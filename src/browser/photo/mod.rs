//! The one photo that is kept on this device, and the face that a choice of picture stands for.

pub(super) mod canvas;
mod image;
mod offers;
mod shrink;

use std::sync::Arc;

pub use image::{OpenImage, decode, of_pixels, put_together};
use leptos::{prelude::*, task::spawn_local};
pub use offers::on_file_offered;
use tilework::{
    Size,
    picture::{Face, Photo, Picture, PictureChoice, Sheet, StoredPhoto},
    store::{Format, encode},
};

use super::{
    on_demand,
    store::{Subscription, records},
};

#[derive(Clone, PartialEq)]
pub enum Kept {
    Loading,
    Nothing,
    Photo(Arc<Photo>),
}

thread_local! {
    static KEPT: ArcRwSignal<Kept> = {
        spawn_local(load());
        std::mem::forget(Subscription::new(|key| {
            if key == StoredPhoto::KIND.key {
                spawn_local(load());
            }
        }));
        ArcRwSignal::new(Kept::Loading)
    };
}

/// The kept photo, as every tab has it. Reading it subscribes to it.
pub fn kept() -> Kept {
    KEPT.with(|kept| kept.get())
}

/// Calls `handle` whenever the photo is wanted and there is none, for as long as the calling component
/// lasts. It is told whether there has been one meanwhile, which this or another tab has removed.
pub fn on_absent(choice: Memo<Option<PictureChoice>>, handle: impl Fn(bool) + 'static) {
    Effect::new(move |has_seen_one: Option<bool>| {
        let has_seen_one = has_seen_one == Some(true);
        let photo = (choice.get() == Some(PictureChoice::Photo)).then(kept);
        if photo == Some(Kept::Nothing) {
            untrack(|| handle(has_seen_one));
        }
        has_seen_one || matches!(photo, Some(Kept::Photo(_)))
    });
}

async fn load() {
    let before = untrack(kept);
    let photo = match records::get::<StoredPhoto>(StoredPhoto::ID).await {
        Some(stored) => decode(stored.address).await,
        None => None,
    };
    // A photo that was chosen in the meantime is newer.
    if untrack(kept) == before {
        KEPT.with(|kept| kept.set(photo.map_or(Kept::Nothing, Kept::Photo)));
    }
}

/// Keeps a photo in place of the last, or removes that.
pub async fn keep_photo(photo: Option<Arc<Photo>>) {
    let text = photo.as_ref().map(|photo| encode(&StoredPhoto { address: photo.address.clone() }));
    records::set(StoredPhoto::KIND, StoredPhoto::ID.to_owned(), text).await;
    KEPT.with(|kept| kept.set(photo.map_or(Kept::Nothing, Kept::Photo)));
}

/// What the tiles show for a choice, where `None` is numbers. A photo comes with marks on its
/// look-alike pieces; if there is none on this device, a built-in picture stands in.
pub fn use_face(choice: Memo<Option<PictureChoice>>, size: Memo<Size>) -> Memo<Face> {
    face_from(choice, size, Face::from)
}

/// The same, for a page that mostly shows numbers. Those stand in if the pictures cannot be fetched.
pub fn use_face_on_demand(choice: Memo<Option<PictureChoice>>, size: Memo<Size>) -> Memo<Face> {
    let code = LocalResource::new(move || {
        let is_wanted = choice.read().is_some();
        async move { if is_wanted { on_demand::fetch().await } else { None } }
    });
    face_from(choice, size, move |picture| match code.get() {
        Some(Some(code)) => (code.face_of)(picture),
        Some(None) => Face::Numbers,
        None => Face::Sheet(Sheet::default()),
    })
}

fn face_from(
    choice: Memo<Option<PictureChoice>>,
    size: Memo<Size>,
    face_of: impl Fn(Picture) -> Face + Send + Sync + 'static,
) -> Memo<Face> {
    Memo::new(move |_| match choice.get() {
        None => Face::Numbers,
        Some(PictureChoice::BuiltIn(picture)) => face_of(picture),
        Some(PictureChoice::Photo) => match kept() {
            Kept::Loading => Face::Sheet(Sheet::default()),
            Kept::Nothing => face_of(Picture::default()),
            Kept::Photo(photo) => {
                Face::Sheet(photo.sheet.marked(size.get(), &photo.samples.look_alikes(size.get())))
            }
        },
    })
}
