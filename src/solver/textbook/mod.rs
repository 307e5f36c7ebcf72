//! The textbook search.
