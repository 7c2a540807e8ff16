//! The kinds of picture that are hard to read, each drawn in any look with its right reading.

use super::setting::Figures;
use super::{Canvas, Dice, Fonts, Screenshot, Skin, played};
use crate::engine::board::{Cell, Cuts, Edge, Grid, Size, Tile};
use crate::files::pictures::geometry::borders;
use crate::files::pictures::{Picture, Placement, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In a frame, under red displays.
    Classic,
    /// On a page, with figures in any order and form.
    Page,
    Slab,
    /// Nearly all covered, and much lighter at one corner.
    Gradient,
    Roomy,
    Landscape,
    Zeros,
    OddFlags,
    Cursor,
    Terminal,
    Scrolled,
    Photograph,
}

pub struct Sample {
    pub picture: Picture,
    /// Those that are in view.
    pub tiles: Grid<Tile>,
    pub cuts: Cuts,
    pub total: usize,
}

impl Kind {
    pub const ALL: [Self; 12] = [
        Self::Classic,
        Self::Page,
        Self::Slab,
        Self::Gradient,
        Self::Roomy,
        Self::Landscape,
        Self::Zeros,
        Self::OddFlags,
        Self::Cursor,
        Self::Terminal,
        Self::Scrolled,
        Self::Photograph,
    ];

    pub fn draw(self, case: &Fonts, dice: &mut Dice) -> Sample {
        let boards = [(9, 9, 10), (8, 8, 10), (9, 9, 14), (12, 19, 40), (16, 16, 40), (30, 16, 99)];
        let (width, height, total) = dice.pick(match self {
            Self::Roomy => &boards[..3],
            Self::Scrolled | Self::Gradient | Self::Landscape => &boards[4..],
            _ => &boards,
        });
        let size = Size { width, height };
        let clicks = 1 + dice.below(if self == Self::Gradient { 2 } else { size.area() / 4 });
        let mut tiles = played(size, total, clicks, dice);
        // With no lines and no frame, an outermost row of empty cells would not show at all.
        let is_bare = |tiles: &Grid<Tile>, edge| {
            size.cells().all(|it| !borders(edge, size, it) || tiles[it] == Tile::Open(0))
        };
        while matches!(self, Self::Slab | Self::Terminal)
            && Edge::ALL.into_iter().any(|edge| is_bare(&tiles, edge))
        {
            tiles = played(size, total, clicks, dice);
        }
        let figures =
            Figures { total, flags: tiles.cells_where(|&it| it == Tile::Flagged).count() };
        let skin = self.skin(dice);
        let mut shot = Screenshot::bare(&tiles, &[], &skin, case, dice);
        let mut cuts = Cuts::NONE;
        match self {
            Self::Gradient => light_a_corner(&mut shot.canvas, &tiles, dice),
            Self::Cursor => put_cursor(&mut shot, size, &skin, dice),
            Self::Scrolled => (shot, tiles, cuts) = scrolled(&shot, &tiles, dice),
            _ => {}
        }
        let shot = match self {
            Self::Slab | Self::Terminal => shot.on_page(skin.grout, figures, case, dice),
            Self::Landscape => shot.between_bars(figures, case, dice),
            Self::Classic => shot.framed(total - figures.flags, dice),
            _ if self != Self::Page && dice.chance(0.5) => shot.framed(total - figures.flags, dice),
            _ => shot.on_page(dice.colour(), figures, case, dice),
        };
        let picture = match self {
            Self::Photograph => compressed(&shot.photographed(dice), dice),
            _ => worn(shot, dice),
        };
        Sample { picture, tiles, cuts, total }
    }

    fn skin(self, dice: &mut Dice) -> Skin {
        let skin = Skin::random(dice);
        match self {
            Self::Slab => skin.merged(dice),
            Self::Roomy => skin.roomy(dice),
            Self::Zeros => skin.with_zeros(dice),
            Self::OddFlags => skin.with_odd_flags(dice),
            Self::Terminal => skin.terminal(dice),
            _ => skin,
        }
    }
}

/// Perhaps on a desktop, scaled or compressed, as sharing leaves a screenshot.
fn worn(mut shot: Screenshot, dice: &mut Dice) -> Picture {
    if dice.chance(0.3) {
        let (width, height) = (shot.canvas.width + 400, shot.canvas.height + 200);
        shot = shot.on_desktop(width, height, dice);
    }
    let canvas =
        if dice.chance(0.4) { shot.canvas.scaled(dice.between(0.9, 1.5)) } else { shot.canvas };
    if dice.chance(0.4) { compressed(&canvas, dice) } else { canvas.picture() }
}

fn compressed(canvas: &Canvas, dice: &mut Dice) -> Picture {
    Picture::decode(&canvas.jpeg(dice.between(68.0, 90.0) as u8)).expect("our own file")
}

/// Only the covered cells catch the light.
fn light_a_corner(canvas: &mut Canvas, tiles: &Grid<Tile>, dice: &mut Dice) {
    let strength = dice.between(50.0, 130.0);
    let size = tiles.size();
    canvas.shade(|[x, y]| {
        let cell = Cell::new((x * f32::from(size.width)) as u8, (y * f32::from(size.height)) as u8);
        if matches!(tiles[cell], Tile::Open(_)) {
            0.0
        } else {
            strength * (0.6 - 0.7 * x - 0.5 * y)
        }
    });
}

/// A frame round one cell, or a wash over it.
fn put_cursor(shot: &mut Screenshot, size: Size, skin: &Skin, dice: &mut Dice) {
    let cell = dice.pick(&size.cells().collect::<Vec<_>>());
    let place = Placement { region: shot.board, size }.cell_region(cell);
    if dice.chance(0.5) {
        let (colour, line) = (dice.ink_on(skin.ground()), (place.height / 12.0).max(2.0));
        for side in place.around(place.grown(-line, -line)) {
            shot.canvas.fill(side, colour);
        }
    } else {
        let (whole, by) =
            (shot.canvas.bounds(), dice.between(15.0, 40.0) * dice.pick(&[1.0, -1.0]));
        let holds = |at: f32, axis| place.span(axis).contains(&at);
        shot.canvas.shade(|[x, y]| {
            by * f32::from(holds(x * whole.width, 0) && holds(y * whole.height, 1))
        });
    }
}

/// The part that a view shows, which ends within a cell wherever it is not at the board's edge.
fn scrolled(
    shot: &Screenshot,
    tiles: &Grid<Tile>,
    dice: &mut Dice,
) -> (Screenshot, Grid<Tile>, Cuts) {
    let first = dice.pick(&Edge::ALL);
    let cuts: Cuts =
        Edge::ALL.into_iter().filter(|&edge| edge == first || dice.chance(0.4)).collect();
    let [top, right, bottom, left] =
        [Edge::Top, Edge::Right, Edge::Bottom, Edge::Left].map(|edge| {
            if cuts.has(edge) { 1.0 + dice.below(3) as f32 + dice.between(0.35, 0.7) } else { 0.0 }
        });
    let whole = tiles.size();
    let pitch = Placement { region: shot.board, size: whole }.pitch();
    let part = Region::spanning([
        (left * pitch[0]).round()..(shot.board.width - right * pitch[0]).round(),
        (top * pitch[1]).round()..(shot.board.height - bottom * pitch[1]).round(),
    ]);
    let [top, right, bottom, left] = [top, right, bottom, left].map(|lines| lines.ceil() as u8);
    let size = Size { width: whole.width - left - right, height: whole.height - top - bottom };
    let canvas = shot.canvas.view(part, part.width as usize, part.height as usize);
    let seen = Grid::from_fn(size, |cell| tiles[Cell::new(cell.x + left, cell.y + top)]);
    (Screenshot { board: canvas.bounds(), canvas }, seen, cuts)
}
