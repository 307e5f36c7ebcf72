//! A board that can be solved: the search, the solution on show, and the place reached in it.

mod following;
mod further_searches;

use self::following::Following;
use super::{
    Ending, Every, EveryAction, FollowSettings, Message, Method, Proof, ProofAction, SavedPlace,
    Solution, Solving, Step,
};
use crate::{
    link::{Link, SolverLink},
    model::{
        Command, Context, Millis, WorkId,
        playback::{Playback, PlaybackAction, PlaybackMessage},
        saved_games::SavedGames,
        timeline::Timeline,
    },
    puzzle_core::Puzzle,
    worker::{
        Work,
        dispatch::Event,
        protocol::{Report, Status},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkthroughAction {
    Playback(PlaybackAction),
    /// Goes to the position after so many steps of the metric.
    GoTo(usize),
    /// One step, which in Follow along may be a whole line.
    Forward,
    Back,
    StopOrKeepLooking,
    Choose(Method),
    TakeShorter,
    Follow,
    /// Holds or releases Follow along when it goes on by itself.
    PauseOrResume,
    StopFollowing,
    Proof(ProofAction),
    Every(EveryAction),
}

/// What Follow along keeps on the device.
pub struct Saved {
    pub settings: FollowSettings,
    pub places: SavedGames<SavedPlace>,
}

impl Saved {
    pub fn keep_place(&mut self, link: &str, place: Option<SavedPlace>, cx: &mut Context<Message>) {
        match place {
            Some(place) => self.places.put(link, &place),
            None if self.places.get(link).is_some() => self.places.remove(link),
            None => return,
        }
        cx.save(&self.places);
    }
}

pub struct Walkthrough {
    solving: Solving,
    playback: Playback,
    /// What its place is kept under.
    pub(super) link: String,
    ending: Ending,
    following: Following,
    /// Follow along waits for a tap, whatever its pace.
    is_paused: bool,
    search: WorkId,
    proof: Proof,
    every: Option<Every>,
    /// Time spent searching before the last pause, and when the search then went on.
    searched: Millis,
    searching_since: Option<Millis>,
}

impl Walkthrough {
    pub fn solving(&self) -> &Solving {
        &self.solving
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    pub fn search_time(&self, now: Millis) -> Millis {
        self.searched + self.searching_since.map_or(0, |since| now.saturating_sub(since))
    }

    /// The steps from here on. Follow along may push whole lines in either metric.
    pub fn steps(&self, settings: FollowSettings) -> impl Iterator<Item = Step> {
        let (cursor, whole_lines) = (self.cursor(), self.is_following() && settings.whole_lines);
        self.solving.solution().into_iter().flat_map(move |it| it.steps(cursor, whole_lines))
    }

    pub(super) fn start(
        puzzle: Puzzle,
        link: &SolverLink,
        method: Method,
        ending: Ending,
        cx: &mut Context<Message>,
    ) -> Self {
        let mut walkthrough = Self {
            playback: Playback::new(Timeline::new(puzzle.board().clone()), link.metric),
            search: cx.start(Work::solve(puzzle.clone(), link.metric)),
            solving: Solving::new(puzzle, link.metric, Method::Shortest),
            link: link.address(),
            proof: Proof::Unasked,
            every: None,
            ending,
            following: Following::No,
            is_paused: false,
            searched: 0,
            searching_since: Some(cx.now),
        };
        walkthrough.change(|solving| solving.choose(method));
        walkthrough.announce_answer(cx);
        walkthrough
    }

    pub(super) fn awaits(&self, work: WorkId) -> bool {
        work == self.search || self.every().and_then(Every::work) == Some(work)
    }

    pub(super) fn may_be_building_tables(&self) -> bool {
        self.solving.status() == Status::Searching && !self.proof.has_tables()
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        match self.following {
            Following::No => self.playback.deadline(),
            Following::Soon { patient_until: due } | Following::Yes { next_step: due } => due,
        }
    }

    pub(super) fn act(
        &mut self,
        action: WalkthroughAction,
        saved: &mut Saved,
        cx: &mut Context<Message>,
    ) {
        let (cursor, whole_lines) =
            (self.cursor(), self.is_following() && saved.settings.whole_lines);
        if self.is_about_to_follow() {
            self.following = Following::No;
        }
        match action {
            WalkthroughAction::Playback(action) => {
                let news = self.playback.apply(action, cx.now);
                news.into_iter().for_each(|news| cx.announce(Message::Playback(news)));
            }
            WalkthroughAction::GoTo(cursor) => self.go_to(cursor, saved, cx),
            WalkthroughAction::Forward => {
                let solution = self.solving.solution();
                self.go_to(
                    solution.map_or(0, |it| it.step_forward(cursor, whole_lines)),
                    saved,
                    cx,
                );
            }
            WalkthroughAction::Back => {
                let solution = self.solving.solution();
                self.go_to(solution.map_or(0, |it| it.step_back(cursor, whole_lines)), saved, cx);
            }
            WalkthroughAction::StopOrKeepLooking => cx.command(match self.solving.status() {
                Status::Searching => Command::Stop(self.search),
                _ => Command::GoOn(self.search),
            }),
            WalkthroughAction::Choose(method) => {
                self.change(|solving| solving.choose(method));
                self.announce_answer(cx);
            }
            WalkthroughAction::TakeShorter => {
                self.change(|solving| solving.choose(Method::Shortest));
                self.go_to(0, saved, cx);
                cx.command(Command::FocusBoard);
            }
            WalkthroughAction::Follow => self.follow_at_pace(saved, cx),
            WalkthroughAction::PauseOrResume if !self.is_following() => {}
            WalkthroughAction::PauseOrResume if self.is_paused => self.follow_at_pace(saved, cx),
            WalkthroughAction::PauseOrResume => {
                self.pause();
                cx.command(Command::Hush);
                cx.announce(Message::Playback(PlaybackMessage::Paused(self.playback.playhead())));
            }
            WalkthroughAction::StopFollowing => {
                self.following = Following::No;
                saved.keep_place(&self.link, None, cx);
                cx.command(Command::FocusBoard);
                self.announce_answer(cx);
            }
            WalkthroughAction::Proof(action) => self.act_on_proof(action, saved, cx),
            WalkthroughAction::Every(action) => self.act_on_every(action, cx),
        }
    }

    pub(super) fn receive(
        &mut self,
        work: WorkId,
        event: Event,
        saved: &mut Saved,
        cx: &mut Context<Message>,
    ) {
        match (event, &mut self.every) {
            (event, Some(every)) if work != self.search => every.receive(event, cx),
            (Event::Board(_, report), _) => self.take_report(report, saved, cx),
            (event, _) => self.proof.receive(&event, cx),
        }
    }

    fn take_report(&mut self, report: Report, saved: &mut Saved, cx: &mut Context<Message>) {
        self.searched = self.search_time(cx.now);
        self.searching_since = (report.status == Status::Searching).then_some(cx.now);
        if self.cursor() > 0 || self.playback.playhead().is_playing {
            self.solving.begin();
        }
        // The first answer and the last are told, but not each one between.
        let news = |solving: &Solving| (solving.solution().is_some(), solving.status());
        let before = news(&self.solving);
        self.change(|solving| solving.receive(report));
        self.follow_if_due(saved, cx);
        if news(&self.solving) != before && !self.is_following() {
            self.announce_answer(cx);
        }
    }

    pub(super) fn tick(&mut self, saved: &mut Saved, cx: &mut Context<Message>) {
        match self.following {
            _ if self.deadline().is_none_or(|due| due > cx.now) => {}
            Following::No => {
                let news = self.playback.tick(cx.now);
                news.into_iter().for_each(|news| cx.announce(Message::Playback(news)));
            }
            Following::Soon { .. } => {
                self.following = Following::Soon { patient_until: None };
                self.follow_if_due(saved, cx);
            }
            Following::Yes { .. } => self.act(WalkthroughAction::Forward, saved, cx),
        }
    }

    fn go_to(&mut self, cursor: usize, saved: &mut Saved, cx: &mut Context<Message>) {
        self.playback.seek(cursor);
        if self.is_following() {
            self.follow(saved, cx);
        } else if self.solving.solution().is_some() {
            cx.announce(Message::Position(self.playback.playhead()));
            cx.announce(
                self.steps(saved.settings).next().map_or(Message::Done(self.ending), Message::Next),
            );
        }
    }

    /// Applies a change, and goes back to the start if it has put another solution on show.
    fn change<T>(&mut self, change: impl FnOnce(&mut Solving) -> T) -> T {
        let before = self.solving.solution().cloned();
        let result = change(&mut self.solving);
        if self.solving.solution() != before.as_ref() {
            let start = || Timeline::new(self.solving.puzzle().board().clone());
            let timeline = self.solving.solution().map_or_else(start, |it| Solution::timeline(it));
            self.playback.load(timeline, self.solving.metric());
        }
        result
    }

    pub(super) fn announce_answer(&self, cx: &mut Context<Message>) {
        cx.announce(Message::Answer(self.solving.summary(), self.ending));
    }

    fn place(&self) -> Option<SavedPlace> {
        let moves = self.solving.solution()?.moves().clone();
        let cursor = self.playback.timeline().moves_made();
        Some(SavedPlace { moves, cursor, method: self.solving.method() })
    }

    fn cursor(&self) -> usize {
        self.playback.timeline().cursor()
    }
}
