//! Solves boards from a file or from standard input, with the site's reader and solver.
//!
//! ```text
//! echo '1 3 6/0 2 8/7 5 4' | cargo run --release --example solve
//! ```

mod interrupt;
mod line;
mod options;
mod progress;

use std::{
    collections::HashSet,
    error::Error,
    fs::File,
    io::{self, IsTerminal, Read},
    mem::discriminant,
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use tilework::{
    Answer, Cause, LONGEST_TEXT, Puzzle, ReadError, Reading, Tables, decode, read_board,
    read_boards, read_lines,
};

use self::{
    interrupt::Interrupt,
    line::Line,
    options::{Layout, Options, USAGE},
    progress::Progress,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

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
    let options = Options::from_arguments().map_err(|error| format!("{error}\n\n{USAGE}"))?;
    let Some(options) = options else {
        println!("{USAGE}");
        return Ok(ExitCode::SUCCESS);
    };
    let readings = readings(&decode(&input(options.file.as_deref())?)?, &options.layout)?;
    let interrupt = Interrupt::catch()?;
    let code = solve_all(readings, &options, &interrupt);
    interrupt.pass_on()?;
    code
}

/// One byte more than the reader takes is enough for it to refuse the rest.
fn input(file: Option<&Path>) -> Outcome<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), LONGEST_TEXT as u64 + 1);
    match file.filter(|path| *path != "-") {
        None => {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
                eprintln!("Type or paste your boards, and press {keys} on a new line.");
            }
            io::stdin().take(most).read_to_end(&mut bytes)?
        }
        Some(path) => File::open(path)
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(|error| format!("{} cannot be read: {error}", path.display()))?,
    };
    Ok(bytes)
}

/// Each board, with the words that go before any message about it.
type Readings = Vec<(String, Result<Reading, ReadError>)>;

fn readings(text: &str, layout: &Layout) -> Outcome<Readings> {
    let entries = match layout {
        Layout::OneALine => read_lines(text)?,
        Layout::Any => read_boards(text, None)?,
        Layout::OneBoard => {
            return match read_board(text, None) {
                Err(error) if matches!(error.cause, Cause::SeveralBoards(_)) => {
                    Err(format!("{error} To solve them all, add --all.").into())
                }
                reading => Ok(vec![(String::new(), reading)]),
            };
        }
    };
    Ok(entries.into_iter().map(|entry| (format!("Line {}: ", entry.line), entry.reading)).collect())
}

fn solve_all(readings: Readings, options: &Options, interrupt: &Interrupt) -> Outcome<ExitCode> {
    let (mut tables, mut said, mut code) = (Tables::default(), HashSet::new(), ExitCode::SUCCESS);
    let (mut progress, mut left) = (Progress::new(readings.len(), options.limit), readings.len());
    let format = if options.wants_json { Line::json } else { Line::tab_separated };
    for (prefix, reading) in readings {
        let given = options.goal.clone().unwrap_or_default();
        let reading = reading.or_else(|error| error.unless_for(&given));
        let puzzle = reading.map_err(Box::from).and_then(|mut reading| {
            let named = reading.goal.take();
            // A file's boards are mostly read alike, and once is enough to say how.
            let kinds: Vec<_> = reading.assumptions.iter().map(discriminant).collect();
            if !kinds.is_empty() && said.insert(kinds) {
                progress.say(&format!("{prefix}Read as {reading}."));
            }
            let goal = options.goal.clone().or(named).unwrap_or_default();
            Outcome::Ok(Puzzle::new(reading.board, &goal)?)
        });
        let goes_on = |best: &Answer, spent| {
            progress.show(best, spent);
            !interrupt.has_come()
        };
        let (lines, remark) = match puzzle {
            Ok(puzzle) => solve(&puzzle, &mut tables, options, goes_on),
            Err(error) => {
                code = ExitCode::FAILURE;
                (Vec::new(), Some(error.to_string()))
            }
        };
        progress.end_board();
        left -= 1;
        let is_interrupted = interrupt.has_come();
        if is_interrupted || left == 0 {
            progress.clear();
        }
        // This also ends the line on which a terminal has echoed ^C.
        match left {
            _ if !is_interrupted => {}
            0 => progress.say("Interrupted."),
            _ => progress.say(&format!("Interrupted. Boards not begun: {left}.")),
        }
        remark.inspect(|remark| progress.say(&format!("{prefix}{remark}")));
        progress.print(&lines.iter().map(format).collect::<String>())?;
        if is_interrupted {
            break;
        }
    }
    Ok(code)
}

/// The lines to print for one board, and anything to say about them.
fn solve(
    puzzle: &Puzzle,
    tables: &mut Tables,
    options: &Options,
    mut goes_on: impl FnMut(&Answer, Duration) -> bool,
) -> (Vec<Line>, Option<String>) {
    let start = Instant::now();
    let mut goes_on = |best: &Answer| goes_on(best, start.elapsed());
    let Ok(mut answer) = tables.solve_while(puzzle, options.metric, options.limit, &mut goes_on)
    else {
        let other = puzzle.reachable_goal();
        let remark = format!("This board cannot reach its goal. It can reach --goal '{other}'.");
        return (vec![Line::new(puzzle, None, Duration::ZERO)], Some(remark));
    };
    let (mut solutions, mut remark) = (vec![answer.moves.clone()], None);
    if options.wants_every {
        let time_left = options.limit.saturating_sub(start.elapsed());
        remark = match tables.every_shortest_while(puzzle, &answer, time_left, || goes_on(&answer))
        {
            Some(every) => {
                answer.positions += every.positions;
                solutions = every.solutions;
                let found = solutions.len();
                (!every.is_complete).then(|| {
                    format!("Shortest solutions: at least {found}. Counting stopped there.")
                })
            }
            None if answer.is_shortest() => {
                Some("This puzzle’s shortest solutions cannot be counted, so here is one.".into())
            }
            None => {
                Some("No solution was proven the shortest in time, so here is the best.".into())
            }
        };
    }
    let time = start.elapsed();
    let line = |moves| {
        answer.moves = moves;
        Line::new(puzzle, Some(&answer), time)
    };
    (solutions.into_iter().map(line).collect(), remark)
}
