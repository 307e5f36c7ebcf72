//! The game's buttons.

use icondata_lu::{
    LuChartLine, LuEye, LuGraduationCap, LuLightbulb, LuPause, LuPlay, LuRedo2, LuRotateCcw,
    LuShuffle, LuStepForward, LuUndo2,
};
use leptos::prelude::*;
use tilework::model::slide::{Action, Choice, Coach, SlideState, View};

use crate::{
    browser::runtime::Runtime,
    components::{Button, Disclosure, IconData, lazy_views},
};

/// A button that comes and goes with the game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Control {
    Undo,
    Hint,
    Review,
    GiveUp,
}

impl Control {
    /// Those that stand beside Shuffle. Race has room for one.
    fn in_sight(state: &SlideState) -> Vec<Self> {
        let (is_won, has_help) = (state.game().is_won(), !state.deal().unassisted);
        match state.view() {
            _ if is_won && has_help => vec![Self::Review],
            View::Race if state.is_blind() => vec![Self::GiveUp],
            View::Play if has_help => vec![Self::Undo, Self::Hint],
            _ => vec![Self::Undo],
        }
    }

    fn out_of_sight(state: &SlideState) -> Vec<Self> {
        let hint = (!state.deal().unassisted && !state.game().is_won()).then_some(Self::Hint);
        let in_sight = Self::in_sight(state);
        hint.into_iter().chain([Self::Undo]).filter(|it| !in_sight.contains(it)).collect()
    }

    fn button(self, page: Runtime<SlideState>, class: &'static str) -> impl IntoView {
        let (label, icon, action): (_, IconData, _) = match self {
            Self::Undo => ("Undo", LuUndo2, Action::Undo),
            Self::Hint => ("Hint", LuLightbulb, Action::Hint),
            Self::Review => ("Review", LuChartLine, Action::ReviewWin),
            Self::GiveUp => ("Give up", LuEye, Action::GiveUp),
        };
        let disabled = page.select(move |state| self == Self::Undo && !state.can_undo());
        view! { <Button label icon class disabled on_press=page.sends(action) /> }
    }

    fn buttons(
        page: Runtime<SlideState>,
        which: fn(&SlideState) -> Vec<Self>,
        class: &'static str,
    ) -> impl IntoView {
        let controls = page.select(which);
        view! { <For each=move || controls.get() key=|&it| it children=move |it| it.button(page, class) /> }
    }
}

/// Shuffle, which is the main action unless a win card has a step up to offer, and its neighbours.
#[component]
pub fn MainActions(
    page: Runtime<SlideState>,
    #[prop(default = "primary")] class: &'static str,
    /// A button to take Shuffle's place.
    #[prop(default = None)]
    instead: Option<AnyView>,
) -> impl IntoView {
    let on_press = page.sends(Action::Choose(Choice::Shuffle));
    let shuffle = || view! { <Button label="Shuffle" icon=LuShuffle class on_press /> }.into_any();
    (instead.unwrap_or_else(shuffle), Control::buttons(page, Control::in_sight, ""))
}

#[component]
pub fn MoreActions(page: Runtime<SlideState>) -> impl IntoView {
    view! { <Disclosure title="More help" icon=LuGraduationCap>{more_actions(page)}</Disclosure> }
}

lazy_views! { extras:
    fn more_actions(page: Runtime<SlideState>) { view! { <Help page /> } }
}

#[component]
fn Help(page: Runtime<SlideState>) -> impl IntoView {
    let has_help = page.select(|state| !state.deal().unassisted);
    let is_solving = page.select(|state| state.coach().is_some_and(Coach::is_solving));
    view! {
        <div class="more-actions">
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
            {Control::buttons(page, Control::out_of_sight, "stacked")}
        </div>
    }
}
