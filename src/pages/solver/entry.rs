//! The text box, Solve, and the other ways to enter a board.

use icondata_lu::{
    LuArrowLeftRight, LuEraser, LuFileText, LuFlag, LuKeyboard, LuSparkles, LuTrash2,
};
use leptos::{ev, prelude::*};
use tilework::{
    Goal,
    model::solver::Setup,
    reading::{Way, read_board},
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, KeyboardEvent};

use super::desk::{Desk, Mode, focus_board};
use crate::{
    browser::events::{closest, listen},
    components::{
        Button, Choices, FileButton, GoalPicker, Select, SizePicker, TextField,
        photo_picker::ImageButton,
    },
};

#[component]
pub fn EntryPanel(desk: Desk) -> impl IntoView {
    let setup = desk.setup;
    let text = Memo::new(move |_| setup.read().text().to_owned());
    let is_editing = Memo::new(move |_| desk.is(Mode::Swapping) || desk.is(Mode::Typing));
    // A grid that is merely unfinished is no fault.
    let is_faulty = move || {
        let setup = setup.read();
        let is_unfinished = desk.is(Mode::Typing) && setup.grid().blanks() > 0;
        !setup.text().is_empty() && setup.puzzle().is_err() && !is_unfinished
    };
    let enter = move |event| {
        desk.drop_picture();
        desk.edit(|setup| setup.set_text(&event_target_value(&event)));
    };
    // Enter starts a new row, unless one line already holds the whole board.
    let key = move |event: KeyboardEvent| {
        let is_whole = setup.read_untracked().puzzle().is_ok_and(|it| it.size().places() > 4);
        let is_done = is_whole && !text.read_untracked().contains('\n') && !event.shift_key();
        if event.key() == "Enter" && (is_done || event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            desk.solve();
        }
    };
    accept_pasted_text(desk);
    view! {
        <div class="solver-entry" class:done=move || desk.is(Mode::Answered)>
            <div class="field">
                <label for="board-text">"Board"</label>
                <textarea
                    id="board-text"
                    rows="2"
                    placeholder="1 3 6/0 2 8/7 5 4, or moves such as R D2 L"
                    autocapitalize="off"
                    spellcheck="false"
                    aria-describedby="board-note"
                    aria-invalid=move || desk.is(Mode::Invalid).then_some("true")
                    prop:value=text
                    on:input=enter
                    on:keydown=key
                />
            </div>
            <Button label="Solve" icon=LuSparkles class="primary" on_press=move || desk.solve() />
        </div>
        <p id="board-note" class="muted small" class:refusal=is_faulty>{move || note(desk)}</p>
        <TextChoices desk />
        {move || is_editing.get().then(|| view! { <EntryTools desk /> })}
    }
}

/// A board that is pasted onto the page or into the grid goes to the text box.
fn accept_pasted_text(desk: Desk) {
    listen(ev::paste, move |event| {
        let event: &ClipboardEvent = event.unchecked_ref();
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        let field = closest(event, "textarea, input:not(.tile-box)[type=text]");
        // Three characters may be one tile, and a picture has been taken already.
        let is_ours = field.is_none() && !event.default_prevented();
        if let Some(text) = text.filter(|text| is_ours && text.trim().len() > 3) {
            event.prevent_default();
            desk.open_text(&text);
        }
    });
}

fn note(desk: Desk) -> String {
    let (setup, mode) = (desk.setup.read(), desk.mode.get());
    let is_plain = setup.board().is_some_and(|board| board.to_string() == setup.text());
    match mode {
        Mode::Swapping if desk.has_slipped.get() && is_plain => {
            "Swap tiles here until they match your puzzle, then press Solve.".to_owned()
        }
        Mode::Typing if setup.text().is_empty() => "Type each tile, with 0 for the gap.".to_owned(),
        Mode::Swapping if setup.text().is_empty() => {
            "Paste a board, or tap two tiles to swap them.".to_owned()
        }
        // The refusal below says it.
        Mode::Invalid => String::new(),
        Mode::Answered | Mode::Unsolvable if is_plain => String::new(),
        _ => setup.note(),
    }
}

/// What the text leaves to its reader: which of its boards, and whose way its moves name.
#[component]
fn TextChoices(desk: Desk) -> impl IntoView {
    let choices = Memo::new(move |_| desk.setup.read().choices());
    let way = Memo::new(move |_| desk.setup.read().way());
    let is_scramble = Memo::new(move |_| way.read().is_some());
    let boards = move || {
        let options = Some(choices.get()).filter(|choices| !choices.is_empty())?;
        let chosen = Signal::derive(move || desk.setup.read().picked());
        let on_choose = move |index| desk.edit(|setup| setup.pick(index));
        Some(view! { <Select label="Which one" options chosen on_choose /> })
    };
    let scramble = move || {
        let on_choose = move |way| desk.edit(|setup| setup.set_way(way));
        is_scramble.get().then(|| view! { <WayPicker way on_choose /><SizeChoice desk /> })
    };
    view! { {boards}{scramble} }
}

#[component]
pub fn WayPicker(
    #[prop(into)] way: Signal<Option<Way>>,
    #[prop(into)] on_choose: Callback<Way>,
) -> impl IntoView {
    const WAYS: [Way; 2] = [Way::Tile, Way::Gap];
    view! {
        <Choices
            label="The directions name"
            options=vec!["The tile’s way".to_owned(), "The gap’s way".to_owned()]
            chosen=Signal::derive(move || WAYS.iter().position(|&named| Some(named) == way.get()))
            on_choose=move |index: usize| on_choose.run(WAYS[index])
        />
    }
}

#[component]
fn EntryTools(desk: Desk) -> impl IntoView {
    let is_typing = Memo::new(move |_| desk.is(Mode::Typing));
    let clear = move || {
        desk.drop_picture();
        let size = desk.setup.read_untracked().grid().size();
        desk.start_afresh(|setup| {
            setup.set_text("");
            setup.set_size(size);
        });
        focus_board();
    };
    let switch = move || {
        desk.enter_mode(if is_typing.get_untracked() { Mode::Swapping } else { Mode::Typing });
    };
    let remove_picture = move || {
        desk.forget_picture();
        focus_board();
    };
    view! {
        <div class="actions">
            <Button
                class="stacked"
                label=Signal::derive(move || if is_typing.get() { "Swap tiles" } else { "Type tiles" }.to_owned())
                icon=Signal::derive(move || if is_typing.get() { LuArrowLeftRight } else { LuKeyboard })
                on_press=switch
            />
            <FileButton
                label="Open a file"
                icon=LuFileText
                accept="text/*,.txt,.csv,.tsv,.json"
                on_file=move |file| desk.open_file(file)
            />
            <ImageButton intake=desk.intake label="From a picture" />
        </div>
        {move || is_typing.get().then(|| view! {
            <div class="row solver-sizing">
                <SizeChoice desk />
                <Button label="Clear" icon=LuEraser on_press=clear />
            </div>
        })}
        {move || desk.photo.read().is_some().then(|| view! {
            <Button label="Remove the picture" icon=LuTrash2 class="quiet" on_press=remove_picture />
        })}
    }
}

#[component]
pub fn SizeChoice(desk: Desk) -> impl IntoView {
    let size = Signal::derive(move || desk.setup.read().grid().size());
    let choose = move |size| {
        match desk.mode.get_untracked() {
            Mode::Arranging => desk.arrangement.set(None),
            _ => desk.drop_picture(),
        }
        desk.start_afresh(|setup| setup.set_size(size));
    };
    view! { <SizePicker size on_choose=choose /> }
}

#[component]
pub fn SizeAndGoal(desk: Desk) -> impl IntoView {
    let goal = Memo::new(move |_| desk.setup.read().goal().clone());
    let choose = move |goal: Goal| {
        let was_judged = !matches!(desk.mode.get_untracked(), Mode::Swapping | Mode::Typing);
        desk.edit(|setup| setup.set_goal(goal));
        if was_judged {
            desk.solve();
        }
    };
    let own = move || match goal.get() {
        Goal::Custom(board) => board.to_string(),
        _ => String::new(),
    };
    let read_own = move |text: String| {
        let size = desk.setup.read_untracked().grid().size();
        choose(match text.trim() {
            "" => Goal::default(),
            _ => Goal::of(&read_board(&text, Some(size)).map_err(|it| it.to_string())?.board),
        });
        Ok(())
    };
    let take_shown = move || {
        if let Some(board) = desk.setup.with_untracked(Setup::board) {
            desk.edit(|setup| setup.set_goal(Goal::of(&board)));
            desk.status.say("These tiles are now the goal. Enter the mixed ones next.");
        }
    };
    view! {
        <SizeChoice desk />
        <GoalPicker goal on_choose=choose />
        <TextField label="Your own goal" value=Signal::derive(own) on_commit=read_own />
        <div class="row">
            <Button
                label="Make the tiles above the goal"
                icon=LuFlag
                disabled=Signal::derive(move || desk.setup.read().board().is_none())
                on_press=take_shown
            />
        </div>
    }
}
