//! The whole history, of every size and goal, going out to a file or coming in from one.

use icondata_lu::{LuDownload, LuUpload};
use leptos::{prelude::*, task::spawn_local};
use tilework::{
    model::slide::{
        self, Message, PastGamesAction, SlideState,
        history::{Solve, to_csv, to_json},
    },
    puzzle_core::words::{counted, grouped},
};
use web_sys::File;

use crate::{
    browser::{history_file, runtime::Runtime, store::persistence},
    components::{Button, FileButton},
};

const MOST_REFUSALS_SHOWN: usize = 200;

#[component]
pub fn Transfer(page: Runtime<SlideState>) -> impl IntoView {
    // The status line is far above, so the outcome also shows beside the buttons.
    let report = RwSignal::new(String::new());
    let conclude = move |message: Message| {
        report.try_set(message.to_string());
        page.send(slide::Action::Report(message));
    };
    let export = move |name: &'static str, media_type, write: fn(&[Solve]) -> String| {
        spawn_local(async move {
            conclude(Message::Exported {
                games: history_file::export(name, media_type, write).await,
            });
        });
    };
    // An import also stops when its panel closes.
    let is_wanted = StoredValue::new(true);
    let goes_on = move |read: usize, entries| {
        report.try_set(format!("Read {} of {}…", grouped(read as u64), counted(entries, "game")));
        is_wanted.try_get_value() == Some(true)
    };
    let import = Action::new_local(move |file: &File| {
        let file = file.clone();
        is_wanted.set_value(true);
        report.set("Reading the file…".to_owned());
        async move {
            let outcome = history_file::import(&file, goes_on).await;
            conclude(Message::Imported(outcome.clone().map(|(summary, _)| summary)));
            if outcome.is_ok() {
                page.send(slide::Action::Past(PastGamesAction::Reload));
            }
            outcome.map(|(_, refusals)| refusals).unwrap_or_default()
        }
    });
    let refusals = move || {
        let mut refusals = import.value().get().filter(|_| !import.pending().get())?;
        if let Some(more @ 1..) = refusals.len().checked_sub(MOST_REFUSALS_SHOWN) {
            refusals.splice(MOST_REFUSALS_SHOWN.., [format!("And {more} more.")]);
        }
        Some(refusals.into_iter().map(|words| view! { <li>{words}</li> }).collect_view())
    };
    view! {
        <div class="stack transfer">
            <Safekeeping />
            <div class="row">
                <Button
                    label="Export JSON"
                    icon=LuDownload
                    on_press=move || export("tilework-history.json", "application/json", to_json)
                />
                <Button
                    label="Export CSV"
                    icon=LuDownload
                    on_press=move || export("tilework-history.csv", "text/csv", to_csv)
                />
                <FileButton
                    label="Import JSON"
                    icon=LuUpload
                    accept=".json,.txt,application/json"
                    on_file=move |file| _ = import.dispatch_local(file)
                />
                <Show when=move || import.pending().get()>
                    <Button label="Stop importing" on_press=move || is_wanted.set_value(false) />
                </Show>
            </div>
            <p>{report}</p>
            <ul class="refusal">{refusals}</ul>
        </div>
    }
}

#[component]
fn Safekeeping() -> impl IntoView {
    let is_kept = LocalResource::new(persistence::is_kept);
    let words = move || match is_kept.get() {
        Some(true) => {
            "This browser has agreed to keep your games. Clearing its data still erases them, so export a copy now and then."
        }
        _ => {
            "This browser may delete your games: Safari does after a week without a visit, unless Tilework is on the Home Screen, and others when space runs low. Export a copy to be safe."
        }
    };
    view! { <p class="muted small">{words}</p> }
}
