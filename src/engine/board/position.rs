use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{BoardSpec, Cell, Cuts, Grid, Size};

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
    /// Set if the total in `spec` means nothing. The outermost cells at each cut are out of view.
    partial: Option<Cuts>,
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
            partial: None,
            unread: BTreeSet::new(),
        }
    }

    /// `spec` gives only the size, with the rows beyond the cuts.
    pub(super) fn without_total(spec: BoardSpec, cuts: Cuts) -> Self {
        Self { partial: Some(cuts), ..Self::covered(spec) }
    }

    /// With these cells in view unread. That leaves the total of no use, as a cut does.
    pub(crate) fn without(mut self, unread: impl Iterator<Item = Cell>) -> Self {
        let cuts = self.cuts();
        for cell in unread.map(|seen| cuts.to_position(seen)) {
            self.set(cell, Tile::Covered);
            self.unread.insert(cell);
            self.partial = Some(cuts);
        }
        self
    }

    /// `None` if it is unknown, and only the numbers can prove anything.
    pub(crate) fn total(&self) -> Option<usize> {
        self.partial.is_none().then(|| self.spec.mines())
    }

    pub(crate) fn cuts(&self) -> Cuts {
        self.partial.unwrap_or_default()
    }

    pub(crate) fn size_in_view(&self) -> Size {
        self.cuts().size_in_view(self.size())
    }

    /// Where the cell lies in the part that is in view. `None` if it is beyond a cut.
    pub(crate) fn in_view(&self, cell: Cell) -> Option<Cell> {
        let [x, y] = self.cuts().coordinates(cell);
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
        self.cuts().is_empty() && self.unread.is_empty()
    }

    /// The same for positions that differ only in their flags, which no proof rests on.
    pub(crate) fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one((self.total(), self.cuts(), &self.unread, &self.numbers))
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
