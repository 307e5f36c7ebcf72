//! For students: a check of their own solution, and the textbook's figures to compare with.

use icondata_lu::{LuCheck, LuScale};
use leptos::prelude::*;
use tilework::{
    Puzzle,
    model::solver::{Setup, verdict},
    puzzle_core::words::grouped,
    reading::read_moves,
    solver::textbook::{Estimates, Search},
};

use super::{
    desk::{Desk, Mode},
    entry::WayPicker,
};
use crate::{browser::solver_client::use_solver, components::Button};

#[component]
pub fn CheckSolution(desk: Desk, text: RwSignal<String>) -> impl IntoView {
    let (way, is_asked) = (RwSignal::new(None), RwSignal::new(false));
    let reading = Memo::new(move |_| {
        is_asked.get().then(|| {
            let puzzle = desk.setup.read().puzzle()?;
            let reading =
                read_moves(&text.read(), &puzzle, way.get()).map_err(|it| it.to_string())?;
            Ok::<_, String>((puzzle, reading))
        })
    });
    let result = move || {
        let solving = desk.search.solving.read();
        Some(match reading.read().as_ref()? {
            Err(message) => message.clone(),
            Ok((puzzle, reading)) => {
                let best = solving.best().filter(|_| solving.puzzle() == puzzle);
                format!("{} Read as {reading}.", verdict(reading, puzzle, best))
            }
        })
    };
    let taken = Memo::new(move |_| reading.read().as_ref()?.as_ref().ok()?.1.way);
    let has_ways = Memo::new(move |_| taken.read().is_some());
    let say = move || desk.status.say(untrack(result).unwrap_or_default());
    let check = move || {
        // The shortest length comes from the page's own search.
        if desk.mode.get_untracked() != Mode::Answered {
            desk.solve();
        }
        is_asked.set(true);
        say();
    };
    let enter = move |event| {
        is_asked.set(false);
        way.set(None);
        text.set(event_target_value(&event));
    };
    let switch = move |chosen| {
        way.set(Some(chosen));
        say();
    };
    view! {
        <div class="stack">
            <div class="field">
                <label for="own-moves">"Your moves"</label>
                <textarea
                    id="own-moves"
                    rows="3"
                    placeholder="L2 U, or left left up, or tile numbers"
                    spellcheck="false"
                    prop:value=text
                    on:input=enter
                />
            </div>
            <div class="row"><Button label="Check" icon=LuCheck on_press=check /></div>
            <p id="verdict">{result}</p>
            {move || has_ways.get().then(|| view! { <WayPicker way=taken on_choose=switch /> })}
        </div>
    }
}

#[component]
pub fn Textbook(desk: Desk) -> impl IntoView {
    let puzzle = Memo::new(move |_| desk.setup.with(Setup::puzzle).ok());
    let figures = |puzzle: Puzzle| {
        let Estimates { misplaced, manhattan, linear_conflict, .. } = Estimates::of(&puzzle);
        let rows = [
            ("Misplaced tiles", misplaced),
            ("Manhattan distance", manhattan),
            ("Manhattan with linear conflict", linear_conflict),
        ];
        let rows = rows.map(|(name, moves)| row(name, "", grouped(moves as u64)));
        let is_small = puzzle.size().places() <= 9 && puzzle.is_solvable();
        view! {
            {table(["Estimate", "Moves at least"], rows.into_iter().collect_view().into_any())}
            {is_small.then(|| view! { <Comparison puzzle /> })}
        }
    };
    view! {
        <div class="stack">
            <p class="muted" hidden=move || puzzle.read().is_some()>
                "Enter a board to see the textbook’s estimates, and on 3×3 to compare searches."
            </p>
            {move || puzzle.get().map(figures)}
        </div>
    }
}

#[component]
fn Comparison(puzzle: Puzzle) -> impl IntoView {
    let (counts, request) = (RwSignal::new(None), StoredValue::new(None));
    let compare = move || {
        let hear = move |heard| _ = counts.try_set(Some(heard));
        request.set_value(Some(use_solver().compare(puzzle.clone(), hear)));
    };
    let result =
        |(search, count): (Search, u64)| row(search.label(), search.tie_break(), grouped(count));
    let results = move || {
        counts.get().map(|counts| match counts {
            Ok(counts) => {
                let rows = Search::ALL.into_iter().zip(counts).map(result).collect_view();
                table(["Search", "Positions expanded"], rows.into_any()).into_any()
            }
            Err(failure) => {
                view! { <p class="refusal" role="alert">{failure.to_string()}</p> }.into_any()
            }
        })
    };
    view! {
        <div class="row">
            <Button
                label="Compare searches"
                icon=LuScale
                disabled=Signal::derive(move || matches!(*counts.read(), Some(Ok(_))))
                on_press=compare
            />
        </div>
        {results}
    }
}

fn table([names, figures]: [&'static str; 2], rows: AnyView) -> impl IntoView {
    view! {
        <table class="solver-figures">
            <thead><tr><th scope="col">{names}</th><th scope="col">{figures}</th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn row(name: &'static str, detail: &'static str, figure: String) -> impl IntoView {
    view! { <tr><th scope="row">{name}<small>{detail}</small></th><td>{figure}</td></tr> }
}
