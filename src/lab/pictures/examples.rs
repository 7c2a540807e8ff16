//! Glyphs to fit on: cells in random looks, scaled and compressed, and cut out as the reader
//! cuts them.

use crate::engine::deal::Seed;
use crate::files::pictures::classifier::{Glyph, Symbol};
use crate::files::pictures::drawing::{Canvas, Dice, Fonts, Form, Skin};
use crate::files::pictures::ink::Interior;
use crate::files::pictures::{Picture, Region};

const COLUMNS: usize = 5;
const ROWS: usize = 4;

/// Every symbol in one look, and the most varied of them more than once.
pub fn sheet(seed: Seed, case: &Fonts) -> Vec<(Glyph, Symbol)> {
    let dice = &mut Dice::new(seed);
    let skin = Skin::random(dice);
    let skin = match dice.below(10) {
        0 => skin.terminal(dice),
        1 => skin.roomy(dice),
        _ => skin,
    };
    let extras = [Symbol::Flag, Symbol::Flag, Symbol::Mine, Symbol::Other, Symbol::Digit(1)];
    let mut symbols: Vec<Symbol> = Symbol::all().chain(extras).collect();
    let turn = dice.below(symbols.len());
    symbols.rotate_left(turn);
    let mut canvas = Canvas::new(COLUMNS * skin.cell[0], ROWS * skin.cell[1], skin.grout);
    for (at, &symbol) in symbols.iter().enumerate() {
        let is_open = dice.chance(if matches!(symbol, Symbol::Digit(_)) { 0.9 } else { 0.2 });
        let mut tile = skin.tile(is_open, at % 2 == 1, dice);
        skin.stamp(&mut tile, &skin.design(symbol, is_open, case, dice));
        obscure(&mut tile, dice);
        canvas.paste(&tile, at % COLUMNS * skin.cell[0], at / COLUMNS * skin.cell[1]);
    }
    if dice.chance(0.5) {
        canvas = canvas.scaled(dice.between((13.0 / skin.cell[1] as f32).max(0.7), 1.6));
    }
    let picture = if dice.chance(0.4) {
        Picture::decode(&canvas.jpeg(dice.between(50.0, 92.0) as u8)).expect("our own file")
    } else {
        canvas.picture()
    };
    let (width, height) =
        (canvas.width as f32 / COLUMNS as f32, canvas.height as f32 / ROWS as f32);
    let example = |(at, symbol): (usize, Symbol)| {
        let left = ((at % COLUMNS) as f32 + dice.between(-0.06, 0.06)) * width;
        let top = ((at / COLUMNS) as f32 + dice.between(-0.06, 0.06)) * height;
        let interior = Interior::of(&picture, Region { left, top, width, height });
        Some((interior.ink?.glyph(&picture, interior.ground), symbol))
    };
    symbols.into_iter().enumerate().filter_map(example).collect()
}

/// What may lie over any cell: a neighbour's shadow, or the mouse pointer.
fn obscure(tile: &mut Canvas, dice: &mut Dice) {
    if dice.chance(0.1) {
        let depth = dice.between(0.12, 0.33);
        let darkness = dice.between(30.0, 130.0);
        let [left, top] = dice.pick(&[[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]);
        let fade = |v: f32| (2.0 - 2.0 * v / depth).clamp(0.0, 1.0);
        tile.shade(|[x, y]| -darkness * (left * fade(x)).max(top * fade(y)));
    }
    if dice.chance(0.04) {
        let arrow = [[0, 0], [0, 16], [4, 12], [7, 19], [9, 18], [7, 12], [12, 12], [0, 0]];
        let tip = [0; 2].map(|_| dice.between(0.38, 0.7));
        let size = dice.between(0.025, 0.05);
        let outline =
            arrow.map(|point: [u8; 2]| [0, 1].map(|it| tip[it] + size * f32::from(point[it])));
        let fill = dice.pick(&[255.0, 255.0, 0.0]);
        tile.paint(&Form::Polygon(outline.into()), tile.bounds(), [fill; 3], 2);
        tile.paint(&Form::Stroke(outline.into(), size / 2.0), tile.bounds(), [255.0 - fill; 3], 2);
    }
}
