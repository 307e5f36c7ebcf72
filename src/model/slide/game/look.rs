use crate::{
    kept::slide::Settings,
    picture::{Colouring, PictureChoice},
    puzzle_core::{Place, Puzzle, Tile},
    sliding::Advice,
    teaching::Coaching,
};

/// All that a screen's board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLook {
    pub position: Puzzle,
    pub colouring: Colouring,
    /// Whether numbers lie over a picture.
    pub is_numbered: bool,
    pub is_animated: bool,
    /// Nothing may tell one tile from another.
    pub is_blind: bool,
    /// A level's, for programs to read.
    pub par: Option<usize>,
    /// The move to mark.
    pub advice: Option<Advice>,
    /// The tiles that a lesson is about, each with the place that it is to reach.
    pub aims: Vec<(Tile, Place)>,
    /// The places whose tiles a lesson has finished with.
    pub finished: Vec<Place>,
}

impl BoardLook {
    /// On a larger board, a hint or a shuffle is spread over several tasks.
    pub const MOST_PLACES_AT_ONCE: usize = 100;

    /// A built-in picture that is cut finer than 5×5 has pieces of plain sky, so it gets numbers.
    pub fn new(position: Puzzle, picture: Option<PictureChoice>, settings: Settings) -> Self {
        let is_fine = position.size().width().max(position.size().height()) > 5;
        let needs_numbers = is_fine && matches!(picture, Some(PictureChoice::BuiltIn(_)));
        Self {
            position,
            colouring: settings.colouring,
            is_numbered: settings.numbers_on_picture || needs_numbers,
            is_animated: settings.animated,
            is_blind: false,
            par: None,
            advice: None,
            aims: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// With the marks of a coach's present step.
    pub fn coached(self, coaching: &Coaching) -> Self {
        let (method, Some(step)) = (coaching.method(), coaching.step()) else { return self };
        Self { aims: method.aims(step), finished: method.finished(step), ..self }
    }
}
