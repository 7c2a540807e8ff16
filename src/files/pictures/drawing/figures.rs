//! Flags, mines and other things that a cell may show.

use super::form::{Form, polar};
use super::{Dice, lightened};
use crate::files::pictures::sampling::{Hue, Rgb};

/// Forms and their colours, from the back to the front.
pub type Drawing = Vec<(Form, Rgb)>;

pub fn in_one_colour(forms: Vec<Form>, colour: Rgb) -> Drawing {
    forms.into_iter().map(|form| (form, colour)).collect()
}

pub fn flag(ground: Rgb, dice: &mut Dice) -> Drawing {
    let red = [dice.between(190.0, 255.0), dice.between(0.0, 70.0), dice.between(0.0, 60.0)];
    let cloth = if dice.chance(0.55) && Hue::of(red).distance(Hue::of(ground)) > 50.0 {
        red
    } else {
        dice.ink_on(ground)
    };
    let stark = [if Hue::of(ground).luma() > dice.between(90.0, 190.0) { 15.0 } else { 235.0 }; 3];
    let wood = [cloth, stark, dice.ink_on(ground)][dice.below(3)];
    let length = dice.between(0.3, 0.8);
    let drop = dice.between(0.35, 0.68);
    let way = dice.pick(&[1.0, 1.0, -1.0]);
    let lean = dice.pick(&[0.0, 0.0, 0.0, 0.12, -0.12, 0.25]);
    let has_base = dice.chance(0.55);
    let pole = 0.5 - way * length * if has_base && length < 0.55 { 0.15 } else { 0.45 };
    let at = |out: f32, y: f32| [pole + way * out + lean * (y - 0.5), y];
    let wave = dice.between(-0.1, 0.12);
    let outline = match dice.below(8) {
        0..4 => vec![at(0.0, 0.0), at(length, drop * dice.between(0.4, 0.65)), at(0.0, drop)],
        4 => vec![at(0.0, 0.0), at(length, drop), at(0.0, drop)],
        kind => {
            let notch = if kind == 5 { 0.7 } else { 1.0 };
            let edge = |y: f32| {
                [(0.0, 0.0), (0.45, 0.0), (0.55, wave), (1.0, wave)]
                    .map(|(out, dip)| at(out * length, y + dip))
            };
            let middle = [at(notch * length, drop / 2.0 + wave)];
            edge(0.04).into_iter().chain(middle).chain(edge(drop).into_iter().rev()).collect()
        }
    };
    let staff = Form::Stroke(vec![at(0.0, 0.04), at(0.0, 0.96)], dice.between(0.02, 0.07));
    let mut drawing = vec![(staff, wood)];
    if has_base {
        let half = dice.between(0.14, 0.45);
        let top = dice.between(0.7, 0.92);
        let narrow = half * dice.pick(&[0.1, 0.5, 1.0]);
        let base = vec![at(-half, 1.0), at(-narrow, top), at(narrow, top), at(half, 1.0)];
        drawing.push((Form::Polygon(base), if dice.chance(0.8) { wood } else { dice.colour() }));
    }
    let hem = Form::Stroke([&outline[..], &outline[..1]].concat(), dice.between(0.025, 0.05));
    match dice.below(10) {
        0 => drawing.push((hem, cloth)),
        1 => drawing.extend([(Form::Polygon(outline), cloth), (hem, wood)]),
        _ => drawing.push((Form::Polygon(outline), cloth)),
    }
    drawing
}

/// What some games have in place of a flag: a warning, a pin or a star.
pub fn sign(ground: Rgb, dice: &mut Dice) -> Drawing {
    let colour = dice.ink_on(ground);
    let star = |step: usize| polar([0.52, 0.22][step % 2], 0.75 + step as f32 / 10.0);
    match dice.below(4) {
        0 => {
            let mark = vec![
                Form::Stroke(vec![[0.5, 0.35], [0.5, 0.62]], 0.05),
                Form::disc([0.5, 0.8], 0.06),
            ];
            let plate = (Form::Polygon(vec![[0.5, 0.0], [1.0, 0.95], [0.0, 0.95]]), colour);
            [plate].into_iter().chain(in_one_colour(mark, dice.ink_on(colour))).collect()
        }
        1 => in_one_colour(
            vec![Form::disc([0.5, 0.3], 0.28), Form::Stroke(vec![[0.5; 2], [0.5, 0.95]], 0.05)],
            colour,
        ),
        2 => vec![(Form::Polygon((0..10).map(star).collect()), colour)],
        _ => vec![(
            Form::Polygon((0..4).map(|corner| polar(0.5, corner as f32 / 4.0)).collect()),
            colour,
        )],
    }
}

pub fn mine(ground: Rgb, dice: &mut Dice) -> Drawing {
    let colour = dice.ink_on(ground);
    let body = dice.between(0.26, 0.42);
    let spikes = dice.pick(&[4, 6, 8, 8, 8, 10, 12]);
    let turn = dice.pick(&[0.0, 0.25, 0.0625]);
    let angle = |step: usize| turn + step as f32 / spikes as f32;
    let mut forms = vec![Form::disc([0.5; 2], body)];
    match dice.below(6) {
        0 => forms.push(Form::Stroke(vec![[0.5; 2], polar(0.52, dice.between(0.7, 0.9))], 0.06)),
        1 => {
            let tooth =
                |step| [polar(0.5, angle(step)), polar(body, angle(step) + 0.5 / spikes as f32)];
            forms.push(Form::Polygon((0..spikes).flat_map(tooth).collect()));
        }
        2 => {}
        _ => {
            let pen = dice.between(0.025, 0.07);
            let short = dice.between(0.38, 0.47);
            let tip = |step: usize| polar([0.47, short][step % 2], angle(step));
            forms.extend((0..spikes).map(|step| Form::Stroke(vec![[0.5; 2], tip(step)], pen)));
        }
    }
    let mut drawing = in_one_colour(forms, colour);
    if dice.chance(0.6) {
        let glint = Form::disc([dice.between(0.37, 0.47); 2], dice.between(0.05, 0.11));
        drawing.push((glint, lightened(colour, dice.between(90.0, 255.0))));
    }
    drawing
}

pub fn cross(ground: Rgb, dice: &mut Dice) -> Drawing {
    let mut drawing = match dice.below(3) {
        0 => flag(ground, dice),
        1 => mine(ground, dice),
        _ => Vec::new(),
    };
    let pen = dice.between(0.04, 0.1);
    let colour = dice.ink_on(ground);
    let arm = |turn: f32| Form::Stroke(vec![polar(0.62, turn), polar(0.62, turn + 0.5)], pen);
    drawing.extend(in_one_colour(vec![arm(0.125), arm(0.375)], colour));
    drawing
}

pub fn question_mark(dice: &mut Dice) -> Vec<Form> {
    let pen = dice.between(0.05, 0.12);
    let half = dice.between(0.18, 0.28);
    let hook = [[-1.0, 0.26], [-0.6, 0.09], [0.6, 0.09], [1.0, 0.3], [0.0, 0.5], [0.0, 0.6]];
    let hook = hook.map(|[x, y]| [0.5 + x * half, y]);
    vec![Form::Stroke(hook.into(), pen), Form::disc([0.5, 0.9], pen * 1.1)]
}

pub fn hash(pen: f32) -> Vec<Form> {
    let bars = |at: f32| [[[0.05, at], [0.95, at]], [[at + 0.08, 0.05], [at - 0.08, 0.95]]];
    [0.33, 0.67].into_iter().flat_map(bars).map(|ends| Form::Stroke(ends.into(), pen)).collect()
}

/// Ticks, diamonds, boxes, and the parts of a grid that a misplaced cell shows.
pub fn other(dice: &mut Dice) -> Vec<Form> {
    let pen = dice.between(0.03, 0.12);
    let corners =
        |turn: f32, distance: f32| (0..5).map(move |k| polar(distance, turn + k as f32 / 4.0));
    let line = |from, to| Form::Stroke(vec![from, to], pen);
    match dice.below(10) {
        9 => hash(pen.min(0.08)),
        0 => vec![Form::Stroke(vec![[0.05, 0.55], [0.35, 0.85], [0.95, 0.15]], pen)],
        1 => vec![Form::Polygon(corners(0.0, 0.5).collect())],
        2 => vec![Form::Rounded(0.5, dice.between(0.0, 0.15))],
        3 => vec![Form::Stroke(corners(0.125, 0.65).collect(), pen / 2.0)],
        4 => vec![line([0.0, 0.5], [1.0, 0.5])],
        5 => vec![line([0.0, 0.5], [1.0, 0.5]), line([0.5, 0.0], [0.5, 1.0])],
        _ => question_mark(dice),
    }
}
