//! The playback.
