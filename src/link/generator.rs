use super::{Link, Query, QueryWriter};
use crate::{
    generator::{
        BoardCount, Method, Settings,
        lengths::{check_length, nearest},
        worksheet::{Layout, Paper, PrintSettings, Worksheets, read_quantity},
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
    pub print: PrintSettings,
}

impl GeneratorLink {
    pub fn to(settings: &Settings) -> Self {
        Self {
            size: Some(settings.size()),
            seed: Some(settings.seed.clone()),
            goal: Goal::of(&settings.goal),
            count: Some(settings.count).filter(|&count| count != BoardCount::ONE),
            method: Some(settings.method).filter(|&method| method != Method::Uniform),
            print: PrintSettings::default(),
        }
    }

    /// Fills in what the link leaves out, which may mean drawing a seed.
    pub fn settings(&self, draw_seed: impl FnOnce() -> Seed) -> Settings {
        let unsaid = if self.seed.is_some() { Method::Uniform } else { Method::USUAL };
        Settings {
            goal: goal_board(&self.goal, self.size),
            method: self.method.unwrap_or(unsaid),
            seed: self.seed.clone().unwrap_or_else(draw_seed),
            count: self.count.unwrap_or(BoardCount::ONE),
        }
    }
}

impl Link for GeneratorLink {
    const PATH: &'static str = "generator";

    fn read(query: &mut Query) -> Self {
        let size = query.value("size");
        let goal = query.goal(size);
        let (seed, count) = (query.value("seed"), query.value("count"));
        let method = read_method(query, &goal_board(&goal, size));
        let print = read_print(query, count.unwrap_or(BoardCount::ONE));
        Self { size, seed, goal, count, method, print }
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
        write_print(self.print, query);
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

fn read_print(query: &mut Query, count: BoardCount) -> PrintSettings {
    let mut quantity = |name, most| {
        read_quantity(query.text(name)?, most).map_err(|cause| query.refuse(name, &cause)).ok()
    };
    let sheets = quantity("sheets", Worksheets::MOST_SHEETS);
    let boards_each = quantity("each", Worksheets::MOST_BOARDS_EACH);
    let (are_alike, suggested) = (query.switch("alike"), Worksheets::suggested(count));
    let is_chosen = sheets.is_some() || boards_each.is_some() || are_alike.is_some();
    let layouts = [("worksheets", Layout::Worksheets), ("tiles", Layout::Tiles)];
    PrintSettings {
        is_open: query.switch("print") == Some(true),
        layout: query.word("layout", &layouts).unwrap_or_default(),
        paper: query
            .word("paper", &[("a4", Paper::A4), ("letter", Paper::Letter)])
            .unwrap_or_default(),
        worksheets: is_chosen.then(|| Worksheets {
            sheets: sheets.unwrap_or(suggested.sheets),
            boards_each: boards_each.unwrap_or(suggested.boards_each),
            are_alike: are_alike == Some(true),
        }),
        has_codes: query.switch("qr") == Some(true),
        picture: query.value("picture"),
    }
}

fn write_print(print: PrintSettings, query: &mut QueryWriter) {
    query.value("print", print.is_open.then_some("on"));
    query.value("layout", (print.layout == Layout::Tiles).then_some("tiles"));
    query.value("paper", (print.paper == Paper::Letter).then_some("letter"));
    if let Some(Worksheets { sheets, boards_each, are_alike }) = print.worksheets {
        query.value("sheets", Some(sheets));
        query.value("each", Some(boards_each));
        query.value("alike", are_alike.then_some("on"));
    }
    query.value("qr", print.has_codes.then_some("on"));
    query.value("picture", print.picture);
}
