//! Finds a board with help: a rectangle that someone dragged, or an earlier picture.

use super::alignment::align;
use super::geometry::{Lattice, Placement, Region};
use super::period::{FINEST, leads};
use super::reading::Reading;
use super::search::{Candidate, Search};
use crate::engine::board::{Cell, Tile};

/// Puts a lattice on the borders that seem likeliest.
const UNSHIFTED: Option<[f32; 2]> = Some([0.0; 2]);

impl Search<'_> {
    /// Reads the grid that someone has marked roughly, whatever it turns out to hold.
    pub fn follow(&self, marked: Placement) -> Option<Candidate> {
        if marked.pitch().iter().any(|&pitch| pitch < FINEST as f32 / 2.0) {
            return None;
        }
        let (rough, block) = marked.lattice();
        let mut lattice = rough;
        // A hand is often further out than one alignment can correct.
        for _ in 0..2 {
            lattice = align(self.picture, &self.ridges, lattice.region(&block), lattice, UNSHIFTED);
        }
        let placements = [Some(marked), lattice.place(&block)].into_iter().flatten();
        let found = placements.filter_map(|placement| self.read(placement));
        found.max_by(|a, b| a.transcript.merit().total_cmp(&b.transcript.merit()))
    }

    /// Reads what someone has dragged a rectangle round. It may hold a frame as well, or cells
    /// that a search would miss.
    pub fn marked(&self, region: Region) -> Option<Candidate> {
        let Some(filled) = self.fill(region) else { return self.search(region) };
        let is_sound =
            |it: &Candidate| it.transcript.is_board() && it.transcript.fault_count() == 0;
        let [across, down] = filled.placement.pitch().map(|pitch| pitch / 4.0);
        let found = self.search(region.grown(across, down).within(self.picture.bounds()));
        let is_better = |it: &Candidate| {
            !is_sound(&filled) || is_sound(it) && it.placement.region.area() > 0.5 * region.area()
        };
        found.filter(is_better).or(Some(filled))
    }

    /// Reads the grid of an earlier picture, if this one shows the same game there.
    pub fn again(&self, earlier: &Reading) -> Option<Candidate> {
        let placement = earlier.placement();
        let bounds = self.picture.bounds();
        let is_same_game = |it: &Candidate| {
            let has_kept = |cell: Cell| it.transcript.tiles[cell] == earlier.tiles()[cell];
            let mut numbers = earlier.tiles().cells_where(|tile| matches!(tile, Tile::Open(1..)));
            numbers.next().is_some_and(has_kept) && numbers.all(has_kept)
        };
        let window = placement.region.within(bounds);
        let is_in_view = window.area() > 0.9 * placement.region.area();
        let kept = is_in_view.then(|| self.read(placement)).flatten().filter(is_same_game);
        kept.filter(|it| it.transcript.fault_count() == 0)
    }

    /// Reads every cell of the likeliest lattice that lies mostly in the region.
    fn fill(&self, region: Region) -> Option<Candidate> {
        let leads = leads(&self.ridges, region);
        let likely = leads.iter().take(3).filter(|lead| lead.weight > 0.2 * leads[0].weight);
        let found = likely.filter_map(|lead| {
            let rough = Lattice { origin: [lead.window.left, lead.window.top], pitch: lead.pitch };
            let near = align(self.picture, &self.ridges, lead.window, rough, UNSHIFTED);
            let lattice = align(self.picture, &self.ridges, region, near, UNSHIFTED);
            self.read(lattice.place(&lattice.block_in(region, 0.5))?)
        });
        found.max_by(|a, b| a.transcript.merit().total_cmp(&b.transcript.merit()))
    }
}
