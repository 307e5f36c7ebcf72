//! Choosing, cropping and removing your own photo.
//!
//! A page makes one [`ChosenImage`]. Its dialog stays in the page, so that a drop or a paste works
//! at any time, while the buttons can sit in a disclosure.

mod chosen;
mod cropper;
mod dialog;
mod own_photo;

pub use chosen::{ChosenImage, ImageButton};
pub use dialog::CropDialog;
pub use own_photo::{PhotoDialog, PhotoPicker};
