use icondata_lu::LuImagePlus;
use leptos::prelude::*;
use web_sys::File;

use crate::components::FileButton;

/// The file that is waiting to be cropped, if any.
#[derive(Clone, Copy)]
pub struct ChosenImage(RwSignal<Option<File>, LocalStorage>);

impl Default for ChosenImage {
    fn default() -> Self {
        Self(RwSignal::new_local(None))
    }
}

impl ChosenImage {
    pub fn open(self, file: File) {
        self.0.set(Some(file));
    }

    pub(super) fn close(self) {
        self.0.set(None);
    }

    pub(super) fn file(self) -> Option<File> {
        self.0.get()
    }
}

/// Opens the device's chooser for an image.
#[component]
pub fn ImageButton(image: ChosenImage, label: &'static str) -> impl IntoView {
    view! { <FileButton label icon=LuImagePlus accept="image/*" on_file=move |file| image.open(file) /> }
}
