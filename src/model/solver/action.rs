use std::sync::Arc;

use super::{
    FollowSettings, Message, Remedy, ScanAction, StudentAction, TablesAction, TypingAction,
    WalkthroughAction,
};
use crate::{
    model::intent::Intent,
    picture::Photo,
    puzzle_core::{Board, Goal, Metric, Place, Size},
    reading::Way,
};

/// All that a person can do on /solver.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Intent),
    /// A change in the text box.
    EnterText(String),
    /// A file, or a paste onto the page.
    OpenText(String),
    FileRefused {
        name: String,
        cause: String,
    },
    /// Chooses among a text's several boards, counted from 0.
    PickBoard(usize),
    /// Picks one of them and solves it.
    ShowBoard(usize),
    TakeSecondAsGoal,
    SolveAll,
    StopAll,
    SetWay(Way),
    SwapTiles,
    TypeTiles,
    Type(Place, TypingAction),
    Clear,
    Resize(Size),
    SetGoal(Goal),
    TakeTilesAsGoal,
    /// Asks for the shortest solution in this metric, now and for the boards that follow.
    SetMetric(Metric),
    LoadExample(Board),
    Scan(ScanAction),
    TakePhoto(Arc<Photo>),
    ChooseGapAgain,
    CancelArranging,
    RemovePicture,
    Solve,
    Remedy(Remedy),
    Walk(WalkthroughAction),
    Slipped,
    SetFollowing(FollowSettings),
    Student(StudentAction),
    Tables(TablesAction),
    /// The outcome of a copy or a download.
    Report(Message),
}
