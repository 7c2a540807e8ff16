//! A look: how a game draws its cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::figures::{self, Drawing, in_one_colour};
use super::form::{Form, Stencil};
use super::{Canvas, Dice, digits, lightened};
use crate::files::pictures::Region;
use crate::files::pictures::classifier::Symbol;
use crate::files::pictures::sampling::{Hue, Rgb};

/// Characters from fonts. Without any, everything is drawn with a pen.
#[derive(Default)]
pub struct Fonts {
    /// Each font's characters.
    pub fonts: Vec<BTreeMap<char, Arc<Stencil>>>,
    pub icons: Vec<(Symbol, Arc<Stencil>)>,
}

impl Fonts {
    /// Characters that must not be taken for a digit or a flag.
    pub const OTHERS: &str = "?????#@%&+=/:ACEHKMNRUVWYacehkmnrtuvwy";
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edging {
    /// Lines along the top and the left.
    Ruled,
    /// Light along two sides and dark along the others. A negative strength sinks it.
    Bevelled(f32),
    /// A tile with a gap around it, and corners of this radius.
    Spaced(f32),
    /// No border. Every other cell is lighter by this much.
    Chequered(f32),
}

#[derive(Clone, Copy, Debug)]
struct Surface {
    colour: Rgb,
    relief: Edging,
    /// How much lighter the top is than the bottom.
    slope: f32,
    gloss: f32,
    grain: f32,
    /// How much darker the border is than the middle.
    vignette: f32,
}

impl Surface {
    fn flat(colour: Rgb, relief: Edging) -> Self {
        Self { colour, relief, slope: 0.0, gloss: 0.0, grain: 0.0, vignette: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct Skin {
    /// A cell's width and height in pixels.
    pub cell: [usize; 2],
    /// What shows between tiles, and the colour of lines.
    pub grout: Rgb,
    covered: Surface,
    open: Surface,
    /// The width of a bevel or a gap, as a share of the cell.
    border: f32,
    /// The height of a glyph, likewise.
    glyph: f32,
    stretch: f32,
    offset: [f32; 2],
    fineness: usize,
    /// A second copy of each glyph behind it, moved by this share of its height.
    shadow: Option<f32>,
    /// Where the gloss is, and how quickly it fades.
    glint: ([f32; 2], f32),
    font: usize,
    /// What an empty cell and a covered one have on them, if anything.
    empty: Option<Blank>,
    cover: Option<Blank>,
    flagging: Flagging,
}

/// A character that stands for a cell with nothing to say.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Blank {
    Zero,
    Dot,
    Dash,
    Block,
    Hash,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flagging {
    Flag,
    Sign,
    /// The tile has this colour, and nothing on it.
    Colour(Rgb),
}

impl Skin {
    pub fn random(dice: &mut Dice) -> Self {
        let tallest = dice.pick(&[20.0, 32.0, 44.0]);
        let height = dice.between(14.0, tallest);
        let width = height * if dice.chance(0.15) { dice.between(0.8, 1.3) } else { 1.0 };
        let strength = dice.between(25.0, 80.0);
        let radius = dice.pick(&[0.0, 0.08, 0.15, 0.25]);
        let raised = Edging::Bevelled(strength);
        let spaced = Edging::Spaced(radius);
        let chequered = Edging::Chequered(dice.between(7.0, 14.0));
        let (covered, open) = dice.pick(&[
            (raised, Edging::Ruled),
            (raised, Edging::Ruled),
            (raised, Edging::Bevelled(-strength / 2.0)),
            (Edging::Bevelled(-strength), Edging::Ruled),
            (Edging::Ruled, Edging::Ruled),
            (spaced, spaced),
            (spaced, spaced),
            (spaced, Edging::Chequered(0.0)),
            (chequered, chequered),
        ]);
        let ground = dice.colour();
        let is_alike = matches!(covered, Edging::Bevelled(_)) && dice.chance(0.5);
        let mut unlike = |others: &[Rgb]| loop {
            let colour = dice.colour();
            if others.iter().all(|&it| (Hue::of(it).luma() - Hue::of(colour).luma()).abs() > 18.0) {
                return colour;
            }
        };
        let lid = if is_alike { ground } else { unlike(&[ground]) };
        let grout = if open == Edging::Chequered(0.0) { ground } else { unlike(&[ground, lid]) };
        let mut surface = |colour, relief, fancy: f32| {
            let mut maybe = |most| if dice.chance(fancy) { dice.between(0.0, most) } else { 0.0 };
            let [slope, gloss, grain, vignette] = [50.0, 45.0, 10.0, 45.0].map(&mut maybe);
            Surface { colour, relief, slope, gloss, grain, vignette }
        };
        let is_bare = matches!(open, Edging::Chequered(_));
        let covered = surface(lid, covered, if covered == chequered { 0.0 } else { 0.2 });
        let open = surface(ground, open, if is_bare { 0.0 } else { 0.12 });
        Self {
            cell: [width as usize, height as usize],
            grout,
            covered,
            open,
            border: dice.between(0.05, 0.15),
            glyph: dice.between((7.5 / height).max(0.33), 0.78),
            stretch: if dice.chance(0.6) { 1.0 } else { dice.between(0.8, 1.35) },
            offset: [dice.between(-0.05, 0.05), dice.between(-0.07, 0.07)],
            fineness: dice.pick(&[1, 2, 3]),
            shadow: dice.chance(0.12).then(|| dice.between(0.04, 0.1)),
            glint: ([0; 2].map(|_| dice.between(0.1, 0.7)), dice.pick(&[3.0, 10.0, 40.0])),
            font: dice.below(1 << 16),
            empty: None,
            cover: None,
            flagging: Flagging::Flag,
        }
    }

    /// The colour of open ground.
    pub fn ground(&self) -> Rgb {
        self.open.colour
    }

    /// Covered cells run into each other, on a page that is or is near the open ground.
    pub fn merged(mut self, dice: &mut Dice) -> Self {
        let ground = self.open.colour;
        let lighter = if Hue::of(ground).luma() > 128.0 { 1.0 } else { -1.0 };
        let relief =
            dice.pick(&[Edging::Chequered(0.0), Edging::Chequered(9.0), Edging::Spaced(0.15)]);
        self.open = Surface::flat(ground, relief);
        self.covered = Surface::flat(dice.ink_on(ground), Edging::Chequered(0.0));
        self.grout =
            lightened(ground, if let Edging::Spaced(_) = relief { 12.0 * lighter } else { 0.0 });
        self
    }

    /// Empty cells print a 0, and covered ones may differ from them in nothing else.
    pub fn with_zeros(mut self, dice: &mut Dice) -> Self {
        self.empty = Some(Blank::Zero);
        if self.open.relief != Edging::Chequered(0.0) && dice.chance(0.6) {
            self.covered = self.open;
        }
        self
    }

    pub fn with_odd_flags(mut self, dice: &mut Dice) -> Self {
        let is_distinct = |&it: &Rgb| Hue::of(it).distance(Hue::of(self.open.colour)) > 40.0;
        let colour = Some(dice.ink_on(self.covered.colour)).filter(is_distinct);
        self.flagging =
            colour.filter(|_| dice.chance(0.5)).map_or(Flagging::Sign, Flagging::Colour);
        self
    }

    /// Large cells with small digits and plain lines.
    pub fn roomy(mut self, dice: &mut Dice) -> Self {
        self.cell = [dice.between(40.0, 70.0) as usize; 2];
        self.glyph = dice.between(0.17, 0.35);
        self.border = dice.between(0.04, 0.1);
        self
    }

    /// Characters on a plain ground, with or without a space between them.
    pub fn terminal(mut self, dice: &mut Dice) -> Self {
        let height = dice.between(17.0, 36.0);
        self.cell = [(height * dice.pick(&[0.5, 1.0, 1.0, 1.5])) as usize, height as usize];
        self.grout = [dice.pick(&[8.0, 30.0, 45.0, 250.0]); 3];
        self.open = Surface::flat(self.grout, Edging::Chequered(0.0));
        self.covered = self.open;
        self.glyph = dice.between(0.55, 0.66);
        self.stretch = 0.75;
        self.shadow = None;
        self.cover =
            Some(dice.pick(&[Blank::Block, Blank::Block, Blank::Hash, Blank::Dot, Blank::Dash]));
        self.empty = dice
            .pick(&[None, None, Some(Blank::Dot), Some(Blank::Zero)])
            .filter(|&it| Some(it) != self.cover);
        self
    }

    /// Both colours of a cell that shows the symbol. A covered one shows nothing, and an empty one 0.
    pub fn sprites(&self, symbol: Symbol, case: &Fonts, dice: &mut Dice) -> [Canvas; 2] {
        let is_open = matches!(symbol, Symbol::Digit(_));
        let mut skin = self.clone();
        let drawing = match (symbol, self.flagging) {
            (Symbol::Digit(0), _) => self.blank(self.empty, is_open, case, dice),
            (Symbol::Nothing, _) => self.blank(self.cover, is_open, case, dice),
            (Symbol::Flag, Flagging::Sign) => figures::sign(self.covered.colour, dice),
            (Symbol::Flag, Flagging::Colour(colour)) => {
                skin.covered.colour = colour;
                Vec::new()
            }
            _ => self.design(symbol, is_open, case, dice),
        };
        [false, true].map(|is_odd| {
            let mut tile = skin.tile(is_open, is_odd, dice);
            skin.stamp(&mut tile, &drawing);
            tile
        })
    }

    fn blank(&self, blank: Option<Blank>, is_open: bool, case: &Fonts, dice: &mut Dice) -> Drawing {
        let forms = match blank {
            None => return self.design(Symbol::Nothing, is_open, case, dice),
            Some(Blank::Zero) => return self.design(Symbol::Digit(0), is_open, case, dice),
            Some(Blank::Dot) => vec![Form::disc([0.5, dice.pick(&[0.5, 0.88])], 0.12)],
            Some(Blank::Dash) => vec![Form::Stroke(vec![[0.15, 0.55], [0.85, 0.55]], 0.06)],
            Some(Blank::Block) => vec![Form::Rounded(dice.between(0.33, 0.5), 0.0)],
            Some(Blank::Hash) => figures::hash(0.06),
        };
        in_one_colour(forms, dice.ink_on(self.open.colour))
    }

    /// A cell. `is_odd` says which colour of a chequerboard it has.
    pub fn tile(&self, is_open: bool, is_odd: bool, dice: &mut Dice) -> Canvas {
        let surface = if is_open { self.open } else { self.covered };
        let mut tile = Canvas::new(self.cell[0], self.cell[1], surface.colour);
        let whole = tile.bounds();
        let border = self.border;
        match surface.relief {
            Edging::Ruled => {
                let line = (border * whole.height / 2.5).max(1.0);
                tile.fill(Region { width: line, ..whole }, self.grout);
                tile.fill(Region { height: line, ..whole }, self.grout);
            }
            Edging::Bevelled(strength) => {
                for (corner, by) in [(0.0, strength), (1.0, -strength)] {
                    let half = Form::Polygon(vec![[corner; 2], [1.0, 0.0], [0.0, 1.0]]);
                    tile.paint(&half, whole, lightened(surface.colour, by), 1);
                }
                let inset = (border * whole.height).round();
                tile.fill(whole.grown(-inset, -inset), surface.colour);
            }
            Edging::Spaced(radius) => {
                tile.fill(whole, self.grout);
                tile.paint(&Form::Rounded(0.5 - 0.6 * border, radius), whole, surface.colour, 3);
            }
            Edging::Chequered(by) => {
                let by = if Hue::of(surface.colour).luma() > 128.0 { -by } else { by };
                tile.shade(|_| by * f32::from(is_odd));
            }
        }
        let (centre, sharpness) = self.glint;
        tile.shade(|[x, y]| {
            let from_glint = (x - centre[0]).hypot(y - centre[1]);
            let gloss = surface.gloss * (sharpness * (0.4 - from_glint)).clamp(0.0, 1.0);
            let dim = 16.0 * surface.vignette * ((x - 0.5).powi(4) + (y - 0.5).powi(4));
            surface.slope * (0.5 - y) + gloss - dim + surface.grain * dice.between(-1.0, 1.0)
        });
        tile
    }

    /// Chooses how this look draws an symbol.
    pub fn design(&self, symbol: Symbol, is_open: bool, case: &Fonts, dice: &mut Dice) -> Drawing {
        let ground = if is_open { self.open.colour } else { self.covered.colour };
        let colour = dice.ink_on(ground);
        let bold = dice.pick(&[0.0, 0.0, 0.0, 0.02, 0.04]);
        let printed = |it: &Arc<Stencil>| vec![Form::Printed(Arc::clone(it), bold)];
        // A quarter of looks have no font, whatever the case holds.
        let font = case.fonts.get(self.font % (case.fonts.len() * 4 / 3 + 1));
        let typed = |character: u8| font?.get(&character.into()).map(printed);
        let icons: Vec<_> = case.icons.iter().filter(|icon| icon.0 == symbol).collect();
        if !icons.is_empty() && dice.chance(0.15) {
            return in_one_colour(printed(&dice.pick(&icons).1), colour);
        }
        let letter = |character, dice: &mut Dice| typed(character).filter(|_| dice.chance(0.1));
        let forms = match symbol {
            Symbol::Digit(digit) if dice.chance(0.05) && font.is_some() => {
                let bars = digits::segments(digit, dice.between(0.05, 0.08));
                Some(bars.into_iter().filter(|bar| bar.1).map(|bar| bar.0).collect())
            }
            Symbol::Digit(digit) => typed(b'0' + digit),
            Symbol::Flag => letter(dice.pick(b"FFFP!"), dice),
            Symbol::Mine => letter(b'*', dice),
            Symbol::Cross => letter(dice.pick(b"Xx"), dice),
            Symbol::Other => {
                typed(dice.pick(Fonts::OTHERS.as_bytes())).filter(|_| dice.chance(0.7))
            }
            Symbol::Nothing => None,
        };
        match (forms, symbol) {
            (Some(forms), _) => in_one_colour(forms, colour),
            (None, Symbol::Digit(digit)) => in_one_colour(digits::written(digit, dice), colour),
            (None, Symbol::Flag) => figures::flag(ground, dice),
            (None, Symbol::Mine) => figures::mine(ground, dice),
            (None, Symbol::Cross) => figures::cross(ground, dice),
            (None, Symbol::Other) => in_one_colour(figures::other(dice), colour),
            (None, Symbol::Nothing) => Vec::new(),
        }
    }

    pub fn stamp(&self, tile: &mut Canvas, drawing: &Drawing) {
        let [width, height] = self.cell.map(|side| side as f32);
        let tall = self.glyph * height;
        let wide = (tall * self.stretch).min(0.85 * width);
        let left = (0.5 + self.offset[0]) * width - wide / 2.0;
        let top = (0.5 + self.offset[1]) * height - tall / 2.0;
        let place = Region { left, top, width: wide, height: tall };
        if let Some(shift) = self.shadow {
            let behind = Region { left: left + shift * tall, top: top + shift * tall, ..place };
            for (form, _) in drawing {
                tile.paint(form, behind, lightened(self.open.colour, -60.0), 2);
            }
        }
        // Hard edges would lose the thin strokes of a small glyph, which a real font keeps.
        let fineness = if tall < 11.0 { 3 } else { self.fineness };
        for (form, colour) in drawing {
            tile.paint(form, place, *colour, fineness);
        }
    }
}
