//! What keeps the odds view calm: the cells away from the numbers share one figure.

use crate::engine::board::{Cell, Grid, Position};
use crate::engine::solver::Analysis;

/// The undecided cells that touch no number.
#[derive(Clone, Debug)]
pub struct Interior {
    cells: Grid<bool>,
    /// The cell that shows their risk: the one nearest to their middle.
    pub labelled: Option<Cell>,
}

impl Interior {
    pub fn of(position: &Position, analysis: &Analysis) -> Self {
        let size = position.size();
        let is_away = |&cell: &Cell| {
            analysis.chance(cell).is_some_and(|chance| 0.0 < chance && chance < 1.0)
                && size.neighbours(cell).all(|near| position.is_covered(near))
        };
        let away: Vec<Cell> = position.covered_cells().filter(is_away).collect();
        let mut cells = Grid::filled(size, false);
        for &cell in &away {
            cells[cell] = true;
        }
        let mean = |of: fn(&Cell) -> u8| {
            (away.iter().map(|cell| usize::from(of(cell))).sum::<usize>() / away.len().max(1)) as u8
        };
        let middle = Cell::new(mean(|cell| cell.x), mean(|cell| cell.y));
        // Beside the frontier, it would pass for one more of those figures.
        let is_at_rim = |cell| size.neighbours(cell).any(|near| !cells[near]);
        let labelled =
            away.iter().copied().min_by_key(|&cell| (is_at_rim(cell), cell.distance(middle)));
        Self { cells, labelled }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells[cell]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solver::Solver;

    #[test]
    fn one_cell_well_inside_speaks_for_all_that_touch_no_number() {
        let position: Position = "8x1x3\nH1HHHHHH".parse().unwrap();
        let interior = Interior::of(&position, &Solver::new().analyze(&position).unwrap());
        let away: Vec<u8> = (0..8).filter(|&x| interior.has(Cell::new(x, 0))).collect();
        assert_eq!((away, interior.labelled), (vec![3, 4, 5, 6, 7], Some(Cell::new(5, 0))));
    }
}
