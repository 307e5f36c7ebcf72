//! A batch as a file.

use std::fmt::Write;

use super::{
    Entry, Method, Settings,
    csv::{Csv, as_text},
};
use crate::puzzle_core::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The goal, then one board a line, as the solver reads them.
    Text,
    Csv,
    Json,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Csv, Self::Json];

    pub const fn label(self) -> &'static str {
        ["Text", "CSV", "JSON"][self as usize]
    }

    pub const fn media_type(self) -> &'static str {
        ["text/plain", "text/csv", "application/json"][self as usize]
    }

    pub fn file_name(self, settings: &Settings) -> String {
        format!("tilework-{}.{}", settings.size(), ["txt", "csv", "json"][self as usize])
    }

    pub fn write(self, settings: &Settings, entries: &[Entry]) -> String {
        match self {
            Self::Text => text(settings, entries),
            Self::Csv => csv(settings, entries),
            Self::Json => json(settings, entries),
        }
    }
}

fn text(settings: &Settings, entries: &[Entry]) -> String {
    let mut text = format!("# goal: {}\n", Goal::of(&settings.goal));
    for entry in entries {
        let _ = writeln!(text, "{}", entry.puzzle.board());
    }
    text
}

/// The names of what is told of each board, in CSV and in JSON.
const FIELDS: [&str; 7] =
    ["number", "board", "length", "proven", "lower_bound", "solution", "slides"];

/// The values of [`FIELDS`]. What is not known is empty.
fn fields(index: usize, entry: &Entry) -> [String; 7] {
    let solution = entry.solution.as_ref();
    [
        (index + 1).to_string(),
        entry.puzzle.board().to_string(),
        solution.map(|moves| moves.len().to_string()).unwrap_or_default(),
        entry.shortest().is_some().to_string(),
        entry.lower_bound.to_string(),
        solution.map(ToString::to_string).unwrap_or_default(),
        entry.slides.as_ref().map(ToString::to_string).unwrap_or_default(),
    ]
}

/// The way to mix, as links write it.
fn mix(method: Method) -> String {
    match method {
        Method::Slides(slides) => format!("slides={slides}"),
        Method::Uniform => "random".to_owned(),
        Method::Shortest(length) => format!("shortest={length}"),
    }
}

fn csv(settings: &Settings, entries: &[Entry]) -> String {
    let shared = [
        &*as_text(settings.seed.as_str()),
        &settings.size().to_string(),
        &Goal::of(&settings.goal).to_string(),
        &mix(settings.method),
    ]
    .map(str::to_owned);
    let mut csv = Csv::new(&[&["seed", "size", "goal", "mix"][..], &FIELDS].concat());
    for (index, entry) in entries.iter().enumerate() {
        let fields = fields(index, entry);
        csv.row(&shared.iter().chain(&fields).map(String::as_str).collect::<Vec<_>>());
    }
    csv.finish()
}

/// One board a line. Only the seed can need escaping.
fn json(settings: &Settings, entries: &[Entry]) -> String {
    let member = |(name, value): (&&str, String)| match *name {
        _ if value.is_empty() => format!("\"{name}\": null"),
        "board" | "solution" | "slides" => format!("\"{name}\": \"{value}\""),
        _ => format!("\"{name}\": {value}"),
    };
    let object = |(index, entry)| {
        let members: Vec<String> = FIELDS.iter().zip(fields(index, entry)).map(member).collect();
        format!("\n    {{{}}}", members.join(", "))
    };
    let boards: Vec<String> = entries.iter().enumerate().map(object).collect();
    format!(
        "{{\n  \"seed\": {},\n  \"size\": \"{}\",\n  \"goal\": \"{}\",\n  \"mix\": \"{}\",\n  \
         \"boards\": [{}\n  ]\n}}\n",
        serde_json::to_string(&settings.seed).expect("any text can be written as JSON"),
        settings.size(),
        Goal::of(&settings.goal),
        mix(settings.method),
        boards.join(","),
    )
}
