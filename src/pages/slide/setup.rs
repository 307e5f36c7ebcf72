//! The view, the size, and the level or mode.
//!
//! These are buttons, not radio buttons: after a tap on one, arrow keys must slide tiles.

use leptos::prelude::*;
use tilework::{
    generator::lengths::Level,
    link::Variant,
    model::slide::{Action, Choice, SlideState, View},
};

use crate::{
    browser::runtime::Runtime,
    components::{Button, SizePicker},
};

#[component]
pub fn Setup(page: Runtime<SlideState>) -> impl IntoView {
    let view_button = move |(label, view): (&'static str, View)| {
        let pressed = page.select(move |state| state.view() == view);
        view! { <Button label pressed on_press=page.sends(Action::Choose(Choice::View(view))) /> }
    };
    let is_race = page.select(|state| state.view() == View::Race);
    let kinds = move || if is_race.get() { modes(page) } else { levels(page) };
    view! {
        <div class="slide-setup">
            <div class="segments views" role="group" aria-label="View">
                {[("Play", View::Play), ("Race", View::Race)].map(view_button)}
            </div>
            <SizePicker
                size=page.select(|state| state.deal().size())
                on_choose=move |size| page.send(Action::Choose(Choice::Size(size)))
            />
            <div class="segments kinds" role="group" aria-label=move || if is_race.get() { "Mode" } else { "Level" }>
                {kinds}
            </div>
        </div>
    }
}

fn levels(page: Runtime<SlideState>) -> Vec<AnyView> {
    let level = |level: Level| {
        kind(page, level.label(), move |state| Variant::Exact(level.length(state.deal().size())))
    };
    Level::ALL.into_iter().map(level).chain([kind(page, "Random", |_| Variant::Single)]).collect()
}

fn modes(page: Runtime<SlideState>) -> Vec<AnyView> {
    vec![
        kind(page, "Single", |_| Variant::Single),
        kind(page, "Relay", |_| Variant::Relay),
        kind(page, "Marathon", |state| Variant::Marathon(state.marathon_boards())),
        kind(page, "Blindfold", |_| Variant::Blindfold),
    ]
}

fn kind(
    page: Runtime<SlideState>,
    label: &'static str,
    variant: impl Fn(&SlideState) -> Variant + Send + Sync + 'static,
) -> AnyView {
    let variant = page.select(variant);
    let pressed = page
        .select(move |state| state.deal().variant == variant.get() && state.deal().day().is_none());
    let on_press = move || page.send(Action::Choose(Choice::Variant(variant.get_untracked())));
    view! { <Button label pressed on_press /> }.into_any()
}
