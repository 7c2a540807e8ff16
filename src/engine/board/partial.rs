//! A board as it comes from elsewhere: perhaps without its total, and perhaps only a part of it.

use std::fmt::{self, Write};

use super::{BoardSpec, Cell, Cuts, Grid, Layout, Position, SpecError, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialBoard {
    pub tiles: Grid<Tile>,
    /// The mines of the whole board. With a cut it proves nothing, as any may be out of view.
    pub total: Option<usize>,
    pub cuts: Cuts,
}

impl PartialBoard {
    /// With no total and no cut.
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { tiles, total: None, cuts: Cuts::NONE }
    }

    /// What is in view of a position.
    pub fn of(position: &Position) -> Self {
        let cuts = position.cuts();
        let tiles =
            Grid::from_fn(position.size_in_view(), |seen| position.tile(cuts.to_position(seen)));
        Self { tiles, total: position.total(), cuts }
    }

    /// Every safe cell open, and every mine flagged.
    pub fn solved(layout: &Layout) -> Self {
        let tiles = Grid::from_fn(layout.size(), |cell| match layout.is_mine(cell) {
            true => Tile::Flagged,
            false => Tile::Open(layout.number(cell)),
        });
        Self { total: Some(layout.spec().mines()), ..Self::new(tiles) }
    }

    /// The layout of which this is the [solved](Self::solved) board, if there is one.
    pub fn layout(&self) -> Option<Layout> {
        let mines: Vec<Cell> = self.tiles.cells_where(|&tile| tile == Tile::Flagged).collect();
        let size = self.tiles.size();
        let total = self.total.unwrap_or(mines.len());
        let spec = BoardSpec::new(size.width.into(), size.height.into(), total).ok()?;
        let layout = Layout::new(spec, mines).ok()?;
        (self.cuts.is_empty() && Self::solved(&layout).tiles == self.tiles).then_some(layout)
    }

    /// For the solver. It has a row of covered cells beyond each cut, so its cells are shifted:
    /// [`Cuts::to_position`] and [`Position::in_view`] map them.
    pub fn position(&self) -> Result<Position, SpecError> {
        let size = self.tiles.size();
        let [columns, rows] = self.cuts.margins();
        let side = |seen: u8, margin: u8| usize::from(seen) + usize::from(margin);
        let spec =
            |mines| BoardSpec::new(side(size.width, columns), side(size.height, rows), mines);
        let mut position = match self.total.filter(|_| self.cuts.is_empty()) {
            Some(total) => Position::covered(spec(total)?),
            None => Position::without_total(spec(0)?, self.cuts),
        };
        for cell in size.cells() {
            position.set(self.cuts.to_position(cell), self.tiles[cell]);
        }
        Ok(position)
    }
}

/// Writes `.mine` text. What a whole position lacks shows in the first line: `7x5x? cut top,left`.
impl fmt::Display for PartialBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total.map_or("?".into(), |total| total.to_string());
        write!(f, "{}x{}x{total}", self.tiles.size().width, self.tiles.size().height)?;
        if !self.cuts.is_empty() {
            write!(f, " cut {}", self.cuts)?;
        }
        for row in self.tiles.rows() {
            writeln!(f)?;
            for tile in row {
                f.write_char(match tile {
                    Tile::Covered => 'H',
                    Tile::Flagged => 'F',
                    Tile::Open(number) => char::from(b'0' + number),
                })?;
            }
        }
        writeln!(f)
    }
}

/// Writes `.mine` text.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PartialBoard::of(self).fmt(f)
    }
}
