//! Takes boards out of links, tables and JSON, and leaves plain lines such as `goal: spiral`.

use crate::{
    link::Query,
    puzzle_core::{Goal, Mix, Seed, Size},
};

/// A line of text and its number in the original, counted from 1.
pub(super) type NumberedLine = (usize, String);

pub(super) fn unwrap(text: &str) -> Vec<NumberedLine> {
    let mut lines = Vec::new();
    let mut table: Option<BoardColumn> = None;
    // Beside a link that names its goal, one that names none means the usual goal.
    let default_goal = text.contains("goal=").then(|| Goal::default().to_string());
    let mut unread = (1..).zip(text.split('\n'));
    while let Some((number, line)) = unread.next() {
        let record =
            table.as_ref().and_then(|table| whole_record(line, table.separator, &mut unread));
        let line = record.as_deref().unwrap_or(line);
        let plain = if let Some(plain) = table.as_ref().and_then(|table| table.record(line)) {
            plain
        } else if let Some(header) = BoardColumn::headed_by(line) {
            table = Some(header);
            continue;
        } else if let Some(plain) = linked(line, default_goal.as_deref()) {
            plain
        } else {
            json_members(line)
        };
        lines.extend(plain.into_iter().map(|line| (number, line)));
    }
    lines
}

/// A record with line breaks in a quoted field, as one line. A break becomes a slash, which in a
/// board ends a row. A quotation mark that is not closed within so many lines is only a mark.
fn whole_record<'a>(
    first: &str,
    separator: char,
    unread: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<String> {
    const MOST_BREAKS: usize = 40;
    let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
    let last = written_fields(first, separator).last()?;
    let is_open = has_odd_quotes(last) && last.trim_start().starts_with('"');
    let mut following = is_open.then(|| unread.clone().take(MOST_BREAKS))?;
    let breaks = 1 + following.position(|(_, line)| has_odd_quotes(line))?;
    Some(unread.take(breaks).fold(first.to_owned(), |record, (_, line)| record + "/" + line))
}

/// The query of a link somewhere in `line`.
pub(super) fn query_in(line: &str) -> Option<Query> {
    let search = line.split_once('?')?.1.split(['#', '"', '>', ')']).next()?;
    search.contains('=').then(|| Query::new(search.trim_end()))
}

fn linked(line: &str, default_goal: Option<&str>) -> Option<Vec<String>> {
    let mut query = query_in(line).filter(|_| !line.trim_start().starts_with('#'))?;
    let board = match query.text("board") {
        Some(board) => board.to_owned(),
        None if line.contains("slide?") || line.contains("slide/?") => {
            let (size, seed): (Size, Seed) = (query.value("size")?, query.value("seed")?);
            let goal = query.goal(Some(size)).board(size).ok()?;
            Mix::Uniform.draw(&goal, &mut seed.stream()).board.to_string()
        }
        None => return None,
    };
    Some(record(query.text("goal").or(default_goal), None, &board))
}

fn record(goal: Option<&str>, size: Option<String>, board: &str) -> Vec<String> {
    let goal = goal.map(|goal| format!("goal: {goal}"));
    let board = format!("{}: {board}", size.as_deref().unwrap_or("board"));
    goal.into_iter().chain([String::new(), board]).collect()
}

/// Puts each `"name": value` on a line of its own.
fn json_members(line: &str) -> Vec<String> {
    let mut members = Vec::new();
    let mut start = 0;
    for (end_of_name, _) in line.match_indices("\":") {
        if let Some(name) = line[start..end_of_name].rfind('"').filter(|&name| name > 0) {
            members.push(line[start..start + name].to_owned());
            start += name;
        }
    }
    members.push(line[start..].to_owned());
    members
}

/// A table with a column of boards, such as the generator's CSV.
struct BoardColumn {
    separator: char,
    names: Vec<String>,
}

impl BoardColumn {
    const BOARD_COLUMNS: [&str; 3] = ["board", "tiles", "scramble"];

    fn headed_by(line: &str) -> Option<Self> {
        let separator = ['\t', ';', ','].into_iter().find(|&mark| line.contains(mark))?;
        let names = fields(&line.to_ascii_lowercase(), separator);
        let is_header = !line.contains(|letter: char| letter.is_ascii_digit())
            && names.iter().filter(|name| !name.is_empty()).count() > 1
            && names.iter().any(|name| Self::BOARD_COLUMNS.contains(&name.as_str()));
        is_header.then_some(Self { separator, names })
    }

    fn record(&self, line: &str) -> Option<Vec<String>> {
        let fields = fields(line, self.separator);
        let field = |name: &str| {
            let column = self.names.iter().position(|known| known == name)?;
            fields.get(column).map(String::as_str).filter(|field| !field.is_empty())
        };
        let board = Self::BOARD_COLUMNS.into_iter().find_map(field)?;
        let sides = field("width").zip(field("height"));
        let size = sides.map(|(width, height)| format!("{width}x{height}"));
        let size = size.or(field("size").map(str::to_owned));
        (!line.starts_with('#')).then(|| record(field("goal"), size, board))
    }
}

fn fields(line: &str, separator: char) -> Vec<String> {
    written_fields(line, separator).map(|field| field.trim_matches(['"', ' ']).to_owned()).collect()
}

/// A separator between quotation marks is part of its field.
fn written_fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |letter| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    })
}
