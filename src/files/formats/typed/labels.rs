//! Takes the frame, and the labels of rows and columns, off a grid.

use crate::files::formats::text::Line;

/// Labels that count up for this long are hardly the numbers of a game.
pub const SURELY_LABELS: usize = 5;

/// A line of a table's frame. Dashes alone may be a row, and are left for the splitting to judge.
pub fn is_rule(text: &str) -> bool {
    let is_drawn = |letter: char| matches!(letter, '\u{2500}'..='\u{257F}');
    let is_ruled = |letter: char| "-=+|:_ \t".contains(letter) || is_drawn(letter);
    let is_jointed = text.contains("-+-") || text.contains("+--") || text.contains("+==");
    text.chars().all(is_ruled) && (text.contains(is_drawn) || is_jointed || text.contains(':'))
}

/// What a label counts as, from 0: `A` is 0, and so is `0`.
fn ordinal(label: &str) -> Option<usize> {
    let letter = |byte: u8| usize::from(byte.to_ascii_uppercase() - b'A');
    match *label.as_bytes() {
        [one] if one.is_ascii_alphabetic() => Some(letter(one)),
        [one, two] if one.is_ascii_alphabetic() && two.is_ascii_alphabetic() => {
            Some(26 * (letter(one) + 1) + letter(two))
        }
        _ => label.parse().ok(),
    }
}

/// Whether they count from 0, 1 or A. Narrow columns show only last digits, or go on in letters.
fn counts_up(labels: &[&str]) -> bool {
    let Some(first) = labels.first() else { return false };
    let is_lettered = first.eq_ignore_ascii_case("a");
    let is_number = |label: &str| label.starts_with(|it: char| it.is_ascii_digit());
    let is_due = |(due, &label): (usize, &&str)| match (ordinal(label), is_number(label)) {
        (Some(own), true) => !is_lettered && (own == due || (label.len() == 1 && own == due % 10)),
        (Some(own), false) if is_lettered => own == due || own == due % 26,
        (Some(own), false) => own + 10 == due,
        (None, _) => false,
    };
    ordinal(first)
        .is_some_and(|start| start <= 1 && labels.len() > 1 && (start..).zip(labels).all(is_due))
}

/// How many columns the line labels, if it does.
pub fn ruler_length(text: &str) -> Option<usize> {
    let words: Vec<&str> =
        text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if text.contains(['?', '#', '*']) && !text.trim_start_matches(['|', ' ']).starts_with('#') {
        return None;
    }
    let letters: Vec<&str> = match words[..] {
        [word] => (0..word.len()).map(|index| &word[index..=index]).collect(),
        _ => Vec::new(),
    };
    // The corner may have a word or two of its own, such as `y\x`.
    let corners =
        (0..=2).take_while(|&skip| words.iter().take(skip).all(|it| it.parse::<u8>().is_err()));
    let past_corner = corners
        .filter_map(|skip| words.get(skip..))
        .filter(|it| it.len() == words.len() || it.len() > 2);
    past_corner.chain([&letters[..]]).find(|labels| counts_up(labels)).map(<[_]>::len)
}

/// The lines that a line of column labels stands over or under, and how many columns it has.
pub fn without_ruler(lines: &[Line]) -> Option<(&[Line], usize)> {
    let is_content = |line: &Line| !line.text.trim().is_empty() && !is_rule(&line.text);
    let (first, last) = (lines.iter().position(is_content)?, lines.iter().rposition(is_content)?);
    // Tens may have a line of their own, above the units.
    let (index, length) = [first, first + 1, last].into_iter().find_map(|index| {
        let length = ruler_length(&lines.get(index)?.text)?;
        (index == first || length >= SURELY_LABELS).then_some((index, length))
    })?;
    let rows = match lines[last].text.trim() == lines[index].text.trim() {
        true if index == last => &lines[..last],
        true => &lines[index + 1..last],
        false => &lines[index + 1..],
    };
    Some((rows, length))
}

/// A Markdown table must have a heading, even with nothing in it.
pub fn without_empty_heading(lines: &[Line]) -> &[Line] {
    let is_bare = |text: &str| text.contains('|') && text.chars().all(|it| "| ".contains(it));
    match lines {
        [heading, rule, rows @ ..]
            if is_bare(&heading.text)
                && rule.text.contains('-')
                && !rule.text.contains(|it| !"|:- ".contains(it)) =>
        {
            rows
        }
        _ => lines,
    }
}

/// Without the bars that every row starts or ends with.
pub fn unframed(mut rows: Vec<Line>) -> Vec<Line> {
    let all = |rows: &[Line], test: fn(&str) -> bool| {
        rows.iter()
            .all(|row| test(row.text.trim()) || !row.text.contains(|it| !"-_= ".contains(it)))
    };
    let is_opened = all(&rows, |text| text.starts_with('|'));
    let is_closed = all(&rows, |text| text.ends_with('|'));
    for Line { text, .. } in &mut rows {
        if let Some(rest) = text.trim_end().strip_suffix('|').filter(|_| is_closed) {
            *text = rest.to_owned();
        }
        if let Some(rest) = text.trim_start().strip_prefix('|').filter(|_| is_opened) {
            *text = rest.to_owned();
        }
    }
    rows
}

/// `None` unless every row starts with a label, and they count up or down. Under column labels, a
/// digit may be a label even with nothing after it, as in a grid of emoji.
pub fn without_row_labels(rows: &[Line], has_ruler: bool) -> Option<Vec<Line>> {
    let joined = || without_labels(rows, |text| text.split_at_checked(1));
    without_labels(rows, split_label).or_else(|| has_ruler.then(joined).flatten())
}

fn without_labels(rows: &[Line], split: fn(&str) -> Option<(&str, &str)>) -> Option<Vec<Line>> {
    let rows = rows.iter().filter(|row| row.text.contains(|letter| !"-_=|+ \t".contains(letter)));
    let parts: Vec<_> =
        rows.map(|row| Some((row.number, split(&row.text)?))).collect::<Option<_>>()?;
    let mut labels: Vec<&str> = parts.iter().map(|&(_, (label, _))| label).collect();
    if !counts_up(&labels) {
        labels.reverse();
        if !counts_up(&labels) {
            return None;
        }
    }
    let is_twice = |&(_, (label, rest)): &(usize, (&str, &str))| rest.trim_end().ends_with(label);
    let has_both = parts.len() > 2 && parts.iter().all(is_twice);
    let row = |&(number, (label, rest)): &(usize, (&str, &str))| {
        let shorter = rest.trim_end().strip_suffix(label).filter(|_| has_both);
        Line { number, text: shorter.unwrap_or(rest).to_owned() }
    };
    Some(parts.iter().map(row).collect())
}

/// The label, and what follows the sign or the space that ends it.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches([' ', '[', '"', '*']);
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len());
    let (label, rest) = text.split_at(end);
    let rest = rest.strip_prefix("**").unwrap_or(rest).trim_start_matches([']', '"']);
    let after_sign = rest.trim_start_matches(' ').strip_prefix(['|', ':', ')', ',', ';', '\t']);
    let after_space = rest.strip_prefix(". ").or(rest.strip_prefix(' '));
    Some((label, after_sign.or(after_space).or(rest.is_empty().then_some(rest))?))
}
