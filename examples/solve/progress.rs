//! The progress bar, and all writing that has to keep clear of it. indicatif draws on standard
//! error, and only if that is a terminal.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use tilework::{Answer, Metric};

/// A shorter wait gets no bar.
const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);
const STEPS_A_BOARD: f64 = 1000.0;

pub struct Progress {
    /// From its first drawing on.
    bar: Option<ProgressBar>,
    next_drawing: Instant,
    boards: usize,
    done: usize,
    limit: Duration,
}

impl Progress {
    /// For so many boards, each of which may take up to `limit`.
    pub fn new(boards: usize, limit: Duration) -> Self {
        Self { bar: None, next_drawing: Instant::now() + DELAY, boards, done: 0, limit }
    }

    /// The present board has had `spent`, and has got as far as `best`.
    pub fn show(&mut self, best: &Answer, spent: Duration) {
        if Instant::now() < self.next_drawing {
            return;
        }
        self.next_drawing = Instant::now() + FRAME;
        let boards_done = self.done as f64 + spent.div_duration_f64(self.limit).min(1.0);
        let (message, steps) = (self.message(best, spent), self.boards as f64 * STEPS_A_BOARD);
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:16} {wide_msg}");
            ProgressBar::new(steps as u64).with_style(style.expect("the template is valid"))
        });
        bar.set_message(message);
        bar.set_position((boards_done * STEPS_A_BOARD) as u64);
    }

    pub fn end_board(&mut self) {
        self.done += 1;
    }

    /// Writes a line on standard error.
    pub fn say(&self, message: &str) {
        self.aside(|| eprintln!("{message}"));
    }

    /// Writes whole lines on standard output.
    pub fn print(&self, lines: &str) -> io::Result<()> {
        self.aside(|| io::stdout().write_all(lines.as_bytes()))
    }

    /// Takes the bar away before the last lines, which another program may be slow to pass on to
    /// the same terminal.
    pub fn clear(&mut self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }

    fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn message(&self, best: &Answer, spent: Duration) -> String {
        let boards = match self.boards {
            1 => String::new(),
            boards => format!("{}/{boards} boards, ", self.done),
        };
        let unit = if best.metric == Metric::Pushes { "pushes" } else { "moves" };
        let lengths = match best.length() {
            length if best.is_shortest() => format!("listing every way in {length} {unit}"),
            length => format!("best {length} {unit}, at least {}", best.lower_bound),
        };
        format!("{boards}{lengths}, {} of {} s", spent.as_secs(), self.limit.as_secs_f64())
    }
}
