//! The wake_lock.
