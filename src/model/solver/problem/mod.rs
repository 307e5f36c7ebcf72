//! A board and its answer. The answer, Follow along and the students' screen share one machine,
//! since a search or a proof goes on behind all three. Another board gets another.

mod editing;
mod every;
pub mod follow;
mod gap_homes;
mod proof;
mod proof_keeper;
mod remedies;
mod search;
mod solution;
mod solving;
pub mod study;

use std::sync::Arc;

pub use every::{Every, SolutionTally};
pub use gap_homes::{GapHome, GapHomes};
pub use proof::{DAMAGED, NO_ROOM, Proof, forecast_in_words};
pub use remedies::Remedy;
pub use search::{BoardSearch, SearchAction, effort_in_words};
pub use solution::{Ending, Export, Solution, Step, StepKind};
pub use solving::Solving;

use self::{
    editing::for_editing,
    follow::{Follow, FollowAction, FollowSettings, FollowStore, SavedPlace, Slip},
    study::{Study, StudyAction},
};
use super::{
    intake::{BoardText, Intake, IntakeAction, Purpose, SCANS, Scan, ScanNote, Taken},
    shared::{Departure, PuzzlePicture},
};
use crate::{
    kept::SavedProofs,
    link::{GoalScope, Link, ProblemLink, SolverLink, SolverScreen, SolverView, Term},
    model::{Command, Context, Input, Millis, Reply, Screen, Visit, WorkId},
    puzzle_core::{Board, Goal, Metric, Puzzle},
    store::{Device, LocalStore},
    worker::dispatch::Event,
};

pub const UNSOLVABLE: &str = "This board cannot be solved";

/// The place that was left by I slipped. It is kept for a change of mind, until following goes on.
const SLIPPED_FROM: &str = "solver.slipped";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Intake(IntakeAction),
    Search(SearchAction),
    Follow(FollowAction),
    Study(StudyAction),
    /// Opens Follow along at this step, or else where it was left.
    BeginFollowing(Option<usize>),
    EndFollowing,
    WatchOrStop,
    Slipped,
    EditTiles,
    CheckReading,
    ShowList,
    SetGoal(Goal),
    SetGapHome(GapHome),
    /// The shortest solution in this metric, now and for the boards that follow.
    SetMetric(Metric),
    SetHuman(bool),
    UseUsual(Term),
    /// Any link within the site, by its address, that is pressed during long work.
    OpenLink(String),
    Remedy(Remedy),
    RemovePicture,
    /// Whether to end the long work that stands in the way of what was asked for.
    ConfirmLeaving(bool),
    /// The outcome of a copy or a download.
    Report(String),
}

enum Showing {
    Answer,
    Follow(Follow),
    Study(Study),
}

/// Where someone has asked to go, while they are asked whether to end long work for it.
enum Leaving {
    For(Box<Departure>),
    ByLink(String),
}

pub struct Problem {
    link: SolverLink,
    puzzle: Puzzle,
    source: BoardText,
    scan: Option<ScanNote>,
    picture: PuzzlePicture,
    /// `None` for a board that cannot be solved.
    search: Option<BoardSearch>,
    showing: Showing,
    intake: Intake,
    leaving: Option<Leaving>,
    store: FollowStore,
    proofs: SavedProofs,
}

impl Screen for Problem {
    type Link = ProblemLink;
    type Saved = (FollowStore, SavedProofs);
    type Action = Action;
    type Message = String;

    fn load(store: &mut LocalStore<impl Device>) -> Self::Saved {
        (FollowStore { settings: store.load(), places: store.load() }, store.load())
    }

    fn open(Visit { link, saved, .. }: Visit<Self>, cx: &mut Context<String>) -> Self {
        Self::at(link.0, saved, None, cx)
    }

    fn update(&mut self, input: Input<Self>, cx: &mut Context<String>) {
        let (solving, is_unchanged) =
            (self.search.as_ref().map(BoardSearch::solving), self.is_text_the_board());
        let taken = match (input, &mut self.showing, solving) {
            (Input::Action(Action::Follow(action)), Showing::Follow(follow), Some(solving)) => {
                return follow.act(action, solving, &mut self.store, cx);
            }
            (Input::Tick, Showing::Follow(follow), Some(solving)) => {
                return follow.tick(solving, &mut self.store, cx);
            }
            (Input::Replied(_, Reply::Watched(sight)), Showing::Follow(follow), Some(solving)) => {
                let slip = follow.see(sight, solving, &mut self.store, cx);
                return slip.into_iter().for_each(|slip| self.plan_again(slip, cx));
            }
            (Input::Unloading | Input::Left, Showing::Follow(follow), _) => {
                return follow.leave(&mut self.store, cx);
            }
            (Input::Hidden, Showing::Follow(follow), _) => {
                follow.pause(&mut self.store, cx);
                return cx.command(Command::Hush);
            }
            (Input::OtherTabSaved((store, proofs)), showing, _) => {
                let earlier = std::mem::replace(&mut self.store, store);
                if let (Showing::Follow(follow), Some(solving)) = (showing, solving) {
                    follow.catch_up(solving, &earlier, &self.store, cx);
                }
                self.proofs = proofs;
                return self.search.iter_mut().for_each(|it| it.catch_up(&self.proofs, cx));
            }
            // Moves that are pasted beside the student's box are meant for it.
            (
                Input::Action(Action::Intake(IntakeAction::Paste(moves))),
                Showing::Study(study),
                _,
            ) => {
                return study.act(StudyAction::Write(moves), cx);
            }
            (Input::Action(Action::Intake(IntakeAction::Solve)), ..) if is_unchanged => {
                return self.announce(cx);
            }
            (Input::Action(Action::Intake(action)), ..) => {
                self.intake.act(action, &self.link, None, cx)
            }
            (Input::Action(action), ..) => return self.act(action, cx),
            (Input::Replied(work, reply), ..) if self.intake.awaits(work) => {
                self.intake.reply(reply, cx)
            }
            (Input::Replied(_, reply), ..) => return self.picture.receive_pixels(reply, cx),
            (Input::Records(reply), ..) => return self.picture.receive_record(reply, cx),
            (Input::Answered(work, event), ..) if self.intake.awaits(work) => {
                self.intake.answer(event, cx)
            }
            (Input::Answered(work, event), ..) => return self.receive(work, event, cx),
            (Input::Arrived(link), ..) => return self.arrive(link.0, cx),
            _ => None,
        };
        // What has come through the Board box is no accident.
        let is_meant = matches!(taken, Some(Taken::Text(_, Purpose::Look | Purpose::Solve)));
        match self.intake.destination(taken, cx) {
            Some(departure) if is_meant => self.go(departure, cx),
            Some(departure) => self.leave(departure, cx),
            None => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.follow()?.deadline()
    }

    fn has_too_many_games(&self) -> bool {
        self.store.places.is_crowded()
    }

    fn awaits(&self, work: WorkId) -> bool {
        self.intake.awaits(work)
            || self.picture.awaits(work)
            || self.follow().is_some_and(|follow| follow.watch().awaits(work))
            || self.search().is_some_and(|search| search.awaits(work))
            || self.study().is_some_and(|study| study.awaits(work))
    }
}

impl Problem {
    pub fn link(&self) -> &SolverLink {
        &self.link
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn source(&self) -> &BoardText {
        &self.source
    }

    pub fn picture(&self) -> &PuzzlePicture {
        &self.picture
    }

    pub fn intake(&self) -> &Intake {
        &self.intake
    }

    pub fn search(&self) -> Option<&BoardSearch> {
        self.search.as_ref()
    }

    pub fn follow(&self) -> Option<&Follow> {
        if let Showing::Follow(follow) = &self.showing { Some(follow) } else { None }
    }

    pub fn study(&self) -> Option<&Study> {
        if let Showing::Study(study) = &self.showing { Some(study) } else { None }
    }

    pub fn follow_settings(&self) -> FollowSettings {
        self.store.settings
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving.is_some()
    }

    pub fn leaving_for(&self) -> Option<&SolverLink> {
        if let Some(Leaving::For(departure)) = &self.leaving { Some(&departure.link) } else { None }
    }

    /// Where someone has got to in following this puzzle, by whichever link.
    pub fn place_left(&self) -> Option<SavedPlace> {
        self.store.places.get(self.key_of_place_left()?)
    }

    pub fn scan_note(&self) -> Option<ScanNote> {
        self.intake.scan_note().or_else(|| self.scan.clone())
    }

    /// The one on show.
    pub fn solution(&self) -> Option<&Arc<Solution>> {
        match self.follow() {
            Some(follow) => follow.route().map(|route| &route.solution),
            None => self.search()?.solving().solution(),
        }
    }

    /// Whether Solve has been pressed for a text that has not become this board.
    pub fn is_outdated(&self) -> bool {
        self.intake.state().is_some()
    }

    /// For `data-state`.
    pub fn state(&self) -> &'static str {
        let own = |search: &BoardSearch| search.solving().state_of(self.solution());
        self.intake.state().or(self.search().map(own)).unwrap_or("unsolvable")
    }

    pub fn remedies(&self) -> Vec<Remedy> {
        if self.search.is_some() {
            return Vec::new();
        }
        // Once the tiles have moved, the image no longer says which pieces look alike.
        let photo = self.picture.photo().filter(|_| self.link.pieces.is_none());
        let misread = self.scan.as_ref().and_then(|scan| scan.likeliest_misread);
        let is_pictured = self.picture.is_expected();
        Remedy::all(&self.puzzle, is_pictured, photo.map(|it| &**it), misread, &self.gap_homes())
    }

    /// Whether its text or its image had no gap, as a toy with a parking cell has none.
    pub fn was_given_full(&self) -> bool {
        self.source.is_full || self.scan.as_ref().is_some_and(|scan| scan.lacks_gap || scan.is_full)
    }

    pub fn gap_homes(&self) -> GapHomes {
        let puzzle = self.link.without_remedy().puzzle().unwrap_or(self.puzzle.clone());
        let is_pictured = self.picture.is_expected();
        let may_be_full = is_pictured && self.link.pieces.is_none() || self.was_given_full();
        let is_full = self.source.is_full || self.scan.as_ref().is_some_and(|scan| scan.is_full);
        GapHomes::of(&puzzle, is_pictured, may_be_full, is_full && puzzle.board().is_plain())
    }

    /// Only the search and the picture are taken from the problem before, and only if they are this one's.
    fn at(
        mut link: SolverLink,
        (mut store, mut proofs): <Self as Screen>::Saved,
        earlier: Option<&mut Self>,
        cx: &mut Context<String>,
    ) -> Self {
        let puzzle = link.puzzle().unwrap_or_else(|| Puzzle::between(link.solved(), link.solved()));
        let (mut search, mut picture) = (None, PuzzlePicture::fetch(&link, cx));
        if let Some(earlier) = earlier {
            search = earlier.has_search_of(&link).then(|| earlier.search.take()).flatten();
            if earlier.picture.is_for(&link) {
                std::mem::swap(&mut picture, &mut earlier.picture);
            }
        }
        if puzzle.is_solvable() {
            search
                .get_or_insert_with(|| BoardSearch::start(&puzzle, link.metric, &mut proofs, cx))
                .choose(link.is_human);
        }
        // After a slip the real puzzle stands at the start, wherever an earlier visit had got to.
        if std::mem::take(&mut link.has_slipped) {
            store.places.remove(&SavedPlace::key(&link));
            cx.recall::<String>(SLIPPED_FROM).inspect(|key| store.places.remove(key));
            cx.forget(SLIPPED_FROM);
            cx.save(&store.places);
            cx.replace(&link);
        }
        let showing = match (link.view, &search) {
            (SolverView::Follow, Some(search)) => {
                let is_pictured = picture.is_expected();
                Showing::Follow(Follow::open(&link, search.solving(), is_pictured, &mut store, cx))
            }
            (SolverView::Study, _) if puzzle.board().is_plain() => {
                Showing::Study(Study::open(&puzzle, cx))
            }
            _ => Showing::Answer,
        };
        let source = BoardText::of(&link, puzzle.board(), cx);
        let intake = Intake::holding(source.text.clone());
        let problem = Self {
            scan: Scan::note_at(&link, cx),
            link,
            puzzle,
            source,
            picture,
            search,
            showing,
            intake,
            leaving: None,
            store,
            proofs,
        };
        problem.announce(cx);
        problem
    }

    fn has_search_of(&self, link: &SolverLink) -> bool {
        link.screen() == SolverScreen::Problem
            && link.metric == self.link.metric
            && link.puzzle().as_ref() == Some(&self.puzzle)
    }

    fn key_of_place_left(&self) -> Option<&str> {
        let places = &self.store.places;
        places.unfinished_links().find(|key| {
            self.has_search_of(&SolverLink::at(key))
                && places.get(key).is_some_and(|place| place.cursor > 0)
        })
    }

    fn would_end_long_work(&self, link: Option<&SolverLink>) -> bool {
        self.search().is_some_and(BoardSearch::is_long_work)
            && !link.is_some_and(|link| self.has_search_of(link))
    }

    fn is_text_the_board(&self) -> bool {
        self.intake.text() == self.source.text && !self.intake.is_reading()
    }

    /// The board at the present step, for someone whose real puzzle no longer matches it.
    fn slipped(&self) -> Option<SolverLink> {
        let route = self.follow()?.route().filter(|route| !route.timeline.is_at_end())?;
        let link = self.link_from(route.timeline.board()).showing(SolverView::Swap);
        Some(SolverLink { has_slipped: true, ..link })
    }

    /// The puzzle that is being followed, from another position.
    fn link_from(&self, board: &Board) -> SolverLink {
        let is_pictured = self.link.picture.is_some() || self.picture.pieces().is_some();
        let pieces =
            self.link.pieces.clone().or(is_pictured.then(|| self.puzzle.board().parked().0));
        let is_human =
            self.follow().and_then(Follow::route).map_or(self.link.is_human, |it| it.is_human);
        let doubts = self.link.doubts.filter(|&doubts| doubts > 0 && is_pictured);
        SolverLink { is_human, pieces, doubts, ..self.link.without_origin().with_board(board) }
    }

    /// The watched board takes this one's place, in the address too, so that Back skips it.
    fn plan_again(&mut self, slip: Slip, cx: &mut Context<String>) {
        let link = self.link_from(&slip.board);
        [&self.link, &link]
            .into_iter()
            .for_each(|it| self.store.places.remove(&SavedPlace::key(it)));
        cx.save(&self.store.places);
        cx.replace(&link);
        let earlier = std::mem::replace(&mut self.showing, Showing::Answer);
        *self = Self::at(link, (self.store.clone(), self.proofs.clone()), Some(self), cx);
        if let (Showing::Follow(earlier), Showing::Follow(follow), Some(search)) =
            (earlier, &mut self.showing, &self.search)
        {
            follow.take_over(earlier, slip, search.solving(), &mut self.store, cx);
        }
    }

    fn arrive(&mut self, link: SolverLink, cx: &mut Context<String>) {
        if let Showing::Follow(follow) = &mut self.showing {
            follow.leave(&mut self.store, cx);
        }
        *self = Self::at(link, (self.store.clone(), self.proofs.clone()), Some(self), cx);
    }

    /// Goes there, unless that would end long work: then it asks first.
    fn leave(&mut self, departure: Departure, cx: &mut Context<String>) {
        match self.would_end_long_work(Some(&departure.link)) {
            true => self.leaving = Some(Leaving::For(Box::new(departure))),
            false => self.go(departure, cx),
        }
    }

    fn go(&mut self, departure: Departure, cx: &mut Context<String>) {
        if departure.link.has_slipped {
            cx.remember(SLIPPED_FROM, &SavedPlace::key(&self.link));
        }
        let link = departure.go(cx);
        if link.screen() == SolverScreen::Problem {
            self.arrive(link, cx);
        }
    }

    fn open_link(&mut self, address: String, cx: &mut Context<String>) {
        let is_problem = |&(path, query): &(&str, &str)| {
            path == SolverLink::PATH && ProblemLink::is_asked_by(query)
        };
        let link = address.split_once('?').filter(is_problem).map(|_| SolverLink::at(&address));
        match self.would_end_long_work(link.as_ref()) {
            true => self.leaving = Some(Leaving::ByLink(address)),
            false => cx.command(Command::Go(address)),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<String>) {
        let answer = self.link.showing(SolverView::Answer);
        let link = match action {
            Action::Search(action) => {
                self.search.iter_mut().for_each(|search| search.act(action, &mut self.proofs, cx));
                self.link.is_human &= self.search().is_some_and(|it| it.solving().is_human());
                return cx.replace(&self.link);
            }
            Action::Study(action) if let Showing::Study(study) = &mut self.showing => {
                let is_check = matches!(action, StudyAction::Check(_));
                study.act(action, cx);
                return if is_check {
                    self.announce(cx)
                };
            }
            Action::BeginFollowing(step) if self.choose_place(step, cx).is_some() => {
                self.link.showing(SolverView::Follow)
            }
            Action::EndFollowing => answer,
            Action::WatchOrStop if let Showing::Follow(follow) = &mut self.showing => {
                let pieces = self.picture.pieces().map(|it| &**it);
                return follow.watch_or_stop(&self.puzzle, pieces, &mut self.store, cx);
            }
            Action::Slipped if let Some(link) = self.slipped() => link,
            Action::EditTiles | Action::Remedy(Remedy::CheckTiles) => {
                return self.leave(for_editing(&self.link, self.puzzle.board(), &self.picture), cx);
            }
            Action::CheckReading => SolverLink {
                scan: answer.scan,
                view: SolverView::Check,
                ..self.link.for_next_board()
            },
            Action::ShowList => SolverLink {
                list: answer.list,
                view: SolverView::Many,
                ..self.link.for_next_board()
            },
            Action::UseUsual(term) => answer.with_usual(term),
            Action::OpenLink(address) => return self.open_link(address, cx),
            Action::SetGoal(goal) => answer.with_goal(goal, GoalScope::Page),
            Action::SetGapHome(home) if let Some(puzzle) = self.gap_homes().with(home) => {
                answer.with_puzzle(&puzzle)
            }
            Action::SetMetric(metric) => SolverLink { metric, is_human: false, ..answer },
            Action::SetHuman(is_human) => SolverLink { is_human, ..answer },
            Action::Remedy(remedy) if self.remedies().contains(&remedy) => {
                return self.apply(remedy, cx);
            }
            Action::RemovePicture => {
                self.picture.remove_from_device(cx);
                SCANS.clear(cx);
                let link = SolverLink { picture: None, pieces: None, scan: None, ..answer };
                cx.replace(&link);
                self.arrive(link, cx);
                return cx.notify("The picture is removed from this device.".to_owned());
            }
            Action::ConfirmLeaving(is_confirmed) => {
                let Some(leaving) = self.leaving.take().filter(|_| is_confirmed) else { return };
                self.search.iter_mut().for_each(|search| search.give_up(&mut self.proofs, cx));
                return match leaving {
                    Leaving::For(departure) => self.go(*departure, cx),
                    Leaving::ByLink(address) => cx.command(Command::Go(address)),
                };
            }
            Action::Report(words) => return cx.announce(words),
            // A press that was on its way when its screen ended.
            _ => return,
        };
        self.leave(Departure::to(link), cx);
    }

    /// Keeps the place at which following is to begin.
    fn choose_place(&mut self, step: Option<usize>, cx: &mut Context<String>) -> Option<()> {
        let solution = self.solution()?;
        let cursor = solution.steps(0, false).take(step.unwrap_or(0)).map(|it| it.moves).sum();
        let new =
            SavedPlace { moves: solution.moves().clone(), cursor, is_human: self.link.is_human };
        let place = self.place_left().filter(|_| step.is_none()).unwrap_or(new);
        if let Some(key) = self.key_of_place_left().map(str::to_owned) {
            self.store.places.remove(&key);
        }
        self.store.places.put(&SavedPlace::key(&self.link), &place);
        cx.save(&self.store.places);
        Some(())
    }

    fn apply(&mut self, remedy: Remedy, cx: &mut Context<String>) {
        let link = self.link.showing(SolverView::Answer);
        match remedy {
            Remedy::OtherGoal(goal) => {
                self.go(Departure::to(link.with_goal(goal, GoalScope::Remedy)), cx)
            }
            Remedy::AllButTwo => {
                // Asked twice over, the two exchanges cancel out.
                let is_second = link.scope == GoalScope::AllButTwo;
                let scope = if is_second { GoalScope::Board } else { GoalScope::AllButTwo };
                self.go(Departure::to(link.with_goal(self.puzzle.goal_but_for_two(), scope)), cx);
            }
            Remedy::ExchangeMisread(tiles) | Remedy::ExchangeLookAlikes(tiles) => {
                let mut board = self.puzzle.board().clone();
                let [one, other] = tiles.map(|tile| board.place_of(tile).unwrap_or(0));
                board.swap(one, other);
                self.go(Departure::to(link.with_board(&board)), cx);
                let places = [one.min(other), one.max(other)];
                let [one, other] = places.map(|place| board.size().place_label(place));
                cx.notify(format!("Exchanged the tiles in {one} and {other}."));
            }
            Remedy::CheckTiles | Remedy::GapElsewhere | Remedy::ParkingCell => {}
        }
    }

    fn receive(&mut self, work: WorkId, event: Event, cx: &mut Context<String>) {
        let is_news = match (&mut self.showing, &mut self.search) {
            (Showing::Study(study), _) if study.awaits(work) => study.receive(work, event),
            (showing, Some(search)) => {
                let is_news = search.receive(work, event, &mut self.proofs, cx);
                if let Showing::Follow(follow) = showing {
                    follow.begin_if_due(search.solving(), &mut self.store, cx);
                }
                is_news
            }
            _ => false,
        };
        if is_news {
            self.announce(cx);
        }
    }

    fn announce(&self, cx: &mut Context<String>) {
        cx.announce(match (&self.showing, self.search().map(BoardSearch::solving)) {
            (Showing::Follow(_), _) => return,
            (Showing::Study(study), _) => study.remark(self.link.metric, self.search()),
            (_, None) => format!("{UNSOLVABLE}."),
            (_, Some(solving)) => {
                let headline = solving.headline(Ending::of(&self.link));
                let stop = if solving.solution().is_some() { "." } else { "" };
                format!("{headline}{stop} {}", solving.remark()).trim_end().to_owned()
            }
        });
    }
}
