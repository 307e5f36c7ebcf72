//! What a child has no need of: the photo, the helpers and the records.

use leptos::prelude::*;
use tilework::{
    link::SwapSize,
    model::swap::{Event, Switch},
};

use super::table::{SPEECH_PACE, Table};
use crate::{
    browser::{sound, speech},
    components::{
        Toggle,
        photo_picker::{Intake, PhotoPicker},
    },
};

#[component]
pub fn GrownUps(table: Table, intake: Intake) -> impl IntoView {
    view! {
        <div class="swap-grown-ups">
            <section class="stack">
                <h2>"Your own photo"</h2>
                <PhotoPicker intake on_removed=move || table.leave_photo() />
            </section>
            <Helpers table />
            <Records table />
        </div>
    }
}

#[component]
fn Helpers(table: Table) -> impl IntoView {
    let is_mute = RwSignal::new(false);
    // Sound and speech give a sample as they are turned on.
    let turn = move |switch, on| {
        table.turn(switch, on);
        match (switch, on) {
            (Switch::Sounds, true) => sound::chime(table.game.read_untracked().notes(Event::Won)),
            (Switch::ReadAloud, true) => is_mute.set(!speech::say("Hello!", SPEECH_PACE)),
            (Switch::ReadAloud, false) => {
                is_mute.set(false);
                speech::hush();
            }
            _ => {}
        }
    };
    let toggle = move |switch: Switch| {
        let checked = Signal::derive(move || table.is_on(switch));
        view! { <Toggle label=switch.label() checked on_change=move |on| turn(switch, on) /> }
    };
    view! {
        <section>
            <h2>"Helpers"</h2>
            {Switch::ALL.into_iter().map(toggle).collect_view()}
            <p class="muted small" aria-live="polite">{move || is_mute.get().then_some(speech::NO_VOICE)}</p>
        </section>
    }
}

#[component]
fn Records(table: Table) -> impl IntoView {
    let row = move |size: SwapSize| {
        let fewest = move || match table.records.read().fewest(size) {
            Some(swaps) => swaps.to_string(),
            None => "Not yet".to_owned(),
        };
        view! {
            <tr>
                <th scope="row">{size.label()}</th>
                <td>{fewest}</td>
                <td>{(size.size().places() - 1).to_string()}</td>
            </tr>
        }
    };
    view! {
        <section class="stack">
            <h2>"Fewest swaps"</h2>
            <table>
                <thead>
                    <tr><th>"Size"</th><th>"So far"</th><th>"Best possible"</th></tr>
                </thead>
                <tbody>{SwapSize::ALL.into_iter().map(row).collect_view()}</tbody>
            </table>
            <p class="muted small">"A game that used Hint sets no record."</p>
        </section>
    }
}
