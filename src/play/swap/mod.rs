//! The rules of the swap page.
