//! The answer as text or as a link, to the clipboard or to a file.

use icondata_lu::{LuCopy, LuDownload};
use leptos::{prelude::*, task::spawn_local};
use tilework::{
    Goal,
    link::{LONGEST_LINK, SlideLink, SolverLink},
    model::solver::{Export, Solving},
};

use super::desk::Desk;
use crate::{
    browser::{
        address::full_url,
        files::{copy_text, download_text},
    },
    components::{Button, Select},
};

/// These follow the forms of [`Export::ALL`].
const LINKS: [&str; 2] = ["Link to this page", "Link to a replay"];

#[component]
pub fn Share(desk: Desk) -> impl IntoView {
    let (form, result) = (RwSignal::new(0), RwSignal::new(""));
    let written = Memo::new(move |_| {
        desk.search.solution.track();
        write(&desk.search.solving.read_untracked(), form.get())
    });
    let text = move || written.get().unwrap_or_else(|file| file);
    let report = move |words| {
        result.try_set(words);
        desk.status.say(words);
    };
    let copy = move || {
        let text = untrack(text);
        spawn_local(async move {
            let refused = "The browser would not copy. Select the text, or download it.";
            report(if copy_text(&text).await { "Copied." } else { refused });
        });
    };
    let download = move || {
        download_text("solution.txt", "text/plain", &(untrack(text) + "\n"));
        report("Saved as solution.txt.");
    };
    let choose = move |index| {
        form.set(index);
        result.set("");
    };
    let forms =
        Export::ALL.map(Export::label).into_iter().chain(LINKS).map(str::to_owned).collect();
    view! {
        <Select label="Form" options=forms chosen=form on_choose=choose />
        <p class="small" hidden=move || written.read().is_ok()>
            "This replay is too long for a link, so here it is as a file."
        </p>
        <div class="field">
            <textarea aria-label="Text to copy" readonly rows="2" prop:value=text />
        </div>
        <div class="row">
            <Button label="Copy" icon=LuCopy on_press=copy />
            <Button label="Download" icon=LuDownload on_press=download />
            <span class="muted small">{result}</span>
        </div>
    }
}

/// The answer in one form, or else the file that stands in for too long a link.
fn write(solving: &Solving, form: usize) -> Result<String, String> {
    let Some(solution) = solving.solution() else { return Ok(String::new()) };
    let (board, goal) = (solving.puzzle().board(), Goal::of(solving.puzzle().goal()));
    if let Some(&export) = Export::ALL.get(form) {
        return Ok(solution.text(export));
    }
    if form == Export::ALL.len() {
        return Ok(full_url(&SolverLink::to(solving.puzzle())));
    }
    let file = format!("# goal: {goal}\n{board}\nmoves: {}", solution.text(Export::Counts));
    let (board, moves) = (Some(board.clone()), Some(solution.moves().clone()));
    let link = full_url(&SlideLink { board, goal, moves, ..SlideLink::default() });
    if link.len() <= LONGEST_LINK { Ok(link) } else { Err(file) }
}
