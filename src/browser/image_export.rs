//! The image_export.
