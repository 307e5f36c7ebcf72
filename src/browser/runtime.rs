//! The one place where a screen's machine meets the browser.
//!
//! It holds the state in a signal that nothing else can write, feeds it inputs, and carries out its
//! commands. Views get a copy of the [`Runtime`], read through it and send actions to it.

use std::{rc::Rc, time::Duration};

use leptos::{ev, prelude::*, task::spawn_local};
use tilework::{
    Seed,
    link::Link,
    model::{Command, Driver, Input, RecordReply, Screen, Surroundings, WorkId},
};

use super::{
    address::{Address, use_address},
    clock, errands,
    events::{in_next_task, listen},
    focus, lifecycle, record_commands,
    request::Request,
    sound, speech,
    store::{self, BrowserStorage, Subscription, ThisTab},
    wait_bar,
};

/// What Leptos asks of whatever a signal holds.
pub trait SharedScreen:
    Screen<Action: Send + Sync + Clone, Message: Send + Sync> + Send + Sync + 'static
{
}

impl<S> SharedScreen for S where
    S: Screen<Action: Send + Sync + Clone, Message: Send + Sync> + Send + Sync + 'static
{
}

pub struct Runtime<S: SharedScreen> {
    driver: RwSignal<Driver<S>>,
    address: Address,
    timer: StoredValue<Option<TimeoutHandle>>,
    requests: StoredValue<Vec<(WorkId, Request)>, LocalStorage>,
}

impl<S: SharedScreen> Clone for Runtime<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: SharedScreen> Copy for Runtime<S> {}

type World<'a> = Surroundings<'a, BrowserStorage>;
type Turn<S> = Box<dyn FnOnce(&mut Driver<S>, &mut World) -> Vec<Command>>;

impl<S: SharedScreen> Runtime<S> {
    /// Opens the screen on the present address. It runs for as long as the calling component lasts.
    pub fn start() -> Self {
        let address = use_address();
        let query = untrack(|| address.query_of(S::Link::PATH)).unwrap_or_default();
        let (driver, commands) =
            in_world(|world| Driver::open(&query, address.take_reload(), world));
        let runtime = Self {
            driver: RwSignal::new(driver),
            address,
            timer: StoredValue::default(),
            requests: StoredValue::new_local(Vec::new()),
        };
        // The router has yet to add this screen to the history, so the first commands wait a moment.
        let mut first_commands = Some(commands);
        Effect::new(move || {
            let query = address.query_of(S::Link::PATH);
            untrack(|| match (first_commands.take(), query) {
                (Some(commands), _) => runtime.carry_out(commands),
                (None, Some(query)) => {
                    runtime.drive(Box::new(move |driver, world| driver.arrive(&query, world)))
                }
                (None, None) => {}
            });
        });
        runtime.listen_to_browser();
        on_cleanup(move || runtime.end());
        runtime
    }

    /// Reads the state, and subscribes to every change of it.
    pub fn with<T>(self, read: impl FnOnce(&S) -> T) -> T {
        read(self.driver.read().screen())
    }

    /// Reads the state without subscribing, as an event handler should.
    pub fn peek<T>(self, read: impl FnOnce(&S) -> T) -> T {
        read(self.driver.read_untracked().screen())
    }

    /// For what is slow to work out: it subscribes only to the one part that it depends on.
    pub fn peek_after<T>(
        self,
        part: Memo<impl Send + Sync + 'static>,
        read: impl FnOnce(&S) -> T,
    ) -> T {
        part.with(|_| ());
        self.peek(read)
    }

    /// One part of the state. Its readers wake only when that part changes.
    pub fn select<T>(self, read: impl Fn(&S) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select_boxed(Box::new(read))
    }

    /// Compiled once for each type of part, where `select` is for each closure.
    fn select_boxed<T>(self, read: Box<dyn Fn(&S) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(&read))
    }

    pub fn send(self, action: S::Action) {
        self.feed(Input::Action(action));
    }

    /// For an action that would hold up a slow device. It is worked out, drawn and carried out in a
    /// task each.
    pub fn send_in_turns(self, action: S::Action) {
        self.driver.try_update_untracked(|driver| {
            in_world(|world| driver.update_and_hold(Input::Action(action), world))
        });
        in_next_task(Box::new(move || {
            focus::keep_from_getting_lost();
            self.driver.notify();
            in_next_task(Box::new(move || self.feed(Input::Tick)));
        }));
    }

    /// For a button's `on_press`.
    pub fn sends(self, action: S::Action) -> Callback<()> {
        Callback::new(move |()| self.send(action.clone()))
    }

    /// The status line, with a count that goes up even when the same words are said again.
    pub fn status(self) -> Memo<(u32, String)> {
        Memo::new(move |_| {
            self.driver.with(|driver| (driver.announcements(), driver.status_line()))
        })
    }

    /// Like `select`, for the messages of the status line.
    pub fn select_status<T>(
        self,
        read: impl Fn(&[S::Message]) -> T + Send + Sync + 'static,
    ) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(self.driver.read().status()))
    }

    /// Whether the status line says something, and all of that passes a test.
    pub fn says_only(self, test: fn(&S::Message) -> bool) -> Memo<bool> {
        self.select_status(move |status| !status.is_empty() && status.iter().all(test))
    }

    pub fn notices(self) -> Memo<Vec<String>> {
        Memo::new(move |_| self.driver.read().notices().to_vec())
    }

    pub fn dismiss(self, notice: &str) {
        self.driver.write().dismiss(notice);
    }

    fn listen_to_browser(self) {
        let catch_up = move || self.drive(Box::new(|driver, world| driver.catch_up(world)));
        listen(ev::storage, move |_| catch_up());
        listen(ev::pageshow, move |_| catch_up());
        listen(ev::visibilitychange, move |_| {
            if document().hidden() {
                self.feed(Input::Hidden);
            }
        });
        listen(ev::pagehide, move |_| self.feed(Input::Unloading));
        Subscription::new(move |key| self.reply(RecordReply::Changed(key))).until_cleanup();
    }

    fn feed(self, input: Input<S>) {
        self.drive(Box::new(|driver, world| driver.update(input, world)));
    }

    fn reply(self, reply: RecordReply) {
        self.feed(Input::Records(reply));
    }

    /// Replies and events may still come once the screen has gone, and then do nothing.
    fn drive(self, turn: Turn<S>) {
        let commands = self.driver.try_update(|driver| in_world(|world| turn(driver, world)));
        if let Some(commands) = commands {
            focus::keep_from_getting_lost();
            self.carry_out(commands);
        }
    }

    fn end(self) {
        let leave = |driver: &mut Driver<S>| in_world(|world| driver.update(Input::Left, world));
        self.carry_out(self.driver.try_update_untracked(leave).unwrap_or_default());
        self.set_timer(None);
    }

    fn carry_out(self, commands: Vec<Command>) {
        commands.into_iter().for_each(|command| self.run(command));
        self.driver.try_with_untracked(|driver| wait_bar::show(driver.wait()));
        let deadline =
            self.driver.try_with_untracked(|driver| driver.screen().deadline()).flatten();
        self.set_timer(deadline.map(|due| Duration::from_millis(due.saturating_sub(clock::now()))));
    }

    fn run(self, command: Command) {
        match command {
            Command::Go(address) => self.address.go(&address),
            Command::Replace(address) => self.address.replace(&address),
            Command::PutRecord(..)
            | Command::RemoveRecord(..)
            | Command::ListRecords(..)
            | Command::FetchRecord(..) => {
                record_commands::run(command, Box::new(move |reply| self.reply(reply)));
            }
            Command::AskToKeep => store::persistence::ask_once(),
            Command::Speak(words, pace) => speech::say(&words, pace),
            Command::Hush => speech::hush(),
            Command::Chime(notes) => sound::chime(notes),
            Command::FocusBoard => focus::move_to_board(),
            Command::ScrollToBoard => lifecycle::scroll_to_board(),
            Command::Run(id, errand) => spawn_local(async move {
                self.feed(Input::Replied(id, errands::run(errand).await));
            }),
            Command::Start(id, work) => {
                let answer = move |event| self.feed(Input::Answered(id, event));
                self.requests.write_value().push((id, Request::start(work, Rc::new(answer))));
            }
            Command::Stop(id) => self.with_request(id, Request::stop),
            Command::GoOn(id) => self.with_request(id, Request::go_on),
            Command::Cancel(id) => self.requests.write_value().retain(|(other, _)| *other != id),
        }
    }

    fn with_request(self, id: WorkId, act: fn(&Request)) {
        self.requests
            .read_value()
            .iter()
            .filter(|(other, _)| *other == id)
            .for_each(|(_, it)| act(it));
    }

    fn set_timer(self, wait: Option<Duration>) {
        let start = |wait| set_timeout_with_handle(move || self.feed(Input::Tick), wait).ok();
        self.timer.update_value(|timer| {
            if let Some(outdated) = std::mem::replace(timer, wait.and_then(start)) {
                outdated.clear();
            }
        });
    }
}

fn in_world<T>(act: impl FnOnce(&mut World) -> T) -> T {
    store::with_local(|store| {
        act(&mut Surroundings {
            now: clock::now(),
            today: clock::today(),
            draw_seed: &mut Seed::random,
            store,
            tab: &mut ThisTab,
        })
    })
}
