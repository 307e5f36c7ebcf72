//! All that /solver says, and its wording.

use std::fmt;

use super::{Remedy, Step, Summary, Verdict};
use crate::{
    model::playback::{PlaybackMessage, Playhead},
    puzzle_core::{
        Place, Size, Tile,
        words::{counted, grouped},
    },
    worker::protocol::Status,
};

/// What a solution comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// This tile and the one before it stay exchanged.
    AllButTwo(Tile),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// What was made of a text, in the reader's own words.
    Finding(String),
    FileRefused {
        name: String,
        cause: String,
    },
    Reading,
    TextRefused(String),
    PickedUp(Size, Place),
    PutDown,
    Swapped(Size, Place, Place),
    Waiting(Tile),
    FilledLast,
    GoalTaken,
    Scan(Verdict),
    ChooseGap,
    GapChosen(Size, Place),
    Exchanged(Size, Place, Place),
    PictureRemoved,
    Unsolvable,
    Answer(Summary, Ending),
    Playback(PlaybackMessage),
    Position(Playhead),
    Next(Step),
    Step(Step),
    Done(Ending),
    MatchYourPuzzle,
    Copied,
    NotCopied,
    Downloaded,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Finding(ref words) => f.write_str(words),
            Self::FileRefused { ref name, ref cause } => {
                write!(f, "{name} was not opened. {cause}")
            }
            Self::Reading => f.write_str("Reading the text…"),
            Self::TextRefused(ref cause) => write!(f, "Nothing was opened. {cause}"),
            Self::PickedUp(size, place) => {
                write!(f, "Picked up {}. Choose where it goes.", size.place_label(place))
            }
            Self::PutDown => f.write_str("Put down again."),
            Self::Swapped(size, one, other) => {
                write!(f, "Swapped {} with {}.", size.place_label(one), size.place_label(other))
            }
            Self::Waiting(tile) => write!(
                f,
                "Waiting for another digit. For just {tile}, press Space or tap the next box."
            ),
            Self::FilledLast => f.write_str("The last tile has filled itself in. Press Solve."),
            Self::GoalTaken => {
                f.write_str("These tiles are now the goal. Enter the mixed ones next.")
            }
            Self::Scan(ref verdict) => verdict.fmt(f),
            Self::ChooseGap => f.write_str("Set the size, then choose the gap."),
            Self::GapChosen(size, gap) => write!(
                f,
                "The gap is in {}. Now swap pieces until the picture looks right.",
                size.place_label(gap)
            ),
            Self::Exchanged(size, one, other) => {
                let [one, other] = [one, other].map(|place| size.place_label(place));
                write!(f, "Exchanged the tiles in {one} and {other}.")
            }
            Self::PictureRemoved => f.write_str("The picture is removed from this device."),
            Self::Unsolvable => {
                f.write_str("No moves reach the goal from here. The working and what helps follow.")
            }
            Self::Answer(Summary { length: None, .. }, _) => f.write_str(LOOKING),
            Self::Answer(summary, ending) => f.write_str(
                format!("{}. {}", summary.headline(ending), summary.remark()).trim_end(),
            ),
            Self::Playback(ref message) => message.fmt(f),
            Self::Position(playhead) => write!(f, "{playhead}."),
            Self::Next(step) => write!(f, "Next: {step}."),
            Self::Step(step) => write!(f, "{step}."),
            Self::Done(Ending::Solved) => f.write_str("Solved."),
            Self::Done(Ending::AllButTwo(last)) => {
                write!(f, "All home but {} and {last}.", last - 1)
            }
            Self::MatchYourPuzzle => {
                f.write_str("Swap tiles here until they match your puzzle, then press Solve. Or use a new picture.")
            }
            Self::Copied => f.write_str("Copied."),
            Self::NotCopied => {
                f.write_str("The browser would not copy. Select the text, or download it.")
            }
            Self::Downloaded => f.write_str("Saved as solution.txt."),
        }
    }
}

const LOOKING: &str = "Looking for a solution…";

impl Summary {
    /// "54 moves; at least 48 are needed", then "52 moves, the shortest possible".
    pub fn headline(self, ending: Ending) -> String {
        let Some(length) = self.length else { return LOOKING.to_owned() };
        let (moves, least) = (counted(length, "move"), grouped(self.lower_bound as u64));
        match length {
            0 if ending == Ending::Solved => "0 moves: it is already solved".to_owned(),
            0 => "0 moves: it is already as near as it can come".to_owned(),
            _ if length <= self.lower_bound => format!("{moves}, the shortest possible"),
            _ if self.is_bound_reached => format!("{moves}; the shortest takes {least}"),
            _ if self.lower_bound == 1 => format!("{moves}; at least 1 is needed"),
            _ => format!("{moves}; at least {least} are needed"),
        }
    }

    /// What someone should know about the search, beyond the headline.
    pub fn remark(self) -> String {
        match self.status {
            Status::Failed(failure) => format!("{failure} The answer here still works."),
            Status::Searching if self.length.is_some() && self.size.places() > 16 => {
                "It is ready to use while the search goes on.".to_owned()
            }
            Status::Stopped | Status::TimeUp if self.length > Some(self.lower_bound) => {
                "It works, but a shorter one may exist.".to_owned()
            }
            _ => String::new(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Reading => f.write_str("Reading the picture…"),
            Self::Sure(size) => write!(f, "Read as {}.", size.label()),
            Self::Unsure(size, 0) => {
                write!(f, "Read as {}. Check it, then press Solve.", size.label())
            }
            Self::Unsure(size, doubts) => {
                write!(f, "Read as {}, with {} in doubt.", size.label(), counted(doubts, "tile"))
            }
            Self::NoBoard => f.write_str("No board was found. Frame it, or enter it by hand."),
            Self::Refused(ref cause) => f.write_str(cause),
            Self::ReaderFailed => {
                f.write_str("The picture reader could not run. Check the connection.")
            }
        }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UsualGoal => f.write_str("Use the usual goal"),
            Self::ReadAs(size) => write!(f, "Read it as {}", size.label()),
            Self::TypeInGrid => f.write_str("Type it in the grid"),
            Self::CheckTiles => f.write_str("Check the tiles again"),
            Self::ExchangeSlip([one, other]) => {
                write!(f, "Exchange {one} and {other}, the likeliest slip")
            }
            Self::ExchangeLookAlikes(..) => f.write_str("Exchange two look-alike pieces"),
            Self::OtherGoal(goal) => write!(f, "Reach the goal “{}” instead", goal.label()),
            Self::AllButTwo => f.write_str("Solve all but the last two tiles"),
        }
    }
}
