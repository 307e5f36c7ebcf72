use std::collections::VecDeque;

use super::estimates::Homes;
use crate::puzzle_core::{Direction, GAP, Moves, Place, Puzzle, Size, Tile};

const MOST_PLACES: usize = 9;

/// A search, with the estimate that guides it. All of them find a shortest solution.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    label: &'static str,
    algorithm: Algorithm,
    estimate: Estimate,
}

type Estimate = fn(&Homes, &[Tile]) -> usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Algorithm {
    BreadthFirst,
    AStar,
    IdaStar,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: Moves,
    /// How often the search listed a position's moves. The goal is not expanded, and IDA* counts a
    /// position again in each round.
    pub expanded: u64,
}

impl Search {
    pub const ALL: [Self; 6] = [
        Self::new("Breadth-first", Algorithm::BreadthFirst, |_, _| 0),
        Self::new("A*, misplaced tiles", Algorithm::AStar, Homes::misplaced),
        Self::new("A*, Manhattan distance", Algorithm::AStar, Homes::manhattan),
        Self::new("A*, linear conflict", Algorithm::AStar, Homes::linear_conflict),
        Self::new("IDA*, Manhattan distance", Algorithm::IdaStar, Homes::manhattan),
        Self::new("IDA*, linear conflict", Algorithm::IdaStar, Homes::linear_conflict),
    ];

    const fn new(label: &'static str, algorithm: Algorithm, estimate: Estimate) -> Self {
        Self { label, algorithm, estimate }
    }

    pub fn label(self) -> &'static str {
        self.label
    }

    /// What decides between equal choices, and so the count of positions.
    pub fn tie_break(self) -> &'static str {
        match self.algorithm {
            Algorithm::BreadthFirst => "Oldest position first; tiles tried up, down, left, right",
            Algorithm::AStar => "Newest position first; tiles tried up, down, left, right",
            Algorithm::IdaStar => "Tiles tried up, down, left, right, never undoing the last move",
        }
    }

    /// `None` for a board that is unsolvable, or has more than nine places.
    pub fn run(self, puzzle: &Puzzle) -> Option<Outcome> {
        if puzzle.size().places() > MOST_PLACES || !puzzle.is_solvable() {
            return None;
        }
        let (start, goal) =
            (Position::of(puzzle.board().tiles()), Position::of(puzzle.goal().tiles()));
        let homes = Homes::of(puzzle.goal());
        let mut run = Run { search: self, size: puzzle.size(), homes, goal, expanded: 0 };
        let moves = match self.algorithm {
            Algorithm::IdaStar => run.deepening(start),
            _ => run.best_first(start)?,
        };
        Some(Outcome { moves: moves.into(), expanded: run.expanded })
    }
}

/// A small board that is cheap to copy. Places beyond its size hold their own numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    tiles: [Tile; MOST_PLACES],
    gap: u8,
}

impl Position {
    /// 9!, which is above every [`rank`](Self::rank).
    const COUNT: usize = 362_880;

    fn of(given: &[Tile]) -> Self {
        let tiles =
            std::array::from_fn(|place| given.get(place).map_or(place as Tile, |&tile| tile));
        Self { tiles, gap: given.iter().take_while(|&&tile| tile != GAP).count() as u8 }
    }

    fn after(mut self, way: Direction, size: Size) -> Option<Self> {
        let source = size.neighbour(Place::from(self.gap), way.opposite())?;
        self.tiles.swap(source, Place::from(self.gap));
        self.gap = source as u8;
        Some(self)
    }

    /// Its index among all arrangements, in dictionary order.
    fn rank(&self) -> usize {
        let (mut rank, mut unused) = (0, (1_u32 << MOST_PLACES) - 1);
        for &tile in &self.tiles {
            let lower = unused & ((1 << tile) - 1);
            rank = rank * unused.count_ones() + lower.count_ones();
            unused ^= 1 << tile;
        }
        rank as usize
    }
}

struct Run {
    search: Search,
    size: Size,
    homes: Homes,
    goal: Position,
    expanded: u64,
}

impl Run {
    fn estimate(&self, position: &Position) -> usize {
        (self.search.estimate)(&self.homes, &position.tiles[..self.size.places()])
    }

    /// A*, which is breadth-first search when the estimate is zero. No move lowers an estimate by
    /// more than one, so totals never fall and a queue for each total serves as the open list.
    fn best_first(&mut self, start: Position) -> Option<Vec<Direction>> {
        let mut depths = vec![u8::MAX; Position::COUNT];
        let mut arrivals = vec![None; Position::COUNT];
        let mut open = vec![VecDeque::new(); usize::from(u8::MAX)];
        let mut total = self.estimate(&start);
        depths[start.rank()] = 0;
        open[total].push_back((start, 0));
        loop {
            let next = match self.search.algorithm {
                Algorithm::BreadthFirst => open.get_mut(total)?.pop_front(),
                _ => open.get_mut(total)?.pop_back(),
            };
            let Some((position, depth)) = next else {
                total += 1;
                continue;
            };
            if position == self.goal {
                return self.trace_back(&arrivals);
            }
            if depths[position.rank()] < depth {
                continue;
            }
            self.expanded += 1;
            for way in Direction::ALL {
                let Some(child) = position.after(way, self.size) else { continue };
                let rank = child.rank();
                if depth + 1 < depths[rank] {
                    (depths[rank], arrivals[rank]) = (depth + 1, Some(way));
                    open[usize::from(depth) + 1 + self.estimate(&child)]
                        .push_back((child, depth + 1));
                }
            }
        }
    }

    fn trace_back(&self, arrivals: &[Option<Direction>]) -> Option<Vec<Direction>> {
        let (mut position, mut moves) = (self.goal, Vec::new());
        while let Some(way) = arrivals[position.rank()] {
            moves.push(way);
            position = position.after(way.opposite(), self.size)?;
        }
        moves.reverse();
        Some(moves)
    }

    fn deepening(&mut self, start: Position) -> Vec<Direction> {
        let (mut limit, mut path) = (self.estimate(&start), Vec::new());
        while let Err(next_limit) = self.depth_first(start, limit, &mut path) {
            limit = next_limit;
        }
        path
    }

    /// Extends `path` to the goal, or gives the lowest total that was over the limit.
    fn depth_first(
        &mut self,
        position: Position,
        limit: usize,
        path: &mut Vec<Direction>,
    ) -> Result<(), usize> {
        let total = path.len() + self.estimate(&position);
        if total > limit {
            return Err(total);
        }
        if position == self.goal {
            return Ok(());
        }
        self.expanded += 1;
        let mut lowest = usize::MAX;
        for way in Direction::ALL {
            let undoes = path.last() == Some(&way.opposite());
            let Some(child) = position.after(way, self.size).filter(|_| !undoes) else { continue };
            path.push(way);
            let Err(total) = self.depth_first(child, limit, path) else { return Ok(()) };
            lowest = lowest.min(total);
            path.pop();
        }
        Err(lowest)
    }
}
