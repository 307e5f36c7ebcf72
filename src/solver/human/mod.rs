//! The human search.
