use std::{fmt, str::FromStr};

use crate::puzzle_core::{Place, Size, serde_as_text};

/// Colours tiles by the part of the board that they belong in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    #[default]
    Plain,
    Rows,
    /// The top row and the left column, layer by layer.
    Fringe,
}

/// The site's `--band-0` to `--band-7`, for drawings that have no style sheet.
const BANDS: [&str; 8] =
    ["#f6b3a4", "#f9cf8f", "#f3e88d", "#b9e0a0", "#9fdcd2", "#abcaf2", "#cdb9ef", "#f2b8d8"];

impl Colouring {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Rows, Self::Fringe];

    /// Its name on the pages.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Plain => "Plain",
            Self::Rows => "Rows",
            Self::Fringe => "Fringe",
        }
    }

    /// The row or layer, from 0, of the tile that belongs at `home`.
    pub fn band(self, size: Size, home: Place) -> Option<usize> {
        match self {
            Self::Plain => None,
            Self::Rows => Some(size.row(home)),
            Self::Fringe => Some(size.row(home).min(size.column(home))),
        }
    }

    /// The colour of the tile that belongs at `home`.
    pub fn colour(self, size: Size, home: Place) -> Option<&'static str> {
        self.band(size, home).map(|band| BANDS[band % BANDS.len()])
    }
}

impl FromStr for Colouring {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |colouring: &Self| colouring.label().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or("The colourings are plain, rows and fringe.")
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.label().to_ascii_lowercase())
    }
}

serde_as_text!(Colouring);
