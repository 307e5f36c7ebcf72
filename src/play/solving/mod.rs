//! The rules of the solving page.
