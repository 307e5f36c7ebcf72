//! SlidySim's replay links.
//!
//! `pasted` finds the links in a text, `packing` undoes their base64 and zlib, and `solves` reads the
//! JSON inside. Only [`holds_link`] is light enough for a page's first download.

mod fault;
mod packing;
mod pasted;
mod solves;

pub use fault::LinkFault;
pub use pasted::holds_link;
pub use solves::{TimedSolve, Timing};

use super::{Assumption, Cause, Entry, LONGEST_TEXT, Reading};
use packing::Allowance;
use pasted::Spaces;

/// Every solve in a text's links, in order: at least one.
pub fn read_solves(text: &str) -> Result<Vec<TimedSolve>, LinkFault> {
    Ok(read_links(text)?.concat())
}

/// The board that each solve starts from, or else the fault, under the line of its link.
pub(super) fn entries(text: &str) -> Vec<Entry> {
    let lines: Vec<usize> = pasted::lines_with_links(text).collect();
    let line_of = |link: usize| lines.get(link).or(lines.last()).copied().unwrap_or(1);
    let entry = |link, solve: TimedSolve| {
        let assumptions = vec![Assumption::ReplayStart(solve.moves.len())];
        let reading = Reading { board: solve.puzzle.board().clone(), goal: None, assumptions };
        Entry { line: line_of(link), reading: Ok(reading) }
    };
    match read_links(text) {
        Ok(links) => (links.into_iter().enumerate())
            .flat_map(|(link, solves)| solves.into_iter().map(move |solve| entry(link, solve)))
            .collect(),
        Err(fault) => {
            let reading = Err(Cause::FaultyReplay(fault.to_string()).into());
            vec![Entry { line: line_of(0), reading }]
        }
    }
}

/// The text with the lines that begin a link left blank.
pub(super) fn without_links(text: &str) -> String {
    let lines = text.lines().map(|line| if holds_link(line) { "" } else { line });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// A space in a link may be a lost `+` or only a gap. zlib's checksum tells which guess is right.
fn read_links(text: &str) -> Result<Vec<Vec<TimedSolve>>, LinkFault> {
    if text.len() > LONGEST_TEXT {
        return Err(LinkFault::TooLong);
    }
    let mut first_fault = None;
    for spaces in Spaces::ALL {
        let mut allowance = Allowance::default();
        let read = |packed: &String| solves::read(&allowance.unpack(packed)?, &mut allowance);
        match pasted::packed_parts(text, spaces).iter().map(read).collect::<Result<Vec<_>, _>>() {
            Ok(links) if links.is_empty() => {}
            Ok(mut links) => {
                // Markdown and HTML give a link twice: as its address, and as its words.
                links.dedup();
                return Ok(links);
            }
            Err(fault @ (LinkFault::CutShort | LinkFault::Damaged)) => {
                first_fault.get_or_insert(fault);
            }
            Err(fault) => return Err(fault),
        }
    }
    Err(first_fault.unwrap_or(LinkFault::NoLink))
}
