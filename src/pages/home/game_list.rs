//! Every unfinished game, with a small picture of its position.

use icondata_lu::{LuChevronDown, LuEyeOff, LuPlay, LuTrash2, LuUndo2};
use leptos::{html, prelude::*};
use leptos_router::hooks::use_location;
use tilework::{
    kept::MOST_UNFINISHED,
    link::HomeLink,
    model::game_list::{Action, GameCard, GameList, Group, Preview},
    picture::{Face, Sheet},
};

use crate::{
    browser::{
        address,
        focus::{focus_in_place, move_within},
        photo::{album, thumbnail},
        runtime::Runtime,
    },
    components::{Button, Icon, StatusLine, drawing::BoardDrawing},
};

#[component]
pub fn UnfinishedGames(games_changed: Trigger) -> impl IntoView {
    let screen = Runtime::<GameList>::start();
    album::watch(move |album| screen.send(Action::AlbumChanged(album)));
    let heading = NodeRef::<html::H2>::new();
    if is_list_asked_for() {
        heading.on_load(|heading| {
            request_animation_frame(move || {
                heading.scroll_into_view();
                focus_in_place(&heading);
            });
        });
    }
    let is_empty = screen.select(|list| Group::ALL.iter().all(|&it| list.shown(it).is_empty()));
    let lead = move || match is_empty.get() {
        true => "There are none. A game that you leave will wait here.",
        false => "Each waits here until it is finished or deleted.",
    };
    view! {
        <section class="game-list" aria-labelledby="games">
            <div>
                <h2 id="games" tabindex="-1" node_ref=heading>"Unfinished games"</h2>
                <p class="muted">{lead}</p>
            </div>
            {Group::ALL.map(|group| view! { <GamesOfPage screen group games_changed /> })}
            <div class="visually-hidden"><StatusLine screen /></div>
        </section>
    }
}

#[component]
fn GamesOfPage(screen: Runtime<GameList>, group: Group, games_changed: Trigger) -> impl IntoView {
    let keys = screen.select(move |list| list.shown(group));
    let count = screen.select(move |list| list.count(group).to_string());
    let has_more = screen.select(move |list| list.has_more(group));
    // The question stays, so that deleting a game does not move the list under the finger.
    let question = screen.peek(|list| list.is_crowded(group)).then(|| {
        let words = format!(
            "There is room for {MOST_UNFINISHED} of these, or fewer very long ones. Which can go? \
             None is deleted until you say so."
        );
        view! { <p class="notice">{words}</p> }
    });
    let games = NodeRef::<html::Ul>::new();
    // The button may go, so the first of the new games takes the focus.
    let show_more = move || {
        let first_new = format!("li:nth-child({}) > .button", keys.read_untracked().len() + 1);
        screen.send(Action::ShowMore(group));
        games.get_untracked().inspect(|games| move_within(games, first_new));
    };
    view! {
        <div class="stack" hidden=move || keys.read().is_empty()>
            <h3>{group.label()}" "<span class="muted">{count}</span></h3>
            {question}
            <ul node_ref=games>
                <For each=move || keys.get() key=String::clone children=move |key| view! { <Game screen group key games_changed /> } />
            </ul>
            <div class="row" hidden=move || !has_more.get()>
                <Button label="Show more" icon=LuChevronDown on_press=show_more />
            </div>
        </div>
    }
}

/// Delete and Undo are one button, which keeps the focus. Its styles put the two in different
/// places, so that a second tap, however slow, lands on nothing.
#[component]
fn Game(
    screen: Runtime<GameList>,
    group: Group,
    key: String,
    games_changed: Trigger,
) -> impl IntoView {
    let (own, named) = (key.clone(), key.clone());
    let card = screen.select(move |list| list.card(group, &own));
    let is_deleted = screen.select(move |list| list.is_deleted(group, &named));
    let press = move |_| {
        let action = if is_deleted.get_untracked() { Action::Undo } else { Action::Delete };
        screen.send(action(group, key.clone()));
        // The cards above offer games too, and a tab gets no word of its own saves.
        games_changed.notify();
    };
    let verb = move || if is_deleted.get() { "Undo" } else { "Delete" };
    let label = move || card.read().as_ref().map(|card| format!("{}: {}", verb(), name_of(card)));
    view! {
        <li class="kept-game" class:deleted=is_deleted>
            {move || card.get().map(|card| view! { <Summary card is_deleted /> })}
            <button type="button" class="button" aria-label=label on:click=press>
                {move || view! { <Icon icon=if is_deleted.get() { LuUndo2 } else { LuTrash2 } /> }}
                <span>{verb}</span>
            </button>
        </li>
    }
}

#[component]
fn Summary(card: GameCard, is_deleted: Memo<bool>) -> impl IntoView {
    let label = format!("{}: go on", name_of(&card));
    let GameCard { title, progress, address, preview } = card;
    let go_on = |to: String| {
        view! {
            <a class="button" href=address::within_site(&to) aria-label=label hidden=is_deleted>
                <Icon icon=LuPlay />
                <span>"Go on"</span>
            </a>
        }
    };
    let position = match preview {
        Some(preview) => position(preview),
        None => view! { <Icon icon=LuEyeOff /> }.into_any(),
    };
    view! {
        <div class="kept-position">{position}</div>
        <p>
            <strong>{title}</strong>
            <span class="muted small">{move || if is_deleted.get() { "Deleted".to_owned() } else { progress.clone() }}</span>
        </p>
        {address.map(go_on)}
    }
}

fn position(Preview { drawing, picture }: Preview) -> AnyView {
    let drawing = Signal::derive(move || match picture.map(thumbnail) {
        Some(image) => drawing.clone().face(Face::Sheet(Sheet::image(&image.unwrap_or_default()))),
        None => drawing.clone(),
    });
    view! { <BoardDrawing drawing /> }.into_any()
}

fn name_of(card: &GameCard) -> String {
    format!("{}, {}", card.title, card.progress)
}

/// Whether the address leads to the list, as the other pages' links do.
pub fn is_list_asked_for() -> bool {
    use_location().hash.get_untracked().trim_start_matches('#') == &HomeLink::GAME_LIST[1..]
}
