//! What is shown of each board.

use leptos::{ev, html, prelude::*};
use tilework::{
    Goal, Moves, Push,
    generator::{BoardCount, Entry, tile_numbers},
    link::{SlideLink, SolverLink},
    picture::Drawing,
    puzzle_core::words::counted,
};

use web_sys::Element;

use super::batch::{Batch, SharedEntry};
use crate::{
    browser::{address::href, events::listen},
    components::{
        Disclosure, Icon, LinkButton, drawing::BoardDrawing, parity_working::ParityWorking,
        turns::await_turn,
    },
};

/// Cards come in lists of this many, which fills the rows of up to six columns.
const CARDS_IN_A_LIST: usize = 60;

/// Once the cards have shown so many places, the browser skips each card or whole list that is off
/// the screen.
const PLACES_ALWAYS_LAID_OUT: usize = 160;

/// Only so many cards before and after the top of the screen have their drawing and buttons.
const FULL_BEFORE: usize = 10;
const FULL_AFTER: usize = 40;

#[component]
pub fn Cards(batch: Batch) -> impl IntoView {
    let lists = NodeRef::<html::Section>::new();
    let top = RwSignal::new(0);
    listen(ev::scroll, move |_| {
        let now = lists.get_untracked().map_or(0, |lists| first_on_screen(&lists));
        if now != top.get_untracked() {
            top.set(now);
        }
    });
    let count = Memo::new(move |_| batch.entries.read().len());
    let list = move |first: usize| {
        let indices = Memo::new(move |_| first..count.get().min(first + CARDS_IN_A_LIST));
        let card = move |index| {
            let entry = batch.entries.read_untracked().get(index).cloned();
            entry.map(|entry| view! { <Card index entry top /> })
        };
        view! {
            <ol start=first + 1 class:deferred={first > 0}>
                <For each=move || indices.get() key=|index| *index children=card />
            </ol>
        }
    };
    // Each batch gets new lists, so a board's number is enough of a key.
    move || {
        (batch.settings.read().count > BoardCount::ONE).then(|| {
            top.set(0);
            view! {
                <section class="board-cards" aria-label="Boards" node_ref=lists>
                    <For each=move || (0..count.get()).step_by(CARDS_IN_A_LIST) key=|first| *first children=list />
                </section>
            }
        })
    }
}

/// The index of the first card that has not scrolled off the top.
fn first_on_screen(lists: &Element) -> usize {
    let scrolled_off = |parent: &Element| {
        let children = parent.children();
        Vec::from_iter(0..children.length()).partition_point(|&index| {
            children.item(index).is_some_and(|it| it.get_bounding_client_rect().bottom() < 0.0)
        })
    };
    let list = scrolled_off(lists);
    list * CARDS_IN_A_LIST + lists.children().item(list as u32).map_or(0, |it| scrolled_off(&it))
}

#[component]
fn Card(index: usize, entry: SharedEntry, top: RwSignal<usize>) -> impl IntoView {
    let board = entry.read_untracked().puzzle.board().clone();
    let (notation, places) = (board.to_string(), board.size().places());
    let open = RwSignal::new(false);
    let is_wanted = Memo::new(move |_| {
        let top = top.get();
        open.get() || (top.saturating_sub(FULL_BEFORE)..top + FULL_AFTER).contains(&index)
    });
    let turn = Memo::new(move |_| is_wanted.get().then(|| await_turn(10 + places / 4)));
    let measured = entry.clone();
    let contents = move || match turn.get().is_some_and(|is_due| is_due.get()) {
        true => view! { <CardContents entry=entry.clone() open /> }.into_any(),
        false => view! { <p class="board-in-words">{in_words(&entry.read())}</p> }.into_any(),
    };
    view! {
        <li
            class="card board-card"
            class:open=open
            class:deferred={(index + 1) * places > PLACES_ALWAYS_LAID_OUT}
            data-scramble=notation
            data-shortest=move || measured.read().shortest()
        >
            <h2>{format!("Board {}", index + 1)}</h2>
            {contents}
        </li>
    }
}

/// All that a distant card holds: enough for finding it, and for printing.
fn in_words(entry: &Entry) -> String {
    let rows = entry.puzzle.board().to_string().replace('/', "\n");
    format!("{}\n{rows}", entry.length_in_words().unwrap_or_default())
}

#[component]
fn CardContents(entry: SharedEntry, open: RwSignal<bool>) -> impl IntoView {
    let puzzle = entry.read_untracked().puzzle.clone();
    let label = puzzle.board().to_string().replace('/', "; ");
    let details = entry.clone();
    view! {
        <BoardDrawing drawing=Drawing::new(puzzle.board(), puzzle.goal()) label />
        <Facts entry=entry.clone() />
        <div class="actions">
            <OpenLinks entry />
        </div>
        <Disclosure title="Details" icon=icondata_lu::LuListChecks open>
            <BoardDetails entry=details.clone() />
        </Disclosure>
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
