//! The kinds of things that are kept, as a person would sort them.

use crate::puzzle_core::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shelf {
    Games,
    Solves,
    Sessions,
    DailyResults,
    Levels,
    Course,
    Mistakes,
    Records,
    Stickers,
    Photos,
    SolverPictures,
    RememberedPictures,
    Lessons,
    Settings,
    /// No backup holds them, since a bound from a file would be somebody else's word.
    Proofs,
    /// They can be built again, so no backup holds them.
    SolverTables,
}

impl Shelf {
    pub const ALL: [Self; 16] = [
        Self::Games,
        Self::Solves,
        Self::Sessions,
        Self::DailyResults,
        Self::Levels,
        Self::Course,
        Self::Mistakes,
        Self::Records,
        Self::Stickers,
        Self::Photos,
        Self::SolverPictures,
        Self::RememberedPictures,
        Self::Lessons,
        Self::Settings,
        Self::Proofs,
        Self::SolverTables,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Games => "Games in progress",
            Self::Solves => "Past games",
            Self::Sessions => "Session names",
            Self::DailyResults => "Daily results",
            Self::Levels => "Levels won",
            Self::Course => "Lessons passed",
            Self::Mistakes => "Mistakes to try again",
            Self::Records => "Picture records",
            Self::Stickers => "Stickers",
            Self::Photos => "Photos",
            Self::SolverPictures => "Solver’s pictures",
            Self::RememberedPictures => "Remembered pictures",
            Self::Lessons => "Class work",
            Self::Settings => "Settings",
            Self::Proofs => "Proofs",
            Self::SolverTables => "Solver’s tables",
        }
    }

    /// Its title, inside a sentence.
    pub fn name(self) -> String {
        self.title().to_lowercase()
    }

    /// "3 photos", or a plain name for what is not counted.
    pub fn amount(self, count: usize) -> String {
        match self.unit().filter(|_| count > 0) {
            Some(unit) => counted(count, unit),
            None if self == Self::Games => "recent boards".to_owned(),
            None => self.name(),
        }
    }

    /// What stands under its title, when it holds something.
    pub(super) fn summary(self, count: usize) -> String {
        match self {
            Self::Games if count == 0 => "Recent boards, none unfinished".to_owned(),
            Self::Lessons => "Class lists, marks and worksheet answers".to_owned(),
            Self::Settings => "Choices and language".to_owned(),
            Self::Proofs => format!("{}, left out of backups", self.amount(count)),
            Self::SolverTables => format!("{} MB, left out of backups", count.div_ceil(1_000_000)),
            _ => self.amount(count),
        }
    }

    pub(super) fn is_counted(self) -> bool {
        self.unit().is_some()
    }

    fn unit(self) -> Option<&'static str> {
        match self {
            Self::Games => Some("unfinished game"),
            Self::Solves => Some("game"),
            Self::Sessions => Some("session"),
            Self::DailyResults => Some("daily result"),
            Self::Levels => Some("level"),
            Self::Course => Some("lesson"),
            Self::Mistakes => Some("mistake"),
            Self::Records => Some("record"),
            Self::Stickers => Some("sticker"),
            Self::Photos => Some("photo"),
            Self::SolverPictures => Some("picture"),
            Self::RememberedPictures => Some("remembered picture"),
            Self::Proofs => Some("proof"),
            Self::Lessons | Self::Settings | Self::SolverTables => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Everything,
    Of(Shelf),
}

impl Erasure {
    pub fn question(self) -> String {
        format!("Erase {}?", self.object())
    }

    /// What follows from it.
    pub fn warning(self) -> String {
        let besides = match self {
            Self::Of(Shelf::SolverTables) => return "They are built again when needed.".to_owned(),
            Self::Of(Shelf::Proofs) => {
                return "This applies to every tab, and cannot be undone.".to_owned();
            }
            Self::Everything => " No backup holds the solver’s proofs.",
            Self::Of(Shelf::Photos) => " Their games and stickers are hidden without them.",
            Self::Of(Shelf::Sessions) => {
                " Their games stay, in sessions without names, and Race returns to Main."
            }
            _ => "",
        };
        format!("This applies to every tab, and only a backup can undo it.{besides}")
    }

    pub fn outcome(self, is_gone: bool) -> String {
        match self.object() {
            object if is_gone => format!("Erased {object}."),
            object => {
                format!("This browser would not erase {object}. Close other tabs, and try again.")
            }
        }
    }

    fn object(self) -> String {
        match self {
            Self::Everything => "everything".to_owned(),
            Self::Of(shelf) => format!("the {}", shelf.name()),
        }
    }
}
