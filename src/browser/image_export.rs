//! A drawing as a PNG, going out to a file, the clipboard or another app.
//! Each call says whether it worked.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::window;
use tilework::picture::{Drawing, LargeImage};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Blob, ClipboardItem, DomException, File, FilePropertyBag, ShareData};

use super::{
    files,
    photo::canvas::{Canvas, extent, load_image},
};

const PNG: &str = "image/png";

pub async fn download_png(drawing: &Drawing, name: &str) -> bool {
    png(drawing.large_image()).await.map(|png| files::download(name, &png)).is_ok()
}

pub async fn copy_png(drawing: &Drawing) -> bool {
    copy(drawing.large_image()).await.is_ok()
}

/// Whether this device can hand an image to another app.
pub fn can_share() -> bool {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"canShare".into()) == Ok(true)
        && share_data(&"".into(), "board.png")
            .is_ok_and(|data| navigator.can_share_with_data(&data))
}

/// Closing the device's share sheet counts as having worked.
pub async fn share_png(drawing: &Drawing, name: &str) -> bool {
    let shared = async {
        let data = share_data(&png(drawing.large_image()).await?.into(), name)?;
        JsFuture::from(window().navigator().share_with_data(&data)).await
    };
    let was_closed = |reason: JsValue| {
        reason.dyn_into::<DomException>().is_ok_and(|exception| exception.name() == "AbortError")
    };
    shared.await.map_or_else(was_closed, |_| true)
}

async fn copy(image: LargeImage) -> Result<JsValue, JsValue> {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Err(JsValue::NULL);
    }
    // Safari lets only the click itself write, so the clipboard gets a promise of the image.
    let promised = future_to_promise(async { Ok(png(image).await?.into()) });
    let parts = Object::new();
    Reflect::set(&parts, &PNG.into(), &promised)?;
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&parts)?;
    JsFuture::from(clipboard.write(&Array::of1(&item))).await
}

fn share_data(content: &JsValue, name: &str) -> Result<ShareData, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(PNG);
    let file = File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options)?;
    let data = ShareData::new();
    Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
    Ok(data)
}

async fn png(image: LargeImage) -> Result<Blob, JsValue> {
    let drawing = load_image(&image.drawing).await?;
    let canvas = Canvas::new(extent(&drawing))?;
    if let Some(layer) = image.photo {
        canvas.cover_with(&load_image(&layer.backdrop).await?)?;
        let photo = load_image(&layer.address).await?;
        let sides = extent(&photo).map(f64::from);
        for piece in layer.pieces {
            let from = std::array::from_fn(|index| piece.from[index] * sides[index % 2]);
            canvas.draw_part(&photo, from, piece.to)?;
        }
    }
    canvas.cover_with(&drawing)?;
    canvas.encoded(PNG).await
}
