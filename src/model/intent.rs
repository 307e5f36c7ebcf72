//! What someone did to a board, before any game gives it a meaning.

use crate::puzzle_core::{Direction, Place, Size};

/// What the board view reports. Each controller takes the intents that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A pointer went down on a place. `Tap`, `Drop` or `Cancel` ends its press.
    Press(Place),
    /// The pointer came up without having travelled.
    Tap(Place),
    /// The pressed pointer has begun to travel, mostly in `direction`.
    Swipe {
        from: Place,
        direction: Direction,
    },
    /// The travelling pointer has crossed into another place.
    DragOver(Place),
    /// The travelling pointer came up over `to`, which may be where it began.
    Drop {
        from: Place,
        to: Place,
    },
    /// The press ended off the board, or the browser took it for scrolling.
    Cancel,
    /// A mouse or pen has crossed into a place, without pressing.
    Hover(Place),
    /// Enter, Space or a screen reader's click, on the place with the focus.
    Activate(Place),
    /// The browser has put the focus on a place, as it does for Tab, a click or a screen reader.
    Focus(Place),
    Arrow(Direction),
    Home,
    End,
    Escape,
}

impl Intent {
    /// Where the focus goes, for a controller whose arrows move it.
    pub fn moved_focus(self, size: Size, focus: Place) -> Option<Place> {
        match self {
            Self::Arrow(direction) => size.neighbour(focus, direction),
            Self::Focus(place) => Some(place.min(size.places() - 1)),
            Self::Home => Some(0),
            Self::End => Some(size.places() - 1),
            _ => None,
        }
    }
}

/// A point on a board, in tiles from its top left corner. It may lie outside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn place(self, size: Size) -> Option<Place> {
        let inside = (0.0..size.width() as f64).contains(&self.x)
            && (0.0..size.height() as f64).contains(&self.y);
        inside.then(|| size.place(self.y as usize, self.x as usize))
    }
}

/// One pointer, from going down on a place to coming up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    size: Size,
    from: Place,
    start: Point,
    /// How far a tap may wobble, in tiles.
    wobble: f64,
    /// The last place crossed, once the pointer has travelled.
    over: Option<Place>,
}

impl Gesture {
    pub fn begin(size: Size, start: Point, wobble: f64) -> Option<Self> {
        Some(Self { size, from: start.place(size)?, start, wobble, over: None })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn from(self) -> Place {
        self.from
    }

    /// How far `point` is from the start, once this is a drag.
    pub fn offset(self, point: Point) -> Option<Point> {
        self.over.map(|_| self.travel(point))
    }

    pub fn move_to(&mut self, point: Point) -> Vec<Intent> {
        let mut intents = Vec::new();
        let Point { x, y } = self.travel(point);
        if self.over.is_none() && x.abs().max(y.abs()) > self.wobble {
            let direction = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            };
            self.over = Some(self.from);
            intents.push(Intent::Swipe { from: self.from, direction });
        }
        if let (Some(over), Some(place)) = (&mut self.over, point.place(self.size))
            && *over != place
        {
            *over = place;
            intents.push(Intent::DragOver(place));
        }
        intents
    }

    pub fn end(self, point: Point) -> Intent {
        match (self.over, point.place(self.size)) {
            (None, _) => Intent::Tap(self.from),
            (Some(_), Some(to)) => Intent::Drop { from: self.from, to },
            (Some(_), None) => Intent::Cancel,
        }
    }

    fn travel(self, point: Point) -> Point {
        Point { x: point.x - self.start.x, y: point.y - self.start.y }
    }
}
