//! Everything that reaches for the address, storage, the worker or a device.

pub mod address;
pub mod clock;
pub mod events;
pub mod files;
pub mod image_export;
pub mod lifecycle;
pub mod notices;
pub mod photo;
pub mod solver_client;
pub mod sound;
pub mod speech;
pub mod store;
pub mod wake_lock;
