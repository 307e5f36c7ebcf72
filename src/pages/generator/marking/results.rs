//! The class at a glance, with each pupil's answers a tap away.

use std::sync::Arc;

use icondata_lu::{LuCheck, LuChevronDown, LuDownload, LuMinus, LuX};
use leptos::prelude::*;
use tilework::{
    generator::{
        export::Unfinished,
        marking::{BadRow, Mark, Marks, Pupil, Table, TableError, Verdict},
        roster::Roster,
    },
    model::generator::{Action, GeneratorState, LessonText, Message},
    puzzle_core::words::{grouped, listed, quoted},
};

use crate::{
    browser::{files::download_text, runtime::Runtime},
    components::{Button, Icon},
};

/// More would hold up the page. The file has them all.
const MOST_PUPILS: usize = 500;
const MOST_BAD_ROWS: usize = 50;
const MOST_AT_A_GLANCE: usize = 24;

#[component]
pub fn Results(page: Runtime<GeneratorState>) -> impl IntoView {
    let text = page.select(|state| state.text(LessonText::Answers).to_owned());
    let table = Memo::new(move |_| Table::read(&text.read()));
    // Marks are redone stage by stage, and not for each length that comes in.
    let stage = page.select(|state| {
        let progress = state.batch().progress();
        (state.settings().clone(), progress.end, progress.unfinished())
    });
    let marks = Memo::new(move |_| {
        stage.read().1?;
        let entries = page.peek(|state| state.batch().snapshot());
        Some(Arc::new(Marks::of(&table.read().as_ref().ok()?.answers, &entries)))
    });
    let unfinished = Memo::new(move |_| stage.read().2);
    let headline = move || match (&*table.read(), marks.get()) {
        (Err(TableError::Empty), _) if text.read().trim().is_empty() => String::new(),
        (Err(cause), _) => cause.to_string(),
        (_, Some(marks)) => marks.summary(),
        _ if unfinished.get() == Some(Unfinished::Stopped) => {
            "The boards are not all made. Choose Go on, above.".to_owned()
        }
        _ => "Making the boards to mark against…".to_owned(),
    };
    let reading = move || table.read().as_ref().ok().map(|table| table.reading.clone());
    let has_marks = Memo::new(move |_| marks.read().is_some());
    view! {
        <p class="marks-headline" class:refusal=move || table.read().is_err() aria-live="polite">{headline}</p>
        {move || marks.get().map(|marks| class_view(page, &marks))}
        {move || has_marks.get().then(|| view! {
            <p class="small muted">{reading}</p>
            <Download page marks unfinished />
        })}
    }
}

#[component]
fn Download(
    page: Runtime<GeneratorState>,
    marks: Memo<Option<Arc<Marks>>>,
    unfinished: Memo<Option<Unfinished>>,
) -> impl IntoView {
    let download = move || {
        let (Some(marks), unfinished) = (marks.get_untracked(), unfinished.get_untracked()) else {
            return;
        };
        download_text("tilework-marks.csv", "text/csv", &marks.csv(unfinished));
        page.send(Action::Report(Message::DownloadedMarks.with(unfinished)));
    };
    view! {
        <div class="row">
            <Button label="Download marks" icon=LuDownload class="primary" on_press=download />
            <p class="small">{move || unfinished.get().map(|it| it.to_string())}</p>
        </div>
    }
}

fn class_view(page: Runtime<GeneratorState>, marks: &Arc<Marks>) -> AnyView {
    let doubt = "Few answers fit. Is this the batch that the sheets were printed from?";
    let doubt = marks.suggests_other_batch().then(|| view! { <p class="refusal">{doubt}</p> });
    let (names, class) =
        (page.select(|state| state.text(LessonText::Names).to_owned()), marks.clone());
    let absent = move || {
        let names = Roster::read(&names.read()).ok()?.names;
        let absent = class.absent(&names);
        (!absent.is_empty())
            .then(|| view! { <p>{format!("No answers from {}.", listed(&absent))}</p> })
    };
    let bad_rows = (!marks.bad_rows.is_empty()).then(|| {
        let rows = marks.bad_rows.iter().take(MOST_BAD_ROWS).map(bad_row).collect_view();
        view! { <ul class="bad-rows" aria-label="Rows not marked">{rows}{more(marks.bad_rows.len(), MOST_BAD_ROWS)}</ul> }
    });
    let pupils = (!marks.pupils.is_empty()).then(|| {
        let pupils = marks.pupils.iter().take(MOST_PUPILS).cloned().map(pupil_view).collect_view();
        view! {
            <p class="marks-legend small muted" aria-hidden="true">
                <span><Icon icon=LuCheck />"right, with + moves over the shortest"</span>
                <span><Icon icon=LuMinus />"not finished"</span>
                <span><Icon icon=LuX />"wrong"</span>
            </p>
            <ul class="class-marks" aria-label="The class">{pupils}{more(marks.pupils.len(), MOST_PUPILS)}</ul>
        }
    });
    view! { {doubt}{bad_rows}{absent}{pupils} }.into_any()
}

fn more(all: usize, shown: usize) -> Option<AnyView> {
    let words = |more: usize| format!("And {} more, in the download.", grouped(more as u64));
    (all > shown).then(|| view! { <li>{words(all - shown)}</li> }.into_any())
}

fn bad_row(BadRow { answer, fault }: &BadRow) -> AnyView {
    let name =
        if answer.name.is_empty() { String::new() } else { format!(", {}", quoted(&answer.name)) };
    view! { <li>{format!("Line {}{name}: {fault}", answer.line)}</li> }.into_any()
}

fn pupil_view(pupil: Pupil) -> AnyView {
    let (right, answered) = pupil.score();
    let unread =
        if pupil.unread > 0 { format!(", {} unread", pupil.unread) } else { String::new() };
    let glance = pupil.counted().take(MOST_AT_A_GLANCE).map(chip).collect_view();
    let Pupil { name, marks, .. } = pupil;
    let is_open = RwSignal::new(false);
    let line =
        |mark: &Mark| view! { <li>{format!("Board {}: {}", mark.board, mark.in_words())}</li> };
    view! {
        <li>
            <details on:toggle=move |_| is_open.set(true)>
                <summary>
                    <strong>{name}</strong>
                    <span class="score">{format!("{right} of {answered}{unread}")}</span>
                    <span class="chips" aria-hidden="true">{glance}</span>
                    <Icon icon=LuChevronDown />
                </summary>
                <ul>{move || is_open.get().then(|| marks.iter().map(line).collect_view())}</ul>
            </details>
        </li>
    }
    .into_any()
}

fn chip(mark: &Mark) -> AnyView {
    let (class, icon) = match mark.verdict {
        verdict if verdict.is_right() => ("chip right", LuCheck),
        Verdict::NotFinished { .. } => ("chip", LuMinus),
        _ => ("chip wrong", LuX),
    };
    let excess = match (mark.verdict, mark.verdict.excess()) {
        (Verdict::Solved { shortest: None, .. }, _) => "+?".to_owned(),
        (_, Some(excess @ 1..)) => format!("+{excess}"),
        _ => String::new(),
    };
    view! { <span class=class><span>{mark.board.to_string()}</span><Icon icon /><b>{excess}</b></span> }.into_any()
}
