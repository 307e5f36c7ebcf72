//! The size and the goal: choosing them, and keeping an unusual goal or metric in sight.

use icondata_lu::LuFlag;
use leptos::prelude::*;
use tilework::{
    Goal, Metric,
    model::solver::{Action, Ending, Message, SolverState, Stage},
    reading::read_board,
};

use crate::{
    browser::runtime::Runtime,
    components::{Button, GoalPicker, MetricPicker, SizePicker, TextField},
};

#[component]
pub fn SizeChoice(page: Runtime<SolverState>) -> impl IntoView {
    view! { <SizePicker size=page.select(SolverState::size) on_choose=move |size| page.send(Action::Resize(size)) /> }
}

/// Any goal but the usual one changes the answer, so it is never out of sight.
#[component]
pub fn UnusualGoal(page: Runtime<SolverState>, can_change: bool) -> impl IntoView {
    let words = page.select(|state| match state.ending() {
        Ending::AllButTwo(last) => {
            Some(format!("all but {} and {last}, which stay exchanged", last - 1))
        }
        Ending::Solved if state.picture().is_some() => {
            state.setup().goal().unusual_in_words().and(Some("the finished picture".into()))
        }
        Ending::Solved => state.setup().goal().unusual_in_words(),
    });
    // A goal of the wrong size is refused with its own way out.
    let has_no_button = page.select(move |state| {
        !can_change || state.stage() == Stage::Invalid || state.picture().is_some()
    });
    view! {
        <div class="solver-goal" hidden=move || words.read().is_none()>
            <p class="small">{move || words.get().map(|words| format!("Goal: {words}."))}</p>
            <Button
                label="Usual goal"
                attr:hidden=has_no_button
                on_press=page.sends(Action::SetGoal(Goal::default()))
            />
        </div>
    }
}

/// An answer names its own metric. Until there is one, an unusual metric is named here.
#[component]
pub fn UnusualMetric(page: Runtime<SolverState>) -> impl IntoView {
    let is_plain = page.select(|state| {
        state.setup().metric() == Metric::default() || state.walkthrough().is_some()
    });
    view! {
        <div class="solver-goal" hidden=is_plain>
            <p class="small">{Message::Counting(Metric::Pushes).to_string()}</p>
            <Button label="Count single tiles" on_press=page.sends(Action::SetMetric(Metric::default())) />
        </div>
    }
}

#[component]
pub fn SizeAndGoal(page: Runtime<SolverState>) -> impl IntoView {
    let goal = page.select(|state| state.setup().goal().clone());
    let own = move || match goal.get() {
        Goal::Custom(board) => board.to_string(),
        _ => String::new(),
    };
    let read_own = move |text: String| {
        let size = page.peek(SolverState::size);
        page.send(Action::SetGoal(match text.trim() {
            "" => Goal::default(),
            _ => Goal::of(&read_board(&text, Some(size)).map_err(|it| it.to_string())?.board),
        }));
        Ok(())
    };
    view! {
        <SizeChoice page />
        <GoalPicker goal on_choose=move |goal| page.send(Action::SetGoal(goal)) />
        <TextField label="Your own goal" value=Signal::derive(own) on_commit=read_own />
        <div class="row">
            <Button
                label="Make the tiles above the goal"
                icon=LuFlag
                disabled=page.select(|state| state.setup().board().is_none())
                on_press=page.sends(Action::TakeTilesAsGoal)
            />
        </div>
        <MetricPicker
            metric=page.select(|state| state.setup().metric())
            on_choose=move |metric| page.send(Action::SetMetric(metric))
        />
    }
}
