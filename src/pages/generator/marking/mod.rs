//! Marking a class's answers against the batch.

mod entry;
mod results;

use leptos::prelude::*;
use tilework::model::generator::{Action, GeneratorState};

use self::{entry::AnswersEntry, results::Results};
use crate::{
    browser::runtime::Runtime,
    components::{Disclosure, lazy_views},
};

lazy_views! { extras:
    fn marking_panel(page: Runtime<GeneratorState>) { view! { <AnswersEntry page /><Results page /> } }
}

#[component]
pub fn Marking(page: Runtime<GeneratorState>) -> impl IntoView {
    view! {
        <Disclosure
            title="Mark answers"
            icon=icondata_lu::LuClipboardCheck
            open=page.select(GeneratorState::is_marking)
            on_toggle=move |is_open| page.send(Action::ShowMarking(is_open))
        >
            {marking_panel(page)}
        </Disclosure>
    }
}
