//! Scaling a photo down in a worker, since decoding a large one would hold up the page for seconds.

use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageData, MessageEvent, Url, Worker};

use super::canvas::JPEG_QUALITY;
use crate::browser::files::blob_of;

/// The `data:` address of a JPEG of this size, and its pixels.
pub async fn shrunk(
    photo: &Blob,
    extent: [i32; 2],
    background: &str,
) -> Result<(String, ImageData), JsValue> {
    // The script travels with this code, so there is no download to wait for or to fail.
    let script = blob_of("text/javascript", include_str!("shrink.js"))?;
    let address = Url::create_object_url_with_blob(&script)?;
    let worker = Worker::new(&address)?;
    let answered = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let [width, height] = extent.map(JsValue::from);
    let order = Array::of5(photo, &width, &height, &background.into(), &JPEG_QUALITY.into());
    worker.post_message(&order)?;
    let answer = JsFuture::from(answered).await;
    worker.terminate();
    Url::revoke_object_url(&address)?;
    let answer: Array = answer?.unchecked_into::<MessageEvent>().data().unchecked_into();
    let jpeg = answer.get(0).as_string().ok_or(JsValue::NULL)?;
    let pixels = answer.get(1).unchecked_into();
    Ok((jpeg, ImageData::new_with_js_u8_clamped_array(&pixels, extent[0] as u32)?))
}
