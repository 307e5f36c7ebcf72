//! From a file to a small, upright, opaque image, and from that to a crop of it.

use std::sync::Arc;

use leptos::prelude::window;
use tilework::picture::{Crop, Photo, PhotoRefusal, Samples, Sheet, scaled_down};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlImageElement, ImageBitmap, Url};

use super::canvas::{Canvas, extent, load_image};

/// The longest side of the copy that is cropped, and of the crop.
const WORKING_SIDE: i32 = 2400;
const CROPPED_SIDE: i32 = 1200;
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
        let opened = Self::read(&address).await;
        _ = Url::revoke_object_url(&address);
        opened
    }

    async fn read(address: &str) -> Result<Self, PhotoRefusal> {
        let image = load_image(address).await.or(Err(PhotoRefusal::Unreadable))?;
        PhotoRefusal::check_pixels(image.natural_width(), image.natural_height())?;
        Self::decode(&image).await.or(Err(PhotoRefusal::Unreadable))
    }

    async fn decode(image: &HtmlImageElement) -> Result<Self, JsValue> {
        let extent = scaled_down(extent(image), WORKING_SIDE);
        // A canvas would draw damaged pixels as nothing at all; a bitmap refuses them.
        let bitmap = window().create_image_bitmap_with_html_image_element(image)?;
        JsFuture::from(bitmap).await?.unchecked_into::<ImageBitmap>().close();
        let canvas = Canvas::new(extent)?;
        canvas.fill(BACKGROUND);
        canvas.cover_with(image)?;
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
