//! The parity rule, worked for one board and its goal.

use leptos::prelude::*;
use tilework::{
    Board, Puzzle,
    puzzle_core::{Parity, ParityCount, words::grouped},
};

/// Enough for any 3×3 board, and few enough to read.
const PAIRS_SHOWN: usize = 28;

#[component]
pub fn ParityWorking(puzzle: Puzzle) -> impl IntoView {
    let parity = puzzle.parity();
    let row = |(name, write): Row| {
        let (board, goal) = write(parity.board).zip(write(parity.goal))?;
        Some(view! { <tr><th scope="row">{name}</th><td>{board}</td><td>{goal}</td></tr> })
    };
    let pairs = [("On the board", puzzle.board()), ("In the goal", puzzle.goal())]
        .into_iter()
        .filter_map(|(name, board)| Some(format!("{name}: {}.", pairs_in_words(board)?)));
    view! {
        <div class="stack">
            <table>
                <caption class="visually-hidden">"The parity check"</caption>
                <thead>
                    <tr>
                        <th scope="col">"Count"</th>
                        <th scope="col">"Board"</th>
                        <th scope="col">"Goal"</th>
                    </tr>
                </thead>
                <tbody>{ROWS.into_iter().filter_map(row).collect_view()}</tbody>
            </table>
            <p>{verdict(parity)}</p>
            <p class="muted small">{pairs.collect::<Vec<_>>().join(" ")}</p>
        </div>
    }
}

type Row = (&'static str, fn(ParityCount) -> Option<String>);

const ROWS: [Row; 3] = [
    ("Pairs out of order", |count| Some(grouped(count.pairs_out_of_order as u64))),
    ("Gap’s row from the bottom", |count| count.gap_row_from_bottom.map(|row| row.to_string())),
    ("Total", |count| Some(format!("{},\u{a0}{}", grouped(count.total() as u64), kind(count)))),
];

fn kind(count: ParityCount) -> &'static str {
    if count.is_even() { "even" } else { "odd" }
}

fn verdict(parity: Parity) -> String {
    let (board, goal) = (kind(parity.board), kind(parity.goal));
    if parity.agrees() {
        format!("Both totals are {board}, so the board can reach its goal.")
    } else {
        format!("No slide turns an {board} total into an {goal} one, so the goal is out of reach.")
    }
}

fn pairs_in_words(board: &Board) -> Option<String> {
    let mut pairs = ParityCount::pairs(board);
    let first = pairs.by_ref().take(PAIRS_SHOWN);
    let mut words: Vec<String> = first.map(|(high, low)| format!("{high} before {low}")).collect();
    match pairs.count() {
        0 => {}
        more => words.push(format!("and {} more", grouped(more as u64))),
    }
    (!words.is_empty()).then(|| words.join(", "))
}
