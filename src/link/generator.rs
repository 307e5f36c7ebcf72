use super::{Link, Query, QueryWriter};
use crate::puzzle_core::{Goal, Seed, Size, SlideCount};

/// `/generator`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GeneratorLink {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub goal: Goal,
    pub slides: Option<SlideCount>,
}

impl Link for GeneratorLink {
    const PATH: &'static str = "generator";

    fn read(query: &mut Query) -> Self {
        let size = query.value("size");
        Self {
            size,
            seed: query.value("seed"),
            goal: query.goal(size),
            slides: query.value("slides"),
        }
    }

    fn write(&self, query: &mut QueryWriter) {
        query.value("size", self.size);
        query.value("slides", self.slides);
        query.goal(&self.goal);
        query.value("seed", self.seed.as_ref());
    }
}
