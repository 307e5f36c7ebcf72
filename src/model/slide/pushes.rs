use std::{fmt, str::FromStr};

use crate::puzzle_core::{Moves, ParseMovesError, Push};

/// Move notation with a space after each push, so that `R2` and `R R` stay apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pushes(pub Vec<Push>);

impl Pushes {
    pub fn moves(&self) -> Moves {
        self.0.iter().flat_map(|push| push.moves()).collect()
    }

    pub fn move_count(&self) -> usize {
        self.0.iter().map(|push| push.tiles).sum()
    }
}

impl FromStr for Pushes {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, ParseMovesError> {
        let mut pushes = Vec::new();
        for word in text.split_whitespace() {
            pushes.extend(word.parse::<Moves>()?.pushes());
        }
        Ok(Self(pushes))
    }
}

impl fmt::Display for Pushes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, push) in self.0.iter().enumerate() {
            let space = if index == 0 { "" } else { " " };
            write!(f, "{space}{}", push.direction.letter())?;
            if push.tiles > 1 {
                write!(f, "{}", push.tiles)?;
            }
        }
        Ok(())
    }
}
