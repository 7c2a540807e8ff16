//! Gives each row a line of its own, where a program wrote them as lists or on one line.

use std::ops::Range;

use super::clean::BREAK;
use crate::files::formats::text::Line;

/// The lines keep the numbers that they have in the text.
pub fn with_a_row_a_line(lines: Vec<Line>) -> Vec<Line> {
    let text: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
    let mut rewritten = Rewritten { text: &text, lines: Vec::new(), place: 0, number: 1 };
    let lists = innermost_lists(&text);
    // Rows have nothing between them but punctuation, and perhaps a label.
    let are_rows = |one: &Range<usize>, next: &Range<usize>| {
        text[one.end..next.start].chars().filter(|it| it.is_alphanumeric()).nth(2).is_none()
    };
    for run in lists.chunk_by(are_rows) {
        let rows: Vec<(usize, &str)> = match run {
            [only] => strings(&text, only.clone()),
            _ => run.iter().map(|list| (list.start, &text[list.clone()])).collect(),
        };
        if let (Some(first), Some(last), true) = (run.first(), run.last(), rows.len() > 1) {
            rewritten.copy_up_to(first.start - 1);
            rewritten.push(BREAK);
            for (start, row) in rows {
                rewritten.skip_to(start);
                rewritten.push(row.trim_matches('\n').trim_end_matches(',').replace('\n', " "));
            }
            rewritten.push(BREAK);
            rewritten.skip_to(last.end + 1);
        }
    }
    rewritten.copy_up_to(text.len());
    rewritten.lines
}

struct Rewritten<'a> {
    text: &'a str,
    lines: Vec<Line>,
    /// How far the text has been used, and on which line that is.
    place: usize,
    number: usize,
}

impl Rewritten<'_> {
    fn push(&mut self, text: impl Into<String>) {
        self.lines.push(Line { number: self.number, text: text.into() });
    }

    fn skip_to(&mut self, place: usize) {
        self.number += self.text[self.place..place].matches('\n').count();
        self.place = place;
    }

    fn copy_up_to(&mut self, end: usize) {
        for line in self.text[self.place..end].split_inclusive('\n') {
            let row = unquoted(line.trim_end_matches('\n'));
            for row in slashed_rows(row).unwrap_or(vec![row]) {
                self.push(row);
            }
            self.skip_to(self.place + line.len());
        }
    }
}

/// What stands between each pair of brackets that holds several items and no other bracket.
fn innermost_lists(text: &str) -> Vec<Range<usize>> {
    let mut lists = Vec::new();
    let mut start = None;
    for (place, bracket) in text.match_indices(['[', ']', '{', '}', '(', ')']) {
        match bracket {
            "[" | "{" | "(" => start = Some(place + 1),
            _ => lists.extend(start.take().map(|start| start..place)),
        }
    }
    lists.retain(|list| text[list.clone()].trim().contains([',', ' ']));
    lists
}

/// The strings of a list such as `"1FH", "12H"`, each with its place. None if it holds more.
fn strings(text: &str, list: Range<usize>) -> Vec<(usize, &str)> {
    let mut rows = Vec::new();
    let mut place = list.start;
    for (index, piece) in text[list].split('"').enumerate() {
        if index % 2 == 1 {
            rows.push((place, piece));
        } else if piece.contains(|letter: char| letter != ',' && !letter.is_whitespace()) {
            return Vec::new();
        }
        place += piece.len() + 1;
    }
    rows.retain(|(_, row)| row.chars().count() > 1);
    rows
}

/// `001H/002H/112H`. A date has parts that are shorter, or unlike.
fn slashed_rows(line: &str) -> Option<Vec<&str>> {
    let rows: Vec<&str> = line.trim().split('/').map(str::trim).collect();
    let width = rows[0].chars().count();
    (rows.len() > 1 && width > 2 && rows.iter().all(|row| row.chars().count() == width))
        .then_some(rows)
}

/// A row in quotation marks, or the first or last row of a quoted grid.
fn unquoted(line: &str) -> &str {
    let inner = line.trim().trim_end_matches([',', ';', '+', ' ']);
    match inner.trim_matches('"') {
        row if row.len() < inner.len() && !row.contains('"') && !row.contains(',') => row,
        _ => line,
    }
}
