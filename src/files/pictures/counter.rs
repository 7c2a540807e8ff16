//! Reads the numbers that stand around a board, one of which may count its mines.

use std::ops::Range;

use super::classifier::{Classifier, Symbol};
use super::geometry::{Placement, Region};
use super::groups::name;
use super::ink::{Ink, Interior};
use super::pieces::take_piece;
use super::pixels::Picture;
use super::sampling::{Hue, hues};
use super::total::Readout;

/// Large cells are looked around at this many samples each.
const FINEST_PITCH: f32 = 40.0;
const MOST_MARKS: usize = 90;
/// The bars that each digit lights on a seven-segment display: clockwise from the top, and then
/// the middle.
pub const LIT_BARS: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

/// A character's place and colours.
#[derive(Clone, Copy, Debug)]
struct Mark {
    bounds: Region,
    ink: Hue,
    ground: Hue,
}

/// Those above the board first, from the left. A clock with a colon is left out.
pub fn readouts(picture: &Picture, placement: Placement) -> Vec<Readout> {
    let board = placement.region;
    let pitch = placement.pitch()[1];
    let reach = (4.5 * pitch).clamp(90.0, 300.0);
    let (across, down) = (board.span(0), board.span(1));
    let wide = across.start - pitch..across.end + pitch;
    let strips = [
        [wide.clone(), down.start - reach..down.start],
        [wide, down.end..down.end + reach],
        [across.end..across.end + 2.0 * reach, down.clone()],
        [across.start - 2.0 * reach..across.start, down.clone()],
    ];
    let mut found = Vec::new();
    for strip in strips.map(|spans| Region::spanning(spans).within(picture.bounds())) {
        if strip.width.min(strip.height) >= 10.0 {
            let lines = lines(marks(picture, strip, pitch));
            found.extend(lines.iter().flat_map(|line| numbers(picture, line)));
        }
    }
    // A letter or a line can pass for one digit.
    found.sort_by_key(|readout| matches!(readout, Readout::Alone(..10)));
    found
}

/// Whatever is lighter or darker than its surroundings, and about the size of a character.
fn marks(picture: &Picture, strip: Region, pitch: f32) -> Vec<Mark> {
    let step = (pitch / FINEST_PITCH).max(1.0);
    let bridge = ((pitch / step / 7.0) as usize).max(2);
    let (width, height) = ((strip.width / step) as usize, (strip.height / step) as usize);
    let samples = hues(picture, strip, width, height);
    let lumas: Vec<f32> = samples.iter().map(|hue| hue.luma()).collect();
    let darknesses: Vec<f32> = lumas.iter().map(|luma| 255.0 - luma).collect();
    let rednesses: Vec<f32> = samples.iter().map(|hue| hue.0[2]).collect();
    let paper = Hue::median(samples.iter().step_by(7).copied());
    let contrasts: Vec<f32> = samples.iter().map(|hue| hue.distance(paper)).collect();
    let mut marks: Vec<Mark> = Vec::new();
    // Each pass has its levels, a threshold, and the gap down that it bridges between bars.
    let passes = [
        (&rednesses, 58.0, bridge),
        (&lumas, 165.0, 1),
        (&darknesses, 105.0, 0),
        (&lumas, 215.0, 0),
        (&lumas, 110.0, 0),
        (&darknesses, 170.0, 0),
        (&contrasts, 35.0, 0),
    ];
    for (levels, threshold, bridge) in passes {
        let mut inked: Vec<bool> = levels.iter().map(|&level| level > threshold).collect();
        for start in 0..inked.len() {
            if !inked[start] || marks.len() >= MOST_MARKS {
                continue;
            }
            let [across, down] = take_piece(&mut inked, width, start, bridge);
            if !(7..70).contains(&down.len())
                || across.len() > down.len()
                || down.start == 0
                || down.end == height
            {
                continue;
            }
            let rows = down.start - 1..down.end + 1;
            let columns = across.start.saturating_sub(1)..(across.end + 1).min(width);
            let places = rows.flat_map(|y| columns.clone().map(move |x| y * width + x));
            let [ground, ink] = [false, true].map(|wanted| {
                let is_wanted = |at: &usize| (levels[*at] > threshold) == wanted;
                Hue::median(places.clone().filter(is_wanted).map(|at| samples[at]))
            });
            let span = |samples: Range<usize>, origin: f32, scale: f32| {
                origin + samples.start as f32 * scale..origin + samples.end as f32 * scale
            };
            let bounds = Region::spanning([
                span(across, strip.left, strip.width / width as f32),
                span(down, strip.top, strip.height / height as f32),
            ]);
            let is_new =
                marks.iter().all(|it| it.bounds.within(bounds).area() < 0.4 * bounds.area());
            if is_new && ink.distance(ground) > 45.0 {
                marks.push(Mark { bounds, ink, ground });
            }
        }
    }
    marks
}

/// The gap between two characters, as a share of their height. `None` if they are not in line.
fn gap(last: &Mark, next: &Mark) -> Option<f32> {
    let is_one_ink = last.ink.distance(next.ink) < 70.0 && last.ground.distance(next.ground) < 70.0;
    let last = last.bounds;
    let next = next.bounds;
    let height = last.height.max(next.height);
    // A seven-segment 1 stands at the right of its place.
    let slack = if next.width < 0.25 * height { 0.3 } else { 0.0 };
    let gap = (next.left - last.left - last.width) / height;
    let is_level = (last.top + last.height - next.top - next.height).abs() < 0.3 * height;
    (is_one_ink && is_level && last.height.min(next.height) > 0.6 * height && gap > -0.2)
        .then_some(gap - slack)
}

/// Runs of characters, from the left.
fn lines(mut marks: Vec<Mark>) -> Vec<Vec<Mark>> {
    marks.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
    let mut lines: Vec<Vec<Mark>> = Vec::new();
    for mark in marks {
        let follows = |line: &&mut Vec<Mark>| {
            line.last().and_then(|last| gap(last, &mark)).is_some_and(|gap| gap < 0.8)
        };
        match lines.iter_mut().find(follows) {
            Some(line) => line.push(mark),
            None => lines.push(vec![mark]),
        }
    }
    lines
}

/// A digit, a stroke, or `?` for anything else.
fn character(picture: &Picture, mark: &Mark) -> char {
    if let Some(digit) = segments(picture, mark) {
        return digit;
    }
    let glyph = Ink { colour: mark.ink, bounds: mark.bounds }.glyph(picture, mark.ground);
    let belief = Classifier::fitted().name(&glyph);
    // A stroke runs through the middle, from the bottom left corner to the top right one.
    let parts = hues(picture, mark.bounds, 3, 5);
    let ink = |at: usize| parts[at].distance(mark.ground);
    if [0, 3, 11, 14].map(ink).into_iter().fold(0.0, f32::max)
        < 0.3 * ink(2).min(ink(7)).min(ink(12))
    {
        return '/';
    }
    match belief.likeliest() {
        symbol @ Symbol::Digit(digit) if belief.in_symbol(symbol) > 0.6 => char::from(b'0' + digit),
        _ => '?',
    }
}

/// Reads a red display bar by bar, since its unlit bars would mislead the classifier.
fn segments(picture: &Picture, mark: &Mark) -> Option<char> {
    /// Where the bars a to g are, in five columns and nine rows.
    const BARS: [usize; 7] = [2, 14, 34, 42, 30, 10, 22];
    if mark.ink.0[2] < 50.0 || mark.ground.luma() > 70.0 {
        return None;
    }
    if mark.bounds.width < 0.25 * mark.bounds.height {
        return Some('1');
    }
    let samples = hues(picture, mark.bounds, 5, 9);
    let is_lit = |at: usize| samples[at].0[2] > 0.58 * mark.ink.0[2];
    let lit: String = ('a'..).zip(BARS).filter(|bar| is_lit(bar.1)).map(|bar| bar.0).collect();
    ('0'..).zip(LIT_BARS).find(|(_, bars)| *bars == lit).map(|(digit, _)| digit)
}

/// Whether a colon stands between two characters. Its dots are too small to be marks.
fn has_colon(picture: &Picture, last: &Mark, next: &Mark) -> bool {
    let height = last.bounds.height;
    let between = Region::spanning([
        last.bounds.span(0).end + 1.0..next.bounds.left - 1.0,
        last.bounds.span(1),
    ]);
    if between.width < 0.12 * height {
        return false;
    }
    let samples = hues(picture, between, 5, 10);
    let is_inked = |row: &[Hue]| {
        row[1..4].iter().any(|it| it.distance(last.ground) > 0.4 * last.ink.distance(last.ground))
    };
    let rows: Vec<bool> = samples.chunks(5).map(is_inked).collect();
    rows.chunk_by(|a, b| a == b).filter(|run| run[0]).count() == 2
}

/// Whether the nearest figure to the left is a mine or a flag, and not a clock's face.
fn has_sign(picture: &Picture, first: &Mark) -> bool {
    let Region { left, top, height, .. } = first.bounds;
    let down = top - 0.6 * height..top + 1.6 * height;
    let sign = |step: u8| {
        let right = left - 0.4 * height * f32::from(step);
        let cell = Region::spanning([right - 2.2 * height..right, down.clone()]);
        let is_in_view = cell.within(picture.bounds()).area() > 0.99 * cell.area();
        let interior = is_in_view.then(|| Interior::of(picture, cell))?;
        let ink = interior.ink?.bounds;
        let offset = ink.left + ink.width / 2.0 - (right - 1.1 * height);
        (offset.abs() < 0.25 * height && ink.height > 0.7 * height)
            .then(|| name(picture, cell, interior))
    };
    let nearest = (0..10).find_map(sign);
    nearest.is_some_and(|it| it.in_symbol(Symbol::Mine) + it.in_symbol(Symbol::Flag) > 0.8)
}

fn numbers(picture: &Picture, line: &[Mark]) -> Vec<Readout> {
    let mut text = String::new();
    for (at, mark) in line.iter().enumerate() {
        match at.checked_sub(1).map(|before| &line[before]) {
            Some(last) if has_colon(picture, last, mark) => text.push(':'),
            Some(last) if gap(last, mark).is_none_or(|gap| gap >= 0.42) => text.push(' '),
            _ => {}
        }
        text.push(character(picture, mark));
    }
    let value = |word: &str| word.parse::<usize>().ok().filter(|_| word.len() <= 4);
    let readout = |word: &str| match (word.rsplit_once(':'), word.rsplit_once('/')) {
        // After a word, a colon ends a label.
        (Some((before, after)), _) => {
            value(after).filter(|_| before.contains('?')).map(Readout::Alone)
        }
        (_, Some((part, total))) => Some(Readout::OutOf(value(part)?, value(total)?)),
        _ => value(word).map(|figure| match word == text && has_sign(picture, &line[0]) {
            true => Readout::Signed(figure),
            false => Readout::Alone(figure),
        }),
    };
    text.replace(" /", "/").replace("/ ", "/").split(' ').filter_map(readout).collect()
}
