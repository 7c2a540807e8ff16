//! Drops outer lines of a grid that are labels, a frame or a toolbar.

use std::sync::Arc;

use super::classifier::Symbol;
use super::extent::is_half_hidden;
use super::geometry::{Block, Lattice, borders};
use super::groups::{Appearance, SAME_GROUND};
use super::search::{Candidate, Search};
use super::transcript::Transcript;
use crate::engine::board::{Cell, Edge, Grid, Tile};

/// A little more than a covered cell's merit, so that such cells do not speak for a line.
const COST_OF_A_CELL: f32 = 0.06;

impl Search<'_> {
    pub fn trimmed(&self, mut candidate: Candidate, is_ruled: bool) -> Candidate {
        let (lattice, block) = candidate.placement.lattice();
        let is_no_part = |&edge: &Edge| {
            candidate.transcript.is_labelled(edge)
                || is_half_hidden(self.picture, lattice, &block, edge)
        };
        let inner = Edge::ALL
            .into_iter()
            .filter(is_no_part)
            .fold(block.clone(), |block, edge| block.moved(edge, -1));
        if inner != block {
            candidate = self.part(&candidate, lattice, &inner).unwrap_or(candidate);
        }
        for _ in 0..4 {
            let Candidate { transcript, placement } = &candidate;
            let is_hopeless = transcript.fault_count() > 8 + transcript.numbers() / 8;
            if is_hopeless || self.has_overrun() {
                break;
            }
            let is_odd = |&edge: &Edge| {
                transcript.has_foreign_rim(edge) || !is_ruled && transcript.has_odd_rim(edge)
            };
            let odd: Vec<Edge> = Edge::ALL.into_iter().filter(is_odd).collect();
            let worth = |it: &Candidate| {
                it.transcript.merit() - COST_OF_A_CELL * it.placement.size.area() as f32
            };
            let (lattice, block) = placement.lattice();
            let together = odd.iter().fold(block.clone(), |block, &edge| block.moved(edge, -1));
            let blocks = odd
                .iter()
                .map(|&edge| block.moved(edge, -1))
                .chain((odd.len() > 1).then_some(together));
            let smaller = blocks.filter_map(|block| self.part(&candidate, lattice, &block));
            let best = smaller.max_by(|a, b| worth(a).total_cmp(&worth(b)));
            match best.filter(|it| worth(it) > worth(&candidate)) {
                Some(better) => candidate = better,
                None => break,
            }
        }
        candidate
    }

    fn part(&self, whole: &Candidate, lattice: Lattice, block: &Block) -> Option<Candidate> {
        let placement = lattice.place(block).filter(|it| it.size.width.min(it.size.height) >= 3)?;
        let [left, top] = block.0.clone().map(|lines| lines.start as u8);
        let seen = |cell: Cell| {
            whole.transcript.appearances[Cell::new(cell.x + left, cell.y + top)].clone()
        };
        self.transcribe(placement, Grid::from_fn(placement.size, seen))
    }
}

impl Transcript {
    fn rim(&self, edge: Edge) -> impl Iterator<Item = Cell> {
        let size = self.tiles.size();
        size.cells().filter(move |&cell| borders(edge, size, cell))
    }

    /// Whether the outermost line at an edge counts up, as a row's or a column's label does.
    fn is_labelled(&self, edge: Edge) -> bool {
        let rim: Vec<_> = self.rim(edge).map(|it| &self.appearances[it]).collect();
        let counts_up = |pair: &&[&Arc<Appearance>]| match (pair[0].symbol, pair[1].symbol) {
            (Symbol::Digit(low), Symbol::Digit(high @ 5..)) => high == low + 1,
            _ => false,
        };
        let inked = rim.iter().filter(|it| it.symbol != Symbol::Nothing).take(12);
        let is_new = |&(at, it): &(usize, &&Arc<Appearance>)| {
            inked.clone().take(at).all(|earlier| !earlier.is_like(it))
        };
        let letters =
            inked.clone().enumerate().filter(is_new).filter(|it| !it.1.symbol.is_number());
        rim.windows(2).filter(counts_up).count() >= 3 || letters.count() >= 6
    }

    /// Whether most of the outermost line is not open, and looks like no cell further in.
    fn has_foreign_rim(&self, edge: Edge) -> bool {
        let size = self.tiles.size();
        let (rim, inner): (Vec<Cell>, Vec<Cell>) =
            size.cells().partition(|&it| borders(edge, size, it));
        let are_akin = |one: &Appearance, other: &Appearance| {
            one.symbol == other.symbol && one.ground.distance(other.ground) < SAME_GROUND
                || one.thumbnail.distance(&other.thumbnail) < 9.0
        };
        let is_familiar = |cell: &&Cell| {
            inner.iter().any(|other| are_akin(&self.appearances[**cell], &self.appearances[*other]))
        };
        let is_open = |cell: &&Cell| {
            matches!(self.tiles[**cell], Tile::Open(_))
                && !self.cell_doubts[**cell].is_faulty
                && !self.cell_doubts[**cell].is_doubtful
        };
        3 * rim.iter().filter(|cell| is_open(cell) || is_familiar(cell)).count() < rim.len()
    }

    /// Whether the outermost line at an edge seems to be a frame or a toolbar.
    fn has_odd_rim(&self, edge: Edge) -> bool {
        let doubts = self.rim(edge).map(|cell| self.cell_doubts[cell]);
        let odd = doubts.filter(|it| it.is_faulty || it.is_strange).count();
        let inked =
            self.rim(edge).filter(|&it| self.appearances[it].symbol != Symbol::Nothing).count();
        odd >= 2 && 3 * odd >= inked
    }
}
