//! The command line.

use std::{error::Error, path::PathBuf, time::Duration};

use lexopt::prelude::*;
use tilework::{Goal, Metric};

pub const USAGE: &str = "\
Usage: solve [--goal G] [--seconds S] [--pushes] [--every] [--json] [--all | --lines] [FILE]

  --goal G     blank-last, blank-first, spiral or a board; else the text's own, else blank-last.
               Tiles may repeat if they do so in the goal
  --seconds S  how long to search each board (10); from 20, boards of up to 25 places get tables
  --pushes     count pushes of whole lines, rather than single tiles
  --every      print a line for each shortest solution, up to 10,000
  --json       print each line as a JSON object, with the goal too
  --all        solve every board of the text, however it is laid out
  --lines      read one board a line

Prints board, state, length, lower bound, moves, positions searched and milliseconds.
Ctrl+C prints the best answer so far, and stops.";

pub enum Layout {
    OneBoard,
    OneALine,
    Any,
}

pub struct Options {
    pub goal: Option<Goal>,
    pub limit: Duration,
    pub metric: Metric,
    pub wants_every: bool,
    pub wants_json: bool,
    pub layout: Layout,
    pub file: Option<PathBuf>,
}

impl Options {
    /// `None` asks for help.
    pub fn from_arguments() -> Result<Option<Self>, Box<dyn Error>> {
        let mut options = Self {
            goal: None,
            limit: Duration::from_secs(10),
            metric: Metric::Tiles,
            wants_every: false,
            wants_json: false,
            layout: Layout::OneBoard,
            file: None,
        };
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Short('h') | Long("help") => return Ok(None),
                Long("pushes") => options.metric = Metric::Pushes,
                Long("every") => options.wants_every = true,
                Long("json") => options.wants_json = true,
                Long("all") => options.layout = Layout::Any,
                Long("lines") => options.layout = Layout::OneALine,
                Long("goal") => {
                    let goal = Goal::from_printed(&parser.value()?.string()?.to_uppercase());
                    options.goal = Some(goal.map_err(|error| format!("--goal: {error}"))?);
                }
                Long("seconds") => {
                    let seconds = parser.value()?.parse().ok();
                    let limit = seconds.and_then(|it| Duration::try_from_secs_f64(it).ok());
                    options.limit =
                        limit.ok_or("--seconds takes a number from 0 up, such as 2.5.")?;
                }
                Value(file) if options.file.is_none() => options.file = Some(file.into()),
                _ => return Err(argument.unexpected().into()),
            }
        }
        Ok(Some(options))
    }
}
