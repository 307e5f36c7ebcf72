//! Entering a puzzle from a screenshot or a photo.

use std::sync::Arc;

use icondata_lu::{LuRotateCcw, LuSparkles, LuX};
use leptos::{prelude::*, task::spawn_local};
use tilework::{
    Goal, Tile,
    model::solver::{Arrangement, SavedPicture, Setup},
    picture::{PieceBox, piece_box},
};

use super::{
    desk::{Desk, Mode, focus_board},
    entry::SizeChoice,
};
use crate::{
    browser::{photo::Photo, store::records},
    components::Button,
};

const SHEET_ID: &str = "solver-sheet";

impl Desk {
    pub fn take_photo(self, photo: Photo) {
        self.photo.set(Some(Arc::new(photo)));
        self.arrangement.set(None);
        self.has_slipped.set(false);
        self.enter_mode(Mode::Arranging);
        self.status.say("Set the size, then choose the gap.");
    }

    /// Goes back to numbers. The picture stays on the device, for Back to return to.
    pub fn drop_picture(self) {
        if self.photo.read_untracked().is_some() {
            self.photo.set(None);
            self.arrangement.set(None);
        }
    }

    pub fn forget_picture(self) {
        self.drop_picture();
        self.status.say("The picture is removed from this device.");
        spawn_local(records::remove::<SavedPicture>(SavedPicture::ID));
    }

    pub fn keep_picture(self) {
        let board = self.arrangement.read_untracked().as_ref().map(|it| it.photo().clone());
        if let Some((photo, board)) = self.photo.get_untracked().zip(board) {
            let saved = SavedPicture { link: self.key(), image: photo.address.clone(), board };
            spawn_local(async move { records::put(&saved).await });
        }
    }

    pub fn restore_picture(self) {
        let key = self.key();
        let restore = async move {
            let saved: SavedPicture = records::get(SavedPicture::ID).await?;
            let photo = Photo::load((saved.link == key).then_some(saved.image)?).await?;
            // The page may have moved on while the picture loaded.
            let puzzle = self.setup.try_with_untracked(Setup::puzzle)?.ok()?;
            let is_wanted = self.key() == key && self.photo.read_untracked().is_none();
            (is_wanted && saved.board.size() == puzzle.size()).then(|| {
                self.arrangement
                    .set(Some(Arrangement::resumed(saved.board, puzzle.goal().clone())));
                self.photo.set(Some(Arc::new(photo)));
            })
        };
        spawn_local(async move { _ = restore.await });
    }

    pub fn exchange_look_alikes(self) {
        let Some((photo, mut pieces)) =
            self.photo.get_untracked().zip(self.arrangement.get_untracked())
        else {
            return;
        };
        let (one, other) = photo.samples.most_alike(pieces.photo().size(), pieces.photo().gap());
        pieces.exchange(one, other);
        self.solve_arrangement(&pieces);
        let [one, other] = [one, other].map(|place| pieces.photo().size().place_label(place));
        self.notices.add(format!("Exchanged the most alike pieces: {one} and {other}."));
    }

    fn solve_arrangement(self, pieces: &Arrangement) {
        let puzzle = pieces.puzzle();
        self.edit(|setup| {
            setup.set_board(puzzle.board());
            setup.set_goal(Goal::of(puzzle.goal()));
        });
        self.arrangement
            .set(Some(Arrangement::resumed(puzzle.board().clone(), puzzle.goal().clone())));
        self.solve();
        focus_board();
    }
}

#[component]
pub fn ArrangePanel(desk: Desk) -> impl IntoView {
    let needs_gap = Memo::new(move |_| desk.arrangement.read().is_none());
    let solve =
        move || desk.arrangement.get_untracked().iter().for_each(|it| desk.solve_arrangement(it));
    let cancel = move || {
        desk.drop_picture();
        desk.enter_mode(Mode::Swapping);
    };
    let choose_gap = move || {
        desk.arrangement.set(None);
        focus_board();
    };
    view! {
        <h2>
            {move || match needs_gap.get() {
                true => "Set the size, then tap the gap",
                false => "Swap pieces until the picture looks right",
            }}
        </h2>
        {move || match needs_gap.get() {
            true => view! { <SizeChoice desk /> }.into_any(),
            false => view! {
                <p class="muted small">"Tap one piece, then another. The gap can be swapped too."</p>
                <Button label="Solve" icon=LuSparkles class="primary" on_press=solve />
            }
            .into_any(),
        }}
        <div class="actions">
            <Button label="Start again" icon=LuRotateCcw disabled=needs_gap on_press=choose_gap />
            <Button label="Cancel" icon=LuX on_press=cancel />
        </div>
        <p class="muted small">
            "Or by hand: number the finished picture’s pieces 1, 2, 3… row by row, then type them "
            "as they lie now, with 0 for the gap."
        </p>
    }
}

/// The photo, once, for every [`piece`] to cut from.
#[component]
pub fn PieceSheet(desk: Desk) -> impl IntoView {
    let markup =
        move || desk.photo.get().map(|it| it.sheet.markup().to_owned()).unwrap_or_default();
    view! { <svg class="board-sheet" aria-hidden="true"><defs><g id=SHEET_ID inner_html=markup /></defs></svg> }
}

/// A tile's own part of the photo, if there is one.
pub fn piece(desk: Desk, tile: Tile) -> Option<impl IntoView + use<>> {
    let arrangement = desk.arrangement.read();
    let photo = arrangement.as_ref()?.photo();
    let place = photo.tiles().iter().position(|&shown| shown == tile)?;
    let PieceBox { x, y, width, height } = piece_box(photo.size(), place);
    Some(view! {
        <svg class="solver-piece" viewBox=format!("{x} {y} {width} {height}") preserveAspectRatio="none" aria-hidden="true">
            <use href=format!("#{SHEET_ID}") />
        </svg>
    })
}
