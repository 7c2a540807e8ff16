//! What the words around a grid say of its size and its total.

use crate::engine::board::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statement {
    pub width: Option<usize>,
    pub height: Option<usize>,
    mines: Option<usize>,
    /// The line of a header, which a grid has to fit. Other words may be about a larger board.
    pub header_line: Option<usize>,
    /// People give rows first as often as columns. Only `WxHxM` and named sides are sure.
    may_be_turned: bool,
}

const TIMES: [char; 4] = ['x', 'X', '×', '*'];

impl Statement {
    /// A line such as `7x5x6`, `7x5` or `7x5x?`.
    pub fn header(text: &str, line: usize) -> Option<Self> {
        let measures = text.trim_matches([',', ';', '\t', '"', '|', ' ']);
        let measures =
            if measures.contains(TIMES) { measures.replace('/', "x") } else { return None };
        let number = |part: &str| part.trim().parse().ok();
        let (width, height, mines) = match measures.splitn(4, TIMES).collect::<Vec<_>>()[..] {
            [width, height] => (width, height, None),
            [width, height, mines] if mines.trim() == "?" => (width, height, Some(None)),
            [width, height, mines] => (width, height, Some(Some(number(mines)?))),
            _ => return None,
        };
        Some(Self {
            width: Some(number(width)?),
            height: Some(number(height)?),
            mines: mines.flatten(),
            header_line: Some(line),
            may_be_turned: mines.is_none(),
        })
    }

    /// Two sides and perhaps a total, with no signs between them: `5 7 6`.
    pub fn bare_numbers(text: &str, line: usize) -> Option<Self> {
        let words = text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        matches!(numbers.len(), 2 | 3).then(|| Self {
            width: Some(numbers[0]),
            height: Some(numbers[1]),
            mines: numbers.get(2).copied(),
            header_line: Some(line),
            may_be_turned: true,
        })
    }

    /// Takes in a line such as `rows: 5` or `Expert, 30x16 with 99 mines`.
    pub fn hear(&mut self, text: &str) {
        if self.header_line.is_some() {
            return;
        }
        let text = text.to_lowercase();
        let words = words(&text);
        let word = |index: usize| words.get(index).copied().unwrap_or_default();
        let number = |index: usize| word(index).parse::<usize>().ok();
        let is_times = |index: usize| matches!(word(index), "x" | "×" | "*" | "by");
        // A counter shows the mines that are not flagged yet, which is no total.
        let is_counter = ["left", "remain", "flag", "剩"].iter().any(|it| text.contains(it));
        for index in 0..words.len() {
            let before = index.checked_sub(1).and_then(number);
            let (value, is_keyed) = match word(index + 1) {
                ":" | "=" => (number(index + 2), true),
                _ => (before, false),
            };
            let named = match word(index) {
                "width" | "columns" | "cols" | "宽" | "列" | "列数" => &mut self.width,
                "height" | "rows" | "高" | "行" | "行数" => &mut self.height,
                "mines" | "bombs" | "雷" | "颗雷" | "个雷" | "雷数" | "总雷数" if !is_counter => {
                    &mut self.mines
                }
                _ if is_times(index) && !is_keyed && !is_times(index.wrapping_sub(2)) => {
                    if let (Some(_), Some(height)) = (before, number(index + 1)) {
                        self.width = before;
                        self.height = Some(height);
                        self.may_be_turned = true;
                        if is_times(index + 2) || word(index + 2) == "/" {
                            self.mines = number(index + 3);
                        }
                    }
                    continue;
                }
                _ => continue,
            };
            *named = value.or(*named);
        }
    }

    pub fn has_size(&self) -> bool {
        self.width.is_some() && self.height.is_some()
    }

    /// The widths and heights that it may mean.
    pub fn sizes(&self) -> Vec<(usize, usize)> {
        let Some((width, height)) = self.width.zip(self.height) else { return Vec::new() };
        let turned = (self.may_be_turned && width != height).then_some((height, width));
        [(width, height)].into_iter().chain(turned).collect()
    }

    pub fn fits(&self, size: Size) -> bool {
        self.sizes().contains(&(size.width.into(), size.height.into()))
    }

    /// A number of mines is trusted only beside the grid's own size, since a wrong total would
    /// prove what is false.
    pub fn total_for(&self, size: Size) -> Option<usize> {
        self.mines.filter(|_| self.fits(size))
    }
}

/// Runs of digits, runs of letters, and each sign that can join them.
fn words(text: &str) -> Vec<&str> {
    let kind = |letter: char| (letter.is_ascii_digit(), letter.is_alphabetic());
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = match first.is_alphanumeric() {
            true => rest.find(|letter| kind(letter) != kind(first)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        if !matches!(first, ' ' | '\t' | '"') {
            words.push(&rest[..end]);
        }
        rest = &rest[end..];
    }
    words
}
