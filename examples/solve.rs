//! Solves boards from a file or from standard input, with the site's reader and solver.
//!
//! ```text
//! echo '1 3 6/0 2 8/7 5 4' | cargo run --release --example solve
//! ```

use std::{
    error::Error,
    fs::File,
    io::{self, Read, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use tilework::{
    Goal, Puzzle,
    reading::{Cause, LONGEST_TEXT, Reading, decode, read_board, read_lines},
    solver::{Job, Tables},
};

const USAGE: &str = "\
Usage: solve [--goal G] [--seconds S] [--lines] [FILE]

  --goal G     blank-last, blank-first, spiral or a board; else the text's own, else blank-last
  --seconds S  how long to search each board (10)
  --lines      read one board a line

Prints board, state, length, lower bound, moves, positions searched and milliseconds.";

/// Positions searched between looks at the clock.
const WORK: u64 = 20_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Options {
    goal: Option<Goal>,
    limit: Duration,
    lines: bool,
    file: Option<String>,
}

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        // Whoever reads the output, such as `head`, has had enough.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn run() -> Outcome<ExitCode> {
    let Some(options) = options(std::env::args().skip(1))? else {
        println!("{USAGE}");
        return Ok(ExitCode::SUCCESS);
    };
    let text = decode(&input(options.file.as_deref())?)?;
    let mut tables = Tables::default();
    let mut code = ExitCode::SUCCESS;
    for (prefix, reading) in readings(&text, options.lines)? {
        match reading.and_then(|reading| puzzle(reading, &options, &prefix)) {
            Ok(puzzle) => writeln!(io::stdout(), "{}", solve(puzzle, &mut tables, options.limit))?,
            Err(error) => {
                eprintln!("{prefix}{error}");
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

/// `None` asks for help.
fn options(mut arguments: impl Iterator<Item = String>) -> Outcome<Option<Options>> {
    let mut options =
        Options { goal: None, limit: Duration::from_secs(10), lines: false, file: None };
    while let Some(argument) = arguments.next() {
        let (name, attached) = argument.split_once('=').unzip();
        let name = name.unwrap_or(&argument);
        let mut value = || {
            let value = attached.map(str::to_owned).or_else(|| arguments.next());
            value.ok_or(format!("{name} needs a value."))
        };
        match name {
            "-h" | "--help" => return Ok(None),
            "--lines" => options.lines = true,
            "--goal" => options.goal = Some(value()?.parse().map_err(|e| format!("--goal: {e}"))?),
            "--seconds" => {
                let limit = value()?.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
                options.limit = limit.ok_or("--seconds takes a number from 0 up, such as 2.5.")?;
            }
            _ if options.file.is_some() || name.starts_with('-') && name != "-" => {
                return Err(format!("“{argument}” was not expected.\n\n{USAGE}").into());
            }
            _ => options.file = Some(argument),
        }
    }
    Ok(Some(options))
}

/// One byte more than the reader takes is enough for it to refuse the rest.
fn input(file: Option<&str>) -> Outcome<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), LONGEST_TEXT as u64 + 1);
    match file {
        None | Some("-") => io::stdin().take(most).read_to_end(&mut bytes)?,
        Some(path) => File::open(path)
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(|error| format!("{path} cannot be read: {error}"))?,
    };
    Ok(bytes)
}

/// Each board, with the words that go before any message about it.
fn readings(text: &str, lines: bool) -> Outcome<Vec<(String, Outcome<Reading>)>> {
    if lines {
        let entries = read_lines(text)?.into_iter();
        return Ok(entries
            .map(|entry| (format!("Line {}: ", entry.line), entry.reading.map_err(Into::into)))
            .collect());
    }
    match read_board(text, None) {
        Err(error) if matches!(error.cause, Cause::SeveralBoards(_)) => {
            Err(format!("{error} With one board a line, add --lines.").into())
        }
        reading => Ok(vec![(String::new(), Ok(reading?))]),
    }
}

fn puzzle(mut reading: Reading, options: &Options, prefix: &str) -> Outcome<Puzzle> {
    let named = reading.goal.take();
    if !reading.assumptions.is_empty() {
        eprintln!("{prefix}Read as {reading}.");
    }
    Ok(Puzzle::new(reading.board, &options.goal.clone().or(named).unwrap_or_default())?)
}

fn solve(puzzle: Puzzle, tables: &mut Tables, limit: Duration) -> String {
    let (start, board) = (Instant::now(), puzzle.board().clone());
    let Ok(mut job) = Job::new(puzzle) else {
        return format!("{board}\tunsolvable\t\t\t\t0\t0");
    };
    while !job.answer().is_shortest() && start.elapsed() < limit {
        job.step(tables, WORK);
    }
    let answer = job.answer();
    let state = if answer.is_shortest() { "shortest" } else { "unproven" };
    let (length, millis) = (answer.moves.len(), start.elapsed().as_millis());
    let (bound, moves, positions) = (answer.lower_bound, &answer.moves, answer.positions);
    format!("{board}\t{state}\t{length}\t{bound}\t{moves}\t{positions}\t{millis}")
}
