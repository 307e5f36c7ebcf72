use leptos::{prelude::*, task::spawn_local};
use tilework::{
    generator::export::Format,
    model::generator::{Action, GeneratorState, Message},
};

use crate::{
    browser::{
        address::full_url,
        files::{copy_text, download_text},
        runtime::Runtime,
    },
    components::{Button, Choices, labelled},
};

#[component]
pub fn Exports(page: Runtime<GeneratorState>) -> impl IntoView {
    let format = RwSignal::new(Format::Text);
    let text =
        move || page.peek(|state| format.get().write(state.settings(), &state.batch().snapshot()));
    let boards = move || page.peek(|state| state.batch().entries().len());
    // The status line may be off the screen by now, so the outcome also shows beside the buttons.
    let outcome = RwSignal::new(String::new());
    let report = move |message: Message| {
        outcome.try_set(message.to_string());
        page.send(Action::Report(message));
    };
    let copy = move |text: String, done: Message| {
        spawn_local(async move {
            report(if copy_text(&text).await { done } else { Message::NotCopied })
        });
    };
    let download = move || {
        let name = page.peek(|state| format.get().file_name(state.settings()));
        download_text(&name, format.get_untracked().media_type(), &text());
        report(Message::Downloaded { boards: boards(), name });
    };
    let copy_link = move || copy(full_url(&page.peek(GeneratorState::link)), Message::CopiedLink);
    let is_empty = page.select(|state| state.batch().entries().is_empty());
    let note = page.select(move |state| match format.get() {
        Format::Text => "The goal, then one board a line. The solver reads it back.",
        _ if state.batch().progress().is_busy() => {
            "Still working: a file holds what is known so far."
        }
        _ => "Each board with its seed, length and solution.",
    });
    view! {
        <Choices
            label="Format"
            options=labelled(Format::ALL, |format| format.label())
            chosen=move || Some(format.get())
            on_choose=move |chosen| format.set(chosen)
        />
        <p class="small muted">{move || note.get()}</p>
        <div class="row">
            <Button
                label="Copy"
                icon=icondata_lu::LuCopy
                disabled=is_empty
                on_press=move || copy(text(), Message::CopiedBoards(boards()))
            />
            <Button label="Download" icon=icondata_lu::LuDownload disabled=is_empty on_press=download />
            <Button label="Copy link" icon=icondata_lu::LuLink on_press=copy_link />
            <p class="small">{outcome}</p>
        </div>
    }
}
