//! Runs a screen: the half of the runtime that needs no browser, and so is the same in tests.

use super::{
    Command, Context, Input, Millis, Screen, Visit, Wait,
    context::{Consequences, Ongoing},
};
use crate::{
    link::{Day, Link},
    puzzle_core::Seed,
    store::{Device, LocalStore, TabMemory},
};

/// The world, at the moment of one input.
pub struct Surroundings<'a, D> {
    /// It never goes back, and it counts time asleep.
    pub now: Millis,
    /// The device's date, which may go back.
    pub today: Day,
    pub draw_seed: &'a mut dyn FnMut() -> Seed,
    pub store: &'a mut LocalStore<D>,
    pub tab: &'a mut dyn TabMemory,
}

pub struct Driver<S: Screen> {
    screen: S,
    ongoing: Ongoing,
    status: Vec<S::Message>,
    announcements: u32,
    /// Commands that go before those of the next input.
    held: Vec<Command>,
}

impl<S: Screen> Driver<S> {
    pub fn open(
        query: &str,
        is_reload: bool,
        world: &mut Surroundings<impl Device>,
    ) -> (Self, Vec<Command>) {
        world.store.has_changed_elsewhere(world.now);
        let mut ongoing = Ongoing::default();
        let link = Self::read_link(query, &mut ongoing);
        let visit = Visit { link, saved: S::load(world.store), is_reload };
        let mut cx = Context::new(world.now, world.today, world.draw_seed, world.tab, &mut ongoing);
        let screen = S::open(visit, &mut cx);
        let consequences = cx.consequences;
        let mut driver =
            Self { screen, ongoing, status: Vec::new(), announcements: 0, held: Vec::new() };
        let commands = driver.conclude(consequences, world.store);
        (driver, commands)
    }

    /// Feeds the screen an input. Any news from another tab goes first, so that no tab ever acts on,
    /// or saves, an outdated copy.
    pub fn update(
        &mut self,
        input: Input<S>,
        world: &mut Surroundings<impl Device>,
    ) -> Vec<Command> {
        let mut commands = self.catch_up(world);
        let is_wanted = match &input {
            Input::Tick => self.screen.deadline().is_some_and(|due| due <= world.now),
            Input::Answered(work, event) => {
                self.ongoing.waits.hear(*work, event);
                self.ongoing.running.contains(work)
            }
            Input::Replied(work, _) => {
                self.ongoing.waits.end(*work);
                self.ongoing.running.contains(work)
            }
            _ => true,
        };
        let is_last = matches!(input, Input::Left);
        if is_wanted {
            commands.extend(self.feed(input, world));
        }
        if is_last {
            commands.retain(|command| !matches!(command, Command::Go(_) | Command::Replace(_)));
            commands.extend(self.ongoing.running.drain(..).map(Command::Cancel));
            self.ongoing.waits = Default::default();
        }
        commands
    }

    /// The same, but its commands come only with the next input.
    pub fn update_and_hold(&mut self, input: Input<S>, world: &mut Surroundings<impl Device>) {
        self.held = self.update(input, world);
    }

    /// Tells the screen of whatever another tab has saved.
    pub fn catch_up(&mut self, world: &mut Surroundings<impl Device>) -> Vec<Command> {
        let mut commands = std::mem::take(&mut self.held);
        if world.store.has_changed_elsewhere(world.now) {
            let saved = S::load(world.store);
            commands.extend(self.feed(Input::OtherTabSaved(saved), world));
        }
        commands
    }

    /// Follows the address bar, unless it shows what the screen itself put there, or another screen.
    pub fn arrive(&mut self, query: &str, world: &mut Surroundings<impl Device>) -> Vec<Command> {
        let (_, present) = self.ongoing.address.split_once('?').unwrap_or_default();
        if !S::Link::is_asked_by(query) || S::Link::parse(query) == S::Link::parse(present) {
            return Vec::new();
        }
        let link = Self::read_link(query, &mut self.ongoing);
        self.update(Input::Arrived(link), world)
    }

    pub fn dismiss(&mut self, notice: &str) {
        self.ongoing.notices.retain(|shown| shown != notice);
    }

    pub fn screen(&self) -> &S {
        &self.screen
    }

    pub fn notices(&self) -> &[String] {
        &self.ongoing.notices
    }

    pub fn wait(&self) -> Option<Wait> {
        self.ongoing.waits.latest()
    }

    /// What the last input that had anything to say has said.
    pub fn status(&self) -> &[S::Message] {
        &self.status
    }

    pub fn status_line(&self) -> String {
        self.status.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Goes up with each new status, even one of the same words.
    pub fn announcements(&self) -> u32 {
        self.announcements
    }

    /// A new link starts with no notices but those of its own bad values.
    fn read_link(query: &str, ongoing: &mut Ongoing) -> S::Link {
        let (link, complaints) = S::Link::parse(query);
        ongoing.address =
            if query.is_empty() { S::Link::PATH.into() } else { [S::Link::PATH, query].join("?") };
        ongoing.notices = complaints;
        link
    }

    fn feed(&mut self, input: Input<S>, world: &mut Surroundings<impl Device>) -> Vec<Command> {
        let mut cx =
            Context::new(world.now, world.today, world.draw_seed, world.tab, &mut self.ongoing);
        self.screen.update(input, &mut cx);
        let consequences = cx.consequences;
        self.conclude(consequences, world.store)
    }

    fn conclude(
        &mut self,
        consequences: Consequences<S::Message>,
        store: &mut LocalStore<impl Device>,
    ) -> Vec<Command> {
        let Consequences { announced, keeps_status, saves, faults, mut commands } = consequences;
        if !announced.is_empty() {
            self.status.retain(|_| keeps_status);
            self.status.extend(announced);
            self.announcements += 1;
        }
        saves.into_iter().for_each(|(kind, text)| store.write(kind, text));
        faults.into_iter().for_each(|(fault, kind)| store.faults.report(fault, kind.label));
        for work in self.ongoing.running.extract_if(.., |work| !self.screen.awaits(*work)) {
            self.ongoing.waits.end(work);
            commands.push(Command::Cancel(work));
        }
        commands
    }
}
