//! For a pupil who has won a worksheet's board: the answer, as a row that the teacher can mark.

use leptos::prelude::*;
use tilework::{
    generator::marking::answer_row,
    model::slide::{Message, SlideState},
};

use super::share::copy;
use crate::{
    browser::runtime::Runtime,
    components::{Button, TextField, lazy_views},
};

#[component]
pub fn WorksheetAnswer(page: Runtime<SlideState>, number: usize) -> impl IntoView {
    answer(page, number)
}

lazy_views! { extras:
    fn answer(page: Runtime<SlideState>, number: usize) { view! { <Answer page number /> } }
}

#[component]
fn Answer(page: Runtime<SlideState>, number: usize) -> impl IntoView {
    let (name, copied_name) = (RwSignal::new(String::new()), RwSignal::new(None));
    let set_name = move |typed: String| {
        name.set(typed);
        Ok(())
    };
    let copy_answer = move || {
        let (puzzle, moves) =
            page.peek(|state| (state.game().puzzle(), state.game().moves_by_board()));
        let row = answer_row(&name.read_untracked(), number, puzzle.board(), &moves[0]);
        copied_name.set(Some(name.get_untracked()));
        copy(page, row, Message::ResultCopied, Message::ResultNotCopied);
    };
    // On a phone the status line is below the screen by now.
    let is_copied = page.says_only(|message| matches!(message, Message::ResultCopied));
    let label = move || match is_copied.get() && copied_name.get() == Some(name.get()) {
        true => "Copied, ready to paste".to_owned(),
        false => format!("Copy answer to board {number}"),
    };
    view! {
        <section class="worksheet-answer" aria-label="Your answer">
            <TextField label="Your name" value=name on_commit=set_name />
            <Button label=Signal::derive(label) icon=icondata_lu::LuCopy class="primary" on_press=copy_answer />
        </section>
    }
}
