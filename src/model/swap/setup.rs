//! Which puzzle is on the table: a link with nothing left open.

use super::Settings;
use crate::{
    link::{SwapLink, SwapSize},
    picture::{Picture, PictureChoice},
    puzzle_core::{Order, Seed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub picture: PictureChoice,
    pub size: SwapSize,
    pub seed: Seed,
}

impl Setup {
    /// Fills what a link leaves open from the last visit's choices, and draws any missing seed.
    pub fn of(link: SwapLink, settings: &Settings) -> Self {
        Self {
            picture: link.picture.unwrap_or(settings.picture),
            size: link.size.unwrap_or(settings.size),
            seed: link.seed.unwrap_or_else(Seed::random),
        }
    }

    pub fn link(&self) -> SwapLink {
        SwapLink {
            picture: Some(self.picture),
            size: Some(self.size),
            seed: Some(self.seed.clone()),
        }
    }

    /// The same picture in another mix. Tiny has only six, so a new seed alone would often look
    /// as if nothing had happened.
    pub fn remixed(&self) -> Self {
        let mix = |seed: &Seed| Order::mixed(self.size.size().places(), &mut seed.stream());
        let present = mix(&self.seed);
        loop {
            let seed = Seed::random();
            if mix(&seed) != present {
                return Self { seed, ..*self };
            }
        }
    }

    /// The built-in pictures in turn, each in a new mix.
    pub fn next_picture(&self) -> Self {
        let pictures = Picture::ALL.map(PictureChoice::BuiltIn);
        let next = pictures.iter().skip_while(|&&picture| picture != self.picture).nth(1);
        Self { picture: *next.unwrap_or(&pictures[0]), ..self.remixed() }
    }
}
