//! Positions that one push joins, taken as one.
//!
//! A push along a row leaves the tiles' reading order as it is. So all the positions that it can
//! reach are one *line state*: the gap's row, and the tiles in reading order. Likewise for a column,
//! with the tiles read column by column. Every position is in one state of each kind, and a
//! solution is a walk from state to state. There are half as many states as positions on 4×4.

use crate::puzzle_core::{Place, Size};

/// The tiles in the order of a line state, without the gap. Each is one of four colours, in 2 bits.
pub type Colours = u32;

/// 0 along a row, and 1 along a column.
pub type Axis = usize;

/// The most rows and columns together: those of 2×8.
const MOST_LINES: usize = 16;

pub struct Lines {
    /// The rows come first, and then the columns.
    lines: [RowOrColumn; MOST_LINES],
    size: Size,
    /// By axis and by byte of a board, where its colours go when the board is read the other way.
    turns: Box<[[[Colours; 256]; 4]; 2]>,
}

#[derive(Clone, Copy, Default)]
struct RowOrColumn {
    axis: u8,
    /// How many places it has, and the line that crosses it at the first.
    length: u8,
    first_crossing: u8,
    /// The bit of its first place in its own reading order, and in the other.
    own_bit: u8,
    crossed_bit: u8,
    /// The bits from one of its places to the next, in the other reading order.
    stride: u8,
}

impl Lines {
    pub fn new(size: Size) -> Self {
        let mut lines = Vec::new();
        let mut turns = Box::new([[[0; 256]; 4]; 2]);
        let sides = [(size.height(), size.width()), (size.width(), size.height())];
        for (axis, (count, length)) in sides.into_iter().enumerate() {
            lines.extend((0..count).map(|line| RowOrColumn {
                axis: axis as u8,
                length: length as u8,
                first_crossing: if axis == 0 { count as u8 } else { 0 },
                own_bit: (2 * line * length) as u8,
                crossed_bit: 2 * line as u8,
                stride: 2 * count as u8,
            }));
            for place in 0..size.places() {
                let crossed = place % length * count + place / length;
                for (byte, turned) in (0..).zip(&mut turns[axis][place / 4]) {
                    *turned |= (byte >> (place % 4 * 2) & 3) << (2 * crossed);
                }
            }
        }
        lines.resize(MOST_LINES, RowOrColumn::default());
        Self { lines: std::array::from_fn(|line| lines[line]), size, turns }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn count(&self) -> usize {
        self.size.height() + self.size.width()
    }

    /// The row and the column through a place.
    pub fn through(&self, place: Place) -> [usize; 2] {
        [self.size.row(place), self.size.height() + self.size.column(place)]
    }

    /// The two line states of a position, with each place's colour given.
    pub fn states(&self, gap: Place, colour: impl Fn(Place) -> u8) -> [(usize, Colours); 2] {
        let places = (0..self.size.places()).rev().filter(|&place| place != gap);
        let by_rows = places.fold(0, |all, place| all << 2 | Colours::from(colour(place)));
        let ([row, column], mut by_columns) = (self.through(gap), 0);
        self.each_crossing(row, by_rows, |line, colours| {
            if line == column {
                by_columns = colours;
            }
        });
        [(row, by_rows), (column, by_columns)]
    }

    /// Gives, for each place of the gap along `line`, the state of the line that crosses there.
    #[inline(always)]
    pub fn each_crossing(
        &self,
        line: usize,
        colours: Colours,
        mut visit: impl FnMut(usize, Colours),
    ) {
        let line = self.lines[line % MOST_LINES];
        let before: Colours = (1 << line.own_bit) - 1;
        let bytes = (colours & before | (colours & !before) << 2).to_le_bytes();
        let turns = &self.turns[usize::from(line.axis) % 2];
        let mut board = (0..4).fold(0, |all, at| all | turns[at][usize::from(bytes[at])]);
        let (mut gap, mut along) = (u32::from(line.crossed_bit), colours >> line.own_bit);
        for crossing in line.first_crossing..line.first_crossing + line.length {
            let before: Colours = (1 << gap) - 1;
            visit(crossing.into(), board & before | (board & !before) >> 2);
            // The next tile of the line slides into the gap. After the last, this is not read.
            let next = (gap + u32::from(line.stride)) % Colours::BITS;
            board ^= (along & 3) << gap | (along & 3) << next;
            (gap, along) = (next, along >> 2);
        }
    }
}
