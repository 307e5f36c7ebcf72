//! Keeps the screen on while someone's hands are busy with a real puzzle.

use js_sys::{Function, Promise, Reflect};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::events::listen;

/// For as long as the calling component lasts. A browser that cannot, or will not, just dims.
pub fn keep_screen_awake() {
    let lock = StoredValue::new_local(None::<JsValue>);
    let request = move || {
        spawn_local(async move {
            let granted = request_lock().await;
            // This gives back the old lock, or the new one if the component has gone meanwhile.
            let mut spare = granted;
            lock.try_update_value(|lock| std::mem::swap(lock, &mut spare));
            release(spare);
        });
    };
    request();
    // Browsers take the lock away whenever the page is hidden.
    listen(ev::visibilitychange, move |_| request());
    on_cleanup(move || release(lock.try_update_value(Option::take).flatten()));
}

/// By name, because web-sys has this interface only behind an unstable flag.
async fn request_lock() -> Option<JsValue> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let promise: Promise = call(&locks, "request", &"screen".into())?.dyn_into().ok()?;
    JsFuture::from(promise).await.ok()
}

fn release(lock: Option<JsValue>) {
    lock.and_then(|lock| call(&lock, "release", &JsValue::UNDEFINED));
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(object, argument).ok()
}
