//! The game's buttons.

use icondata_lu::{
    LuChartLine, LuGraduationCap, LuLightbulb, LuPause, LuPlay, LuRedo2, LuRotateCcw, LuShuffle,
    LuStepForward, LuUndo2,
};
use leptos::prelude::*;
use tilework::{Goal, Size};

use super::{coach::Wish, replay::Replay, session::Session};
use crate::components::{Button, Disclosure};

const QUICK_SIZES: [Size; 3] = [Size::of::<3, 3>(), Size::of::<4, 4>(), Size::of::<5, 5>()];

/// Buttons, not radio buttons: after a tap here, arrow keys must slide tiles and not change size.
#[component]
pub fn QuickSizes(session: Session) -> impl IntoView {
    let button = move |size: Size| {
        let is_present = Signal::derive(move || session.deal.read().puzzle.size() == size);
        view! { <Button label=size.label() pressed=is_present on_press=move || resize(session, size) /> }
    };
    view! { <div class="actions" role="group" aria-label="Size">{QUICK_SIZES.map(button)}</div> }
}

pub fn resize(session: Session, size: Size) {
    session.shuffle_with(|link| {
        link.size = Some(size);
        if link.goal.board(size).is_err() {
            link.goal = Goal::default();
        }
    });
}

/// Shuffle, Undo and Hint, which turns into Review once the game is won.
#[component]
pub fn MainActions(session: Session) -> impl IntoView {
    let is_won = Memo::new(move |_| session.game.read().is_won());
    let help = move || match Replay::of_won_game(session) {
        Some(replay) => replay.show(session, true),
        None => session.ask_for(Wish::Hint),
    };
    let help_button = move || {
        view! {
            <Button
                label=Signal::derive(move || if is_won.get() { "Review" } else { "Hint" }.to_owned())
                icon=Signal::derive(move || if is_won.get() { LuChartLine } else { LuLightbulb })
                on_press=move || untrack(help)
            />
        }
    };
    view! {
        <div class="actions">
            <Button label="Shuffle" icon=LuShuffle class="primary" on_press=move || session.shuffle() />
            <Button
                label="Undo"
                icon=LuUndo2
                disabled=Memo::new(move |_| !session.can_undo())
                on_press=move || session.undo()
            />
            <Show when=move || !session.deal.read().unassisted>{help_button}</Show>
        </div>
    }
}

#[component]
pub fn MoreActions(session: Session) -> impl IntoView {
    let Session { game, coach, .. } = session;
    view! {
        <Disclosure title="More help" icon=LuGraduationCap>
            <div class="actions">
                <Show when=move || !session.deal.read().unassisted>
                    <Button
                        label="Teach me"
                        icon=LuGraduationCap
                        class="stacked"
                        pressed=Signal::derive(move || coach.lesson.read().is_some())
                        on_press=move || session.toggle_teaching()
                    />
                    <Button
                        label="Step"
                        icon=LuStepForward
                        class="stacked"
                        on_press=move || session.ask_for(Wish::Steps(1))
                    />
                    <Button
                        label=Signal::derive(move || if coach.is_solving() { "Pause" } else { "Solve" }.to_owned())
                        icon=Memo::new(move |_| if coach.is_solving() { LuPause } else { LuPlay })
                        class="stacked"
                        on_press=move || session.solve_or_pause()
                    />
                </Show>
                <Button
                    label="Redo"
                    icon=LuRedo2
                    class="stacked"
                    disabled=Signal::derive(move || !game.read().can_redo())
                    on_press=move || session.redo()
                />
                <Button
                    label="Start again"
                    icon=LuRotateCcw
                    class="stacked"
                    disabled=Signal::derive(move || !game.read().is_started())
                    on_press=move || session.start_again()
                />
            </div>
        </Disclosure>
    }
}
