//! What a screen has to hand while it takes one input: the time, seeds, and ways to answer.

use std::fmt::Display;

use serde::{Serialize, de::DeserializeOwned};

use super::{Command, Errand, WorkId, wait::Waits};
use crate::{
    link::{Day, Link},
    puzzle_core::{Millis, Seed},
    store::{Decoded, Fault, Format, FromJson, Kind, Record, TabMemory, decode, encode, from_text},
    worker::Work,
};

/// Collects all that one input leads to. Nothing happens until the screen has returned.
pub struct Context<'a, Message> {
    pub now: Millis,
    pub today: Day,
    draw_seed: &'a mut dyn FnMut() -> Seed,
    tab: &'a mut dyn TabMemory,
    ongoing: &'a mut Ongoing,
    pub(super) consequences: Consequences<Message>,
}

/// What lasts from one input to the next, and is the same for every screen.
#[derive(Debug, Default)]
pub(super) struct Ongoing {
    /// As last seen or written, relative to the site's base.
    pub address: String,
    pub notices: Vec<String>,
    pub running: Vec<WorkId>,
    pub waits: Waits,
    started: u32,
}

impl Ongoing {
    fn begin(&mut self) -> WorkId {
        self.started += 1;
        self.running.push(WorkId(self.started));
        WorkId(self.started)
    }
}

pub(super) struct Consequences<Message> {
    pub announced: Vec<Message>,
    pub keeps_status: bool,
    pub saves: Vec<(Kind, String)>,
    pub faults: Vec<(Fault, Kind)>,
    pub commands: Vec<Command>,
}

impl<'a, Message: Display> Context<'a, Message> {
    pub(super) fn new(
        now: Millis,
        today: Day,
        draw_seed: &'a mut dyn FnMut() -> Seed,
        tab: &'a mut dyn TabMemory,
        ongoing: &'a mut Ongoing,
    ) -> Self {
        let consequences = Consequences {
            announced: Vec::new(),
            keeps_status: false,
            saves: Vec::new(),
            faults: Vec::new(),
            commands: Vec::new(),
        };
        Self { now, today, draw_seed, tab, ongoing, consequences }
    }

    pub fn draw_seed(&mut self) -> Seed {
        (self.draw_seed)()
    }

    /// For the status line, which shows all that one input has announced.
    pub fn announce(&mut self, message: Message) {
        self.consequences.announced.push(message);
    }

    /// Has what this input announces follow the present status, which may not have been heard yet.
    pub fn keep_status(&mut self) {
        self.consequences.keeps_status = true;
    }

    /// Shows a notice above the screen, until it is dismissed or the person moves on.
    pub fn notify(&mut self, message: impl Display) {
        let words = message.to_string();
        if !self.ongoing.notices.contains(&words) {
            self.ongoing.notices.push(words);
        }
    }

    pub fn withdraw_notices(&mut self) {
        self.ongoing.notices.clear();
    }

    pub fn is_at(&self, link: &impl Link) -> bool {
        self.ongoing.address == link.address()
    }

    /// Goes to a link, so that Back returns to the present one.
    pub fn go(&mut self, link: &impl Link) {
        self.withdraw_notices();
        self.navigate(link.address(), Command::Go);
    }

    /// Rewrites the address in place. Never do so for each move: browsers limit the rate.
    pub fn replace(&mut self, link: &impl Link) {
        self.navigate(link.address(), Command::Replace);
    }

    /// Saves a small value whole. That is safe, since a screen is told of other tabs' changes before
    /// any input.
    pub fn save<T: Format>(&mut self, value: &T) {
        self.consequences.saves.retain(|(kind, _)| *kind != T::KIND);
        self.consequences.saves.push((T::KIND, encode(value)));
    }

    pub fn put<T: Record>(&mut self, record: &T) {
        self.command(Command::PutRecord(T::KIND, record.id(), encode(record)));
    }

    /// Reads a fetched record, and has any damage told of.
    pub fn read<T: Record>(&mut self, text: Option<String>) -> Option<T> {
        let Decoded { value, fault } = decode(&text?);
        self.consequences.faults.extend(fault.map(|fault| (fault, T::KIND)));
        value
    }

    /// Keeps what is too large for an address, for this tab's other screens and for a reload. Says
    /// whether it will outlast one.
    pub fn remember(&mut self, key: &str, value: &impl Serialize) -> bool {
        self.tab.set(key, serde_json::to_string(value).ok())
    }

    pub fn recall<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.tab.get(key)?).ok()
    }

    /// Likewise, without serde's weight.
    pub fn recall_plain<T: FromJson>(&self, key: &str) -> Option<T> {
        from_text(&self.tab.get(key)?)
    }

    pub fn forget(&mut self, key: &str) {
        self.tab.set(key, None);
    }

    /// Starts the solver's work, which is cancelled as soon as the screen no longer awaits it.
    pub fn start(&mut self, work: Work) -> WorkId {
        let id = self.ongoing.begin();
        self.ongoing.waits.begin_work(id, &work);
        self.command(Command::Start(id, work));
        id
    }

    /// The reply comes only if the screen still awaits it.
    pub fn run(&mut self, errand: Errand) -> WorkId {
        let id = self.ongoing.begin();
        self.ongoing.waits.begin_errand(id, &errand);
        self.command(Command::Run(id, errand));
        id
    }

    /// The work goes on, but nobody is waiting for it any more.
    pub fn end_wait(&mut self, work: WorkId) {
        self.ongoing.waits.end(work);
    }

    pub fn command(&mut self, command: Command) {
        self.consequences.commands.push(command);
    }

    fn navigate(&mut self, address: String, command: fn(String) -> Command) {
        if address != self.ongoing.address {
            self.ongoing.address.clone_from(&address);
            self.command(command(address));
        }
    }
}
