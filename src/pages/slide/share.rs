//! The board as an image, and links to it and to a solve of it.

use icondata_lu::{LuCopy, LuDownload, LuLink, LuShare2};
use leptos::{prelude::*, task::spawn_local};
use tilework::{
    Puzzle,
    link::SlideLink,
    model::slide::{
        Pushes, Standing,
        history::{Outcome, Solve, to_json},
    },
    picture::Drawing,
};

use super::{board::is_numbered, replay::Replay, session::Session};
use crate::{
    browser::{address::full_url, clock, files, image_export},
    components::{Button, Disclosure},
};

const IMAGE_NAME: &str = "tilework-board.png";

#[derive(Clone, Copy)]
enum Destination {
    File,
    Clipboard,
    OtherApp,
}

#[component]
pub fn Share(
    session: Session,
    position: Memo<Puzzle>,
    /// The solve that can be sent, if there is one.
    solve: Signal<Option<Replay>>,
) -> impl IntoView {
    let send = move |to| send_image(session, untrack(|| drawing(session, &position.read())), to);
    let send_solve =
        move || solve.get_untracked().into_iter().for_each(|it| send_replay(session, it));
    view! {
        <Disclosure title="Share" icon=LuShare2>
            <div class="row">
                <Button label="Save" icon=LuDownload on_press=move || send(Destination::File) />
                <Button label="Copy image" icon=LuCopy on_press=move || send(Destination::Clipboard) />
                <Show when=image_export::can_share>
                    <Button label="Share image" icon=LuShare2 on_press=move || send(Destination::OtherApp) />
                </Show>
                <Button label="Copy link" icon=LuLink on_press=move || copy_link(session, &session.present_link()) />
                <Show when=move || solve.read().is_some()>
                    <Button label="Copy replay link" icon=LuLink on_press=send_solve />
                </Show>
            </div>
        </Disclosure>
    }
}

fn drawing(session: Session, position: &Puzzle) -> Drawing {
    Drawing::new(position.board(), position.goal())
        .face(session.face.get())
        .numbered(is_numbered(session))
        .finished(position.is_solved())
        .colouring(session.settings.read().colouring)
}

fn send_image(session: Session, drawing: Drawing, to: Destination) {
    spawn_local(async move {
        let (has_worked, words) = match to {
            Destination::File => (image_export::download_png(&drawing, IMAGE_NAME).await, "saved"),
            Destination::Clipboard => (image_export::copy_png(&drawing).await, "copied"),
            Destination::OtherApp => {
                (image_export::share_png(&drawing, IMAGE_NAME).await, "shared")
            }
        };
        session.status.say(match has_worked {
            true => format!("The image is {words}."),
            false => format!("This browser did not let the image be {words}."),
        });
    });
}

fn copy_link(session: Session, link: &SlideLink) {
    let url = full_url(link);
    spawn_local(async move {
        session.status.say(match files::copy_text(&url).await {
            true => "The link is copied.".to_owned(),
            false => format!("This browser did not let the link be copied. It is {url}"),
        });
    });
}

/// A solve that is too long for a link goes as a history of one game, which counts for no record.
fn send_replay(session: Session, replay: Replay) {
    if let Some(link) = replay.link(session) {
        return copy_link(session, &link);
    }
    let Replay { deal, moves } = replay;
    let is_solved = deal.puzzle.is_solved_by(&moves);
    let solve = Solve {
        id: "replay".to_owned(),
        ended: clock::since_1970(),
        puzzle: deal.puzzle,
        seed: deal.seed,
        pushes: Pushes(moves.pushes().collect()),
        outcome: if is_solved { Outcome::Untimed } else { Outcome::GivenUp },
        standing: Standing::Linked,
    };
    files::download_text("tilework-replay.json", "application/json", &to_json(&[solve]));
    session
        .status
        .say("That is too long for a link, so it is saved as a file to import under Statistics.");
}
