//! Why there is no answer, and what to do about it.

use icondata_lu::{LuArrowLeftRight, LuFlag, LuGrid3x3, LuPencil, LuWrench};
use leptos::prelude::*;
use tilework::{
    Goal, Puzzle, Size,
    model::solver::{Finding, Setup, goal_but_for_two, reachable_named_goal},
};

use super::desk::{Desk, Mode, focus_board};
use crate::components::{Button, IconData, parity_working::ParityWorking};

fn remedy(
    label: impl Into<String>,
    icon: IconData,
    act: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    view! { <Button label=label.into() icon on_press=act /> }.into_any()
}

#[component]
pub fn Invalid(desk: Desk) -> impl IntoView {
    let read_as = move |size: Size| {
        remedy(format!("Read it as {}", size.label()), LuGrid3x3, move || {
            desk.edit(|setup| setup.set_size(size));
            desk.solve();
            focus_board();
        })
    };
    let remedies = move || match desk.setup.read().finding() {
        // A sound board is refused only for a goal of another size.
        Finding::Board { .. } => {
            vec![remedy("Use the usual goal", LuFlag, move || desk.solve_for(Goal::default()))]
        }
        Finding::Fault { possible_sizes, .. } if !possible_sizes.is_empty() => {
            possible_sizes.iter().copied().map(read_as).collect()
        }
        _ => vec![remedy("Type it in the grid", LuPencil, move || desk.enter_mode(Mode::Typing))],
    };
    view! {
        <p class="solver-refusal">{move || desk.setup.read().puzzle().err()}</p>
        <div class="row">{remedies}</div>
    }
}

#[component]
pub fn Unsolvable(desk: Desk) -> impl IntoView {
    let puzzle = Memo::new(move |_| desk.setup.with(Setup::puzzle).ok());
    let working = move |puzzle: Puzzle| {
        view! {
            <div class="stack solver-remedies">{remedies(desk, &puzzle)}</div>
            <ParityWorking puzzle />
        }
    };
    view! {
        <h2 class="solver-refusal">"This board cannot be solved"</h2>
        {move || puzzle.get().map(working)}
    }
}

fn remedies(desk: Desk, puzzle: &Puzzle) -> Vec<AnyView> {
    let is_pictured = desk.photo.read().is_some();
    let is_photo = desk.arrangement.read().as_ref().is_some_and(|it| it.photo() == puzzle.board());
    let mode = if is_photo { Mode::Arranging } else { Mode::Swapping };
    let mut remedies =
        vec![remedy("Check the tiles again", LuPencil, move || desk.enter_mode(mode))];
    if is_photo {
        let exchange = move || desk.exchange_look_alikes();
        remedies.push(remedy("Exchange two look-alike pieces", LuArrowLeftRight, exchange));
    }
    // The pieces of a picture have only one right order.
    if let Some(goal) = reachable_named_goal(puzzle).filter(|_| !is_pictured) {
        let label = format!("Reach the goal “{}” instead", goal.label());
        remedies.push(remedy(label, LuFlag, move || desk.solve_for(goal.clone())));
    }
    let nearest = goal_but_for_two(puzzle);
    let solve_nearest = move || desk.solve_for(nearest.clone());
    remedies.push(remedy("Solve all but the last two tiles", LuWrench, solve_nearest));
    remedies
}
