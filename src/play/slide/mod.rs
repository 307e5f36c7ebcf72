//! The rules of the slide page.
