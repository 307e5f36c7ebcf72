//! The game's buttons.

use icondata_lu::{
    LuChartLine, LuGraduationCap, LuLightbulb, LuPause, LuPlay, LuRedo2, LuRotateCcw, LuShuffle,
    LuStepForward, LuUndo2,
};
use leptos::prelude::*;
use tilework::{
    Size,
    model::slide::{Action, Coach, SlideState},
};

use crate::{
    browser::runtime::Runtime,
    components::{Button, Disclosure},
};

const QUICK_SIZES: [Size; 3] = [Size::of::<3, 3>(), Size::of::<4, 4>(), Size::of::<5, 5>()];

/// Buttons, not radio buttons: after a tap here, arrow keys must slide tiles and not change size.
#[component]
pub fn QuickSizes(page: Runtime<SlideState>) -> impl IntoView {
    let button = move |size: Size| {
        let is_present = page.select(move |state| state.deal().puzzle.size() == size);
        view! { <Button label=size.label() pressed=is_present on_press=page.sends(Action::Resize(size)) /> }
    };
    view! { <div class="actions" role="group" aria-label="Size">{QUICK_SIZES.map(button)}</div> }
}

/// Shuffle, Undo and Hint, which turns into Review once the game is won.
#[component]
pub fn MainActions(page: Runtime<SlideState>) -> impl IntoView {
    let is_won = page.select(|state| state.game().is_won());
    let has_help = page.select(|state| !state.deal().unassisted);
    let help =
        move || page.send(if is_won.get_untracked() { Action::ReviewWin } else { Action::Hint });
    view! {
        <div class="actions">
            <Button label="Shuffle" icon=LuShuffle class="primary" on_press=page.sends(Action::Shuffle) />
            <Button label="Undo" icon=LuUndo2 disabled=page.select(|state| !state.can_undo()) on_press=page.sends(Action::Undo) />
            <Show when=move || has_help.get()>
                <Button
                    label=Signal::derive(move || if is_won.get() { "Review" } else { "Hint" }.to_owned())
                    icon=Signal::derive(move || if is_won.get() { LuChartLine } else { LuLightbulb })
                    on_press=help
                />
            </Show>
        </div>
    }
}

#[component]
pub fn MoreActions(page: Runtime<SlideState>) -> impl IntoView {
    let has_help = page.select(|state| !state.deal().unassisted);
    let is_solving = page.select(|state| state.coach().is_some_and(Coach::is_solving));
    view! {
        <Disclosure title="More help" icon=LuGraduationCap>
            <div class="actions">
                <Show when=move || has_help.get()>
                    <Button
                        label="Teach me"
                        icon=LuGraduationCap
                        class="stacked"
                        pressed=page.select(|state| state.coach().and_then(Coach::lesson).is_some())
                        on_press=page.sends(Action::ToggleLesson)
                    />
                    <Button label="Step" icon=LuStepForward class="stacked" on_press=page.sends(Action::Step) />
                    <Button
                        label=Signal::derive(move || if is_solving.get() { "Pause" } else { "Solve" }.to_owned())
                        icon=Signal::derive(move || if is_solving.get() { LuPause } else { LuPlay })
                        class="stacked"
                        on_press=page.sends(Action::SolveOrPause)
                    />
                </Show>
                <Button
                    label="Redo"
                    icon=LuRedo2
                    class="stacked"
                    disabled=page.select(|state| !state.game().can_redo())
                    on_press=page.sends(Action::Redo)
                />
                <Button
                    label="Start again"
                    icon=LuRotateCcw
                    class="stacked"
                    disabled=page.select(|state| !state.game().is_started())
                    on_press=page.sends(Action::StartAgain)
                />
            </div>
        </Disclosure>
    }
}
