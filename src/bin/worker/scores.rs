//! Fetches the learned scores once a board needs them. Until they come, beams do without.

use std::cell::Cell;

use js_sys::{Promise, Uint8Array};
use tilework::solver::quick::learned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReferrerPolicy, RequestInit, Response};

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str, options: &RequestInit) -> Promise;
}

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

pub fn fetch_if_missed() {
    if learned::take_missed() && !HAS_ASKED.replace(true) {
        wasm_bindgen_futures::spawn_local(async {
            if let Ok(file) = file().await {
                learned::load(&file);
            }
        });
    }
}

/// A worker that has failed to get them asks again for its next task.
pub fn forget_asking() {
    HAS_ASKED.set(false);
}

async fn file() -> Result<Vec<u8>, JsValue> {
    let options = RequestInit::new();
    options.set_referrer_policy(ReferrerPolicy::NoReferrer);
    let response: Response = JsFuture::from(fetch("scores.bin", &options)).await?.dyn_into()?;
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
