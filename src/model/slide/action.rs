use super::{Message, PastGamesAction, Recording, ReplayAction, Switch};
use crate::{
    model::intent::Intent,
    picture::{Colouring, PictureChoice},
    puzzle_core::{Goal, Metric, Size},
};

/// All that a person can do on /slide.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Intent),
    Undo,
    Redo,
    StartAgain,
    Hint,
    Step,
    SolveOrPause,
    ToggleLesson,
    Shuffle,
    /// Shuffles without adding to the browser's history.
    ShuffleInPlace,
    Resize(Size),
    SetGoal(Goal),
    PlayLoyd,
    Toggle(Switch),
    SetColouring(Colouring),
    /// What Review counts.
    SetMetric(Metric),
    ChoosePicture(Option<PictureChoice>),
    PhotoKept,
    ReviewWin,
    Replay(ReplayAction),
    OpenReplay(Box<Recording>),
    ReturnToGame,
    TryReplayedBoard,
    Past(PastGamesAction),
    /// The outcome of a copy, a download or an import.
    Report(Message),
}
