//! What was read from a picture, and a person's corrections to it.

use std::sync::Arc;

use super::cell_doubts::CellDoubts;
use super::counter::readouts;
use super::extent::runs_off;
use super::geometry::Placement;
use super::groups::Appearance;
use super::pixels::Picture;
use super::search::{Sighting, unframed};
use super::total::{Readout, TotalSource, total_of};
use super::transcript::Transcript;
use crate::board::{BoardEdge, BoardSpec, Cell, Cuts, Grid, PartialBoard, Tile};
use crate::solver::{Cancel, Solver, needed_cuts};

/// What a person has said that some looks of cell mean. The latest word counts.
#[derive(Clone, Debug, Default)]
pub struct Corrections(Vec<(Arc<Appearance>, Tile)>);

impl Corrections {
    pub(super) fn meaning(&self, appearance: &Appearance) -> Option<Tile> {
        self.0.iter().rfind(|(known, _)| known.is_like(appearance)).map(|&(_, tile)| tile)
    }
}

#[derive(Clone, Debug)]
pub struct PictureReading {
    placement: Placement,
    transcript: Transcript,
    corrections: Corrections,
    readouts: Vec<Readout>,
    /// Where a part of a further row of cells shows.
    overrun: Cuts,
    /// Where the picture ends at the last row, so that nothing says whether more follow.
    flush: Cuts,
    cuts: Cuts,
    total: Option<(usize, TotalSource)>,
}

impl PictureReading {
    pub(super) fn new(
        picture: &Picture,
        Sighting { placement, transcript }: Sighting,
        corrections: Corrections,
        cancel: &Cancel,
    ) -> Self {
        let (lattice, block) = placement.lattice();
        let overrun = unframed(picture, placement).edges();
        let overrun = overrun.filter(|&edge| runs_off(picture, lattice, &block, edge)).collect();
        let [across, down] = placement.pitch().map(|pitch| 0.2 * pitch);
        let (margin, bounds) = (placement.region.grown(across, down), picture.bounds());
        let is_flush = |edge: &BoardEdge| match edge {
            BoardEdge::Left => margin.left < 0.0,
            BoardEdge::Top => margin.top < 0.0,
            BoardEdge::Right => margin.left + margin.width > bounds.width,
            BoardEdge::Bottom => margin.top + margin.height > bounds.height,
        };
        let flush = BoardEdge::ALL.into_iter().filter(is_flush).collect();
        let readouts = readouts(picture, placement);
        let (cuts, total) = (Cuts::NONE, None);
        let mut reading =
            Self { placement, transcript, corrections, readouts, overrun, flush, cuts, total };
        reading.conclude(cancel);
        reading
    }

    /// Finds the cuts and the total that go with the tiles.
    fn conclude(&mut self, cancel: &Cancel) {
        let mut board = PartialBoard::new(self.transcript.tiles.clone());
        board.cuts = self.overrun;
        match needed_cuts(&board, cancel) {
            Some(cuts) => board.cuts = cuts,
            None => self.doubt_the_clash(cancel),
        }
        // Once the board is known to be a part, any edge without a frame may be a cut too.
        self.cuts = if board.cuts.is_empty() { Cuts::NONE } else { board.cuts.union(self.flush) };
        self.total =
            self.cuts.is_empty().then(|| total_of(&board, &self.readouts, cancel)).flatten();
    }

    /// Some contradictions take more than one number at a time to see.
    fn doubt_the_clash(&mut self, cancel: &Cancel) {
        let board = PartialBoard { cuts: Cuts::ALL, ..PartialBoard::new(self.tiles().clone()) };
        let Ok(position) = board.position() else { return };
        let Err(impossible) = Solver::watching(cancel).analyze(&position) else { return };
        for cell in impossible.cause().cells().iter().filter_map(|&cell| position.in_view(cell)) {
            let is_corrected =
                self.corrections.meaning(&self.transcript.appearances[cell]).is_some();
            self.transcript.cell_doubts[cell].is_doubtful |= !is_corrected;
        }
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// A mine shown after a loss, and a question mark, are covered cells.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.transcript.tiles
    }

    /// The cells that may be misread, in reading order.
    pub fn doubtful(&self) -> impl Iterator<Item = Cell> {
        self.transcript.cell_doubts.cells_where(|it| it.is_doubtful)
    }

    /// `None` if it is unknown, as it always is for a part of a board.
    pub fn total(&self) -> Option<(usize, TotalSource)> {
        self.total
    }

    /// The edges that the numbers or the picture show to be cuts.
    pub fn cuts(&self) -> Cuts {
        self.cuts
    }

    /// Edges that may be cuts, though nothing shows it: the picture ends there, and neither the
    /// board's size nor a counter says that it is whole.
    pub fn unsure_edges(&self) -> Cuts {
        let is_whole =
            self.total.is_some() || !BoardSpec::usual_totals(self.placement.size).is_empty();
        if is_whole { Cuts::NONE } else { self.flush }
    }

    /// Takes every unsure edge for a cut, so that nothing false can be proved.
    pub fn board(&self) -> PartialBoard {
        let (total, cuts) = (self.total.map(|total| total.0), self.cuts.union(self.unsure_edges()));
        PartialBoard { tiles: self.tiles().clone(), total, cuts }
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
            (tiles[alike], cell_doubts[alike]) = (tile, CellDoubts::default());
        }
        self.corrections.0.push((example, tile));
        self.conclude(cancel);
    }
}
