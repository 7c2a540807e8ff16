use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::{BoardSpec, Cell, Cuts, Grid, Layout, Size, SpecError, hash};

/// What a player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not opened yet.
    Covered,
    /// Covered, and a mine in the player's opinion.
    Flagged,
    /// Open, and touched by this many mines.
    Open(u8),
}

/// What a player sees of a whole board. It need not be possible, nor its flags right.
///
/// It is read from and written as `.mine` text:
///
/// ```
/// use minewise::{Cell, Position, Tile};
///
/// let position: Position = "4x1x1\n1FHH".parse()?;
/// assert_eq!(position.tile(Cell::new(1, 0)), Tile::Flagged);
/// assert_eq!(position.to_string(), "4x1x1\n1FHH\n");
/// # Ok::<(), minewise::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    spec: BoardSpec,
    /// Kept apart from the flags, so that the solver can read the one without the other.
    numbers: Grid<u8>,
    flags: Grid<bool>,
    /// The mines of the whole board, if they were given. [`Self::total`] tells if they count.
    stated_total: Option<usize>,
    /// The outermost cells at each cut are out of view.
    cuts: Cuts,
    /// Cells in view that could not be read. They count as covered, and may be anything.
    unread: BTreeSet<Cell>,
}

impl Position {
    /// What [`Self::numbers`] holds for a cell that is not open.
    pub(crate) const COVERED: u8 = 0x40;

    /// A board with every cell covered.
    pub fn covered(spec: BoardSpec) -> Self {
        Self {
            spec,
            numbers: Grid::filled(spec.size(), Self::COVERED),
            flags: Grid::filled(spec.size(), false),
            stated_total: Some(spec.mines()),
            cuts: Cuts::NONE,
            unread: BTreeSet::new(),
        }
    }

    /// A board from elsewhere, which may lack its total or be cut off. It gets a covered row beyond
    /// each cut, so its cells are shifted: [`Cuts::to_position`] and [`Self::in_view`] map them.
    pub(crate) fn from_view(
        tiles: &Grid<Tile>,
        total: Option<usize>,
        cuts: Cuts,
    ) -> Result<Self, SpecError> {
        let size = tiles.size();
        let [columns, rows] = cuts.margins();
        let side = |seen: u8, margin: u8| usize::from(seen) + usize::from(margin);
        let mines = total.filter(|_| cuts.is_empty()).unwrap_or(0);
        let spec = BoardSpec::new(side(size.width, columns), side(size.height, rows), mines)?;
        let mut position = Self { stated_total: total, cuts, ..Self::covered(spec) };
        for cell in size.cells() {
            position.set_in_view(cell, tiles[cell]);
        }
        Ok(position)
    }

    pub(crate) fn with_total(&self, total: Option<usize>) -> Result<Self, SpecError> {
        Self::from_view(&self.tiles(), total, self.cuts)
    }

    pub(crate) fn with_cuts(&self, cuts: Cuts) -> Result<Self, SpecError> {
        Self::from_view(&self.tiles(), self.stated_total, cuts)
    }

    /// With these cells in view unread. That leaves the total of no use, as a cut does.
    pub(crate) fn without(mut self, unread: impl Iterator<Item = Cell>) -> Self {
        for seen in unread {
            self.set_in_view(seen, Tile::Covered);
            self.unread.insert(self.cuts.to_position(seen));
            self.stated_total = None;
        }
        self
    }

    /// Every safe cell open, and every mine flagged.
    pub(crate) fn solved(layout: &Layout) -> Self {
        let mut position = Self::covered(layout.spec());
        for cell in layout.size().cells() {
            let open = Tile::Open(layout.number(cell));
            position.set(cell, if layout.is_mine(cell) { Tile::Flagged } else { open });
        }
        position
    }

    /// The layout of which this is the [solved](Self::solved) board, if there is one.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let total = self.stated_total.unwrap_or(self.flags().count());
        let spec = BoardSpec::new(self.spec.width(), self.spec.height(), total).ok()?;
        let layout = Layout::new(spec, self.flags()).ok()?;
        (self.is_all_seen() && Self::solved(&layout).numbers == self.numbers).then_some(layout)
    }

    /// The total that a proof may use. Beside a cut there is none, as any mine may be out of view.
    pub(crate) fn total(&self) -> Option<usize> {
        self.stated_total.filter(|_| self.cuts.is_empty())
    }

    /// For showing and writing, and never for a proof.
    pub(crate) fn stated_total(&self) -> Option<usize> {
        self.stated_total
    }

    pub(crate) fn cuts(&self) -> Cuts {
        self.cuts
    }

    /// The part that is in view.
    pub(crate) fn tiles(&self) -> Grid<Tile> {
        Grid::from_fn(self.size_in_view(), |seen| self.tile_in_view(seen))
    }

    pub(crate) fn tile_in_view(&self, seen: Cell) -> Tile {
        self.tile(self.cuts.to_position(seen))
    }

    pub(crate) fn set_in_view(&mut self, seen: Cell, tile: Tile) {
        self.set(self.cuts.to_position(seen), tile);
    }

    pub(crate) fn size_in_view(&self) -> Size {
        self.cuts.size_in_view(self.size())
    }

    /// Where the cell lies in the part that is in view. `None` if it is beyond a cut.
    pub(crate) fn in_view(&self, cell: Cell) -> Option<Cell> {
        let [x, y] = self.cuts.coordinates(cell);
        self.size_in_view().cell(x, y)
    }

    pub(crate) fn is_in_view(&self, cell: Cell) -> bool {
        self.in_view(cell).is_some()
    }

    /// False beyond a cut and for an unread cell, of which nothing may be claimed.
    pub(crate) fn is_seen(&self, cell: Cell) -> bool {
        self.is_in_view(cell) && !self.unread.contains(&cell)
    }

    pub(crate) fn is_all_seen(&self) -> bool {
        self.cuts.is_empty() && self.unread.is_empty()
    }

    /// The same for positions that differ only in their flags, which no proof rests on.
    pub(crate) fn fingerprint(&self) -> u64 {
        hash((self.total(), self.cuts, &self.unread, &self.numbers))
    }

    /// The board's size and its total of mines.
    pub fn spec(&self) -> BoardSpec {
        self.spec
    }

    /// What the cell shows.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn tile(&self, cell: Cell) -> Tile {
        assert!(self.size().contains(cell), "{cell} is off the board");
        match self.number(cell) {
            Some(number) => Tile::Open(number),
            None if self.flags[cell] => Tile::Flagged,
            None => Tile::Covered,
        }
    }

    /// Changes what the cell shows.
    ///
    /// # Panics
    ///
    /// If the cell is off the board, or the number is over 8.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        assert!(self.size().contains(cell), "{cell} is off the board");
        self.flags[cell] = tile == Tile::Flagged;
        self.numbers[cell] = match tile {
            Tile::Open(number) => {
                assert!(number <= 8, "no cell shows {number}");
                number
            }
            Tile::Covered | Tile::Flagged => Self::COVERED,
        };
    }

    pub(crate) fn size(&self) -> Size {
        self.spec.size()
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell]).filter(|&number| number != Self::COVERED)
    }

    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.numbers[cell] == Self::COVERED
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags[cell]
    }

    pub(crate) fn numbers(&self) -> &Grid<u8> {
        &self.numbers
    }

    pub(crate) fn covered_cells(&self) -> impl Iterator<Item = Cell> {
        self.numbers.cells_where(|&number| number == Self::COVERED)
    }

    pub(crate) fn flags(&self) -> impl Iterator<Item = Cell> {
        self.flags.cells_where(|&flagged| flagged)
    }
}

/// Writes `.mine` text. What a partial board lacks shows in the first line: `7x5x? cut top,left`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size_in_view();
        let total = self.stated_total.map_or("?".into(), |total| total.to_string());
        write!(f, "{width}x{height}x{total}")?;
        if !self.cuts.is_empty() {
            write!(f, " cut {}", self.cuts)?;
        }
        for row in self.tiles().rows() {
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
