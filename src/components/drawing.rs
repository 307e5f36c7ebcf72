//! Still pictures: of a board, and of a whole sheet.

use leptos::prelude::*;
use tilework::picture::{Drawing, Face};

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

/// A face's whole picture, as an image, so that the page holds no second copy of its shapes.
#[component]
pub fn SheetImage(#[prop(into)] face: Signal<Face>, alt: &'static str) -> impl IntoView {
    let address = move || match &*face.read() {
        Face::Numbers => None,
        Face::Sheet(sheet) => Some(sheet.address()),
    };
    view! { <img class="sheet-image" src=address alt=alt draggable="false" /> }
}
