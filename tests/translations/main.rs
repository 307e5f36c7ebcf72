//! The catalogues, and /swap in each language. `tr` has one translator for a whole program, so
//! these tests have a program of their own.

mod catalogues;
mod languages;
mod source;
