//! The settings, as controls.

use leptos::prelude::*;
use tilework::{
    Goal, Seed, Size, SlideCount,
    generator::{
        BoardCount, Method,
        lengths::{Level, check_length},
    },
    puzzle_core::words::whole_number,
};

use super::Request;
use crate::components::{Choices, GoalPicker, SizePicker, TextField};

#[component]
pub fn MixControls(request: Request) -> impl IntoView {
    let settings = request.settings;
    let size = Signal::derive(move || settings.read().size());
    let way = Memo::new(move |_| match settings.read().method {
        Method::Slides(_) => 0,
        Method::Uniform => 1,
        Method::Shortest(_) => 2,
    });
    let choose_way = move |way: usize| {
        let medium = Method::Shortest(Level::Medium.length(size.get_untracked()));
        request.change(|settings| settings.method = [Method::USUAL, Method::Uniform, medium][way]);
    };
    let resize = move |size: Size| {
        request.change(|settings| *settings = settings.reshaped(size, &Goal::of(&settings.goal)));
    };
    view! {
        <Choices
            label="Mix"
            hide_label=true
            options=["By slides", "Fully random", "By shortest solution"].map(String::from).to_vec()
            chosen=Signal::derive(move || Some(way.get()))
            on_choose=choose_way
        />
        <div class="mix-fields">
            <SizePicker size on_choose=resize />
            {move || (way.get() == 0).then(|| view! { <SlidesField request /> })}
            {move || (way.get() == 2).then(|| view! { <LengthFields request /> })}
        </div>
    }
}

#[component]
fn SlidesField(request: Request) -> impl IntoView {
    let value = Signal::derive(move || match request.settings.read().method {
        Method::Slides(slides) => slides.to_string(),
        _ => String::new(),
    });
    let commit = move |text: String| {
        let slides = text.parse::<SlideCount>().map_err(|refusal| refusal.to_string())?;
        request.change(|settings| settings.method = Method::Slides(slides));
        Ok(())
    };
    view! { <TextField label="Slides" numeric=true value on_commit=commit /> }
}

#[component]
fn LengthFields(request: Request) -> impl IntoView {
    let settings = request.settings;
    let length = move || match settings.read().method {
        Method::Shortest(length) => length,
        _ => 0,
    };
    let ask_for =
        move |length| request.change(|settings| settings.method = Method::Shortest(length));
    let commit = move |text: String| {
        let length = whole_number(text.trim()).unwrap_or(0);
        let checked = check_length(length, &settings.read_untracked().goal);
        checked.map(|()| ask_for(length)).map_err(|refusal| refusal.to_string())
    };
    let level = move || Level::of(length(), settings.read().size()).map(|level| level as usize);
    view! {
        <TextField label="Moves" numeric=true value=Signal::derive(move || length().to_string()) on_commit=commit />
        <Choices
            label="Level"
            hide_label=true
            options=Level::ALL.map(|level| level.label().to_owned()).to_vec()
            chosen=Signal::derive(level)
            on_choose=move |index: usize| ask_for(Level::ALL[index].length(settings.get_untracked().size()))
        />
    }
}

#[component]
pub fn BatchOptions(request: Request) -> impl IntoView {
    let settings = request.settings;
    let commit_count = move |text: String| {
        let count = text.parse::<BoardCount>()?;
        request.change(|settings| settings.count = count);
        Ok(())
    };
    let commit_seed = move |text: String| {
        let seed = if text.trim().is_empty() { Ok(Seed::random()) } else { text.parse() };
        let seed = seed.map_err(|refusal| refusal.to_string())?;
        request.change(|settings| settings.seed = seed);
        Ok(())
    };
    let choose_goal = move |goal: Goal| {
        request.change(|settings| *settings = settings.reshaped(settings.size(), &goal));
    };
    view! {
        <div class="field-grid">
            <TextField
                label="Number of boards"
                numeric=true
                value=Signal::derive(move || settings.read().count.to_string())
                on_commit=commit_count
            />
            <TextField
                label="Seed"
                value=Signal::derive(move || settings.read().seed.to_string())
                on_commit=commit_seed
            />
            <GoalPicker goal=Signal::derive(move || Goal::of(&settings.read().goal)) on_choose=choose_goal />
        </div>
        <p class="small muted">"Any text is a seed. The same seed and settings give everyone the same boards."</p>
    }
}
