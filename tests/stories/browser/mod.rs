//! A browser with one page of the site in it. Any other address stands for the other pages.
//!
//! It follows links among that page's screens. `S` is the one that a story is mostly about: `screen`
//! and `act` mean that one, and `on` and `act_on` any.

mod disk;
mod screens;

use std::{
    any::Any,
    collections::{BTreeMap, VecDeque},
    marker::PhantomData,
    sync::Arc,
};

use tilework::{
    Stream,
    kept::slide::Replays,
    link::{Day, Link},
    model::{
        ChosenFile, Command, Driver, Errand, FileError, FileId, Input, Millis, RecordReply, Reply,
        Screen, Surroundings, WorkId,
        recognising::{KeptImage, NothingSeen, Sighting},
        solver::intake::boards_in,
        watching::{NoCapture, WatchOrder},
    },
    picture::{Photo, Samples, Sheet},
    recognition::{Corners, Recognition, watch::Sight},
    solver::human,
    store::LocalStore,
    worker::{
        Work,
        dispatch::{Dispatcher, Event},
        protocol::RequestId,
        scheduler::Scheduler,
    },
};

use self::{
    disk::SessionStorage,
    screens::{News, OpenScreen},
};

pub use self::disk::Disk;

pub const HOME: &str = "";

struct Tab {
    driver: Option<Box<dyn OpenScreen>>,
    /// sessionStorage.
    memory: BTreeMap<String, String>,
    store: LocalStore<Disk>,
    history: Vec<String>,
    at: usize,
    inbox: VecDeque<News>,
}

pub struct Browser<S: Screen> {
    pub disk: Disk,
    /// IndexedDB.
    pub records: BTreeMap<String, String>,
    pub now: Millis,
    /// How far the clock on the wall is ahead, by its time zone or by mistake.
    pub hours_ahead: i64,
    /// While set, the workers answer nothing.
    pub is_slow: bool,
    /// While set, the database takes no record.
    pub is_full: bool,
    /// While set, errands get no reply.
    pub holds_errands: bool,
    /// While set, the code of errands cannot be fetched.
    pub fails_errands: bool,
    /// While set, sessionStorage takes nothing.
    pub blocks_session: bool,
    /// What the reader finds in any image.
    pub seen: Result<Recognition, NothingSeen>,
    /// The order by which a screen is being shared, and the request that awaits its next frame.
    pub capture: Option<(WatchOrder, WorkId)>,
    /// The pixels of any image.
    pub samples: Samples,
    pub outline: Option<Corners>,
    tabs: Vec<Tab>,
    files: Vec<Vec<u8>>,
    subject: PhantomData<S>,
    front: usize,
    seeds_drawn: u32,
    dispatcher: Dispatcher,
    worker: Scheduler,
    requests: Vec<(usize, WorkId, RequestId)>,
    last_work: Option<Work>,
}

impl<S: Screen> Browser<S> {
    pub fn at(address: &str) -> Self {
        let mut browser = Self {
            disk: Disk::default(),
            records: BTreeMap::new(),
            now: 1_800_000_000_000,
            hours_ahead: 0,
            is_slow: false,
            is_full: false,
            holds_errands: false,
            fails_errands: false,
            blocks_session: false,
            outline: None,
            seen: Err(NothingSeen::NoBoard),
            capture: None,
            samples: samples(|x, y| [116 + x as u8 / 5, 116 + y as u8 / 5, 128]),
            tabs: Vec::new(),
            files: Vec::new(),
            subject: PhantomData,
            front: 0,
            seeds_drawn: 0,
            dispatcher: Dispatcher::new(1),
            worker: Scheduler::default(),
            requests: Vec::new(),
            last_work: None,
        };
        browser.open_tab(address);
        browser
    }

    pub fn driver(&self) -> &Driver<S> {
        self.driver_on()
    }

    pub fn driver_on<T: Screen>(&self) -> &Driver<T> {
        self.try_driver().unwrap_or_else(|| panic!("{} is another screen", self.address()))
    }

    pub fn on<T: Screen>(&self) -> &T {
        self.driver_on().screen()
    }

    pub fn screen(&self) -> &S {
        self.on()
    }

    pub fn shows_screen(&self) -> bool {
        self.shows::<S>()
    }

    pub fn shows<T: Screen>(&self) -> bool {
        self.try_driver::<T>().is_some()
    }

    pub fn address(&self) -> String {
        let tab = &self.tabs[self.front];
        tab.history[tab.at].clone()
    }

    /// All that is in this tab's sessionStorage.
    pub fn tab_memory(&self) -> String {
        self.tabs[self.front].memory.values().cloned().collect()
    }

    pub fn requests_under_way(&self) -> usize {
        self.requests.len()
    }

    /// What the newest request asked for.
    pub fn last_work(&self) -> Option<&Work> {
        self.last_work.as_ref()
    }

    pub fn act(&mut self, action: S::Action) {
        self.act_on::<S>(action);
    }

    pub fn act_on<T: Screen>(&mut self, action: T::Action) {
        self.drive(self.front, |open, world| {
            open.as_driver::<T>().update(Input::Action(action), world)
        });
        self.settle();
    }

    /// The first of the tasks over which a page spreads a slow action.
    pub fn begin(&mut self, action: S::Action) {
        self.drive(self.front, |open, world| {
            open.as_driver::<S>().update_and_hold(Input::Action(action), world);
            Vec::new()
        });
    }

    /// A file that someone has picked, for an action to carry.
    pub fn pick_file(&mut self, name: &str, media_type: &str, content: &[u8]) -> ChosenFile {
        self.files.push(content.to_vec());
        let (id, bytes) = (FileId(self.files.len() - 1), content.len() as u64);
        ChosenFile { id, name: name.to_owned(), media_type: media_type.to_owned(), bytes }
    }

    /// Speaks for the workers, which should be slow meanwhile, about the newest request.
    pub fn answer(&mut self, event: Event) {
        let &(tab, work, _) = self.requests.last().expect("a request is under way");
        self.feed(tab, News::Answered(work, event));
    }

    /// Speaks for the watcher of the shared screen.
    pub fn sight(&mut self, sight: Result<Sight, NoCapture>) {
        let &(_, work) = self.capture.as_ref().expect("a screen is shared");
        self.feed(self.front, News::Replied(work, Reply::Watched(sight)));
        self.settle();
    }

    /// Follows a link within the site.
    pub fn click(&mut self, address: &str) {
        self.tabs[self.front].push(address.to_owned());
        self.follow_address();
    }

    pub fn back(&mut self) {
        self.tabs[self.front].at = self.tabs[self.front].at.saturating_sub(1);
        self.follow_address();
    }

    pub fn forward(&mut self) {
        let tab = &mut self.tabs[self.front];
        tab.at = (tab.at + 1).min(tab.history.len() - 1);
        self.follow_address();
    }

    pub fn reload(&mut self) {
        self.unload();
        self.open_page(true);
    }

    /// The tab ends without warning just after an action, and hears no reply. It can be loaded again.
    pub fn kill_after<T: Screen>(&mut self, action: T::Action, reaches_database: bool) {
        let commands = self.in_world(self.front, |driver, world| {
            driver
                .take()
                .expect("the tab shows the page")
                .as_driver::<T>()
                .update(Input::Action(action), world)
        });
        let is_write =
            |it: &Command| matches!(it, Command::PutRecord(..) | Command::RemoveRecord(..));
        for write in commands.into_iter().filter(|it| reaches_database && is_write(it)) {
            self.carry_out(self.front, write);
        }
        self.unload();
    }

    /// Types an address, which loads the site afresh.
    pub fn load(&mut self, address: &str) {
        self.unload();
        self.tabs[self.front].push(address.to_owned());
        self.open_page(false);
    }

    pub fn open_tab(&mut self, address: &str) {
        let (store, history) = (LocalStore::new(self.disk.clone()), vec![address.to_owned()]);
        self.tabs.push(Tab {
            driver: None,
            memory: BTreeMap::new(),
            store,
            history,
            at: 0,
            inbox: VecDeque::new(),
        });
        self.switch_to(self.tabs.len() - 1);
        self.open_page(false);
    }

    /// The tab has had no word of other tabs' changes, as a frozen one would not.
    pub fn switch_to(&mut self, tab: usize) {
        self.feed(self.front, News::Hidden);
        self.front = tab;
    }

    pub fn deliver_storage_events(&mut self) {
        for tab in 0..self.tabs.len() {
            self.drive(tab, |driver, world| driver.catch_up(world));
        }
        self.settle();
    }

    /// Tells every tab that a page elsewhere has changed records of this kind.
    pub fn announce_records(&mut self, kind: &str) {
        (0..self.tabs.len()).for_each(|tab| self.reply(tab, RecordReply::Changed(kind.to_owned())));
        self.settle();
    }

    /// Lets time pass, with every timer on the dot.
    pub fn wait(&mut self, millis: Millis) {
        let end = self.now + millis;
        let deadline = |tab: &Tab| tab.driver.as_ref()?.deadline();
        while let Some(due) = self.tabs.iter().filter_map(deadline).min().filter(|&due| due <= end)
        {
            self.now = self.now.max(due);
            (0..self.tabs.len()).for_each(|tab| self.feed(tab, News::Tick));
            self.settle();
        }
        self.now = end;
        self.settle();
    }

    /// Does one of the things that people do to any page, with `bare` as the header's link.
    pub fn wander(&mut self, luck: &mut Stream) {
        match luck.below(10) {
            0 | 1 => self.back(),
            2 => self.forward(),
            3 => self.reload(),
            4 => self.click(S::Link::PATH),
            5 => self.click(HOME),
            6 if self.tabs.len() == 1 => self.open_tab(&self.address()),
            6 | 7 => self.switch_to(luck.below(self.tabs.len())),
            8 => self.deliver_storage_events(),
            _ => self.wait(luck.below(3000) as Millis),
        }
    }

    /// Closes every tab, and comes back another day.
    pub fn restart(&mut self, address: &str) {
        for tab in 0..self.tabs.len() {
            self.front = tab;
            self.unload();
        }
        (self.tabs, self.front, self.now) = (Vec::new(), 0, self.now + 86_400_000);
        self.open_tab(address);
    }

    fn try_driver<T: Screen>(&self) -> Option<&Driver<T>> {
        (self.tabs[self.front].driver.as_deref()? as &dyn Any).downcast_ref()
    }

    fn query(&self, tab: usize) -> Option<String> {
        let Tab { history, at, .. } = &self.tabs[tab];
        let (path, query) = history[*at].split_once('?').unwrap_or((&history[*at], ""));
        (path == S::Link::PATH).then(|| query.to_owned())
    }

    fn follow_address(&mut self) {
        match (self.tabs[self.front].driver.is_some(), self.query(self.front)) {
            (true, Some(query)) => {
                self.drive(self.front, |driver, world| driver.arrive(&query, world))
            }
            (true, None) => self.leave(self.front),
            (false, _) => self.open_page(false),
        }
        self.settle();
    }

    /// Replaces a screen whose address has become another's.
    fn change_screen(&mut self, tab: usize) {
        while let (Some(open), Some(query)) = (&self.tabs[tab].driver, self.query(tab))
            && !open.is_asked_by(&query)
        {
            self.leave(tab);
            self.open_screen(tab, false);
        }
    }

    fn leave(&mut self, tab: usize) {
        self.feed(tab, News::Left);
        self.tabs[tab].driver = None;
    }

    fn open_page(&mut self, is_reload: bool) {
        self.open_screen(self.front, is_reload);
        self.settle();
    }

    fn open_screen(&mut self, tab: usize, is_reload: bool) {
        let Some(query) = self.query(tab) else { return };
        self.tabs[tab].inbox.clear();
        let (driver, commands) =
            self.in_world(tab, |_, world| screens::open::<S>(&query, is_reload, world));
        self.tabs[tab].driver = Some(driver);
        commands.into_iter().for_each(|command| self.carry_out(tab, command));
    }

    /// What a page asks for as it unloads is never done. Only its saves to localStorage are.
    fn unload(&mut self) {
        let front = self.front;
        self.in_world(front, |driver, world| {
            driver.take().map(|mut it| it.hear(News::Unloading, world))
        });
        self.tabs[front].memory.retain(|_, _| !self.blocks_session);
        self.tabs[front].store = LocalStore::new(self.disk.clone());
        for (_, _, request) in self.requests.extract_if(.., |(tab, ..)| *tab == front) {
            self.dispatcher.cancel(request);
        }
    }

    fn feed(&mut self, tab: usize, news: News) {
        self.drive(tab, |driver, world| driver.hear(news, world));
    }

    fn drive(
        &mut self,
        tab: usize,
        step: impl FnOnce(&mut Box<dyn OpenScreen>, &mut Surroundings<Disk>) -> Vec<Command>,
    ) {
        let commands =
            self.in_world(tab, |driver, world| driver.as_mut().map(|it| step(it, world)));
        commands.into_iter().flatten().for_each(|command| self.carry_out(tab, command));
    }

    fn in_world<T>(
        &mut self,
        tab: usize,
        act: impl FnOnce(&mut Option<Box<dyn OpenScreen>>, &mut Surroundings<Disk>) -> T,
    ) -> T {
        let Tab { driver, store, memory, .. } = &mut self.tabs[tab];
        let draw_seed = &mut || {
            self.seeds_drawn += 1;
            format!("drawn{}", self.seeds_drawn).parse().unwrap()
        };
        let today = Day::at(self.now as i64 + self.hours_ahead * 3_600_000);
        let tab = &mut SessionStorage(memory, self.blocks_session);
        act(driver, &mut Surroundings { now: self.now, today, draw_seed, store, tab })
    }

    fn carry_out(&mut self, tab: usize, command: Command) {
        let request = |id| self.requests.iter().position(|it| (it.0, it.1) == (tab, id)).unwrap();
        match command {
            Command::Go(address) => self.tabs[tab].push(address),
            Command::Replace(address) => {
                let Tab { history, at, .. } = &mut self.tabs[tab];
                history[*at] = address;
            }
            Command::PutRecord(kind, id, text) => self.set_record(tab, kind.key, &id, Some(text)),
            Command::RemoveRecord(kind, id) => self.set_record(tab, kind.key, &id, None),
            Command::ListRecords(kind, prefix) => {
                let ids = self
                    .records
                    .keys()
                    .filter_map(|key| key.strip_prefix(kind.key)?.strip_prefix('/'));
                let ids = ids.filter(|id| id.starts_with(&prefix)).map(str::to_owned).collect();
                self.reply(tab, RecordReply::Listed { prefix, ids });
            }
            Command::FetchRecord(kind, id) => {
                let text = self.records.get(&format!("{}/{id}", kind.key)).cloned();
                self.reply(tab, RecordReply::Fetched { id, text });
            }
            Command::Run(id, Errand::Watch(order)) => {
                self.capture = match *order {
                    WatchOrder::Look => self.capture.take().map(|(begun, _)| (begun, id)),
                    WatchOrder::End => None,
                    begin => Some((begin, id)),
                }
            }
            Command::Run(id, errand) => {
                if let Errand::DeleteGames(keys) = &errand
                    && !self.fails_errands
                {
                    keys.iter()
                        .for_each(|key| _ = self.records.remove(&format!("slide.solves/{key}")));
                    for other in (0..self.tabs.len()).filter(|&other| other != tab) {
                        self.reply(other, RecordReply::Changed("slide.solves".to_owned()));
                    }
                }
                let reply = self.reply_to(errand);
                self.tabs[tab].inbox.push_back(News::Replied(id, reply));
            }
            Command::Start(id, work) => {
                self.last_work = Some(work.clone());
                self.requests.push((tab, id, self.dispatcher.start(work)));
            }
            Command::Stop(id) => self.dispatcher.stop(self.requests[request(id)].2),
            Command::GoOn(id) => self.dispatcher.go_on(self.requests[request(id)].2),
            Command::Cancel(id) => {
                for (.., request) in self.requests.extract_if(.., |it| (it.0, it.1) == (tab, id)) {
                    self.dispatcher.cancel(request);
                }
            }
            Command::Speak(..) | Command::Hush | Command::Chime(_) => {}
            Command::FocusBoard | Command::ScrollToBoard | Command::AskToKeep => {}
        }
    }

    fn reply_to(&self, errand: Errand) -> Reply {
        match errand {
            _ if self.fails_errands => errand.failure(FileError::NotFetched),
            Errand::ReadText(FileId(file)) => Reply::Text(
                tilework::reading::decode_any_length(&self.files[file]).ok_or(FileError::NotText),
            ),
            Errand::DecodePhoto(address) => Reply::Photo(Some(photo(&address, &self.samples))),
            Errand::SolveByMethod(puzzle) => {
                Reply::Method(Some(human::joined(&human::solve(&puzzle))))
            }
            Errand::ReadReplays(text) => Reply::Replays(Replays::read(&text).map(Box::new)),
            Errand::DeleteGames(_) => Reply::Deleted(true),
            Errand::ExportHistory(_) | Errand::Restore(_) | Errand::Watch(_) => {
                errand.failure(FileError::NotFetched)
            }
            Errand::ReadBoards(text, solved, way) => {
                Reply::Boards(Ok(boards_in(&text, &solved, way)))
            }
            Errand::Recognise(request) => {
                let address = format!("data:image/jpeg;base64,{}", self.files.len());
                let image = KeptImage { address, extent: [9, 9] };
                let found = self.seen.clone().map(|read| (read, image.clone()));
                let finished = request.finished.map(|_| image.clone());
                Reply::Seen(Ok(Box::new(Sighting {
                    image,
                    finished,
                    found,
                    outline: self.outline,
                })))
            }
            Errand::Crop(image, _) => Reply::Photo(Some(photo(&image.address, &self.samples))),
        }
    }

    fn set_record(&mut self, writer: usize, kind: &str, id: &str, text: Option<String>) {
        let is_kept = !self.is_full || text.is_none();
        self.reply(writer, RecordReply::Written { id: id.to_owned(), is_kept });
        match text {
            _ if !is_kept => return,
            Some(text) => self.records.insert(format!("{kind}/{id}"), text),
            None => self.records.remove(&format!("{kind}/{id}")),
        };
        for tab in (0..self.tabs.len()).filter(|&tab| tab != writer) {
            self.reply(tab, RecordReply::Changed(kind.to_owned()));
        }
    }

    fn reply(&mut self, tab: usize, reply: RecordReply) {
        self.tabs[tab].inbox.push_back(News::Records(reply));
    }

    /// Runs the worker and hands out replies, until nothing is left to do.
    fn settle(&mut self) {
        loop {
            (0..self.tabs.len()).for_each(|tab| self.change_screen(tab));
            let is_working = !self.is_slow && self.work_a_slice();
            let is_due = |news: &News| !self.holds_errands || !matches!(news, News::Replied(..));
            let next = |tab: &mut Tab| tab.inbox.remove(tab.inbox.iter().position(is_due)?);
            match self
                .tabs
                .iter_mut()
                .map(next)
                .enumerate()
                .find_map(|(tab, news)| Some((tab, news?)))
            {
                Some((tab, input)) => self.feed(tab, input),
                None if is_working => {}
                None => return,
            }
        }
    }

    fn work_a_slice(&mut self) -> bool {
        let outbox = self.dispatcher.take_outbox();
        for (request, event) in outbox.events {
            let &(tab, id, _) = self.requests.iter().find(|it| it.2 == request).unwrap();
            self.tabs[tab].inbox.push_back(News::Answered(id, event));
        }
        outbox.messages.into_iter().for_each(|(_, message)| self.worker.receive(message));
        let mut clock = (0..).map(f64::from);
        let replies =
            [self.worker.take_replies(), self.worker.run_slice(|| clock.next().unwrap())].concat();
        let is_working = !replies.is_empty() || !self.worker.is_idle();
        replies.into_iter().for_each(|reply| self.dispatcher.receive(0, reply));
        is_working
    }
}

impl Tab {
    fn push(&mut self, address: String) {
        self.history.truncate(self.at + 1);
        self.history.push(address);
        self.at += 1;
    }
}

pub fn samples(colour: impl Fn(usize, usize) -> [u8; 3]) -> Samples {
    let colours =
        (0..Samples::SIDE.pow(2)).map(|at| colour(at % Samples::SIDE, at / Samples::SIDE));
    Samples::new(colours.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect()).unwrap()
}

fn photo(address: &str, samples: &Samples) -> Arc<Photo> {
    Arc::new(Photo {
        address: address.to_owned(),
        sheet: Sheet::image(address),
        extent: [9, 9],
        samples: samples.clone(),
    })
}

pub fn pick<T: Clone>(luck: &mut Stream, options: &[T]) -> T {
    options[luck.below(options.len())].clone()
}
