//! The quick search.
