//! The settings, as controls.

use leptos::prelude::*;
use tilework::{
    Goal, Seed, SlideCount,
    generator::{
        Method,
        lengths::{Level, check_length},
    },
    model::generator::{Action, GeneratorState, MixKind},
    puzzle_core::words::whole_number,
};

use crate::{
    browser::runtime::Runtime,
    components::{Button, Choices, GoalPicker, SizePicker, TextField, UnusualGoal, labelled},
};

#[component]
pub fn MixControls(page: Runtime<GeneratorState>) -> impl IntoView {
    let kind = page.select(|state| MixKind::of(state.settings().method));
    let fields = move || match kind.get() {
        MixKind::Slides => view! { <SlidesField page /> }.into_any(),
        MixKind::Uniform => ().into_any(),
        MixKind::Shortest => view! { <LengthFields page /> }.into_any(),
    };
    view! {
        <UnusualGoal
            goal=page.select(|state| state.settings().goal.clone())
            on_usual=page.sends(Action::SetGoal(Goal::default()))
        />
        <SizePicker
            size=page.select(|state| state.settings().size())
            on_choose=move |size| page.send(Action::Resize(size))
        />
        <Choices
            label="Mix"
            hide_label=true
            options=labelled(MixKind::ALL, |kind| kind.label())
            chosen=move || Some(kind.get())
            on_choose=move |kind| page.send(Action::SetMix(kind))
        />
        <div class="mix-fields">{fields}</div>
        <Button
            label="No grading or impossible boards"
            icon=icondata_lu::LuX
            on_press=page.sends(Action::DropPattern)
            attr:hidden=page.select(|state| !state.settings().has_pattern())
        />
    }
}

#[component]
fn SlidesField(page: Runtime<GeneratorState>) -> impl IntoView {
    let value = page.select(|state| match state.settings().method {
        Method::Slides(slides) => slides.to_string(),
        _ => String::new(),
    });
    let commit = move |text: String| {
        let slides = text.parse::<SlideCount>().map_err(|refusal| refusal.to_string())?;
        page.send(Action::SetMethod(Method::Slides(slides)));
        Ok(())
    };
    view! { <TextField label="Slides" numeric=true value on_commit=commit /> }
}

#[component]
fn LengthFields(page: Runtime<GeneratorState>) -> impl IntoView {
    let length = |state: &GeneratorState| match state.settings().method {
        Method::Shortest(length) => length,
        _ => 0,
    };
    let commit = move |text: String| {
        let length = whole_number(text.trim()).unwrap_or(0);
        page.peek(|state| check_length(length, &state.settings().goal))
            .map_err(|it| it.to_string())?;
        page.send(Action::SetMethod(Method::Shortest(length)));
        Ok(())
    };
    let value = page.select(move |state| match state.settings().method {
        Method::Graded => state.settings().graded_range(),
        _ => length(state).to_string(),
    });
    view! {
        <TextField label="Moves" numeric=true value on_commit=commit />
        <Choices
            label="Level"
            hide_label=true
            options=labelled(Level::ALL, |level| level.label())
            chosen=move || page.with(|state| Level::of(length(state), state.settings().size()))
            on_choose=move |level| page.send(Action::SetLevel(level))
        />
    }
}

#[component]
pub fn BatchOptions(page: Runtime<GeneratorState>) -> impl IntoView {
    let commit_count = move |text: String| {
        page.send(Action::SetCount(text.parse()?));
        Ok(())
    };
    let commit_seed = move |text: String| {
        let seed = (!text.trim().is_empty()).then(|| text.parse::<Seed>()).transpose();
        page.send(Action::SetSeed(seed.map_err(|refusal| refusal.to_string())?));
        Ok(())
    };
    view! {
        <div class="field-grid">
            <TextField
                label="Number of boards"
                numeric=true
                value=page.select(|state| state.settings().count.to_string())
                on_commit=commit_count
            />
            <TextField label="Seed" value=page.select(|state| state.settings().seed.to_string()) on_commit=commit_seed />
            <GoalPicker
                goal=page.select(|state| Goal::of(&state.settings().goal))
                on_choose=move |goal| page.send(Action::SetGoal(goal))
            />
        </div>
        <p class="small muted">"Any text is a seed. The same seed and settings give everyone the same boards."</p>
    }
}
