//! What a page and its workers say to each other, and what a page's caller hears.

use serde::{Deserialize, Serialize};

use crate::{
    generator::exact::{ExactReport, ExactRequest},
    puzzle_core::{Board, Moves, Puzzle},
    reading::{Listed, Trial, Way},
    solver::{Answer, Count, KeptTable, Part, PartReport, Share},
};

/// Raised whenever [`Message`] changes, since a cache may pair a new page with an old worker.
pub const VERSION: u32 = 7;

/// Everything that passes between a page and a worker. The release site leaves out the code to hear
/// and to say the large messages that a page never does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// From the worker, once, with its [`VERSION`]. This variant never changes.
    Ready(u32),
    /// Starts a task, or goes on with one that was stopped.
    #[cfg_attr(feature = "split", serde(skip_deserializing))]
    Start(Ticket, Options, Task),
    /// Sets a task aside, so that it can go on from where it is.
    Stop(Ticket),
    /// Forgets every task of one request.
    Cancel(RequestId),
    /// The parts of a long proof that a worker is to search, in place of any that it had.
    #[cfg_attr(feature = "split", serde(skip_deserializing))]
    SearchParts { ticket: Ticket, limit: usize, parts: Vec<Part> },
    /// From the worker. Its positions are those since the last such message, and its lower bound
    /// holds only for `share`. `building` is the percentage of any tables that it waits for.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Searched {
        ticket: Ticket,
        answer: Answer,
        share: Share,
        millis_left: u32,
        building: Option<u8>,
    },
    /// From the worker: its last word on a first row.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    FirstRow(RequestId, Answer),
    /// From the worker: it is ready for parts, at so many positions a second, and has ended these.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    PartsSearched { ticket: Ticket, reports: Vec<PartReport>, speed: u32 },
    /// From the worker: more shortest solutions, and with the last of them how the count ended.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Solutions { request: RequestId, more: Vec<Moves>, end: Option<Count> },
    /// From the worker: the tables that the device keeps.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Tables(RequestId, Vec<KeptTable>),
    /// From the worker: the device had no room for a table that was built for this request.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    NotKept(RequestId),
    /// From the worker: the board cannot reach its goal, or its answer is not proven as was said.
    Refused(Ticket),
    /// From the worker: more boards of an exact length.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Made(RequestId, ExactReport),
    /// From the worker: the positions that each of the textbook's searches expanded.
    Compared(RequestId, Vec<u64>),
    /// From the worker: more boards of a text, few enough for a page to take in between frames.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Read { request: RequestId, listed: Vec<Listed>, is_last: bool },
    /// From the worker: what came of a text of moves.
    #[cfg_attr(feature = "split", serde(skip_serializing))]
    Tried(RequestId, Trial),
}

impl Message {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

pub type RequestId = u32;

/// Names a task: its request, and which of the request's boards it is.
pub type Ticket = (RequestId, usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// A board, what is already known about it, and this worker's part of the proof.
    Solve(Puzzle, Option<Answer>, Share),
    /// The same, in pushes.
    Push(Puzzle, Option<Answer>, Share),
    /// The same in tiles, with large tables if the board needs them. Those search only the parts
    /// that [`Message::SearchParts`] names.
    Prove(Puzzle, Option<Answer>, Share),
    /// A large board that another worker has too, and the lane in which this one is to search it.
    Shorten(Puzzle, Answer, usize),
    FirstRow(Puzzle),
    /// Every solution as short as a proven answer.
    Every(Puzzle, Answer),
    ListTables,
    DeleteTables,
    /// Has no time limit, since its boards may not depend on the device.
    MakeExact(ExactRequest),
    /// Runs each of the textbook's searches.
    Compare(Puzzle),
    Read(String, Board),
    Try(String, Puzzle, Option<Way>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub priority: Priority,
    /// How long a worker may spend on each board. Time spent waiting for a turn does not count.
    pub millis: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { priority: Priority::Foreground, millis: 10_000 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Priority {
    /// Someone is waiting for it. The newest such task runs first.
    Foreground,
    /// Runs, oldest first, while nothing is in the foreground.
    Background,
}

/// All that is known about one board of a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The best answer so far. It outlives a stop or a failure.
    pub answer: Option<Answer>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Searching,
    Shortest,
    Stopped,
    TimeUp,
    Unsolvable,
    Failed(Failure),
}

impl Status {
    /// Whether more searching could improve the answer, though none is under way.
    pub fn can_go_on(self) -> bool {
        matches!(self, Self::Stopped | Self::TimeUp | Self::Failed(_))
    }
}

/// Why a worker gave no more answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("The solver could not be loaded. Check the connection and try again.")]
    NotLoaded,
    #[error("The solver stopped unexpectedly, perhaps for lack of memory.")]
    Crashed,
    #[error(
        "Tilework has been updated, so the solver belongs to another version. Reload the page."
    )]
    OtherVersion,
}
