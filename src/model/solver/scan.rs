//! A screenshot or photo that is being read, and what its reading does to the board.

use std::sync::Arc;

use super::{
    Arrangement, Message, Setup, SolverState,
    pictures::{CutPhoto, Pictures},
    state::Mode,
};
use crate::{
    model::Context,
    picture::Photo,
    puzzle_core::{GAP, Place, Size, Tile},
    recognition::{Frame, Kind, Recognition},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ScanAction {
    /// A new image has been chosen.
    Begin,
    /// A finished picture has been chosen, and is being opened.
    Wait,
    /// Whether it could be.
    FinishedOpened(bool),
    ReadAgain,
    Reframe(Frame),
    /// What came of the request with this number.
    Finish(u32, Outcome),
    /// A doubtful place gets the tile that is in another, or keeps its own.
    Settle(Place, Place),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With the board's part of the image, straightened.
    Read(Arc<Recognition>, Arc<Photo>),
    NoBoard,
    /// Why the file cannot be opened.
    Refused(String),
    ReaderFailed,
}

/// What the page is waiting to have read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub number: u32,
    pub frame: Option<Frame>,
}

/// A doubtful place, and those whose tiles it may have, its own first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub place: Place,
    pub choices: Vec<(Place, Tile)>,
}

#[derive(Debug, Default)]
pub struct Scan {
    /// As someone has set it.
    frame: Option<Frame>,
    is_reading: bool,
    is_waiting: bool,
    /// The last one, which stays in view while the image is read again.
    outcome: Option<Outcome>,
    /// Each doubtful place of the board on show, and then its rivals.
    doubts: Vec<Vec<Place>>,
}

impl Scan {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|_| !self.is_reading && !self.is_waiting)
    }

    pub fn recognition(&self) -> Option<&Recognition> {
        if let Outcome::Read(read, _) = self.outcome()? { Some(read) } else { None }
    }

    pub fn may_be_a_picture(&self) -> bool {
        self.recognition().is_none_or(|read| read.kind != Kind::Numbers || !read.is_sure)
    }

    pub fn straightened(&self) -> Option<&Arc<Photo>> {
        if let Outcome::Read(_, photo) = self.outcome.as_ref()? { Some(photo) } else { None }
    }

    pub fn frame(&self) -> Option<Frame> {
        self.frame.or(self.recognition().map(Recognition::frame))
    }

    /// For `data-state`.
    pub fn state(&self) -> &'static str {
        match self.recognition() {
            Some(read) if read.is_sure() => "sure",
            Some(_) => "unsure",
            None if self.outcome().is_none() => "reading",
            None => "none",
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.outcome() {
            None => Verdict::Reading,
            Some(Outcome::Read(read, _)) if read.is_sure() => Verdict::Sure(read.puzzle().size()),
            Some(Outcome::Read(read, _)) => {
                Verdict::Unsure(read.puzzle().size(), self.doubts.len())
            }
            Some(Outcome::NoBoard) => Verdict::NoBoard,
            Some(Outcome::Refused(cause)) => Verdict::Refused(cause.clone()),
            Some(Outcome::ReaderFailed) => Verdict::ReaderFailed,
        }
    }

    /// Whoever has moved the tiles in these places has looked at them.
    pub(super) fn trust(&mut self, is_seen: impl Fn(Place) -> bool) {
        self.doubts.retain(|doubt| !is_seen(doubt[0]));
    }
}

/// What the page says of an image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Reading,
    Sure(Size),
    /// With the number of tiles that are still in doubt.
    Unsure(Size, usize),
    NoBoard,
    Refused(String),
    ReaderFailed,
}

impl SolverState {
    pub fn scan(&self) -> Option<&Scan> {
        self.scan.as_ref()
    }

    pub fn scan_request(&self) -> Option<Request> {
        let scan = self.scan.as_ref().filter(|scan| scan.is_reading && !scan.is_waiting)?;
        Some(Request { number: self.scans_asked, frame: scan.frame })
    }

    /// After a slip, the pieces that were being followed show what the finished picture is.
    pub fn known_picture(&self) -> Option<&CutPhoto> {
        self.picture().filter(|_| self.has_slipped())
    }

    pub fn is_doubtful(&self, place: Place) -> bool {
        self.doubts().iter().any(|doubt| doubt[0] == place)
    }

    /// About the doubtful tile that is held, or else the first.
    pub fn question(&self) -> Option<Question> {
        let held = self.doubts().iter().find(|doubt| Some(doubt[0]) == self.hand.held());
        let (doubt, board) = (held.or(self.doubts().first())?, self.board()?);
        let choices = doubt.iter().map(|&place| (place, board.tiles()[place])).collect();
        Some(Question { place: doubt[0], choices })
    }

    /// Numbers are mended on the board, and pieces in the finished picture.
    fn doubts(&self) -> &[Vec<Place>] {
        let Some((scan, read)) = self.scan().and_then(|it| Some((it, it.recognition()?))) else {
            return &[];
        };
        match (&self.mode, read.kind() == Kind::Numbers) {
            (Mode::Swapping, true) | (Mode::Arranging(_), false) => &scan.doubts,
            _ => &[],
        }
    }

    /// The two tiles that the reader is likeliest to have taken for each other.
    pub(super) fn likeliest_slip(&self) -> Option<[Tile; 2]> {
        let (read, board) = (self.scan()?.recognition()?, self.setup.board()?);
        let [one, other] = read.slip.map(|place| board.tiles().get(place).filter(|&&it| it != GAP));
        Some([*one?.min(other?), *one?.max(other?)])
    }

    pub(super) fn act_on_scan(&mut self, action: ScanAction, cx: &mut Context<Message>) {
        match (action, &mut self.scan) {
            (ScanAction::Begin, _) => {
                if self.walkthrough().is_some_and(|walk| walk.is_following()) {
                    self.note_slip(cx);
                }
                cx.withdraw_notices();
                self.long_text = None;
                self.scan = Some(Scan::default());
                self.act_on_scan(ScanAction::ReadAgain, cx);
            }
            (ScanAction::Reframe(frame), Some(scan)) => {
                scan.frame = Some(frame);
                self.act_on_scan(ScanAction::ReadAgain, cx);
            }
            (ScanAction::Wait, Some(scan)) => {
                scan.is_waiting = true;
                self.scans_asked += 1;
                cx.announce(Message::Scan(Verdict::Reading));
            }
            (ScanAction::FinishedOpened(is_open), Some(scan)) => {
                (scan.is_waiting, scan.is_reading) = (false, scan.is_reading || is_open);
                self.scans_asked += 1;
            }
            (ScanAction::ReadAgain, Some(scan)) => {
                scan.is_reading = true;
                self.scans_asked += 1;
                cx.announce(Message::Scan(Verdict::Reading));
            }
            (ScanAction::Finish(number, outcome), Some(scan)) if number == self.scans_asked => {
                (scan.is_reading, scan.outcome) = (false, Some(outcome.clone()));
                scan.doubts = scan.recognition().map(doubts_on_show).unwrap_or_default();
                cx.announce(Message::Scan(scan.verdict()));
                if let Outcome::Read(read, photo) = outcome {
                    self.take_reading(&read, photo, cx);
                }
            }
            (ScanAction::Settle(place, from), _) => self.settle(place, from, cx),
            (ScanAction::Close, _) => self.scan = None,
            _ => {}
        }
    }

    fn take_reading(&mut self, read: &Recognition, photo: Arc<Photo>, cx: &mut Context<Message>) {
        let (board, goal) = (read.puzzle().board(), read.puzzle().goal());
        self.slip.take_if(|(size, _)| *size != board.size());
        if !matches!(self.mode, Mode::Arranging(_)) {
            self.attempts.commit(cx);
            self.mode = Mode::Swapping;
        }
        if read.kind() != Kind::Numbers {
            let pieces = Some(Arrangement::resumed(board.clone(), goal.clone()));
            let cut = CutPhoto { photo, size: board.size(), pieces };
            return if read.is_sure() {
                self.solve_picture(cut, cx)
            } else {
                self.arrange(cut, cx)
            };
        }
        if matches!(self.mode, Mode::Arranging(_)) {
            Pictures::forget_arrangement(cx);
        }
        let keeps_goal = self.has_slipped() && self.pictures.shown.is_none();
        self.pictures = Pictures::default();
        let write = |setup: &mut Setup| match keeps_goal {
            true => setup.set_board(board),
            false => setup.set_text(&board.to_string()),
        };
        self.edit(write, cx);
        if read.is_sure() {
            self.solve(cx);
        }
    }

    fn settle(&mut self, place: Place, from: Place, cx: &mut Context<Message>) {
        if !self.is_doubtful(place) {
            return;
        }
        self.hand.empty();
        if from != place {
            self.swap(place, from, cx);
        }
        let Some(scan) = &mut self.scan else { return };
        // The last tile in doubt has nothing left to trade with.
        let is_last_pair = scan.doubts.len() == 2;
        scan.trust(|it| it == place || is_last_pair && it == from);
        cx.announce(Message::Scan(scan.verdict()));
    }
}

/// A picture is shown put together, so each of its pieces is in doubt at its home.
fn doubts_on_show(read: &Recognition) -> Vec<Vec<Place>> {
    let (tiles, homes) = (read.puzzle().board().tiles(), read.puzzle().goal().places());
    let on_show = |&place: &Place| match read.kind() {
        Kind::Numbers => place,
        _ => homes[usize::from(tiles[place])],
    };
    let doubt =
        |place: &Place| [place].into_iter().chain(&read.rivals[*place]).map(on_show).collect();
    read.doubtful().iter().map(doubt).collect()
}
