//! Records, averages and past games for the present size and goal.

mod games;
mod transfer;

use leptos::prelude::*;
use tilework::{
    Goal,
    model::slide::{
        SlideState,
        history::{Progress, Statistics},
        time_label,
    },
    puzzle_core::words::{counted, grouped},
};

use self::{games::Games, transfer::Transfer};
use super::{
    chart::{Chart, Plot},
    scoreboard::figure,
};
use crate::browser::runtime::Runtime;

const CHART_POINTS: usize = 100;

#[component]
pub fn StatisticsPanel(page: Runtime<SlideState>) -> impl IntoView {
    let heading = page.select(|state| {
        let games = state.past().statistics().map(|it| counted(it.rows().len(), "game"));
        let puzzle = &state.deal().puzzle;
        let goal = Goal::of(puzzle.goal()).label().to_lowercase();
        format!("{}, {goal}: {}", puzzle.size().label(), games.as_deref().unwrap_or("reading…"))
    });
    let revision = page.select(|state| state.past().revision());
    let figures = move || page.peek_after(revision, |state| state.past().statistics().map(figures));
    let progress = Memo::new(move |_| {
        let progress = |state: &SlideState| Some(state.past().statistics()?.progress(CHART_POINTS));
        page.peek_after(revision, progress).unwrap_or_default()
    });
    view! {
        <h2>{heading}</h2>
        <dl class="figures records">{figures}</dl>
        <p class="muted small">
            "Only a first try at a board from Shuffle, without help, counts. Times need the clock, under Options."
        </p>
        <ProgressChart progress />
        <Games page />
        <Transfer page />
    }
}

fn figures(statistics: &Statistics) -> Vec<AnyView> {
    let entry = |name: &str, value: Option<String>| {
        figure(name, Signal::stored(value.unwrap_or_else(|| "–".to_owned())))
    };
    let mut figures = vec![
        entry("Best time", statistics.best_time.map(time_label)),
        entry("Fewest moves", statistics.fewest_moves.map(|moves| grouped(moves as u64))),
    ];
    for average in &statistics.averages {
        let games = average.games();
        figures.push(entry(&format!("Average of {games}"), Some(average.current().label())));
        figures.push(entry(&format!("Best average of {games}"), Some(average.best().label())));
    }
    figures
}

#[component]
fn ProgressChart(progress: Memo<Progress>) -> impl IntoView {
    let plot = Memo::new(move |_| Plot {
        values: progress.read().points.iter().copied().map(Some).collect(),
        marked: Vec::new(),
    });
    let value_label =
        move |value| if progress.read().is_time { time_label(value) } else { grouped(value) };
    let caption = move || {
        let progress = progress.read();
        let end = |point: Option<&u64>| point.copied().map(value_label).unwrap_or_default();
        format!(
            "Progress in {}, from {} to {}. Each point is {}.",
            if progress.is_time { "time" } else { "moves" },
            end(progress.points.first()),
            end(progress.points.last()),
            counted(progress.games_a_point, "game"),
        )
    };
    let has_line = move || progress.read().points.len() > 1;
    view! { <Show when=has_line><Chart plot caption=Signal::derive(caption) value_label /></Show> }
}
