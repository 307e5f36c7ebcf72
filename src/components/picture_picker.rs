//! A row of thumbnails to choose a picture from.

use leptos::prelude::*;
use tilework::picture::{Face, Picture, PictureChoice};

use super::{Icon, drawing::SheetImage, fields::unique_id};
use crate::browser::photo::{Kept, kept};

/// The four pictures, and the photo once there is one. `None` stands for numbers.
#[component]
pub fn PicturePicker(
    #[prop(into)] choice: Signal<Option<PictureChoice>>,
    #[prop(into)] on_pick: Callback<Option<PictureChoice>>,
    /// Offers numbers as well.
    #[prop(optional)]
    numbers: bool,
) -> impl IntoView {
    let group = StoredValue::new(unique_id());
    let option = move |this: Option<PictureChoice>, label: &'static str, face: Face| {
        let thumbnail = match face {
            Face::Numbers => {
                view! { <span class="numbers" aria-hidden="true">"1 2\n3 4"</span> }.into_any()
            }
            face => view! { <SheetImage face alt="" /> }.into_any(),
        };
        view! {
            <label title=label>
                {thumbnail}
                <Icon icon=icondata_lu::LuCheck />
                <input
                    class="covering"
                    type="radio"
                    name=group.get_value()
                    aria-label=label
                    prop:checked=move || choice.get() == this
                    on:change=move |_| on_pick.run(this)
                />
            </label>
        }
    };
    let built_in = |picture: Picture| {
        option(Some(PictureChoice::BuiltIn(picture)), picture.label(), picture.into())
    };
    let photo = move || {
        let Kept::Photo(photo) = kept() else { return None };
        Some(option(Some(PictureChoice::Photo), "Your photo", Face::Sheet(photo.sheet.clone())))
    };
    view! {
        <div class="picture-picker" role="radiogroup" aria-label="Picture">
            {numbers.then(|| option(None, "Numbers", Face::Numbers))}
            {Picture::ALL.into_iter().map(built_in).collect_view()}
            {photo}
        </div>
    }
}
