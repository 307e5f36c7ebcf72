//! What is shown of each board.

use leptos::{ev, html, prelude::*};
use tilework::{
    Goal, Moves, Push,
    generator::{BoardCount, tile_numbers},
    link::{SlideLink, SolverLink},
    picture::Drawing,
    puzzle_core::words::counted,
};

use super::batch::{Batch, SharedEntry};
use crate::{
    browser::{address::href, events::listen},
    components::{Disclosure, Icon, LinkButton, parity_working::ParityWorking},
};

/// Only so many cards on either side of the top of the screen have their drawing.
const DRAWN_AROUND: usize = 48;

#[component]
pub fn Cards(batch: Batch) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let top = RwSignal::new(0);
    listen(ev::scroll, move |_| {
        let now = list.get_untracked().map_or(0, |list| first_on_screen(&list));
        if now != top.get_untracked() {
            top.set(now);
        }
    });
    let numbered = move || batch.entries.get().into_iter().enumerate();
    // Each batch gets a new list, so a board's number is enough of a key.
    move || {
        (batch.settings.read().count > BoardCount::ONE).then(|| {
            top.set(0);
            view! {
                <ol class="board-cards" aria-label="Boards" node_ref=list>
                    <For each=numbered key=|(index, _)| *index let((index, entry))>
                        <Card index entry top />
                    </For>
                </ol>
            }
        })
    }
}

/// The index of the first card that has not scrolled off the top.
fn first_on_screen(list: &web_sys::Element) -> usize {
    let cards = list.children();
    let indices: Vec<u32> = (0..cards.length()).collect();
    indices.partition_point(|&index| {
        cards.item(index).is_some_and(|card| card.get_bounding_client_rect().bottom() < 0.0)
    })
}

#[component]
fn Card(index: usize, entry: SharedEntry, top: RwSignal<usize>) -> impl IntoView {
    let puzzle = entry.read_untracked().puzzle.clone();
    let notation = puzzle.board().to_string();
    let (width, height) = Drawing::new(puzzle.board(), puzzle.goal()).extent();
    let is_near = Memo::new(move |_| index.abs_diff(top.get()) < DRAWN_AROUND);
    // The others keep their rows as text, for finding and printing.
    let drawing = move || match is_near.get() {
        true => Drawing::new(puzzle.board(), puzzle.goal()).svg(),
        false => puzzle.board().to_string().replace('/', "\n"),
    };
    let measured = entry.clone();
    let details = entry.clone();
    view! {
        <li
            class="card board-card"
            class:deferred={index >= DRAWN_AROUND}
            data-scramble=notation.clone()
            data-shortest=move || measured.read().shortest()
        >
            <h2>{format!("Board {}", index + 1)}</h2>
            <div
                class="thumbnail"
                role="img"
                aria-label=notation.replace('/', "; ")
                style:aspect-ratio=format!("{width} / {height}")
                inner_html=drawing
            />
            <Facts entry=entry.clone() />
            <div class="actions">
                <OpenLinks entry />
            </div>
            <Disclosure title="Details" icon=icondata_lu::LuListChecks>
                <BoardDetails entry=details.clone() />
            </Disclosure>
        </li>
    }
}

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
            <span><Icon icon />{verdict}" by parity"</span>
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

#[component]
pub fn BoardDetails(entry: SharedEntry) -> impl IntoView {
    let puzzle = entry.read_untracked().puzzle.clone();
    view! {
        <SetUp entry />
        <ParityWorking puzzle />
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
