//! The daily puzzles: one day's three, the streak, and a calendar.

use icondata_lu::{LuChevronLeft, LuChevronRight, LuCopy, LuFlame};
use leptos::prelude::*;
use tilework::{
    Size,
    link::Day,
    model::slide::{Action, Choice, DAILY_SIZES, SlideState},
    puzzle_core::words::{counted, listed},
};

use super::share::copy_daily_result;
use crate::{
    browser::{clock::use_today, runtime::Runtime},
    components::{Button, Icon},
};

const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

#[component]
pub fn DailyPanel(page: Runtime<SlideState>) -> impl IntoView {
    let today = use_today();
    let day = page.select(move |state| state.deal().day().unwrap_or(today.get()));
    let heading = move || match day.get() {
        day if day == today.get() => format!("Today, {}", day.label()),
        day => day.label(),
    };
    let streak = page.select(move |state| state.daily().streak(today.get()));
    let streak = move || {
        let (present, longest) = (streak.get().present, streak.get().longest);
        let longest = (longest > present).then(|| format!(", longest {longest}"));
        format!("Streak: {}{}", counted(present, "day"), longest.unwrap_or_default())
    };
    view! {
        <h2 class="daily-heading">{heading}</h2>
        <ul class="daily-puzzles">{DAILY_SIZES.map(|size| view! { <Puzzle page day size /> })}</ul>
        <p class="streak"><Icon icon=LuFlame />{streak}</p>
        <Calendar page today day />
        <p class="muted small">
            "Everyone gets the same boards, and your first try counts. Any size keeps the streak going, and a missed day can be made up."
        </p>
    }
}

#[component]
fn Puzzle(page: Runtime<SlideState>, day: Memo<Day>, size: Size) -> impl IntoView {
    let result = page.select(move |state| state.daily().won(day.get(), size));
    let play = move || page.send(Action::Choose(Choice::Daily(size, day.get_untracked())));
    view! {
        <li>
            <Button
                label=format!("Daily {}", size.label())
                pressed=page.select(move |state| state.deal().day().is_some() && state.deal().size() == size)
                on_press=play
            />
            <span class:solved=move || result.read().is_some()>{move || result.get().map_or("Not solved yet".to_owned(), |result| result.summary())}</span>
            <Button
                label=format!("Copy the {} result", size.label())
                icon=LuCopy
                class="quiet icon-only"
                attr:hidden=move || result.read().is_none()
                on_press=move || copy_daily_result(page, result.get_untracked())
            />
        </li>
    }
}

#[component]
fn Calendar(page: Runtime<SlideState>, today: Memo<Day>, day: Memo<Day>) -> impl IntoView {
    let turned_to = RwSignal::new(None);
    let month = Memo::new(move |_| turned_to.get().unwrap_or(day.get()).first_of_month());
    let turn = move |days| move || turned_to.set(Some(month.get_untracked().plus(days)));
    // Days that are solved stay in reach, even if the device's date has since gone back.
    let last = page.select(move |state| {
        today.get().max(day.get()).max(state.daily().latest().unwrap_or(today.get()))
    });
    let weeks = move || {
        let blanks = std::iter::repeat_n(None, month.get().weekday());
        let days: Vec<Option<Day>> = blanks.chain(month.get().month().map(Some)).collect();
        let cell = |day: &Option<Day>| view! { <td>{day.map(|day| view! { <DayButton page day today /> })}</td> };
        days.chunks(7)
            .map(|week| view! { <tr>{week.iter().map(cell).collect_view()}</tr> })
            .collect_view()
    };
    let weekday = |name: &'static str| view! { <th scope="col" abbr=name>{&name[..2]}</th> };
    view! {
        <div class="calendar">
            <div class="calendar-month">
                <Button label="Earlier month" icon=LuChevronLeft class="quiet icon-only" on_press=turn(-1) />
                <strong aria-hidden="true">{move || month.get().month_label()}</strong>
                <Button
                    label="Later month"
                    icon=LuChevronRight
                    class="quiet icon-only"
                    disabled=Signal::derive(move || month.get() >= last.get().first_of_month())
                    on_press=turn(31)
                />
            </div>
            <table aria-label=move || month.get().month_label()>
                <thead><tr>{WEEKDAYS.map(weekday)}</tr></thead>
                <tbody>{weeks}</tbody>
            </table>
        </div>
    }
}

#[component]
fn DayButton(page: Runtime<SlideState>, day: Day, today: Memo<Day>) -> impl IntoView {
    let solved = page.select(move |state| {
        DAILY_SIZES.map(|size| state.daily().won(day, size).map(|_| size.label()))
    });
    let label = move || match Vec::from_iter(solved.get().into_iter().flatten()) {
        sizes if sizes.is_empty() => day.label(),
        sizes => format!("{}, solved at {}", day.label(), listed(&sizes)),
    };
    let dot =
        move |index: usize| view! { <i class:solved=move || solved.read()[index].is_some() /> };
    let is_playing = page.select(move |state| state.deal().day() == Some(day));
    let play =
        move |_| page.send(Action::Choose(Choice::Daily(page.peek(SlideState::daily_size), day)));
    view! {
        <button
            type="button"
            aria-label=label
            aria-current=move || (day == today.get()).then_some("date")
            aria-pressed=move || is_playing.get().to_string()
            disabled=move || { day > today.get() && !is_playing.get() && solved.read().iter().all(Option::is_none) }
            on:click=play
        >
            {day.of_month()}
            <span class="dots">{[0, 1, 2].map(dot)}</span>
        </button>
    }
}
