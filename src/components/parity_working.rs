//! The parity_working.
