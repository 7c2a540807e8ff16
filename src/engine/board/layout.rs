use super::{BoardSpec, Cell, Grid, Size};
use crate::text::{Message, msg};

/// Where the mines are. The solver is never handed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    spec: BoardSpec,
    /// The number that each cell shows, plus [`MINE`] where it holds one.
    cells: Grid<u8>,
}

const MINE: u8 = 0x10;

/// Why a list of mines does not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LayoutError {
    OffBoard(Cell),
    Repeated(Cell),
    Count { expected: usize, found: usize },
}

impl LayoutError {
    pub fn message(&self) -> Message {
        match *self {
            Self::OffBoard(cell) => msg!("layout-off-board", cell = cell.to_string()),
            Self::Repeated(cell) => msg!("layout-repeated", cell = cell.to_string()),
            Self::Count { expected, found } => msg!("layout-count", expected, found),
        }
    }
}

impl Layout {
    pub fn new(
        spec: BoardSpec,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, LayoutError> {
        let mut layout = Self { spec, cells: Grid::filled(spec.size(), 0) };
        let mut found = 0;
        for mine in mines {
            if !spec.size().contains(mine) {
                return Err(LayoutError::OffBoard(mine));
            }
            if layout.is_mine(mine) {
                return Err(LayoutError::Repeated(mine));
            }
            layout.place(mine);
            found += 1;
        }
        if found != spec.mines() {
            return Err(LayoutError::Count { expected: spec.mines(), found });
        }
        Ok(layout)
    }

    pub fn spec(&self) -> BoardSpec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells[cell] >= MINE
    }

    /// How many mines touch the cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.cells[cell] % MINE
    }

    /// Whether opening the cell opens its neighbours too.
    pub fn is_zero(&self, cell: Cell) -> bool {
        self.cells[cell] == 0
    }

    /// For a board that names no start: the first cell that opens an area, or else is safe.
    pub fn easy_start(&self) -> Cell {
        let safe = self.size().cells().filter(|&cell| !self.is_mine(cell));
        safe.min_by_key(|&cell| !self.is_zero(cell)).unwrap_or_default()
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.cells.cells_where(|&value| value >= MINE)
    }

    /// Moves the mine at `from` to the safe cell `to`.
    pub fn move_mine(&mut self, from: Cell, to: Cell) {
        debug_assert!(self.is_mine(from) && !self.is_mine(to));
        self.cells[from] -= MINE;
        for near in self.size().neighbours(from) {
            self.cells[near] -= 1;
        }
        self.place(to);
    }

    fn place(&mut self, mine: Cell) {
        self.cells[mine] += MINE;
        for near in self.size().neighbours(mine) {
            self.cells[near] += 1;
        }
    }
}

#[cfg(test)]
impl Layout {
    /// Rows split by white space, with `*` for a mine.
    pub fn drawn(picture: &str) -> Self {
        let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
        let spec = BoardSpec::new(rows[0].len(), rows.len(), picture.matches('*').count()).unwrap();
        let is_mine = |cell: &Cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'*';
        Self::new(spec, spec.size().cells().filter(is_mine)).unwrap()
    }
}
