//! The page: a batch, and how it is to be printed.

use super::{Batch, Message};
use crate::{
    generator::{
        BoardCount, Method, Settings,
        lengths::Level,
        worksheet::{PrintSettings, TooManyBoards, Worksheets},
    },
    link::GeneratorLink,
    model::{Context, Input, Millis, Page, Visit, WorkId},
    puzzle_core::{Goal, Seed, Size},
    store::{Device, LocalStore},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Without a seed, one is drawn.
    SetSeed(Option<Seed>),
    SetMix(MixKind),
    SetMethod(Method),
    SetLevel(Level),
    Resize(Size),
    SetGoal(Goal),
    SetCount(BoardCount),
    SetPrint(PrintSettings),
    StopOrGoOn,
    /// The outcome of a copy or a download.
    Report(Message),
}

/// A [`Method`] without its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixKind {
    Slides,
    Uniform,
    Shortest,
}

impl MixKind {
    pub const ALL: [Self; 3] = [Self::Slides, Self::Uniform, Self::Shortest];

    pub const fn of(method: Method) -> Self {
        match method {
            Method::Slides(_) => Self::Slides,
            Method::Uniform => Self::Uniform,
            Method::Shortest(_) => Self::Shortest,
        }
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Slides => "By slides",
            Self::Uniform => "Fully random",
            Self::Shortest => "By shortest solution",
        }
    }
}

/// How near the worksheets are to being printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printability {
    TooMany(TooManyBoards),
    /// The batch must first be this large.
    Needs(BoardCount),
    Making,
    NoBoards,
    /// Work has stopped short of the boards, or of a solution to each for the key.
    Incomplete,
    /// Only so many boards exist, and the sheets make do with them.
    ReadyWithOnly(usize),
    Ready,
}

impl Printability {
    pub fn is_ready(self) -> bool {
        matches!(self, Self::Ready | Self::ReadyWithOnly(_))
    }
}

pub struct GeneratorState {
    batch: Batch,
    print: PrintSettings,
}

impl Page for GeneratorState {
    type Link = GeneratorLink;
    type Saved = ();
    type Action = Action;
    type Message = Message;

    fn load(_: &mut LocalStore<impl Device>) {}

    fn open(Visit { link, .. }: Visit<Self>, cx: &mut Context<Message>) -> Self {
        let batch = Batch::start(link.settings(|| cx.draw_seed()), cx);
        let state = Self { batch, print: link.print };
        if link.seed.is_none() {
            cx.replace(&state.link());
        }
        state.announce_progress(cx);
        state
    }

    /// Progress is told stage by stage and not board by board, or it would flood a screen reader.
    fn update(&mut self, input: Input<Self>, cx: &mut Context<Message>) {
        let stage =
            |batch: &Batch| (batch.settings().clone(), batch.progress().end, batch.progress().halt);
        let before = stage(&self.batch);
        match input {
            Input::Action(action) => self.act(action, cx),
            Input::Arrived(link) => {
                self.print = link.print;
                self.make(link.settings(|| cx.draw_seed()), cx);
                if link.seed.is_none() {
                    cx.replace(&self.link());
                }
            }
            Input::Answered(_, event) => self.batch.receive(event, cx),
            Input::Tick => self.batch.mix_a_slice(cx),
            _ => {}
        }
        if stage(&self.batch) != before {
            self.announce_progress(cx);
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.batch.deadline()
    }

    fn awaits(&self, work: WorkId) -> bool {
        self.batch.work() == Some(work)
    }
}

impl GeneratorState {
    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    pub fn settings(&self) -> &Settings {
        self.batch.settings()
    }

    pub fn print(&self) -> PrintSettings {
        self.print
    }

    pub fn link(&self) -> GeneratorLink {
        GeneratorLink { print: self.print, ..GeneratorLink::to(self.settings()) }
    }

    /// Until someone chooses, the sheets follow the batch.
    pub fn worksheets(&self) -> Worksheets {
        self.print.worksheets.unwrap_or_else(|| Worksheets::suggested(self.settings().count))
    }

    pub fn printability(&self) -> Printability {
        let progress = self.batch.progress();
        let has_key =
            |needed| self.batch.entries().iter().take(needed).all(|it| it.solution.is_some());
        match self.worksheets().boards_needed() {
            Err(refusal) => Printability::TooMany(refusal),
            Ok(needed) if needed > self.settings().count && !progress.has_enough_for(needed) => {
                Printability::Needs(needed)
            }
            Ok(_) if progress.is_busy() => Printability::Making,
            Ok(_) if progress.found == 0 => Printability::NoBoards,
            Ok(needed) if !progress.has_enough_for(needed) || !has_key(needed.get()) => {
                Printability::Incomplete
            }
            Ok(needed) if progress.found < needed.get() => {
                Printability::ReadyWithOnly(progress.found)
            }
            Ok(_) => Printability::Ready,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<Message>) {
        let now = self.settings().clone();
        let exactly = |level: Level| Method::Shortest(level.length(now.size()));
        let settings = match action {
            Action::SetSeed(seed) => {
                Settings { seed: seed.unwrap_or_else(|| cx.draw_seed()), ..now }
            }
            Action::SetMix(MixKind::Slides) => Settings { method: Method::USUAL, ..now },
            Action::SetMix(MixKind::Uniform) => Settings { method: Method::Uniform, ..now },
            Action::SetMix(MixKind::Shortest) => Settings { method: exactly(Level::Medium), ..now },
            Action::SetLevel(level) => Settings { method: exactly(level), ..now },
            Action::SetMethod(method) => Settings { method, ..now },
            Action::Resize(size) => now.reshaped(size, &Goal::of(&now.goal)),
            Action::SetGoal(goal) => now.reshaped(now.size(), &goal),
            Action::SetCount(count) => Settings { count, ..now },
            Action::SetPrint(print) => {
                if std::mem::replace(&mut self.print, print) != print {
                    cx.replace(&self.link());
                }
                return;
            }
            Action::StopOrGoOn => return self.batch.stop_or_go_on(cx),
            Action::Report(message) => return cx.announce(message),
        };
        self.make(settings, cx);
        cx.go(&self.link());
    }

    fn make(&mut self, settings: Settings, cx: &mut Context<Message>) {
        if settings != *self.settings() {
            self.batch = Batch::start(settings, cx);
        }
    }

    fn announce_progress(&self, cx: &mut Context<Message>) {
        cx.announce(Message::Progress(self.batch.progress(), self.settings().clone()));
    }
}
