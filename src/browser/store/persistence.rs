//! Whether the browser may delete what is stored, as it does when the disk is full or, in Safari,
//! after a week without a visit.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

/// Firefox puts the question to the person. Other browsers decide by themselves.
pub async fn ask_to_keep() -> bool {
    answer(StorageManager::persist).await
}

pub async fn is_kept() -> bool {
    answer(StorageManager::persisted).await
}

async fn answer(ask: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    // On a plain `http:` host there is no manager, and the call fails.
    let Ok(promise) = ask(&window().navigator().storage()) else { return false };
    JsFuture::from(promise).await.is_ok_and(|answer| answer.is_truthy())
}
