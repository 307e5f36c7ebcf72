use std::{fmt, str::FromStr};

use crate::puzzle_core::serde_as_text;

/// A built-in picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Picture {
    #[default]
    Sunset,
    Garden,
    Space,
    Sea,
}

impl Picture {
    pub const ALL: [Self; 4] = [Self::Sunset, Self::Garden, Self::Space, Self::Sea];

    /// Its name in links.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Sunset => "sunset",
            Self::Garden => "garden",
            Self::Space => "space",
            Self::Sea => "sea",
        }
    }

    /// Its name on the pages.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Sunset => "Sunset",
            Self::Garden => "Garden",
            Self::Space => "Space",
            Self::Sea => "Under the sea",
        }
    }
}

/// A built-in picture, or the photo that is kept on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureChoice {
    BuiltIn(Picture),
    Photo,
}

impl FromStr for PictureChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut choices = Picture::ALL.into_iter().map(Self::BuiltIn).chain([Self::Photo]);
        choices
            .find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or("The pictures are sunset, garden, space and sea.")
    }
}

impl fmt::Display for PictureChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::BuiltIn(picture) => picture.key(),
            Self::Photo => "photo",
        })
    }
}

serde_as_text!(PictureChoice);
