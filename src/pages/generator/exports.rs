use leptos::{prelude::*, task::spawn_local};
use tilework::{generator::export::Format, link::GeneratorLink, puzzle_core::words::counted};

use super::batch::Batch;
use crate::{
    browser::{
        address::full_url,
        files::{copy_text, download_text},
    },
    components::{Button, Choices, Status},
};

#[component]
pub fn Exports(batch: Batch, status: Status) -> impl IntoView {
    let format = RwSignal::new(Format::Text);
    let text =
        move || format.get_untracked().write(&batch.settings.get_untracked(), &batch.snapshot());
    let boards = move || counted(batch.progress.get_untracked().found, "board");
    // The status line may be off the screen by now, so the outcome also shows beside the buttons.
    let outcome = RwSignal::new(String::new());
    let tell = move |words: String| {
        outcome.try_set(words.clone());
        status.say(words);
    };
    let copy = move |text: String, what: String| {
        spawn_local(async move {
            tell(match copy_text(&text).await {
                true => format!("Copied {what}."),
                false => {
                    "This browser would not copy. Try Download, or the address bar.".to_owned()
                }
            });
        });
    };
    let download = move || {
        let format = format.get_untracked();
        let name = format.file_name(&batch.settings.read_untracked());
        download_text(&name, format.media_type(), &text());
        tell(format!("Downloaded {} as {name}.", boards()));
    };
    let link = move || full_url(&GeneratorLink::to(&batch.settings.read_untracked()));
    let is_empty = Signal::derive(move || batch.progress.get().found == 0);
    let note = move || match format.get() {
        Format::Text => "The goal, then one board a line. The solver reads it back.",
        _ if batch.progress.get().is_busy() => "Still working: a file holds what is known so far.",
        _ => "Each board with its seed, length and solution.",
    };
    view! {
        <Choices
            label="Format"
            options=Format::ALL.map(|format| format.label().to_owned()).to_vec()
            chosen=Signal::derive(move || Some(format.get() as usize))
            on_choose=move |index: usize| format.set(Format::ALL[index])
        />
        <p class="small muted">{note}</p>
        <div class="row">
            <Button label="Copy" icon=icondata_lu::LuCopy disabled=is_empty on_press=move || copy(text(), boards()) />
            <Button label="Download" icon=icondata_lu::LuDownload disabled=is_empty on_press=download />
            <Button label="Copy link" icon=icondata_lu::LuLink on_press=move || copy(link(), "the link".to_owned()) />
            <p class="small">{outcome}</p>
        </div>
    }
}
