//! What a player can count about each guess, without playing any of them out.

use std::collections::BTreeMap;

use crate::engine::board::{Cell, Position, Tile};
use crate::engine::solver::chance::Census;
use crate::engine::solver::{Analysis, Cancel, Landmarks};
use crate::engine::tutor::Cells;

/// An undecided cell. Its figures are numbers of layouts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub cell: Cell,
    pub mined: usize,
    /// Those in which its number proves another cell safe.
    pub progress: usize,
    pub zeros: usize,
    /// The only number that it can show, if it is dead.
    pub only_number: Option<u8>,
    pub is_away: bool,
    pub neighbours: usize,
}

/// A position in which nothing is safe.
#[derive(Clone, Debug)]
pub struct Choices {
    /// With every proved mine flagged, and no other.
    pub position: Position,
    /// The mines of each, without the flagged ones.
    pub layouts: Vec<Cells>,
    pub picks: Vec<Pick>,
    pub fifty_fifties: Vec<Vec<Cell>>,
}

pub fn is_away(position: &Position, cell: Cell) -> bool {
    position.size().neighbours(cell).all(|near| position.is_covered(near))
}

impl Choices {
    pub fn new(position: &Position, analysis: &Analysis, census: &Census, cancel: &Cancel) -> Self {
        let mut position = position.clone();
        let (mines, undecided): (Vec<Cell>, Vec<Cell>) =
            position.covered_cells().partition(|&cell| analysis.is_mine(cell));
        for (cells, tile) in [(&mines, Tile::Flagged), (&undecided, Tile::Covered)] {
            for &cell in cells {
                position.set(cell, tile);
            }
        }
        let mut layouts: Vec<Cells> =
            census.layouts().iter().map(|mines| mines.iter().copied().collect()).collect();
        layouts.sort_by(|a, b| a[..].cmp(&b[..]));
        let mut choices = Self { position, layouts, picks: Vec::new(), fifty_fifties: Vec::new() };
        choices.picks = undecided.iter().map(|&cell| choices.count(cell)).collect();
        if choices.picks.iter().any(|pick| 2 * pick.mined == choices.layouts.len()) {
            choices.fifty_fifties =
                Landmarks::of(&choices.position, analysis, cancel).fifty_fifties;
        }
        choices
    }

    fn count(&self, cell: Cell) -> Pick {
        let numbers = self.by_number(cell);
        let frees = |layouts: &&Vec<&Cells>| self.frees_a_cell(cell, layouts);
        Pick {
            cell,
            mined: self.layouts.iter().filter(|mines| mines.has(cell)).count(),
            progress: numbers.values().filter(frees).map(Vec::len).sum(),
            zeros: numbers.get(&0).map_or(0, Vec::len),
            only_number: numbers.keys().next().copied().filter(|_| numbers.len() == 1),
            is_away: is_away(&self.position, cell),
            neighbours: self.position.size().neighbours(cell).count(),
        }
    }

    /// The layouts in which the cell is safe, by the number that it shows.
    pub fn by_number(&self, cell: Cell) -> BTreeMap<u8, Vec<&Cells>> {
        let mut numbers: BTreeMap<u8, Vec<&Cells>> = BTreeMap::new();
        for mines in self.layouts.iter().filter(|mines| !mines.has(cell)) {
            let is_mine = |&near: &Cell| mines.has(near) || self.position.is_flagged(near);
            let number = self.position.size().neighbours(cell).filter(is_mine).count();
            numbers.entry(number as u8).or_default().push(mines);
        }
        numbers
    }

    /// Whether some cell besides the one opened is safe in all these layouts.
    pub fn frees_a_cell(&self, opened: Cell, layouts: &[&Cells]) -> bool {
        let is_safe = |cell| layouts.iter().all(|mines| !mines.has(cell));
        let mut others = self.position.covered_cells().filter(|&cell| cell != opened);
        others.any(|cell| !self.position.is_flagged(cell) && is_safe(cell))
    }

    pub fn pick(&self, cell: Cell) -> Option<Pick> {
        self.picks.iter().copied().find(|pick| pick.cell == cell)
    }

    pub fn cells(&self, is_wanted: impl Fn(&Pick) -> bool) -> Cells {
        self.picks.iter().filter(|it| is_wanted(it)).map(|it| it.cell).collect()
    }

    /// The ways in which mines can lie beside the numbers, each with how many layouts have it.
    pub fn ways(&self) -> BTreeMap<Vec<Cell>, usize> {
        let away = self.cells(|it| it.is_away);
        let mut ways = BTreeMap::new();
        for mines in &self.layouts {
            *ways.entry(mines.without(&away).to_vec()).or_default() += 1;
        }
        ways
    }

    pub fn fifty_fifty(&self, cell: Cell) -> Option<Cells> {
        let cells = self.fifty_fifties.iter().find(|cells| cells.contains(&cell))?;
        Some(cells.iter().copied().collect())
    }
}
