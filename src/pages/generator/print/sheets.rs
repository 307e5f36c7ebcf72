//! What goes on the paper.

use leptos::prelude::*;
use tilework::{
    Board, Goal, Puzzle,
    generator::{Entry, Settings, qr::code_svg, tile_numbers, worksheet::Worksheets},
    link::SlideLink,
    picture::{Drawing, PictureChoice},
};

use crate::{
    browser::{address::full_url, photo::use_face},
    components::drawing::BoardDrawing,
};

/// Ruled lines under a board. Those that do not fit are cut off.
const MOST_LINES: usize = 15;
const RULE: &str =
    "Slide one tile at a time into the grey gap until the board looks like the goal.";

#[component]
pub fn SheetsAndKey(
    settings: Settings,
    entries: Vec<Entry>,
    plan: Worksheets,
    has_codes: bool,
) -> impl IntoView {
    let boards_on =
        |sheet| plan.boards_on(sheet, entries.len()).map(|index| entries[index].clone()).collect();
    let title = |sheet: usize| match plan.are_alike {
        true => "Sliding puzzles".to_owned(),
        false => format!("Sliding puzzles, sheet {}", sheet + 1),
    };
    let columns = plan.columns(settings.size());
    let sheet = |sheet| {
        view! { <Sheet title=title(sheet) goal=settings.goal.clone() entries=boards_on(sheet) columns has_codes /> }
    };
    let answers = |sheet| view! { <Answers title=title(sheet) entries=boards_on(sheet) /> };
    let sheets = (0..plan.sheets).map(sheet).collect_view();
    let answers = (0..plan.different_sheets()).map(answers).collect_view();
    view! {
        {sheets}
        <article class="paper key">
            <h2>"Key"</h2>
            <p>{key_caption(&settings)}</p>
            {answers}
        </article>
    }
}

/// The seed goes on the key alone, because it leads to the answers.
fn key_caption(settings: &Settings) -> String {
    format!(
        "Slide the tiles with these numbers, in this order. Other solutions may be as good. {}; seed “{}”.",
        settings.summary(),
        settings.seed,
    )
}

#[component]
fn Sheet(
    title: String,
    goal: Board,
    entries: Vec<Entry>,
    columns: usize,
    has_codes: bool,
) -> impl IntoView {
    let task = |(index, entry): (usize, &Entry)| {
        let board = entry.puzzle.board();
        let link = SlideLink {
            board: Some(board.clone()),
            goal: Goal::of(&goal),
            unassisted: true,
            ..SlideLink::default()
        };
        let code = has_codes.then(|| code_svg(&full_url(&link))).flatten();
        view! {
            <li>
                <strong>{index + 1}</strong>
                <BoardDrawing drawing=Drawing::new(board, &goal).ink() label=board.to_string() />
                {code.map(|code| view! { <div class="code" role="img" aria-label="QR code" inner_html=code /> })}
                <div class="answer-lines" aria-hidden="true" inner_html="<hr>".repeat(MOST_LINES) />
            </li>
        }
    };
    let tasks = entries.iter().enumerate().map(task).collect_view();
    view! {
        <article class="paper sheet" style=("--side", goal.size().width().max(goal.size().height()).to_string())>
            <header>
                <div>
                    <h2>{title}</h2>
                    <p class="name-line">"Name"</p>
                    <p>{RULE}</p>
                    <p>"Write down the number of each tile that you move."</p>
                </div>
                <GoalFigure drawing=Drawing::new(&goal, &goal).ink() />
            </header>
            <ol class="tasks" style=("--columns", columns.to_string()) style=("--rows", entries.len().div_ceil(columns).to_string())>
                {tasks}
            </ol>
        </article>
    }
}

#[component]
fn Answers(title: String, entries: Vec<Entry>) -> impl IntoView {
    let answer = |entry: &Entry| {
        let tiles = entry.solution.as_ref().map(|moves| tile_numbers(entry.puzzle.board(), moves));
        view! {
            <li>
                <span class="tile-numbers">{tiles}</span>
                " "
                <small>{entry.length_in_words()}</small>
            </li>
        }
    };
    view! {
        <h3>{title}</h3>
        <ol>{entries.iter().map(answer).collect_view()}</ol>
    }
}

#[component]
pub fn CutOut(puzzle: Puzzle, picture: Memo<Option<PictureChoice>>) -> impl IntoView {
    let size = puzzle.size();
    let side = size.width().max(size.height());
    let face = use_face(picture, Memo::new(move |_| size));
    move || {
        // Beyond 5×5, some pieces of a picture are too plain to tell apart.
        let draw =
            |board| Drawing::new(board, puzzle.goal()).face(face.get()).numbered(side > 5).ink();
        let (board, goal) = (draw(puzzle.board()), draw(puzzle.goal()));
        view! {
            <article class="paper cut-out" style=("--side", "7")>
                <header>
                    <div>
                        <h2>"A sliding puzzle to cut out"</h2>
                        <p>"Cut along the lines, lay the tiles out as they are here, and put the grey one aside."</p>
                        <p>{RULE}</p>
                    </div>
                    <GoalFigure drawing=goal />
                </header>
                <BoardDrawing drawing=board label=puzzle.board().to_string() />
            </article>
        }
    }
}

#[component]
fn GoalFigure(drawing: Drawing) -> impl IntoView {
    view! {
        <figure>
            <BoardDrawing drawing label="The solved board" />
            <figcaption>"Goal"</figcaption>
        </figure>
    }
}
