//! All that the fast search needs for one shape, but for the tables' contents: its patterns, and
//! the views that read them.

use std::sync::{Arc, OnceLock};

use super::{
    automaton::Automaton,
    builder::PatternBuilder,
    contest::Contest,
    informed::InformedSearch,
    layout::{Places, TableLayout, each_place, neighbours, region_of},
    pattern::TablePattern,
    splits::{TileSplit, rival_splits, splits},
    view::{MOST_VIEWS, SplitView, TileGroup},
};
use crate::solver::shortest::{
    heuristic::{Builder, Grade, TableHeuristic, TableWords},
    search::{BoundedSearch, Share, Wanted},
    upright::{MOST_PLACES_WITH_TABLES, Shape, Symmetry, UprightPuzzle},
};

pub struct TileHeuristic {
    shape: Shape,
    patterns: Arc<[TablePattern]>,
    /// The sets of views that a search may read, of which it reads one.
    choices: Vec<Arc<[SplitView]>>,
    /// Made when first needed, since it takes some milliseconds.
    automaton: OnceLock<Arc<Automaton>>,
}

impl TileHeuristic {
    pub fn new(shape: Shape, grade: Grade) -> Self {
        let mut patterns = Vec::new();
        let choices = [splits(shape, grade)].into_iter().chain(rival_splits(shape));
        let choices = choices.map(|splits| views(shape, &splits, &mut patterns)).collect();
        Self { shape, patterns: patterns.into(), choices, automaton: OnceLock::new() }
    }

    fn automaton(&self) -> Arc<Automaton> {
        // Small boards do not repay looking through many sequences for twins.
        let sequences = match self.shape.size.places() {
            ..=12 => 5_000,
            13..=MOST_PLACES_WITH_TABLES => 100_000,
            _ => 400_000,
        };
        self.automaton.get_or_init(|| Automaton::new(self.shape.size, sequences).into()).clone()
    }
}

impl TableHeuristic for TileHeuristic {
    fn lengths(&self) -> Vec<usize> {
        self.patterns.iter().map(TablePattern::words).collect()
    }

    fn fingerprint(&self, table: usize) -> u64 {
        let TablePattern { homes, goal_row, .. } = self.patterns[table];
        u64::from(homes) << 32 | goal_row as u64
    }

    fn builder(&self, table: usize, words: Vec<u64>, spare: Vec<u64>) -> Box<dyn Builder> {
        Box::new(PatternBuilder::new(&self.patterns[table], words, spare))
    }

    fn search(
        self: Arc<Self>,
        tables: Vec<TableWords>,
        frame: &UprightPuzzle,
        part: (Share, Wanted),
    ) -> Box<dyn BoundedSearch> {
        let search = |views: &Arc<[SplitView]>, part| {
            let estimates = (self.patterns.clone(), views.clone(), tables.clone());
            InformedSearch::new(frame, estimates, self.automaton(), part)
        };
        let each = |part| self.choices.iter().map(|views| search(views, part)).collect();
        match &self.choices[..] {
            [views] => Box::new(search(views, part)),
            _ => Box::new(Contest::new(each(part), each((Share::WHOLE, Wanted::One)))),
        }
    }
}

fn views(shape: Shape, splits: &[TileSplit], patterns: &mut Vec<TablePattern>) -> Arc<[SplitView]> {
    let seen = splits.iter().flat_map(|split| shape.mirrors().map(move |it| (split, it)));
    let view = |(split, mirror): (&TileSplit, Symmetry)| {
        let groups = || split.iter().map(|&homes| image(homes, &mirror));
        let group_of = |home| groups().position(|homes| homes >> home & 1 == 1).unwrap_or(0);
        SplitView {
            group_of: std::array::from_fn(|home| group_of(home) as u8),
            groups: groups().map(|homes| group(shape, homes, patterns)).collect(),
        }
    };
    seen.take(MOST_VIEWS).map(view).collect()
}

/// Finds a pattern that some turn lays the group on, with the gap's region too, or else adds one.
fn group(shape: Shape, homes: Places, patterns: &mut Vec<TablePattern>) -> TileGroup {
    let Shape { size, gap_home } = shape;
    let region = region_of(gap_home, !homes, &neighbours(size));
    for (turn, (pattern, known)) in
        shape.symmetries().flat_map(|turn| std::iter::repeat(turn).zip(patterns.iter().enumerate()))
    {
        if known.layout.rows[known.goal_row] == (image(homes, &turn), image(region, &turn)) {
            return TileGroup { pattern, turn };
        }
    }
    let tiles = homes.count_ones();
    let alike = patterns.iter().find(|pattern| pattern.homes.count_ones() == tiles);
    let layout =
        alike.map_or_else(|| TableLayout::new(size, tiles as usize).into(), |it| it.layout.clone());
    patterns.push(TablePattern::new(size, layout, homes, gap_home));
    TileGroup { pattern: patterns.len() - 1, turn: std::array::from_fn(|place| place as u8) }
}

fn image(places: Places, turn: &Symmetry) -> Places {
    each_place(places).map(|place| 1 << turn[place]).sum()
}
