//! What is said of one board, at the top of the page or on its card.

use leptos::prelude::*;
use tilework::{
    Goal, Moves, Push,
    generator::tile_numbers,
    link::{SlideLink, SolverLink},
    puzzle_core::words::counted,
};

use super::batch::SharedEntry;
use crate::{
    browser::address::href,
    components::{Icon, LinkButton},
};

/// The parity rule's verdict, and the length.
#[component]
pub fn Facts(entry: SharedEntry) -> impl IntoView {
    let (icon, verdict) = match entry.read_untracked().is_solvable {
        true => (icondata_lu::LuCheck, "Solvable"),
        false => (icondata_lu::LuX, "Not solvable"),
    };
    let length = move || entry.read().length_in_words().unwrap_or("Length not known yet".into());
    view! {
        <p class="board-facts">
            <strong>{length}</strong>
            <span><Icon icon /><span>{verdict}<span class="how">" by parity"</span></span></span>
        </p>
    }
}

#[component]
pub fn OpenLinks(entry: SharedEntry) -> impl IntoView {
    let puzzle = &entry.read_untracked().puzzle;
    let board = Some(puzzle.board().clone());
    let play = href(&SlideLink { board, goal: Goal::of(puzzle.goal()), ..SlideLink::default() });
    let solve = href(&SolverLink::to(puzzle));
    view! {
        <LinkButton label="Play" icon=icondata_lu::LuPlay href=play />
        <LinkButton label="Solve" icon=icondata_lu::LuLightbulb href=solve />
    }
}

/// The moves that turn a solved puzzle into this board, as tiles and as letters.
#[component]
pub fn SetUp(entry: SharedEntry) -> impl IntoView {
    let goal = entry.read_untracked().puzzle.goal().clone();
    let moves = Memo::new(move |_| entry.read().set_up());
    let lead = move || match &*moves.read() {
        Some(moves) => {
            format!("To set it up, start from the goal and make {}:", counted(moves.len(), "slide"))
        }
        None => "The slides that set it up will show here once a solution is found.".to_owned(),
    };
    let tiles = move || moves.read().as_ref().map(|moves| tile_numbers(&goal, moves));
    let letters = move || {
        let push = |push: Push| push.moves().collect::<Moves>().with_counts();
        let pushes: Vec<String> = moves.read().as_ref()?.pushes().map(push).collect();
        Some(format!("The way each tile goes: {}", pushes.join(" ")))
    };
    view! {
        <div class="set-up" role="group" aria-label="Set-up" tabindex="0">
            <p class="small muted">{lead}</p>
            <p class="tile-numbers">{tiles}</p>
            <p class="small muted">{letters}</p>
        </div>
    }
}
