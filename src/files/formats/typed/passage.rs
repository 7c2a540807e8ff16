//! Finds the stretches of a text that may be grids, among its words.

use super::clean::BREAK;
use super::labels::{is_rule, ruler_length};
use super::statement::Statement;
use super::symbol::{Symbol, is_word_for_nothing};
use crate::files::formats::error::{Place, ReadError};
use crate::files::formats::text::Line;
use crate::text::msg;

/// Lines with no words among them.
#[derive(Debug)]
pub struct Passage {
    pub lines: Vec<Line>,
    /// The lines of words that touch it, and lone lines near it. One may be a row with a slip in it.
    pub neighbours: Vec<Line>,
    pub statement: Statement,
    /// Empty lines part it from more of the same, so it may be only a piece of a grid.
    pub is_piece: bool,
}

impl Passage {
    /// How much is written in it.
    pub fn weight(&self) -> usize {
        let marks = |line: &Line| line.text.chars().filter(|it| !it.is_whitespace()).count();
        self.lines.iter().filter(|line| !is_rule(&line.text)).map(marks).sum()
    }
}

pub fn passages(lines: &[Line]) -> Result<Vec<Passage>, ReadError> {
    let lines = &without_hidden_section(lines);
    let mut passages = Vec::new();
    let mut statement = Statement::default();
    let mut start = 0;
    for end in 0..=lines.len() {
        let line = lines.get(end);
        // Only a line before any row can be a header: `1x1` is a row too.
        let may_head = start == end || lines[end - 1].text.trim().is_empty();
        let header = line.filter(|_| may_head).and_then(|line| header(line, &lines[end + 1..]));
        if header.is_none() && line.is_some_and(|line| !is_words(&line.text)) {
            continue;
        }
        if let (None, Some([above, line, below])) =
            (&header, end.checked_sub(1).and_then(|it| lines.get(it..it + 3)))
            && breaks_a_grid(above, line, below)
        {
            return Err(Place::Line(line.number).error(msg!("read-words-among-rows")));
        }
        let touching = [start.checked_sub(1), Some(end)].into_iter().flatten();
        let neighbours = touching.filter_map(|index| lines.get(index));
        let neighbours = neighbours.filter(|it| Statement::header(&it.text, it.number).is_none());
        divide(&lines[start..end], &neighbours.collect::<Vec<_>>(), statement, &mut passages);
        match (header, line) {
            (Some(header), _) => statement = header,
            (None, Some(line)) => statement.hear(&line.text),
            (None, None) => {}
        }
        start = end + 1;
    }
    // The size may be given below the grid.
    for passage in passages.iter_mut().filter(|passage| !passage.statement.has_size()) {
        passage.statement = statement;
        passage.statement.header_line = None;
    }
    Ok(passages)
}

/// Whether words stand between two rows, and are not the title of a second grid.
fn breaks_a_grid(above: &Line, words: &Line, below: &Line) -> bool {
    let [above, words, below] = [above, words, below].map(|line| line.text.trim());
    let has_digit = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    above.chars().count() == below.chars().count()
        && (has_digit(above) || has_digit(below))
        && !(is_words(above) || is_words(below) || words == BREAK || words.ends_with(':'))
}

fn header(line: &Line, below: &[Line]) -> Option<Statement> {
    let text = line.text.trim();
    let next = below.first();
    let length = text.chars().count();
    // With `x` for covered or `*` for a mine, a first row can look just like a header.
    let is_like_next = next.is_some_and(|next| {
        let is_as_long = next.text.trim().chars().count() == length;
        let shares_a_star = text.contains('*') && next.text.contains('*');
        (is_as_long || shares_a_star) && !next.text.contains(['H', 'h'])
    });
    let could_fit = |it: Statement| it.width >= Some(length) && it.height <= Some(below.len());
    Statement::header(text, line.number).filter(|&header| !is_like_next || could_fit(header))
}

/// Metasweeper gives the mines under `[real]`, and what the player sees under `[view]`.
fn without_hidden_section(lines: &[Line]) -> Vec<Line> {
    let has_view = lines.iter().any(|line| line.text.trim() == "[view]");
    let mut section = "";
    let shown = |line| {
        let Line { number, text }: &Line = line;
        let text = match (text.trim(), section) {
            (name @ ("[real]" | "[view]"), _) => {
                section = name;
                BREAK.to_owned()
            }
            (_, "[real]") if has_view => BREAK.to_owned(),
            // Once a game is lost, it has signs for mines and for wrong flags.
            (row, "[view]") if !is_words(row) => {
                row.replace(['X', '@', '#', '❌'], "F").replace('⬜', "U")
            }
            _ => text.clone(),
        };
        Line { number: *number, text }
    };
    lines.iter().map(shown).collect()
}

fn is_words(text: &str) -> bool {
    // A row can have three letters that games use, or one of them and another.
    let wordiness = |letter: char| match Symbol::Sign(letter).custom() {
        Some(_) => 1,
        None if letter.is_ascii() => 2,
        None => 3,
    };
    let is_word = |run: &str| {
        let mut letters: Vec<char> = run.chars().map(|it| it.to_ascii_uppercase()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.retain(|_| !is_word_for_nothing(run));
        letters.into_iter().map(wordiness).sum::<usize>() > 3
    };
    text == BREAK
        || (text.split(|letter: char| !letter.is_alphabetic()).any(is_word)
            && ruler_length(text).is_none())
}

/// Adds the passage of some lines, and of each paragraph if there are several.
fn divide(lines: &[Line], neighbours: &[&Line], statement: Statement, passages: &mut Vec<Passage>) {
    let is_empty = |line: &Line| line.text.trim_matches(' ').is_empty();
    let (paragraphs, lone): (Vec<_>, Vec<_>) = lines.split(is_empty).partition(|it| it.len() > 1);
    let lone = lone.concat();
    let mut add = |lines: &[Line], apart: &[Line], is_piece| {
        let kept = without_stray_words(lines);
        let Some((first, last)) = kept.first().zip(kept.last()) else { return };
        let touches =
            |line: &&Line| line.number + 1 == first.number || line.number == last.number + 1;
        let touching = neighbours.iter().copied().chain(lines).filter(touches);
        let neighbours = touching.chain(apart).cloned().collect();
        passages.push(Passage { lines: kept.to_vec(), neighbours, statement, is_piece });
    };
    if paragraphs.len() + lone.len() > 1 {
        for paragraph in &paragraphs {
            add(paragraph, &lone, paragraphs.len() > 1);
        }
    }
    add(lines, &[], false);
}

/// Without the likes of `Hi` or `Hmm?` at either end, which are too short to be known as words.
fn without_stray_words(mut lines: &[Line]) -> &[Line] {
    let is_stray = |line: &Line, others: &[Line]| {
        let letters: Vec<char> = line.text.trim().chars().collect();
        let is_foreign = |&&letter: &&char| !others.iter().any(|it| it.text.contains(letter));
        let is_spelt =
            |pair: &[char]| pair[0] != pair[1] && pair.iter().all(|it| it.is_alphabetic());
        letters.len() < 20
            && letters.windows(2).any(is_spelt)
            && !letters.iter().any(char::is_ascii_digit)
            && 2 * letters.iter().filter(is_foreign).count() > letters.len()
            && ruler_length(&line.text).is_none()
    };
    if let [first, rest @ ..] = lines
        && is_stray(first, rest)
    {
        lines = rest;
    }
    match lines {
        [rest @ .., last] if is_stray(last, rest) => rest,
        _ => lines,
    }
}
