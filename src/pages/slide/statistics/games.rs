//! The list of past games, newest first, a page at a time.

use icondata_lu::{LuChevronLeft, LuChevronRight, LuPlay, LuTrash2, LuUndo2};
use leptos::{html, prelude::*, task::spawn_local};
use tilework::{
    model::slide::history::{Row, Solve},
    puzzle_core::words::grouped,
};

use crate::{
    browser::{clock::date_label, lifecycle::focus_in_place, store::records},
    components::Button,
    pages::slide::{replay::Replay, session::Session},
};

const PAGE: usize = 12;

#[component]
pub fn Games(session: Session) -> impl IntoView {
    let Session { history, status, .. } = session;
    let count =
        Memo::new(move |_| history.statistics.read().as_ref().map_or(0, |it| it.rows().len()));
    let wanted_page = RwSignal::new(0);
    let last_page = move || count.get().saturating_sub(1) / PAGE;
    let page = Memo::new(move |_| last_page().min(wanted_page.get()));
    let rows = Memo::new(move |_| {
        let statistics = history.statistics.read();
        let rows = statistics.as_ref().map_or(&[][..], |it| it.rows()).iter().enumerate();
        let shown = rows.rev().skip(page.get() * PAGE).take(PAGE);
        shown.map(|(index, row)| (index + 1, row.clone())).collect::<Vec<_>>()
    });
    let deleted = RwSignal::new(Vec::<Solve>::new());
    let list = NodeRef::<html::Div>::new();
    let delete = Callback::new(move |key: String| {
        // The row goes, and its button with it.
        list.get_untracked().inspect(|list| focus_in_place(list));
        spawn_local(async move {
            let solve = history.remove(&key).await;
            deleted.try_update(|deleted| deleted.extend(solve));
            status.say("The game is deleted. Undo delete brings it back.");
        });
    });
    let restore = move || {
        if let Some(solve) = deleted.try_update(Vec::pop).flatten() {
            history.add(solve);
            status.say("The game is back in the history.");
        }
    };
    let row = move |(number, row)| view! { <GameRow session number row delete /> };
    view! {
        <div class="stack games" node_ref=list tabindex="-1">
            <table hidden=move || count.get() == 0>
                <thead>
                    <tr>
                        <th scope="col">"Game"</th>
                        <th scope="col">"Time"</th>
                        <th scope="col">"Moves"</th>
                        <th scope="col"><span class="visually-hidden">"Actions"</span></th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            <div class="row" hidden=move || count.get() == 0 && deleted.read().is_empty()>
                <Button
                    label="Newer"
                    icon=LuChevronLeft
                    attr:hidden=move || last_page() == 0
                    disabled=Signal::derive(move || page.get() == 0)
                    on_press=move || wanted_page.set(page.get_untracked() - 1)
                />
                <Button
                    label="Older"
                    icon=LuChevronRight
                    attr:hidden=move || last_page() == 0
                    disabled=Signal::derive(move || page.get() == last_page())
                    on_press=move || wanted_page.set(page.get_untracked() + 1)
                />
                <Button
                    label="Undo delete"
                    icon=LuUndo2
                    disabled=Signal::derive(move || deleted.read().is_empty())
                    on_press=restore
                />
            </div>
        </div>
    }
}

#[component]
fn GameRow(session: Session, number: usize, row: Row, delete: Callback<String>) -> impl IntoView {
    let key = StoredValue::new(row.key);
    let replay = move || {
        let key = key.get_value();
        spawn_local(async move {
            match records::get::<Solve>(&key).await {
                _ if session.deal.is_disposed() => {}
                Some(solve) => {
                    Replay { deal: solve.deal(), moves: solve.pushes.moves() }.show(session, false);
                }
                None => session.status.say("That game is no longer stored."),
            }
        });
    };
    view! {
        <tr>
            <th scope="row">{grouped(number as u64)}<small>{date_label(row.ended)}</small></th>
            <td>{row.outcome.label()}<small>{row.standing.mark()}</small></td>
            <td>{grouped(row.moves as u64)}</td>
            <td>
                <Button label=format!("Replay game {number}") icon=LuPlay class="quiet icon-only" on_press=replay />
                <Button
                    label=format!("Delete game {number}")
                    icon=LuTrash2
                    class="quiet icon-only"
                    on_press=move || delete.run(key.get_value())
                />
            </td>
        </tr>
    }
}
