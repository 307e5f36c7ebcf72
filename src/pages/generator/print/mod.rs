//! Printing. While its section is open, the paper shows beneath it, and only that is printed.

mod sheets;

use leptos::prelude::*;
use tilework::{
    generator::{qr::is_local, worksheet::Worksheets},
    link::SlideLink,
    picture::PictureChoice,
    puzzle_core::words::{counted, whole_number},
};

use self::sheets::{CutOut, SheetsAndKey};
use super::{Request, batch::Batch};
use crate::{
    browser::{address::full_url, lifecycle},
    components::{Button, Choices, Disclosure, TextField, Toggle, picture_picker::PicturePicker},
};

/// Each paper's label, and the class that gives it its page size.
const PAPERS: [(&str, &str); 2] = [("A4", "printout a4"), ("Letter", "printout letter")];

#[component]
pub fn Printing(request: Request, batch: Batch) -> impl IntoView {
    let open = RwSignal::new(false);
    let is_cut_out = RwSignal::new(false);
    let paper = RwSignal::new(0);
    let picture = RwSignal::new(None::<PictureChoice>);
    let plan = Plan::new(batch);
    let printout = move || {
        match is_cut_out.get() {
        true => batch.first().map(|entry| view! { <CutOut entry picture /> }.into_any()),
        false => plan.is_ready.get().then(|| {
            view! { <SheetsAndKey batch plan=plan.sheets.get() has_codes=plan.has_codes.get() /> }.into_any()
        }),
    }
    };
    let options = move || match is_cut_out.get() {
        true => view! { <CutOutOptions batch picture /> }.into_any(),
        false => view! { <SheetOptions request plan /> }.into_any(),
    };
    view! {
        <Disclosure title="Print" icon=icondata_lu::LuPrinter open>
            <div class="field-grid">
                <Choices
                    label="What to print"
                    options=vec!["Worksheets".to_owned(), "Tiles to cut out".to_owned()]
                    chosen=Signal::derive(move || Some(usize::from(is_cut_out.get())))
                    on_choose=move |index| is_cut_out.set(index == 1)
                />
                <Choices
                    label="Paper"
                    options=PAPERS.map(|(label, _)| label.to_owned()).to_vec()
                    chosen=Signal::derive(move || Some(paper.get()))
                    on_choose=move |index| paper.set(index)
                />
            </div>
            {options}
        </Disclosure>
        <Show when=move || open.get()>
            <section class=move || PAPERS[paper.get()].1 aria-label="Print preview">{printout}</section>
        </Show>
    }
}

/// The worksheets that are wanted. Until someone chooses, they follow the batch.
#[derive(Clone, Copy)]
struct Plan {
    chosen: RwSignal<Option<Worksheets>>,
    sheets: Memo<Worksheets>,
    has_codes: RwSignal<bool>,
    /// Whether the batch has every board that the sheets need, and a solution of each for the key.
    is_ready: Memo<bool>,
    batch: Batch,
}

impl Plan {
    fn new(batch: Batch) -> Self {
        let chosen = RwSignal::new(None);
        let sheets = Memo::new(move |_| {
            chosen.get().unwrap_or_else(|| Worksheets::suggested(batch.settings.read().count))
        });
        let is_ready = Memo::new(move |_| {
            let (Ok(needed), progress) = (sheets.get().boards_needed(), batch.progress.get())
            else {
                return false;
            };
            let has_answers = || {
                let entries = batch.entries.read();
                entries
                    .iter()
                    .take(needed.get())
                    .all(|entry| entry.read_untracked().solution.is_some())
            };
            progress.has_enough_for(needed) && has_answers()
        });
        Self { chosen, sheets, has_codes: RwSignal::new(false), is_ready, batch }
    }

    fn change(self, change: impl FnOnce(&mut Worksheets)) {
        let mut sheets = self.sheets.get_untracked();
        change(&mut sheets);
        self.chosen.set(Some(sheets));
    }
}

#[component]
fn SheetOptions(request: Request, plan: Plan) -> impl IntoView {
    let number = |text: String, most: usize| {
        let number = whole_number(text.trim()).filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| format!("Give a number from 1 to {most}."))
    };
    let commit_sheets = move |text| {
        number(text, Worksheets::MOST_SHEETS).map(|sheets| plan.change(|plan| plan.sheets = sheets))
    };
    let commit_boards = move |text| {
        let boards = number(text, Worksheets::MOST_BOARDS_EACH);
        boards.map(|boards| plan.change(|plan| plan.boards_each = boards))
    };
    let is_misleading = move || plan.has_codes.get() && is_local(&full_url(&SlideLink::default()));
    let warning = "These codes would point at localhost, which other devices cannot open. \
                   Print from the site’s public address.";
    view! {
        <div class="field-grid">
            <TextField
                label="Sheets"
                numeric=true
                value=Signal::derive(move || plan.sheets.get().sheets.to_string())
                on_commit=commit_sheets
            />
            <TextField
                label="Boards on each"
                numeric=true
                value=Signal::derive(move || plan.sheets.get().boards_each.to_string())
                on_commit=commit_boards
            />
            <Toggle
                label="The same boards for everyone"
                checked=Signal::derive(move || plan.sheets.get().are_alike)
                on_change=move |are_alike| plan.change(|plan| plan.are_alike = are_alike)
            />
            <Toggle
                label="QR codes to play each board"
                checked=plan.has_codes
                on_change=move |has_codes| plan.has_codes.set(has_codes)
            />
        </div>
        <p class="refusal" aria-live="polite">{move || is_misleading().then_some(warning)}</p>
        <PrintSheets request plan />
    }
}

/// The next step: to make the boards that the sheets need, or to print them.
#[component]
fn PrintSheets(request: Request, plan: Plan) -> impl IntoView {
    let Plan { batch, sheets, is_ready, .. } = plan;
    let lacking = Memo::new(move |_| {
        sheets.get().boards_needed().ok().filter(|&needed| needed > batch.settings.read().count)
    });
    let note = move || {
        let progress = batch.progress.get();
        match sheets.get().boards_needed() {
            Err(refusal) => refusal.to_string(),
            Ok(_) if lacking.read().is_some() => "These sheets need more boards.".to_owned(),
            Ok(_) if progress.found == 0 && !progress.is_busy() => {
                "There are no boards to print.".to_owned()
            }
            Ok(_) if progress.is_busy() => "Making the boards and their key…".to_owned(),
            Ok(_) if !is_ready.get() => {
                "The boards or their key are not complete. See above.".to_owned()
            }
            Ok(needed) if progress.found < needed.get() => {
                format!(
                    "With only {} to use, sheets are shorter or share some.",
                    counted(progress.found, "board")
                )
            }
            Ok(_) => "Ready. The key comes last, on its own pages.".to_owned(),
        }
    };
    let label = move || match lacking.get() {
        Some(count) => format!("Make {}", counted(count.get(), "board")),
        None => "Print worksheets".to_owned(),
    };
    let press = move || match lacking.get_untracked() {
        Some(count) => request.change(|settings| settings.count = count),
        None => lifecycle::print(),
    };
    view! {
        <div class="row">
            <Button
                label=Signal::derive(label)
                class="primary"
                disabled=Signal::derive(move || lacking.read().is_none() && !is_ready.get())
                on_press=press
            />
            <p class="small muted" aria-live="polite">{Memo::new(move |_| note())}</p>
        </div>
    }
}

#[component]
fn CutOutOptions(batch: Batch, picture: RwSignal<Option<PictureChoice>>) -> impl IntoView {
    view! {
        <PicturePicker choice=picture on_pick=move |choice| picture.set(choice) numbers=true />
        <div class="row">
            <Button
                label="Print tiles"
                class="primary"
                disabled=Signal::derive(move || batch.first().is_none())
                on_press=lifecycle::print
            />
        </div>
    }
}
