//! The speech.
