//! Still pictures: of a board, and of a whole sheet.

use leptos::{html, prelude::*};
use tilework::picture::{Drawing, Face, PictureChoice};

use crate::browser::photo::thumbnail;

/// A board that cannot be played, as wide as its parent.
#[component]
pub fn BoardDrawing(
    #[prop(into)] drawing: Signal<Drawing>,
    /// What a screen reader says of it. Without one it is decoration.
    #[prop(optional, into)]
    label: MaybeProp<String>,
) -> impl IntoView {
    view! {
        <div
            class="drawing"
            role="img"
            aria-label=move || label.get()
            aria-hidden=move || label.read().is_none().then_some("true")
            inner_html=move || drawing.read().svg()
        />
    }
}

/// A picture or a photo, as decoration. A picture is fetched only once it is displayed.
#[component]
pub fn Thumbnail(choice: PictureChoice) -> impl IntoView {
    let image = NodeRef::<html::Img>::new();
    Effect::new(move |shown: Option<Option<String>>| {
        let (image, address) = (image.get()?, thumbnail(choice));
        // Setting the same address asks again for an image that did not arrive.
        let is_broken = image.complete() && image.natural_width() == 0;
        match &address {
            Some(_) if shown.flatten() == address && !is_broken => {}
            Some(address) => image.set_src(address),
            None => _ = image.remove_attribute("src"),
        }
        address
    });
    view! { <img class="sheet-image" node_ref=image loading="lazy" decoding="async" alt="" draggable="false" /> }
}

/// A face's whole picture, as an image, so that the page holds no second copy of its shapes.
#[component]
pub fn SheetImage(#[prop(into)] face: Signal<Face>, #[prop(into)] alt: String) -> impl IntoView {
    let address = move || match &*face.read() {
        Face::Numbers => None,
        Face::Sheet(sheet) => Some(sheet.address()),
    };
    view! { <img class="sheet-image" src=address alt=alt draggable="false" /> }
}
