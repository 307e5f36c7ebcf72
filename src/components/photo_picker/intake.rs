use leptos::{prelude::*, task::spawn_local};
use tilework::picture::{Crop, PhotoRefusal};
use web_sys::File;

use crate::browser::photo::{OpenImage, Photo};

/// An image on its way from a file to a crop.
#[derive(Clone, Copy, Default)]
pub struct Intake {
    step: RwSignal<Step>,
    /// Counts steps, so that slow work can tell that it is no longer wanted.
    turn: StoredValue<u32>,
}

#[derive(Clone, Default)]
pub(super) enum Step {
    #[default]
    Closed,
    Working,
    Refused(PhotoRefusal),
    Cropping(OpenImage),
}

impl Intake {
    pub fn open(self, file: File) {
        let turn = self.go(Step::Working);
        spawn_local(async move {
            let opened = OpenImage::open(&file).await;
            if self.is_at(turn) {
                self.go(opened.map_or_else(Step::Refused, Step::Cropping));
            }
        });
    }

    pub(super) fn finish(self, image: OpenImage, crop: Crop, on_crop: Callback<Photo>) {
        let turn = self.go(Step::Working);
        spawn_local(async move {
            match image.cropped(crop).await {
                _ if !self.is_at(turn) => {}
                None => _ = self.go(Step::Refused(PhotoRefusal::Unreadable)),
                Some(photo) => {
                    self.close();
                    on_crop.run(photo);
                }
            }
        });
    }

    pub(super) fn close(self) {
        self.go(Step::Closed);
    }

    pub(super) fn step(self) -> Step {
        self.step.get()
    }

    fn go(self, step: Step) -> u32 {
        self.step.set(step);
        *self.turn.write_value() += 1;
        self.turn.get_value()
    }

    fn is_at(self, turn: u32) -> bool {
        self.turn.try_get_value() == Some(turn)
    }
}
