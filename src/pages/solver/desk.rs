//! The page's state, and the actions that lead from one mode to another.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use tilework::{
    Goal,
    link::{Link, SolverLink},
    model::solver::{Arrangement, FollowSettings, Method, SavedPlace, Setup},
    reading::{LONGEST_TEXT, decode},
    worker::protocol,
};
use web_sys::File;

use super::{history::History, search::Search};
use crate::{
    browser::{
        files::read_bytes,
        notices::{Notices, use_notices},
        photo::Photo,
        store,
    },
    components::{Status, board_tab_stop, photo_picker::Intake},
};

/// After a slip, how long the search may improve its answer before Follow along takes it up.
const PATIENCE_MILLIS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Swapping,
    Typing,
    /// Putting a photo's pieces in order.
    Arranging,
    Invalid,
    Unsolvable,
    Answered,
    Following,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub mode: RwSignal<Mode>,
    pub setup: RwSignal<Setup>,
    pub search: Search,
    pub photo: RwSignal<Option<Arc<Photo>>>,
    /// The photo's pieces, once its gap is known.
    pub arrangement: RwSignal<Option<Arrangement>>,
    /// From "I slipped" until Follow along goes on.
    pub has_slipped: RwSignal<bool>,
    pub settings: RwSignal<FollowSettings>,
    pub intake: Intake,
    pub status: Status,
    history: History,
    pub notices: Notices,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self {
            mode: RwSignal::new(Mode::Swapping),
            setup: RwSignal::default(),
            search: Search::new(),
            photo: RwSignal::new(None),
            arrangement: RwSignal::new(None),
            has_slipped: RwSignal::new(false),
            settings: RwSignal::new(store::load()),
            intake: Intake::default(),
            status: Status::default(),
            history: History::new(),
            notices: use_notices(),
        };
        desk.history.on_arrival(move |link| desk.arrive(&link));
        desk.announce_answers();
        desk.follow_after_slips();
        desk
    }

    pub fn is(self, mode: Mode) -> bool {
        self.mode.get() == mode
    }

    /// A faulty board can only be typed over, since its tiles are no set to swap.
    pub fn is_typed(self) -> bool {
        self.is(Mode::Typing) || !self.is(Mode::Arranging) && self.setup.read().board().is_none()
    }

    /// The link that the board's place and picture are kept under.
    pub fn key(self) -> String {
        self.setup.read_untracked().link().address()
    }

    /// Changes the board or its goal, and leaves any answer behind.
    pub fn edit<T>(self, change: impl FnOnce(&mut Setup) -> T) -> T {
        self.search.cancel();
        let result = change(&mut self.setup.write());
        if !matches!(self.mode.get_untracked(), Mode::Typing | Mode::Arranging) {
            self.mode.set(Mode::Swapping);
        }
        self.history.draft(self.setup.read_untracked().link());
        result
    }

    /// For a change that replaces the board: Back returns to the old one.
    pub fn start_afresh(self, change: impl FnOnce(&mut Setup)) {
        self.history.commit(self.setup.read_untracked().link());
        self.has_slipped.set(false);
        self.edit(change);
    }

    pub fn enter_mode(self, mode: Mode) {
        self.search.cancel();
        self.mode.set(mode);
        focus_board();
    }

    pub fn solve(self) {
        self.history.commit(self.setup.read_untracked().link());
        self.judge(self.search.solving.with_untracked(|solving| solving.method()));
        self.keep_picture();
    }

    pub fn solve_for(self, goal: Goal) {
        self.edit(|setup| setup.set_goal(goal));
        self.solve();
        focus_board();
    }

    pub fn follow(self) {
        self.has_slipped.set(false);
        self.search.playing.set(false);
        self.search.change(|solving| solving.begin());
        self.mode.set(Mode::Following);
    }

    pub fn open_file(self, file: File) {
        if file.type_().starts_with("image/") {
            return self.intake.open(file);
        }
        spawn_local(async move {
            // One byte more than the reader takes is enough for it to refuse the rest.
            let start = file.slice_with_i32_and_i32(0, LONGEST_TEXT as i32 + 1).ok();
            let bytes = read_bytes(start.as_ref().unwrap_or(&file)).await;
            let text = bytes.map(|bytes| decode(&bytes).map_err(|error| error.to_string()));
            match text.unwrap_or(Err("The browser could not read it.".to_owned())) {
                _ if self.mode.is_disposed() => {}
                Ok(text) => self.open_text(&text),
                Err(cause) => self.notices.add(format!("{} was not opened. {cause}", file.name())),
            }
        });
    }

    pub fn open_text(self, text: &str) {
        self.drop_picture();
        self.mode.set(Mode::Swapping);
        self.start_afresh(|setup| setup.set_text(text));
        match text.trim() {
            "" => self.solve(),
            _ => self.status.say(self.setup.read_untracked().note()),
        }
    }

    fn arrive(self, link: &SolverLink) {
        self.search.cancel();
        self.drop_picture();
        self.has_slipped.set(false);
        self.setup.set(Setup::of_link(link));
        self.mode.set(Mode::Swapping);
        if link.board.is_none() {
            return;
        }
        let place: Option<SavedPlace> = store::load_game(&self.key());
        self.judge(place.as_ref().map(|place| place.method).unwrap_or_default());
        self.restore_picture();
        if let Some(place) = place.filter(|_| self.is(Mode::Answered))
            && self.search.change(|solving| solving.resume(place.moves))
        {
            self.search.seek(place.cursor);
            self.follow();
        }
    }

    fn judge(self, method: Method) {
        self.search.cancel();
        let mode = match self.setup.with_untracked(Setup::puzzle) {
            Err(message) => {
                self.status.say(message);
                Mode::Invalid
            }
            Ok(puzzle) if !puzzle.is_solvable() => {
                self.status
                    .say("No moves reach the goal from here. The working and what helps follow.");
                Mode::Unsolvable
            }
            Ok(puzzle) => {
                self.search.start(puzzle, method);
                Mode::Answered
            }
        };
        self.mode.set(mode);
    }

    /// Says the first answer and the last, but not each one between.
    fn announce_answers(self) {
        let solving = self.search.solving;
        let news = Memo::new(move |_| {
            let solving = solving.read();
            solving.solution().filter(|_| self.is(Mode::Answered))?;
            Some((solving.status(), solving.method()))
        });
        Effect::new(move || {
            if news.read().is_some() {
                let solving = solving.read_untracked();
                self.status.say(format!("{}. {}", solving.headline(), solving.remark()).trim_end());
            }
        });
    }

    fn follow_after_slips(self) {
        let search = self.search;
        Effect::new(move || {
            let is_settled = search.solving.read().status() != protocol::Status::Searching
                || search.millis.get() >= PATIENCE_MILLIS;
            let has_solution = search.solution.read().is_some();
            if self.has_slipped.get() && self.is(Mode::Answered) && has_solution && is_settled {
                self.follow();
            }
        });
    }
}

/// For when the control that had the focus has gone, or the board is where the work goes on.
pub fn focus_board() {
    request_animation_frame(|| _ = board_tab_stop().map(|stop| stop.focus()));
}
