use super::{Link, Query, QueryWriter};
use crate::{
    generator::{BoardCount, Method, Settings},
    puzzle_core::{Goal, Seed, Size, words::whole_number},
};

/// `/generator`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GeneratorLink {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub goal: Goal,
    pub count: Option<BoardCount>,
    /// From `slides` or `shortest`. With neither, a seed means fully random.
    pub method: Option<Method>,
}

impl GeneratorLink {
    pub fn to(settings: &Settings) -> Self {
        Self {
            size: Some(settings.size()),
            seed: Some(settings.seed.clone()),
            goal: Goal::of(&settings.goal),
            count: Some(settings.count).filter(|&count| count != BoardCount::ONE),
            method: Some(settings.method).filter(|&method| method != Method::Uniform),
        }
    }

    /// Fills in what the link leaves out, which may mean drawing a seed.
    pub fn settings(&self) -> Settings {
        let goal = match &self.goal {
            Goal::Custom(board) => Ok(board.clone()),
            named => named.board(self.size.unwrap_or(Size::of::<4, 4>())),
        };
        let unsaid = if self.seed.is_some() { Method::Uniform } else { Method::USUAL };
        Settings {
            goal: goal.expect("a named goal has a board of every size"),
            method: self.method.unwrap_or(unsaid),
            seed: self.seed.clone().unwrap_or_else(Seed::random),
            count: self.count.unwrap_or(BoardCount::ONE),
        }
    }
}

impl Link for GeneratorLink {
    const PATH: &'static str = "generator";

    fn read(query: &mut Query) -> Self {
        let size = query.value("size");
        Self {
            size,
            seed: query.value("seed"),
            goal: query.goal(size),
            count: query.value("count"),
            method: read_method(query),
        }
    }

    fn write(&self, query: &mut QueryWriter) {
        query.value("size", self.size);
        match self.method {
            Some(Method::Slides(slides)) => query.value("slides", Some(slides)),
            Some(Method::Shortest(length)) => query.value("shortest", Some(length)),
            Some(Method::Uniform) | None => {}
        }
        query.goal(&self.goal);
        query.value("count", self.count);
        query.value("seed", self.seed.as_ref());
    }
}

/// A length out of range is kept, so that the page can answer it with the range.
fn read_method(query: &mut Query) -> Option<Method> {
    let slides = query.value("slides").map(Method::Slides);
    let Some(text) = query.text("shortest") else { return slides };
    let Some(length) = whole_number(text.trim()) else {
        query.refuse("shortest", &"It is a number of moves, such as 20.");
        return slides;
    };
    if slides.is_some() {
        query.refuse("slides", &"A link mixes by slides or by shortest solution, not by both.");
    }
    Some(Method::Shortest(length))
}
