//! The keys that the board view leaves to the page.

use leptos::{ev, html, prelude::*};
use tilework::{
    Direction,
    model::{intent::Intent, slide::Shortcut},
};
use web_sys::{Element, KeyboardEvent};

use super::{coach::Wish, session::Session};
use crate::browser::events::{closest, is_for_browser, listen};

const CONTROLS: &str = "a, button, summary, label";

/// Hears a key before the focused board does.
pub fn on_board(session: Session, event: &KeyboardEvent, on_intent: Callback<Intent>) {
    if is_for_browser(event) || shuffle_on_space(session, event) {
        return;
    }
    let Some(shortcut) = Shortcut::of(&event.key()) else { return };
    event.prevent_default();
    match shortcut {
        Shortcut::Arrow(way) => on_intent.run(Intent::Arrow(way)),
        Shortcut::Explore => session.toggle_explore(),
        Shortcut::Hint => session.ask_for(Wish::Hint),
        Shortcut::Undo => session.undo(),
        Shortcut::Redo => session.redo(),
    }
}

/// Arrows and Space also work without the focus, while the board is in view and no control needs
/// them. A control that was just clicked has the focus, but those keys are meant for the game.
pub fn listen_beyond_board(
    session: Session,
    board: NodeRef<html::Div>,
    on_intent: Callback<Intent>,
) {
    let clicked = StoredValue::new_local(None::<Element>);
    listen(ev::pointerdown, move |event| {
        clicked.set_value(closest(&event, CONTROLS));
    });
    listen(ev::keydown, move |event| {
        let is_in_view = board.get_untracked().is_some_and(|board| {
            let bounds = board.get_bounding_client_rect();
            bounds.bottom() > bounds.height() / 2.0
        });
        if event.key() == "Tab" {
            clicked.set_value(None);
        }
        let control = closest(&event, CONTROLS);
        let was_clicked = control.is_some() && control == clicked.get_value();
        let needs_keys = closest(&event, "dialog, select").is_some()
            || (closest(&event, "input[type=radio]").is_some() && !was_clicked);
        if event.default_prevented() || is_for_browser(&event) || needs_keys || !is_in_view {
            return;
        }
        if control.is_none() || was_clicked {
            shuffle_on_space(session, &event);
        }
        if let Some(way) = arrow(&event).filter(|_| !session.settings.get_untracked().explore) {
            event.prevent_default();
            on_intent.run(Intent::Arrow(way));
        }
    });
}

fn shuffle_on_space(session: Session, event: &KeyboardEvent) -> bool {
    let shuffles = event.key() == " " && session.settings.get_untracked().timed;
    if shuffles {
        event.prevent_default();
        event.stop_propagation();
        if !event.repeat() {
            session.shuffle_in_place();
        }
    }
    shuffles
}

fn arrow(event: &KeyboardEvent) -> Option<Direction> {
    let key = event.key();
    let word = key.strip_prefix("Arrow")?;
    Direction::ALL.into_iter().find(|way| way.word().eq_ignore_ascii_case(word))
}
