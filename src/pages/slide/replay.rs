//! Watching a game again, from a link, the history or Review.

use icondata_lu::{LuChartLine, LuGamepad2};
use leptos::prelude::*;
use tilework::{
    Moves, Puzzle,
    link::{LONGEST_LINK, SlideLink},
    model::{
        slide::{Advice, Deal, Review},
        timeline::Timeline,
    },
    puzzle_core::words::counted,
};

use super::{board::SlideBoard, review::ReviewPanel, session::Session, share::Share};
use crate::{
    browser::{address::full_url, lifecycle::scroll_to_board, notices::use_notices},
    components::{Button, StatusLine, playback::Playback},
};

/// A board, and moves that are possible on it.
#[derive(Clone, PartialEq)]
pub struct Replay {
    pub deal: Deal,
    pub moves: Moves,
}

impl Replay {
    pub fn of_won_game(session: Session) -> Option<Self> {
        let game = session.game.read();
        game.is_won().then(|| Self { deal: session.deal.get(), moves: game.trail().moves() })
    }

    /// Its link, unless that would be too long to send.
    pub fn link(&self, session: Session) -> Option<SlideLink> {
        let picture = session.link.read_untracked().picture;
        let link = SlideLink { picture, ..self.deal.replay_link(self.moves.clone()) };
        (full_url(&link).len() <= LONGEST_LINK).then_some(link)
    }

    pub fn show(self, session: Session, with_review: bool) {
        session.wants_review.set_value(with_review);
        match self.link(session) {
            Some(link) => session.address.go(&link),
            None => session.long_replay.set(Some(self)),
        }
        scroll_to_board();
    }
}

/// The replay to show in place of the game. Moves that cannot be replayed get a notice.
pub fn wanted_replay(session: Session) -> Memo<Option<Replay>> {
    let notices = use_notices();
    let complain = move |why: &str| {
        let notice = format!("The link’s moves were not used. {why}");
        notices.add(&notice);
        on_cleanup(move || notices.dismiss(&notice));
    };
    if session.link.with_untracked(|link| link.moves.is_some() && Deal::of(link).is_none()) {
        complain("They need a board or a seed.");
    }
    let linked = Memo::new(move |_| {
        let link = session.link.read();
        let (moves, deal) = (link.moves.clone()?, Deal::of(&link)?);
        Some(deal.puzzle.board().after(&moves).map(|_| Replay { deal, moves }))
    });
    Effect::new(move || {
        if let Some(Err(why)) = linked.get() {
            complain(&why.to_string());
        }
    });
    Memo::new(move |_| session.long_replay.get().or_else(|| linked.get()?.ok()))
}

#[component]
pub fn ReplayStage(session: Session, replay: Replay) -> impl IntoView {
    let Replay { deal, moves } = replay.clone();
    let start = deal.puzzle.board().clone();
    let timeline = RwSignal::new(Timeline::of_moves(start, &moves).expect("a replay is checked"));
    let goal = deal.puzzle.goal().clone();
    let position =
        Memo::new(move |_| Puzzle::between(timeline.read().board().clone(), goal.clone()));
    let can_review = !deal.unassisted && deal.puzzle.is_solved_by(&moves);
    let is_reviewing = RwSignal::new(std::mem::take(&mut *session.wants_review.write_value()));
    let review = RwSignal::new(Review::new(moves.len()));
    let advice = Memo::new(move |_| {
        let timeline = timeline.read();
        Advice::new(timeline.board(), review.read().better_move(timeline.cursor())?)
    });
    let playing = RwSignal::new(false);
    let replay = StoredValue::new(replay);
    session.coach.stop();
    let status = session.status;
    let greeting = format!("A replay of {}.", counted(moves.len(), "move"));
    Effect::new(move || status.say(greeting.clone()));
    let leave = move || {
        session.long_replay.set(None);
        session.address.go(&session.present_link());
        session.greet();
    };
    let leave_label = move || {
        let is_playing = session.game.read().is_started() || session.long_replay.read().is_some();
        if is_playing { "Return to the game" } else { "Try this board" }.to_owned()
    };
    let review_panel = move || {
        let replay = is_reviewing.get().then(|| replay.get_value())?;
        Some(view! { <ReviewPanel replay review timeline playing status /> })
    };
    view! {
        <div class="stage slide-stage replay" class:reviewing=is_reviewing>
            <div class="slide-board">
                <SlideBoard session name=Signal::stored("Replay".to_owned()) position advice />
            </div>
            <div class="stack slide-controls">
                <Playback timeline status playing />
                <StatusLine status />
                {review_panel}
                <div class="actions">
                    <Button label=Signal::derive(leave_label) icon=LuGamepad2 class="primary" on_press=leave />
                    <Show when=move || can_review>
                        <Button
                            label="Review"
                            icon=LuChartLine
                            pressed=is_reviewing
                            on_press=move || is_reviewing.update(|is_on| *is_on = !*is_on)
                        />
                    </Show>
                </div>
                <Share session position solve=Signal::derive(move || Some(replay.get_value())) />
            </div>
        </div>
    }
}
