//! Reads the numbers that stand around a board, one of which may count its mines.

use std::ops::Range;

use super::classifier::{Classifier, Symbol};
use super::geometry::{Placement, Region};
use super::ink::Ink;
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

/// The likeliest to be the counter first: those above the board, from the left.
pub fn readouts(picture: &Picture, placement: Placement) -> Vec<Readout> {
    let board = placement.region;
    let pitch = placement.pitch()[1];
    let reach = (4.5 * pitch).clamp(90.0, 300.0);
    let (across, down) = (board.span(0), board.span(1));
    let wide = across.start - pitch..across.end + pitch;
    let strips = [
        [wide.clone(), down.start - reach..down.start],
        [wide, down.end..down.end + reach],
        [across.end..across.end + reach, down.start..down.end.min(down.start + reach)],
    ];
    let mut found = Vec::new();
    for strip in strips.map(|spans| Region::spanning(spans).within(picture.bounds())) {
        if strip.width.min(strip.height) >= 10.0 {
            let lines = lines(marks(picture, strip, pitch));
            // Away from the usual place, one digit by itself is as likely a part of a clock.
            let is_telling =
                |it: &Readout| strip.top < board.top - 1.0 || !matches!(it, Readout::Alone(..10));
            found.extend(lines.iter().flat_map(|line| numbers(picture, line)).filter(is_telling));
        }
    }
    found.sort_by_key(|readout| matches!(readout, Readout::Alone(_)));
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
    let mut marks: Vec<Mark> = Vec::new();
    // Each pass has its levels, a threshold, and the gap down that it bridges between bars.
    let passes = [
        (&rednesses, 58.0, bridge),
        (&lumas, 165.0, 1),
        (&darknesses, 105.0, 0),
        (&lumas, 215.0, 0),
        (&lumas, 110.0, 0),
        (&darknesses, 170.0, 0),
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

type Piece = [Range<usize>; 2];

/// Clears the samples that are joined to `start`, and gives their columns and rows.
fn take_piece(inked: &mut [bool], width: usize, start: usize, bridge: usize) -> Piece {
    let (mut low, mut high) = ([usize::MAX; 2], [0; 2]);
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        if !inked[at] {
            continue;
        }
        // A whole run at a time, since most pieces are wide backgrounds.
        let (x, y) = (at % width, at / width);
        let row = &mut inked[y * width..][..width];
        let left = row[..x].iter().rposition(|&it| !it).map_or(0, |gap| gap + 1);
        let right = row[x..].iter().position(|&it| !it).map_or(width, |length| x + length);
        row[left..right].fill(false);
        (low, high) = ([low[0].min(left), low[1].min(y)], [high[0].max(right - 1), high[1].max(y)]);
        for row in y.saturating_sub(1 + bridge)..(y + 2 + bridge).min(inked.len() / width) {
            let near = row * width + left.saturating_sub(1)..row * width + (right + 1).min(width);
            let mut from = near.start;
            for run in inked[near].chunk_by(|a, b| a == b) {
                waiting.extend(run[0].then_some(from));
                from += run.len();
            }
        }
    }
    [low[0]..high[0] + 1, low[1]..high[1] + 1]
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

/// A digit, or `/` for anything else.
fn character(picture: &Picture, mark: &Mark) -> char {
    if let Some(digit) = segments(picture, mark) {
        return digit;
    }
    let glyph = Ink { colour: mark.ink, bounds: mark.bounds }.glyph(picture, mark.ground);
    let belief = Classifier::fitted().name(&glyph);
    match belief.likeliest() {
        symbol @ Symbol::Digit(digit) if belief.in_symbol(symbol) > 0.6 => char::from(b'0' + digit),
        _ => '/',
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

fn numbers(picture: &Picture, line: &[Mark]) -> Vec<Readout> {
    let is_joined = |last: &Mark, next: &Mark| gap(last, next).is_some_and(|gap| gap < 0.38);
    let words = line.chunk_by(is_joined).map(|word| word.iter().map(|it| character(picture, it)));
    let text = words.map(String::from_iter).collect::<Vec<_>>().join(" ").replace(" / ", "/");
    let words: Vec<&str> = text.split(' ').collect();
    let value = |word: &str| word.parse::<usize>().ok().filter(|_| word.len() <= 4);
    let readout = |at: usize| {
        let word = words[at];
        if let Some((before, total)) = word.rsplit_once('/') {
            let flags = before.rsplit('/').next()?;
            return Some(Readout::OutOf(value(flags)?, value(total)?));
        }
        // A thin stroke between flags and total may have been missed.
        if let (Some(flags @ 1..), Some(total)) =
            (value(word), words.get(at + 1).and_then(|it| value(it)))
        {
            return Some(Readout::OutOf(flags, total));
        }
        // The dots of a clock are too small to be seen, and leave two numbers side by side.
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| words.get(at));
        let number = value(word).filter(|_| beside.all(|word| value(word).is_none()))?;
        Some(Readout::Alone(number))
    };
    (0..words.len()).filter_map(readout).collect()
}
