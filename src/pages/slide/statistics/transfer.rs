//! The whole history, of every size and goal, going out to a file or coming in from one.

use icondata_lu::{LuDownload, LuUpload};
use leptos::{prelude::*, task::spawn_local};
use tilework::{
    model::slide::history::{Import, ImportError, LARGEST_FILE, Solve, to_csv, to_json},
    puzzle_core::words::{counted, grouped},
    reading,
};
use web_sys::File;

use crate::{
    browser::{files, store::records},
    components::{Button, FileButton},
    pages::slide::session::Session,
};

const MOST_REFUSALS_SHOWN: usize = 200;

/// What an import has to show. It stops when `is_running` is cleared, or the panel closes.
#[derive(Clone, Copy, Default)]
struct Importing {
    is_running: RwSignal<bool>,
    report: RwSignal<String>,
    refusals: RwSignal<Vec<String>>,
}

#[component]
pub fn Transfer(session: Session) -> impl IntoView {
    let importing = Importing::default();
    let Importing { is_running, report, refusals } = importing;
    let conclude = move |words: String| {
        report.try_set(words.clone());
        session.status.say(words);
    };
    let export = move |name: &'static str, media_type, write: fn(&[Solve]) -> String| {
        spawn_local(async move {
            let solves = records::all::<Solve>().await;
            files::download_text(name, media_type, &write(&solves));
            conclude(format!("Exported {}, of all sizes.", counted(solves.len(), "game")));
        });
    };
    let import = move |file| {
        is_running.set(true);
        refusals.set(Vec::new());
        report.set("Reading the file…".to_owned());
        spawn_local(async move {
            conclude(importing.run(file).await.unwrap_or_else(|why| why));
            is_running.try_set(false);
            session.history.reload();
        });
    };
    let refusal = |words: String| view! { <li>{words}</li> };
    view! {
        <div class="stack transfer">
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
                <FileButton label="Import JSON" icon=LuUpload accept=".json,.txt,application/json" on_file=import />
                <Show when=move || is_running.get()>
                    <Button label="Stop importing" on_press=move || is_running.set(false) />
                </Show>
            </div>
            <p>{report}</p>
            <ul class="refusal">{move || refusals.get().into_iter().map(refusal).collect_view()}</ul>
        </div>
    }
}

impl Importing {
    /// Returns the words for the result, or for why nothing was read.
    async fn run(self, file: File) -> Result<String, String> {
        if file.size() > LARGEST_FILE as f64 {
            return Err(ImportError::TooLarge.to_string());
        }
        let bytes = files::read_bytes(&file).await.ok_or("That file could not be read.")?;
        let text =
            reading::decode_any_length(&bytes).map_err(|_| ImportError::NotJson.to_string())?;
        let mut import = Import::open(&text).map_err(|why| why.to_string())?;
        let (_, entries) = import.progress();
        let (mut good, mut added) = (0, 0);
        // Each batch is checked against every stored key, so there are never many.
        while self.is_running.try_get_untracked() == Some(true)
            && let Some(solves) = import.next_batch((entries / 12).max(1000))
        {
            good += solves.len();
            added += records::add_new(&solves).await;
            let read = grouped(import.progress().0 as u64);
            self.report.try_set(format!("Read {read} of {}…", counted(entries, "game")));
        }
        let bad = import.refusals.len();
        let mut words = format!("Added {}.", counted(added, "game"));
        let others = [
            (good - added, "Already here"),
            (bad, "Left out, for the reasons below"),
            (entries - good - bad, "Not read before the import was stopped"),
        ];
        for (count, why) in others.into_iter().filter(|&(count, _)| count > 0) {
            words += &format!(" {why}: {}.", grouped(count as u64));
        }
        if bad > MOST_REFUSALS_SHOWN {
            import.refusals.truncate(MOST_REFUSALS_SHOWN);
            import.refusals.push(format!("And {} more.", bad - MOST_REFUSALS_SHOWN));
        }
        self.refusals.try_set(import.refusals);
        Ok(words)
    }
}
