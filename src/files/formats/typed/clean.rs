//! Takes off what chats, terminals and keyboards add to a grid, so that a cell is one character.

use super::symbol::Symbol;
use crate::files::formats::text::Line;

/// A line that stands for one that was taken out. No grid goes on across it.
pub const BREAK: &str = "```";

pub fn clean(line: Line) -> Line {
    let text: String = without_colours(&line.text).chars().filter_map(plain).collect();
    let text = without_quote_marks(&text);
    let language = text.trim().strip_prefix(BREAK);
    if language.is_some_and(|word| word.chars().all(|letter| letter.is_ascii_lowercase())) {
        return Line { text: BREAK.into(), ..line };
    }
    let text = without_spoilers(&with_emoji(&text.replace(['`', '\\'], "")));
    Line { text: bracketed_cells(&text).unwrap_or(text), ..line }
}

/// A spreadsheet with each row in one cell saves its other, empty columns too: `1F##;;`.
pub fn without_empty_columns(mut lines: Vec<Line>) -> Vec<Line> {
    for sign in [',', ';', '\t'] {
        let written = || lines.iter().filter(|line| !line.text.is_empty());
        let firsts = || written().map(|line| line.text.trim_end_matches(sign));
        // The first line may be a header, above rows that have one cell filled.
        if written().all(|line| line.text.ends_with(sign))
            && firsts().all(|first| !first.contains(sign))
            && firsts().skip(1).any(|first| Symbol::of_word(first).is_none())
        {
            for line in &mut lines {
                line.text.truncate(line.text.trim_end_matches(sign).len());
            }
        }
    }
    lines
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1B}[");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, piece| all + piece.split_once('m').map_or(piece, |(_, rest)| rest))
}

fn plain(letter: char) -> Option<char> {
    let shifted = |first: char, to: char| char::from_u32(letter as u32 - first as u32 + to as u32);
    match letter {
        // What makes a digit a keycap or a sign an emoji, and marks of direction.
        '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' | '\u{200C}'..='\u{200F}' | '\u{2060}' => None,
        '！'..='～' => shifted('！', '!'),
        '①'..='⑨' => shifted('①', '1'),
        '❶'..='❾' => shifted('❶', '1'),
        '⓪' | '⓿' => Some('0'),
        '、' => Some(','),
        '‘' | '’' | '“' | '”' | '\'' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '\t' => Some('\t'),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

fn without_quote_marks(mut text: &str) -> &str {
    while let Some(rest) = text.trim_start().strip_prefix('>').filter(|it| !it.starts_with('!')) {
        text = rest.strip_prefix(' ').unwrap_or(rest);
    }
    text
}

fn with_emoji(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(':') {
        plain += before;
        let code = after
            .split_once(':')
            .and_then(|(name, tail)| Some((emoji(&name.to_ascii_lowercase())?, tail)));
        let (letter, tail) = code.unwrap_or((':', after));
        plain.push(letter);
        rest = tail;
    }
    plain + rest
}

/// The character that a chat's `:name:` stands for, or one that is used in the same way.
fn emoji(name: &str) -> Option<char> {
    const DIGITS: [&str; 10] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    const SQUARES: [(&str, char); 9] = [
        ("white", '⬜'),
        ("black", '⬛'),
        ("blue", '🟦'),
        ("green", '🟩'),
        ("brown", '🟫'),
        ("orange", '🟧'),
        ("yellow", '🟨'),
        ("purple", '🟪'),
        ("red", '🟥'),
    ];
    if let Some((digit, _)) = ('0'..).zip(DIGITS).find(|&(_, word)| word == name) {
        return Some(digit);
    }
    if !name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_') {
        return None;
    }
    let has = |word: &str| name.split('_').any(|part| part == word);
    Some(match name {
        "bomb" | "mine" | "boom" | "collision" | "skull" => '💣',
        "x" => '❌',
        "white_square_button" => '🔳',
        "black_square_button" => '🔲',
        "blank" | "empty" => '0',
        _ if has("flag") => '🚩',
        _ if has("question") => '❓',
        _ if has("square") || has("circle") => SQUARES.iter().find(|(colour, _)| has(colour))?.1,
        _ => return None,
    })
}

/// Discord's `||1||` and Reddit's `>!1!<`. In a table, some bar stands alone.
fn without_spoilers(text: &str) -> String {
    let text = text.replace(">!", "||").replace("!<", "||");
    let pieces: Vec<&str> = text.split("||").collect();
    if pieces.len() < 3 || pieces.iter().any(|piece| piece.contains('|')) {
        return text;
    }
    let cell = |(index, piece): (usize, &&str)| match piece.trim() {
        "" if index % 2 == 1 && !piece.is_empty() => "0".to_owned(),
        shown => shown.replace(' ', ""),
    };
    pieces.iter().enumerate().map(cell).collect()
}

/// Makes `[1][ ][F]` a row of a table.
fn bracketed_cells(text: &str) -> Option<String> {
    let (label, cells) = text.trim_end().strip_suffix(']')?.split_once('[')?;
    let cells = cells.replace("] [", "][");
    let is_row = cells.contains("][") && cells.split("][").all(|it| it.trim().chars().count() <= 1);
    is_row.then(|| format!("{label}|{}|", cells.replace("][", "|")))
}
