//! localStorage, through gloo-storage.

use gloo_storage::{LocalStorage, Storage, errors::StorageError};
use leptos::prelude::window;
use serde_json::value::RawValue;
use tilework::store::{Device, Fault};

use super::fault_named;

pub struct Local;

impl Device for Local {
    fn read(&self, key: &str) -> Result<Option<String>, Fault> {
        probe()?;
        LocalStorage::raw().get_item(&full_key(key)).map_err(|_| Fault::Blocked)
    }

    fn write(&self, key: &str, json: &str) -> Result<(), Fault> {
        probe()?;
        let json: &RawValue = serde_json::from_str(json).map_err(|_| Fault::Damaged)?;
        LocalStorage::set(full_key(key), json).map_err(|cause| match cause {
            StorageError::JsError(thrown) => fault_named(&thrown.name),
            _ => Fault::Blocked,
        })
    }
}

/// gloo-storage throws where the browser blocks storage, so ask first.
fn probe() -> Result<(), Fault> {
    window().local_storage().ok().flatten().map(drop).ok_or(Fault::Blocked)
}

/// Other sites may share the origin.
fn full_key(key: &str) -> String {
    format!("tilework.{key}")
}
