//! Digits drawn with a pen: the blocky, heavy ones of old games, and those of a counter.

use super::Dice;
use super::form::{Form, Point};
use crate::files::pictures::counter::LIT_BARS;

/// Ways to write each digit. A stroke is pairs of a column and a row, each from 0 to 8.
const WRITINGS: [&[&str]; 10] = [
    &["00 80 88 08 00"],
    &[
        "40 48",
        "12 40 48",
        "12 40 48|08 88",
        "03 40 48|08 88|23 43",
        "10 40 48|08 88",
        "20 60|40 48|28 68",
    ],
    &["01 00 80 84 04 08 88", "02 00 80 83 06 08 88", "02 00 80 83 08 08 88", "00 80 84 04 08 88"],
    &["00 80 84 34|34 84 88 08", "01 00 80 84 44|44 84 88 08 07", "00 80 88 08|24 84"],
    &["00 04 04 84|70 78", "20 04 04 84|60 68", "68 60 60 06 06 86", "10 05 05 85|62 68"],
    &["80 00 00 04 04 84 88 08", "80 00 00 03 03 83 88 08 07"],
    &["70 00 08 88 84 04", "81 80 00 08 88 84 04", "50 04 08 88 84 04"],
    &["00 80 80 38", "00 80 80 82 46 48", "02 00 00 80 80 83 45 48", "00 80 80 88"],
    &["04 00 80 84 04|04 08 88 84 04", "44 14 10 70 74 44|44 04 08 88 84 44"],
    &["18 88 80 00 04 84", "07 08 88 80 00 04 84"],
];

pub fn written(digit: u8, dice: &mut Dice) -> Vec<Form> {
    let pen = dice.between(0.05, 0.15);
    let width = dice.between(0.55, 1.05);
    let pen = pen.min(0.17 * width);
    let rounding = dice.pick(&[0.0, 0.08, 0.14, 0.2]);
    // A broad nib makes the uprights heavier than the bars.
    let nib = dice.pick(&[0.0, 0.3, 0.5]) * pen;
    let pen = pen - nib / 2.0;
    let mut forms = Vec::new();
    for stroke in dice.pick(WRITINGS[usize::from(digit)]).split('|') {
        for shift in [-nib, nib] {
            let point = |pair: &str| {
                let [x, y] = [0, 1].map(|at| f32::from(pair.as_bytes()[at] - b'0') / 8.0 - 0.5);
                [0.5 + shift + x * (width - 2.0 * (pen + nib)), 0.5 + y * (1.0 - 2.0 * pen)]
            };
            let points: Vec<Point> = stroke.split(' ').map(point).collect();
            forms.push(Form::Stroke(chamfered(&points, rounding), pen));
        }
    }
    forms
}

/// Cuts each corner, except where a point is given twice.
fn chamfered(points: &[Point], by: f32) -> Vec<Point> {
    let towards = |from: Point, to: Point| {
        let share = (by / (to[0] - from[0]).hypot(to[1] - from[1]).max(1e-6)).min(0.45);
        [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
    };
    let corners = points.windows(3).flat_map(|three| {
        let is_sharp = three[0] == three[1] || three[1] == three[2];
        [three[0], three[2]].map(|end| if is_sharp { three[1] } else { towards(three[1], end) })
    });
    points.first().copied().into_iter().chain(corners).chain(points.last().copied()).collect()
}

/// The bars of a seven-segment display, each with whether the digit lights it.
pub fn segments(digit: u8, pen: f32) -> Vec<(Form, bool)> {
    let left = 0.24 + pen;
    let right = 0.76 - pen;
    let top = pen;
    let bottom = 1.0 - pen;
    let ring =
        [[left, top], [right, top], [right, 0.5], [right, bottom], [left, bottom], [left, 0.5]];
    let ends = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0), (5, 2)];
    let bar = |(name, (from, to)): (char, (usize, usize))| {
        let along = |t: f32| [0, 1].map(|axis| ring[from][axis] * (1.0 - t) + ring[to][axis] * t);
        (
            Form::Stroke(vec![along(0.2), along(0.8)], pen),
            LIT_BARS[usize::from(digit)].contains(name),
        )
    };
    ('a'..='g').zip(ends).map(bar).collect()
}
