//! The unfinished part of a board, as a puzzle of its own.

use crate::puzzle_core::{Board, Direction, GAP, Place, Puzzle, Size, Tile};

/// It is turned so that it is at least as tall as wide, with the goal's gap in its lower right
/// quarter. The line to finish next is then always its top row.
pub struct Area {
    puzzle: Puzzle,
    /// What each of its directions is on the whole board.
    real_ways: [Direction; 4],
}

impl Area {
    pub fn whole(puzzle: &Puzzle) -> Self {
        let mut area = Self { puzzle: puzzle.clone(), real_ways: Direction::ALL };
        area.turn();
        area
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Makes moves, and returns them as they are on the whole board.
    pub fn play(&mut self, moves: &[Direction]) -> Vec<Direction> {
        let board = self.puzzle.board().after(moves).expect("searches make only possible moves");
        self.puzzle = Puzzle::between(board, self.puzzle.goal().clone());
        moves.iter().map(|&way| self.real_ways[way as usize]).collect()
    }

    pub fn is_top_row_finished(&self) -> bool {
        let top_row = ..self.puzzle.size().width();
        self.puzzle.board().tiles()[top_row] == self.puzzle.goal().tiles()[top_row]
    }

    /// Leaves out the top row, which must be finished.
    pub fn drop_top_row(&mut self) {
        let size = self.puzzle.size();
        self.redraw(size.width(), size.height() - 1, |row, column| size.place(row + 1, column));
        self.turn();
    }

    fn turn(&mut self) {
        let size = self.puzzle.size();
        if size.width() > size.height() {
            self.redraw(size.height(), size.width(), |row, column| size.place(column, row));
            self.real_ways.rotate_left(2);
        }
        let (size, gap) = (self.puzzle.size(), self.puzzle.goal().gap());
        let (width, height) = (size.width(), size.height());
        if size.row(gap) < height / 2 {
            self.redraw(width, height, |row, column| size.place(height - 1 - row, column));
            self.real_ways.swap(Direction::Up as usize, Direction::Down as usize);
        }
        if size.column(gap) < width / 2 {
            self.redraw(width, height, |row, column| size.place(row, width - 1 - column));
            self.real_ways.swap(Direction::Left as usize, Direction::Right as usize);
        }
    }

    /// Copies each row and column from the place that `source` gives, and numbers the tiles anew.
    fn redraw(&mut self, width: usize, height: usize, source: impl Fn(usize, usize) -> Place) {
        let size = Size::new(width, height).expect("an area keeps at least two rows");
        let sources: Vec<Place> =
            (0..size.places()).map(|at| source(size.row(at), size.column(at))).collect();
        let old_tiles =
            |board: &Board| sources.iter().map(|&at| board.tiles()[at]).collect::<Vec<_>>();
        let mut numbers = vec![GAP; self.puzzle.size().places()];
        for (tile, number) in
            old_tiles(self.puzzle.goal()).into_iter().filter(|&tile| tile != GAP).zip(1..)
        {
            numbers[usize::from(tile)] = number;
        }
        let redrawn = |board: &Board| {
            let tiles: Vec<Tile> =
                old_tiles(board).into_iter().map(|tile| numbers[usize::from(tile)]).collect();
            Board::trusted(size, tiles)
        };
        self.puzzle = Puzzle::between(redrawn(self.puzzle.board()), redrawn(self.puzzle.goal()));
    }
}
