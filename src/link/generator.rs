use super::{Link, Query, QueryWriter};
use crate::{
    generator::{
        BoardCount, Method, Settings,
        lengths::{check_length, nearest},
    },
    puzzle_core::{Board, Goal, Seed, Size, words::whole_number},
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
        let unsaid = if self.seed.is_some() { Method::Uniform } else { Method::USUAL };
        Settings {
            goal: goal_board(&self.goal, self.size),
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
        let goal = query.goal(size);
        Self {
            size,
            seed: query.value("seed"),
            count: query.value("count"),
            method: read_method(query, &goal_board(&goal, size)),
            goal,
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

/// A goal of one's own brings its size with it.
fn goal_board(goal: &Goal, size: Option<Size>) -> Board {
    match goal {
        Goal::Custom(board) => board.clone(),
        named => named.board(size.unwrap_or(Size::of::<4, 4>())).expect("it suits every size"),
    }
}

/// A length out of range is answered with the range, and gives way to the nearest within it.
fn read_method(query: &mut Query, goal: &Board) -> Option<Method> {
    let slides = query.value("slides").map(Method::Slides);
    let Some(text) = query.text("shortest") else { return slides };
    let Some(length) = whole_number(text.trim()) else {
        query.refuse("shortest", &"It is a number of moves, such as 20.");
        return slides;
    };
    if slides.is_some() {
        query.refuse("slides", &"A link mixes by slides or by shortest solution, not by both.");
    }
    if let Err(cause) = check_length(length, goal) {
        query.refuse("shortest", &cause);
    }
    Some(Method::Shortest(nearest(length, goal)))
}
