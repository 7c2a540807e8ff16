//! Whole screenshots: a board in a look, in a window, on a desktop.

use super::figures::in_one_colour;
use super::{Canvas, Dice, Fonts, Skin, digits, lightened};
use crate::engine::board::{Cell, Grid, Size, Tile};
use crate::files::pictures::Region;
use crate::files::pictures::classifier::Symbol;

/// A game that is under way, as after `clicks` lucky clicks, with some mines flagged.
pub fn played(size: Size, mines: usize, clicks: usize, dice: &mut Dice) -> Grid<Tile> {
    let mut safe: Vec<Cell> = size.cells().collect();
    let mut is_mine = Grid::filled(size, false);
    for _ in 0..mines {
        is_mine[safe.swap_remove(dice.below(safe.len()))] = true;
    }
    played_on(&is_mine, safe, clicks, dice)
}

/// The same on these mines, with the clicks taken from `safe`.
pub fn played_on(
    is_mine: &Grid<bool>,
    mut safe: Vec<Cell>,
    clicks: usize,
    dice: &mut Dice,
) -> Grid<Tile> {
    let size = is_mine.size();
    let number = |cell| size.neighbours(cell).filter(|&near| is_mine[near]).count() as u8;
    let mut tiles = Grid::filled(size, Tile::Covered);
    let is_reached = |tiles: &Grid<Tile>, cell| {
        size.neighbours(cell).any(|near| matches!(tiles[near], Tile::Open(_)))
    };
    for _ in 0..clicks {
        safe.retain(|&cell| tiles[cell] == Tile::Covered);
        let tries: Vec<Cell> = (0..safe.len().min(20)).map(|_| dice.pick(&safe)).collect();
        let click = tries.into_iter().max_by_key(|&it| (is_reached(&tiles, it), number(it) == 0));
        let mut waiting = Vec::from_iter(click);
        while let Some(cell) = waiting.pop() {
            if std::mem::replace(&mut tiles[cell], Tile::Open(number(cell))) == Tile::Covered {
                waiting.extend(size.neighbours(cell).filter(|_| number(cell) == 0));
            }
        }
    }
    let keenness = dice.pick(&[0.0, 0.4, 0.9]);
    for cell in is_mine.cells_where(|&it| it) {
        if is_reached(&tiles, cell) && dice.chance(keenness) {
            tiles[cell] = Tile::Flagged;
        }
    }
    tiles
}

pub struct Screenshot {
    pub canvas: Canvas,
    pub board: Region,
}

impl Screenshot {
    /// The cells and nothing else. `symbols` may put something other than its tile's on a cell.
    pub fn bare(
        tiles: &Grid<Tile>,
        symbols: &[(Cell, Symbol)],
        skin: &Skin,
        case: &Fonts,
        dice: &mut Dice,
    ) -> Self {
        let sprites: Vec<[Canvas; 2]> =
            Symbol::all().map(|symbol| skin.sprites(symbol, case, dice)).collect();
        let size = tiles.size();
        let [width, height] = skin.cell;
        let (columns, rows) = (usize::from(size.width), usize::from(size.height));
        let mut canvas = Canvas::new(columns * width, rows * height, skin.grout);
        for cell in size.cells() {
            let symbol = symbols.iter().find(|it| it.0 == cell).map(|it| it.1).unwrap_or(
                match tiles[cell] {
                    Tile::Covered => Symbol::Nothing,
                    Tile::Flagged => Symbol::Flag,
                    Tile::Open(number) => Symbol::Digit(number),
                },
            );
            let (x, y) = (usize::from(cell.x), usize::from(cell.y));
            canvas.paste(&sprites[symbol.index()][(x + y) % 2], x * width, y * height);
        }
        Self { board: canvas.bounds(), canvas }
    }

    /// In a frame, under a seven-segment counter and a clock.
    pub fn framed(self, counter: usize, dice: &mut Dice) -> Self {
        let margin = dice.between(5.0, 30.0) as usize;
        let header = 50;
        let colour = dice.colour();
        let (width, height) = (self.canvas.width + 2 * margin, self.canvas.height + 2 * margin);
        let mut frame = Canvas::new(width, height + header, colour);
        let board = Region { left: margin as f32, top: (margin + header) as f32, ..self.board };
        frame.fill(board.grown(2.0, 2.0), lightened(colour, dice.pick(&[-70.0, 70.0])));
        let mut framed = self.moved(frame, margin, margin + header);
        for (value, left) in [(counter, margin + 4), (dice.below(1000), width - margin - 58)] {
            let panel = Region { left: left as f32, top: 12.0, width: 54.0, height: 32.0 };
            framed.canvas.fill(panel, [0.0; 3]);
            for (place, digit) in [value / 100, value / 10 % 10, value % 10].into_iter().enumerate()
            {
                let left = panel.left - 4.0 + 17.0 * place as f32;
                let square = Region { left, top: 15.0, width: 27.0, height: 26.0 };
                for (bar, is_lit) in digits::segments(digit as u8, 0.065) {
                    let red = if is_lit { 255.0 } else { 60.0 };
                    framed.canvas.paint(&bar, square, [red, 0.0, 0.0], 2);
                }
            }
        }
        framed
    }

    /// Among other windows that are full of writing.
    pub fn on_desktop(self, width: usize, height: usize, dice: &mut Dice) -> Self {
        let mut desktop = Canvas::new(width, height, dice.colour());
        desktop.shade(|[x, y]| 40.0 * (x - y));
        for _ in 0..3 {
            let paper = dice.colour();
            let ink = dice.ink_on(paper);
            let letter = |digit: u8| {
                let mut letter = Canvas::new(8, 17, paper);
                let place = Region { left: 0.0, top: 3.0, width: 8.0, height: 11.0 };
                for (form, colour) in in_one_colour(digits::written(digit, dice), ink) {
                    letter.paint(&form, place, colour, 2);
                }
                letter
            };
            let letters: Vec<Canvas> = (0..10).map(letter).collect();
            let (columns, rows) = (width / 24, height / 51);
            let (left, top) = (dice.below(width - 8 * columns), dice.below(height - 17 * rows));
            desktop.paste(&Canvas::new(8 * columns, 17 * rows, paper), left, top);
            for at in 0..columns * rows {
                if let Some(letter) = letters.get(dice.below(13)) {
                    desktop.paste(letter, left + at % columns * 8, top + at / columns * 17);
                }
            }
        }
        let left = dice.below(width - self.canvas.width + 1);
        let top = dice.below(height - self.canvas.height + 1);
        self.moved(desktop, left, top)
    }

    pub(super) fn moved(self, mut canvas: Canvas, left: usize, top: usize) -> Self {
        canvas.paste(&self.canvas, left, top);
        let (left, top) = (self.board.left + left as f32, self.board.top + top as f32);
        Self { canvas, board: Region { left, top, ..self.board } }
    }
}
