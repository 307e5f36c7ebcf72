//! All that the fast search needs for one shape: pattern tables, ways to read them, an automaton.

use std::sync::Arc;

use super::{
    automaton::{Automaton, AutomatonBuilder},
    frame::{Frame, Shape, Symmetry},
    layout::{Layout, Places},
    pattern::{PatternBuilder, PatternDatabase, Placement},
    splits::{Grade, splits},
};

pub struct Heuristic {
    pub automaton: Arc<Automaton>,
    patterns: Vec<PatternDatabase>,
    /// Each gives a lower bound of its own, and a position has to pass them all.
    pub views: Vec<View>,
}

/// One split of the tiles, seen directly or in a mirror. No move counts in two of its groups, so
/// their distances add up.
pub struct View {
    pub mirror: Symmetry,
    /// For each tile, which of the view's groups it is in.
    pub groups: [u8; 16],
    /// For each group, which of the heuristic's patterns it reads.
    patterns: Vec<usize>,
}

/// A position as one view sees it.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub placements: [Placement; 3],
    /// How many more moves may lead away from the goal, within the limit.
    pub detours: i32,
}

impl Heuristic {
    /// The pattern that each tile is in.
    pub fn patterns_by_tile(&self, view: &View) -> [&PatternDatabase; 16] {
        view.groups.map(|group| &self.patterns[view.patterns[usize::from(group)]])
    }

    /// The placements of a view's groups on a board, and the lower bound that they give.
    pub fn locate(&self, view: &View, frame: &Frame) -> ([Placement; 3], usize) {
        let mut board = [0; 16];
        for (&place, &home) in view.mirror.iter().zip(&frame.board) {
            board[usize::from(place)] = view.mirror[usize::from(home)];
        }
        let (board, gap) = (&board[..frame.board.len()], view.mirror[frame.gap].into());
        let (mut placements, mut bound) = ([Placement::default(); 3], 0);
        for (placement, &pattern) in placements.iter_mut().zip(&view.patterns) {
            let distance;
            (*placement, distance) = self.patterns[pattern].locate(board, gap);
            bound += distance;
        }
        (placements, bound)
    }

    pub fn bytes(&self) -> usize {
        self.automaton.bytes() + self.patterns.iter().map(PatternDatabase::bytes).sum::<usize>()
    }
}

/// Builds a [`Heuristic`] in slices: the automaton first, since the tables can then reuse its memory.
pub struct HeuristicBuilder {
    shape: Shape,
    views: Vec<View>,
    groups: Vec<Places>,
    automaton: Option<Arc<Automaton>>,
    patterns: Vec<PatternDatabase>,
    part: Part,
}

enum Part {
    Between,
    Automaton(AutomatonBuilder),
    PatternDatabase(Box<PatternBuilder>),
}

impl HeuristicBuilder {
    /// `automaton` may come from any heuristic of the same size.
    pub fn new(shape: Shape, grade: Grade, automaton: Option<Arc<Automaton>>) -> Self {
        let (mut views, mut groups) = (Vec::new(), Vec::new());
        for split in splits(shape, grade) {
            let patterns: Vec<_> =
                split.iter().map(|&homes| index_in(&mut groups, homes)).collect();
            let group_of = |home| split.iter().position(|homes| homes >> home & 1 == 1);
            views.extend(shape.mirrors().take(2).map(|mirror| View {
                mirror,
                groups: mirror.map(|home| group_of(home).unwrap_or(0) as u8),
                patterns: patterns.clone(),
            }));
        }
        Self { shape, views, groups, automaton, patterns: Vec::new(), part: Part::Between }
    }

    /// Does about as much as searching `work` positions would take. The last step gives the heuristic.
    pub fn step(&mut self, work: u64) -> Option<Heuristic> {
        let Shape { size, gap_home } = self.shape;
        let is_part_done = match &mut self.part {
            Part::Between => true,
            Part::Automaton(builder) => builder.step(work),
            Part::PatternDatabase(builder) => builder.step(work),
        };
        if !is_part_done {
            return None;
        }
        let mut spare = Vec::new();
        match std::mem::replace(&mut self.part, Part::Between) {
            Part::Between => {}
            Part::Automaton(builder) => self.automaton = Some(builder.finish().into()),
            Part::PatternDatabase(builder) => {
                let pattern;
                (pattern, spare) = builder.finish();
                self.patterns.push(pattern);
            }
        }
        self.part = match (&self.automaton, self.groups.get(self.patterns.len())) {
            (None, _) => Part::Automaton(AutomatonBuilder::new(size, sequences_for(self.shape))),
            (_, Some(&homes)) => {
                let tiles = homes.count_ones();
                let alike = self.patterns.iter().find(|it| it.homes.count_ones() == tiles);
                let layout = alike.map_or_else(
                    || Layout::new(size, tiles as usize).into(),
                    |it| it.layout.clone(),
                );
                Part::PatternDatabase(
                    PatternBuilder::new(size, homes, gap_home, layout, spare).into(),
                )
            }
            (_, None) => {
                return Some(Heuristic {
                    automaton: self.automaton.take()?,
                    patterns: std::mem::take(&mut self.patterns),
                    views: std::mem::take(&mut self.views),
                });
            }
        };
        None
    }
}

/// How many sequences the automaton looks through for twins. Small boards do not repay many.
fn sequences_for(shape: Shape) -> usize {
    if shape.size.places() > 12 { 100_000 } else { 5_000 }
}

fn index_in(groups: &mut Vec<Places>, homes: Places) -> usize {
    groups.iter().position(|&it| it == homes).unwrap_or_else(|| {
        groups.push(homes);
        groups.len() - 1
    })
}
