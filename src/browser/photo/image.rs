//! From a file to a small, upright, opaque image, and from that to a crop of it.

use std::sync::Arc;

use leptos::prelude::document;
use tilework::picture::{Crop, Photo, PhotoRefusal, Samples, Sheet, scaled_down, working_extent};
use wasm_bindgen::JsValue;
use web_sys::{File, HtmlElement, HtmlImageElement, Url};

use super::{
    canvas::{Canvas, extent, load_image},
    shrink::shrunk,
};

/// The longest side of a crop, and of the copy that a drawing is cropped from.
const CROPPED_SIDE: i32 = 1200;
const DRAWING_SIDE: i32 = 1600;
/// Behind a transparent image. Both black and white show on it.
const BACKGROUND: &str = "#bfdcec";

/// A file that has been checked and opened, ready to be cropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenImage {
    pub address: Arc<str>,
    pub extent: [i32; 2],
}

impl OpenImage {
    pub async fn open(file: &File) -> Result<Self, PhotoRefusal> {
        PhotoRefusal::check_file(&file.type_(), file.size())?;
        let address = Url::create_object_url_with_blob(file).or(Err(PhotoRefusal::Unreadable))?;
        let opened = Self::read(file, &address).await;
        _ = Url::revoke_object_url(&address);
        opened
    }

    async fn read(file: &File, address: &str) -> Result<Self, PhotoRefusal> {
        let image = load_image(address).await.or(Err(PhotoRefusal::Unreadable))?;
        if file.type_() == "image/svg+xml" {
            return Self::drawn(&image).or(Err(PhotoRefusal::Unreadable));
        }
        PhotoRefusal::check_pixels(image.natural_width(), image.natural_height())?;
        let extent = working_extent(extent(&image));
        let address = shrunk(file, extent, BACKGROUND).await.or(Err(PhotoRefusal::Unreadable))?;
        Ok(Self { address: address.into(), extent })
    }

    /// Workers cannot read SVG. It may have a shape and no size, which only a layout tells.
    fn drawn(drawing: &HtmlImageElement) -> Result<Self, JsValue> {
        let style = format!("position:fixed;max-width:none;height:auto;width:{DRAWING_SIDE}px");
        HtmlElement::style(drawing).set_css_text(&style);
        document().body().ok_or(JsValue::NULL)?.append_child(drawing)?;
        let extent = scaled_down([DRAWING_SIDE, drawing.offset_height()], DRAWING_SIDE);
        drawing.remove();
        let canvas = Canvas::new(extent)?;
        canvas.fill(BACKGROUND);
        canvas.cover_with(drawing)?;
        Ok(Self { address: canvas.jpeg()?.into(), extent })
    }

    pub async fn cropped(&self, crop: Crop) -> Option<Arc<Photo>> {
        let image = load_image(&self.address).await.ok()?;
        let canvas = Canvas::new(scaled_down(crop.extent(), CROPPED_SIDE)).ok()?;
        canvas.cover_with_part(&image, crop.start(), crop.extent()).ok()?;
        decode(canvas.jpeg().ok()?).await
    }
}

/// The photo at a `data:` address.
pub async fn decode(address: String) -> Option<Arc<Photo>> {
    let image = load_image(&address).await.ok()?;
    let canvas = Canvas::new([Samples::SIDE as i32; 2]).ok()?;
    canvas.cover_with(&image).ok()?;
    let samples = Samples::new(canvas.pixels().ok()?)?;
    Some(Arc::new(Photo {
        sheet: Sheet::image(&address),
        address,
        extent: extent(&image),
        samples,
    }))
}
