//! Text going out to the clipboard or a file, and coming in from a file.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, FileReader, HtmlAnchorElement, Url};

/// Whether the browser took the text. It has no clipboard on a plain `http:` host.
pub async fn copy_text(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn blob_of(media_type: &str, text: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
}

pub fn download_text(name: &str, media_type: &str, text: &str) {
    if let Ok(blob) = blob_of(media_type, text) {
        download(name, &blob);
    }
}

pub fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) =
        (Url::create_object_url_with_blob(blob), document().create_element("a"))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers read the file only once the person has chosen where it goes.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}

/// A file's text, unless the browser cannot read it. Check its size first.
pub async fn read_text(file: &Blob) -> Option<String> {
    // `Blob::text` knows only UTF-8. This follows a byte-order mark, so it reads UTF-16 too.
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
