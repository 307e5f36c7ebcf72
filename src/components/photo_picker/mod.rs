//! The photo picker.
