use leptos::prelude::*;
use web_sys::File;

/// The files that are waiting to be cropped, if any.
#[derive(Clone, Copy)]
pub struct ChosenImage(RwSignal<Vec<File>, LocalStorage>);

impl Default for ChosenImage {
    fn default() -> Self {
        Self(RwSignal::new_local(Vec::new()))
    }
}

impl ChosenImage {
    pub fn open(self, file: File) {
        self.open_all(vec![file]);
    }

    pub(super) fn open_all(self, files: Vec<File>) {
        self.0.set(files);
    }

    pub(super) fn close(self) {
        self.open_all(Vec::new());
    }

    pub(super) fn is_open(self) -> bool {
        !self.0.read().is_empty()
    }

    pub(super) fn files(self) -> Vec<File> {
        self.0.get_untracked()
    }
}
