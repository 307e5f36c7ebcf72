//! All that the fast search needs for one shape: pattern tables, ways to read them, an automaton.

use std::sync::Arc;

use super::{
    automaton::{Automaton, AutomatonBuilder},
    frame::{Frame, Shape, Symmetry},
    layout::{Layout, Places},
    pattern::{Pattern, PatternBuilder, Spot},
    splits::{Grade, splits},
};

pub struct Guide {
    pub automaton: Arc<Automaton>,
    patterns: Vec<Pattern>,
    /// Each gives a lower bound of its own, and a position has to pass them all.
    pub views: Vec<View>,
}

/// One split of the tiles, seen directly or in a mirror. No move counts in two of its groups, so
/// their distances add up.
pub struct View {
    pub mirror: Symmetry,
    /// For each tile, which of the view's groups it is in.
    pub groups: [u8; 16],
    /// For each group, which of the guide's patterns it reads.
    patterns: Vec<usize>,
}

/// A position as one view sees it.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    pub spots: [Spot; 3],
    /// How many more moves may lead away from the goal, within the limit.
    pub detours: i32,
}

impl Guide {
    /// The pattern that each tile is in.
    pub fn patterns_by_tile(&self, view: &View) -> [&Pattern; 16] {
        view.groups.map(|group| &self.patterns[view.patterns[usize::from(group)]])
    }

    /// The spots of a view's groups on a board, and the lower bound that they give.
    pub fn locate(&self, view: &View, frame: &Frame) -> ([Spot; 3], usize) {
        let mut board = [0; 16];
        for (&place, &home) in view.mirror.iter().zip(&frame.board) {
            board[usize::from(place)] = view.mirror[usize::from(home)];
        }
        let (board, gap) = (&board[..frame.board.len()], view.mirror[frame.gap].into());
        let (mut spots, mut bound) = ([Spot::default(); 3], 0);
        for (spot, &pattern) in spots.iter_mut().zip(&view.patterns) {
            let distance;
            (*spot, distance) = self.patterns[pattern].locate(board, gap);
            bound += distance;
        }
        (spots, bound)
    }

    pub fn bytes(&self) -> usize {
        self.automaton.bytes() + self.patterns.iter().map(Pattern::bytes).sum::<usize>()
    }
}

/// Builds a [`Guide`] in slices: the automaton first, since the tables can then reuse its memory.
pub struct GuideBuilder {
    shape: Shape,
    views: Vec<View>,
    groups: Vec<Places>,
    automaton: Option<Arc<Automaton>>,
    patterns: Vec<Pattern>,
    part: Part,
}

enum Part {
    Between,
    Automaton(AutomatonBuilder),
    Pattern(Box<PatternBuilder>),
}

impl GuideBuilder {
    /// `automaton` may come from any guide of the same size.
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

    /// Does about as much as searching `work` positions would take. The last step gives the guide.
    pub fn step(&mut self, work: u64) -> Option<Guide> {
        let Shape { size, gap_home } = self.shape;
        let is_part_done = match &mut self.part {
            Part::Between => true,
            Part::Automaton(builder) => builder.step(work),
            Part::Pattern(builder) => builder.step(work),
        };
        if !is_part_done {
            return None;
        }
        let mut spare = Vec::new();
        match std::mem::replace(&mut self.part, Part::Between) {
            Part::Between => {}
            Part::Automaton(builder) => self.automaton = Some(builder.finish().into()),
            Part::Pattern(builder) => {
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
                Part::Pattern(PatternBuilder::new(size, homes, gap_home, layout, spare).into())
            }
            (_, None) => {
                return Some(Guide {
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
