//! The picture_picker.
