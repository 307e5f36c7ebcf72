//! Which tiles share a colour, in each table that a search in pushes reads.

use std::sync::Arc;

use super::{
    builder::PushBuilder, informed::InformedPushSearch, lines::Lines, steps::PushSteps,
    table::PushPattern, view::PushView,
};
use crate::{
    puzzle_core::Size,
    solver::shortest::{
        heuristic::{Builder, TableHeuristic, TableWords},
        search::{BoundedSearch, Share, Wanted},
        upright::{Shape, UprightPuzzle},
    },
};

pub struct PushHeuristic {
    /// One pattern if the second would be the first turned over its diagonal.
    patterns: Vec<Arc<PushPattern>>,
    /// By the axis of a solution's last push.
    views: [Vec<PushView>; 2],
    steps: Arc<PushSteps>,
}

impl PushHeuristic {
    pub fn new(shape: Shape) -> Self {
        let Shape { size, gap_home } = shape;
        let is_symmetric =
            size.width() == size.height() && size.row(gap_home) == size.column(gap_home);
        let colourings = &colourings(size)[..if is_symmetric { 1 } else { 2 }];
        let pattern = |colours: &Vec<u8>| PushPattern::new(Lines::new(size), gap_home, colours);
        let patterns: Vec<_> = colourings.iter().map(pattern).map(Arc::new).collect();
        let views = [0, 1].map(|last_axis| PushView::best(shape, colourings, last_axis));
        Self { steps: PushSteps::new(&patterns[0].lines, &views).into(), patterns, views }
    }
}

/// For each table, the colour of the tile that belongs at each place.
fn colourings(size: Size) -> [Vec<u8>; 2] {
    let quarter = |rank: usize| (rank * 4 / size.places()) as u8;
    let by_columns = |home| quarter(size.column(home) * size.height() + size.row(home));
    [(0..size.places()).map(quarter).collect(), (0..size.places()).map(by_columns).collect()]
}

impl TableHeuristic for PushHeuristic {
    fn lengths(&self) -> Vec<usize> {
        self.patterns.iter().map(|pattern| pattern.words()).collect()
    }

    fn fingerprint(&self, table: usize) -> u64 {
        let [(row, colours), (column, _)] = self.patterns[table].goals;
        u64::from(colours) << 32 | (row << 8 | column) as u64
    }

    fn builder(&self, table: usize, words: Vec<u64>, spare: Vec<u64>) -> Box<dyn Builder> {
        Box::new(PushBuilder::new(self.patterns[table].clone(), words, spare))
    }

    fn search(
        self: Arc<Self>,
        tables: Vec<TableWords>,
        frame: &UprightPuzzle,
        (share, _): (Share, Wanted),
    ) -> Box<dyn BoundedSearch> {
        let table = |view| view % tables.len();
        let tables =
            std::array::from_fn(table).map(|it| (self.patterns[it].clone(), tables[it].clone()));
        Box::new(InformedPushSearch::new(frame, tables, (&self.views, self.steps.clone()), share))
    }
}
