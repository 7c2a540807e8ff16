//! What was read from a picture, and a person's corrections to it.

use std::sync::Arc;

use super::cell_doubts::CellDoubts;
use super::counter::readouts;
use super::doubts::Doubts;
use super::edges::may_go_on;
use super::extent::runs_off;
use super::geometry::Placement;
use super::groups::Corrections;
use super::pixels::Picture;
use super::search::Candidate;
use super::total::{Readout, TotalSource, totals_of};
use super::transcript::Transcript;
use crate::engine::board::{Cell, Cuts, Edge, Grid, Position, SpecError, Tile};
use crate::engine::solver::{Cancel, Solver, needed_cuts};

/// So many doubtful cells, and one more for every four numbers, leave the rest to be trusted.
const FEW_DOUBTS: usize = 8;

#[derive(Clone, Debug)]
pub struct Reading {
    placement: Placement,
    transcript: Transcript,
    corrections: Corrections,
    readouts: Vec<Readout>,
    /// Where a part of a further row of cells shows.
    overrun: Cuts,
    /// Where nothing shows that the board ends.
    unsure: Cuts,
    /// Those that the numbers or the picture show.
    cuts: Cuts,
    /// No layout fits the cells, wherever the board is cut.
    is_impossible: bool,
    /// The likeliest first.
    totals: Vec<(usize, TotalSource)>,
}

impl Reading {
    pub(super) fn new(
        picture: &Picture,
        Candidate { placement, transcript }: Candidate,
        corrections: Corrections,
        cancel: &Cancel,
    ) -> Self {
        let (lattice, block) = placement.lattice();
        let runs_off = |&edge: &Edge| runs_off(picture, lattice, &block, edge);
        let overrun: Cuts = Edge::ALL.into_iter().filter(runs_off).collect();
        let may_go_on = |&edge: &Edge| overrun.has(edge) || may_go_on(picture, placement, edge);
        let mut reading = Self {
            placement,
            transcript,
            corrections,
            readouts: readouts(picture, placement),
            overrun,
            unsure: Edge::ALL.into_iter().filter(may_go_on).collect(),
            cuts: Cuts::NONE,
            is_impossible: false,
            totals: Vec::new(),
        };
        reading.conclude(cancel);
        reading
    }

    /// Finds the cuts and the total that go with the tiles.
    fn conclude(&mut self, cancel: &Cancel) {
        let board = Position::from_view(self.tiles(), None, self.overrun);
        let needed = board.ok().and_then(|board| needed_cuts(&board, cancel));
        self.is_impossible = needed.is_none();
        if self.is_impossible {
            self.doubt_the_clash(cancel);
        }
        let shown = needed.unwrap_or(self.overrun);
        // A view that is scrolled has a frame, so one cut inside a frame puts every edge in doubt.
        let is_scrolled = !self.unsure.includes(shown);
        self.cuts = match shown {
            Cuts::NONE => Cuts::NONE,
            _ if is_scrolled => Cuts::ALL,
            _ => self.unsure,
        };
        self.totals = if self.cuts.is_empty() {
            totals_of(self.tiles(), &self.readouts, cancel)
        } else {
            Vec::new()
        };
    }

    /// Some contradictions take more than one number at a time to see.
    fn doubt_the_clash(&mut self, cancel: &Cancel) {
        let Ok(position) = Position::from_view(self.tiles(), None, Cuts::ALL) else { return };
        let Err(impossible) = Solver::watching(cancel).analyze(&position) else { return };
        for cell in impossible.cells().iter().filter_map(|&cell| position.in_view(cell)) {
            let is_corrected =
                self.corrections.meaning(&self.transcript.appearances[cell]).is_some();
            self.transcript.cell_doubts[cell].is_doubtful |= !is_corrected;
        }
    }

    pub(super) fn merit(&self) -> f32 {
        self.transcript.merit()
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// A mine shown after a loss, and a question mark, are covered cells.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.transcript.tiles
    }

    /// The likeliest reading, with no total. Only [`Doubts::certain`] makes it fit for a proof.
    pub fn board(&self) -> Result<Position, SpecError> {
        Position::from_view(self.tiles(), None, self.cuts)
    }

    pub fn doubts(&self) -> Doubts {
        let cells: Vec<Cell> =
            self.transcript.cell_doubts.cells_where(|it| it.is_doubtful).collect();
        // A contradiction shows near a misread cell, but not always at it.
        let grid = self.is_impossible || cells.len() > FEW_DOUBTS + self.transcript.numbers() / 4;
        let edges = if self.cuts.is_empty() { self.unsure } else { Cuts::NONE };
        let (total, other) = (self.totals.first().copied(), self.totals.get(1));
        Doubts { cells, grid, edges, total, other_total: other.map(|&(total, _)| total) }
    }

    pub(super) fn corrections(&self) -> &Corrections {
        &self.corrections
    }

    /// Sets the cell and all that look like it, and clears their doubt. The total and the cuts
    /// are then found again, which takes the solver.
    pub fn correct(&mut self, cell: Cell, tile: Tile, cancel: &Cancel) {
        let Transcript { appearances, tiles, cell_doubts, .. } = &mut self.transcript;
        let example = Arc::clone(&appearances[cell]);
        for alike in appearances.cells_where(|appearance| example.is_like(appearance)) {
            tiles[alike] = tile;
            cell_doubts[alike] = CellDoubts::default();
        }
        self.corrections.add(example, tile);
        self.conclude(cancel);
    }
}
