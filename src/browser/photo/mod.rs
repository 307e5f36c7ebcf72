//! The one photo that is kept on this device, and the face that a choice of picture stands for.

pub(super) mod canvas;
mod image;
mod offers;

pub use image::{OpenImage, Photo};
use leptos::{prelude::*, task::spawn_local};
pub use offers::on_file_offered;
use tilework::{
    Size,
    picture::{Face, Picture, PictureChoice, Sheet, StoredPhoto},
};

use super::{notices::use_notices, store::records};

const MISSING: &str = "This link was made with a photo, and photos stay on their own device. \
                       Here is the same puzzle with another picture.";

enum Kept {
    Loading,
    Nothing,
    Photo(Photo),
}

thread_local! {
    static KEPT: ArcRwSignal<Kept> = {
        spawn_local(load());
        ArcRwSignal::new(Kept::Loading)
    };
}

fn kept() -> ArcRwSignal<Kept> {
    KEPT.with(Clone::clone)
}

async fn load() {
    let photo = match records::get::<StoredPhoto>(StoredPhoto::ID).await {
        Some(stored) => Photo::load(stored.address).await,
        None => None,
    };
    // A photo that was chosen in the meantime is newer.
    if matches!(*kept().read_untracked(), Kept::Loading) {
        kept().set(photo.map_or(Kept::Nothing, Kept::Photo));
    }
}

/// The kept photo, without marks. Reading it subscribes to it.
pub fn kept_photo() -> Option<Sheet> {
    match &*kept().read() {
        Kept::Photo(photo) => Some(photo.sheet.clone()),
        _ => None,
    }
}

/// Keeps a photo in place of the last.
pub async fn keep_photo(photo: Photo) {
    records::put(&StoredPhoto { address: photo.address.clone() }).await;
    kept().set(Kept::Photo(photo));
}

pub async fn remove_photo() {
    records::remove::<StoredPhoto>(StoredPhoto::ID).await;
    kept().set(Kept::Nothing);
}

/// What the tiles show for a choice, where `None` is numbers. A photo comes with marks on its
/// look-alike pieces; if there is none on this device, a built-in picture stands in, with a note.
pub fn use_face(choice: Signal<Option<PictureChoice>>, size: Signal<Size>) -> Memo<Face> {
    // Pages derive these from games that change with every move.
    let (choice, size) = (Memo::new(move |_| choice.get()), Memo::new(move |_| size.get()));
    let notices = use_notices();
    Effect::new(move || {
        if choice.get() == Some(PictureChoice::Photo) && matches!(*kept().read(), Kept::Nothing) {
            notices.add(MISSING);
            on_cleanup(move || notices.dismiss(MISSING));
        }
    });
    Memo::new(move |_| match choice.get() {
        None => Face::Numbers,
        Some(PictureChoice::BuiltIn(picture)) => picture.into(),
        Some(PictureChoice::Photo) => match &*kept().read() {
            Kept::Loading => Face::Sheet(Sheet::default()),
            Kept::Nothing => Picture::default().into(),
            Kept::Photo(Photo { sheet, samples, .. }) => {
                Face::Sheet(sheet.marked(size.get(), &samples.look_alikes(size.get())))
            }
        },
    })
}
