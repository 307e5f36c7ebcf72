//! Batches of scrambles, and the files that they are exported to.
