//! Tries the places where a board may be, and keeps the one that reads best.

use super::extent::{OVERHANG, grow, is_ruled, spread};
use super::geometry::{Placement, Region, axis_of};
use super::groups::{Appearances, Corrections, observe};
use super::period::{Lead, leads};
use super::pixels::Picture;
use super::ridges::Ridges;
use super::transcript::Transcript;
use super::twins;
use crate::engine::board::{Cuts, Edge};
use crate::engine::solver::Cancel;

/// The most leads that are followed, and the effort after which no more are.
const MOST_LEADS: usize = 6;
const MOST_CELLS: usize = 1_000;
/// The effort for each part of the picture that lies beside a board.
const SECOND_LOOK: usize = 300;
const MOST_BOARDS: usize = 4;
/// Five cells of 12 pixels.
const SMALLEST_BOARD: f32 = 60.0;
// A lead's weight, as a share of the first lead's, that makes it worth following before a board
// has been found, worth following after, and enough for a board that is less than convincing.
const FAINT_LEAD: f32 = 0.01;
const RIVAL_LEAD: f32 = 0.05;
const STRONG_LEAD: f32 = 0.15;
/// A grid with no borders rules out leads within it that have this share of its weight.
const OUTWEIGHED: f32 = 0.2;
/// A region that has this share of another takes up most of it.
const MOST_OF: f32 = 0.4;
/// Glyphs can be mistaken for borders, which puts the lattice out by half a cell.
const SHIFTS: [[f32; 2]; 4] = [[0.0, 0.0], [0.5, 0.5], [0.5, 0.0], [0.0, 0.5]];

/// A placement with its cells read.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub placement: Placement,
    pub transcript: Transcript,
}

impl Candidate {
    /// So many numbers cannot keep the rules by chance.
    fn is_convincing(&self) -> bool {
        let transcript = &self.transcript;
        transcript.numbers() >= 12 + 30 * transcript.fault_count() && transcript.legible() >= 3
    }

    /// Whether it is worth asking which board is meant.
    fn is_in_progress(&self) -> bool {
        let transcript = &self.transcript;
        transcript.numbers() >= 5 + 3 * transcript.stranger_count() && transcript.fault_count() == 0
    }
}

pub struct Search<'a> {
    pub picture: &'a Picture,
    pub ridges: Ridges,
    corrections: &'a Corrections,
    cancel: &'a Cancel,
    /// The work done so far, in cells read.
    effort: std::cell::Cell<usize>,
}

impl<'a> Search<'a> {
    pub fn new(picture: &'a Picture, corrections: &'a Corrections, cancel: &'a Cancel) -> Self {
        Self { picture, ridges: Ridges::of(picture), corrections, cancel, effort: 0.into() }
    }

    /// The best board, and any other game in progress beside it, from the top left.
    pub fn every_board(&self) -> Vec<Candidate> {
        let mut found = Vec::from_iter(self.or_by_digits(self.search(self.picture.bounds())));
        let Some(best) = found.first().map(|it| it.placement.region) else { return found };
        let mut waiting = Vec::from(self.picture.bounds().around(best));
        while let Some(bounds) = waiting.pop().filter(|_| found.len() < MOST_BOARDS) {
            if bounds.width.min(bounds.height) < SMALLEST_BOARD {
                continue;
            }
            self.effort.set(MOST_CELLS - SECOND_LOOK);
            let is_new = |other: &Candidate| {
                let region = other.placement.region;
                found
                    .iter()
                    .all(|it| it.placement.region.within(region).area() < 0.1 * region.area())
            };
            let other = self.search(bounds).filter(|it| it.is_in_progress() && is_new(it));
            if let Some(other) = other {
                waiting.extend(bounds.around(other.placement.region));
                found.push(other);
            }
        }
        // Boards side by side are seldom level.
        let tops: Vec<Region> = found.iter().map(|it| it.placement.region).collect();
        found.sort_by_key(|it| {
            let region = it.placement.region;
            let above = tops.iter().filter(|other| other.top + other.height <= region.top + 1.0);
            (above.count(), region.left as i32)
        });
        found
    }

    /// Lines lay a grid more exactly than digits do, but only where there are any.
    fn or_by_digits(&self, mut best: Option<Candidate>) -> Option<Candidate> {
        let is_settled = |it: &Candidate| {
            it.transcript.fault_count() == 0
                && !it.transcript.needs_cuts
                && is_ruled(self.picture, it.placement)
        };
        if self.cancel.is_cancelled() || best.as_ref().is_some_and(is_settled) {
            return best;
        }
        for (lattice, block) in twins::lattices(self.picture) {
            self.effort.set(MOST_CELLS);
            let is_read = |it: &Candidate| {
                it.is_convincing()
                    && !it.transcript.needs_cuts
                    && it.placement.region.within(lattice.region(&block)).area() == 0.0
            };
            if best.as_ref().is_some_and(is_read) {
                break;
            }
            let placement = lattice.place(&spread(self.picture, lattice, block));
            let is_new = |it: &Placement| {
                best.as_ref()
                    .is_none_or(|best| !is_same(best.placement, *it) || !best.is_convincing())
            };
            let Some(found) = placement.filter(is_new).and_then(|it| self.read(it)) else {
                continue;
            };
            let found = self.trimmed(found, false);
            let least = best.as_ref().map_or(0.0, |best| best.transcript.merit());
            if found.is_in_progress() | found.is_convincing()
                && self.is_credible(&found, false)
                && found.transcript.merit() > least
            {
                best = Some(found);
            }
        }
        best
    }

    /// The best board within the bounds.
    pub fn search(&self, bounds: Region) -> Option<Candidate> {
        let leads = leads(&self.ridges, bounds);
        let halved = leads.first().and_then(Lead::halved);
        let first_tries =
            leads.iter().take(MOST_LEADS).chain(&halved).map(|lead| (lead, SHIFTS[0]));
        let retries =
            leads.iter().take(2).flat_map(|lead| SHIFTS[1..].iter().map(move |&it| (lead, it)));
        let mut best = None::<Candidate>;
        let mut tried = Vec::<Placement>::new();
        // Where a grid is plainly right, be it a board or not, leads up to some weight are wrong.
        let mut understood: Vec<(Region, f32)> = Vec::new();
        for (lead, shift) in first_tries.chain(retries) {
            if self.cancel.is_cancelled() || self.effort.get() > MOST_CELLS {
                break;
            }
            let is_understood = |region: Region| {
                understood.iter().any(|&(known, weight)| {
                    lead.weight <= weight && known.within(region).area() > MOST_OF * region.area()
                })
            };
            if is_understood(lead.window)
                || lead.weight
                    < if best.is_some() { RIVAL_LEAD } else { FAINT_LEAD } * leads[0].weight
            {
                continue;
            }
            self.effort.update(|cells| cells + 100);
            let grown = grow(self.picture, &self.ridges, bounds, lead, shift);
            let Some(placement) = grown.and_then(|(lattice, block)| lattice.place(&block)) else {
                continue;
            };
            if placement.size.area() < 12
                || is_understood(placement.region)
                || tried.iter().any(|&it| is_same(it, placement))
            {
                continue;
            }
            tried.push(placement);
            let ruled = is_ruled(self.picture, placement);
            let found = self.read(placement).map(|it| self.trimmed(it, ruled));
            if found.as_ref().is_some_and(|it| it.transcript.legible() >= 8) {
                understood.push((
                    placement.region,
                    if ruled { f32::MAX } else { OUTWEIGHED * lead.weight },
                ));
            } else if ruled {
                understood.push((placement.region, lead.weight));
            }
            let Some(found) = found else { continue };
            let transcript = &found.transcript;
            let least = best.as_ref().map_or(0.0, |best| best.transcript.merit());
            // Where the likeliest place held no board, a lesser one needs better grounds.
            let is_likely = lead.weight > STRONG_LEAD * leads[0].weight
                && (ruled || transcript.numbers() >= 5)
                || found.is_convincing();
            if is_likely && self.is_credible(&found, ruled) && transcript.merit() > least {
                let is_sound = ruled && transcript.fault_count() == 0;
                let fills_the_bounds = found.placement.region.area() > MOST_OF * bounds.area();
                if best.insert(found).is_convincing() || is_sound && fills_the_bounds {
                    break;
                }
            }
        }
        best
    }

    /// A few cells can keep the rules by chance, and a grid without borders can stray into text.
    fn is_credible(&self, Candidate { placement, transcript }: &Candidate, is_ruled: bool) -> bool {
        let is_cropped = placement.region.area() > MOST_OF * self.picture.bounds().area();
        (is_cropped || placement.size.width.min(placement.size.height) >= 5)
            && (is_ruled || transcript.stranger_count() <= 3 + transcript.numbers() / 20)
            && transcript.is_board()
    }

    pub fn read(&self, placement: Placement) -> Option<Candidate> {
        let appearances = observe(self.picture, placement, self.cancel)?;
        self.transcribe(placement, appearances)
    }

    pub fn transcribe(&self, placement: Placement, appearances: Appearances) -> Option<Candidate> {
        self.effort.update(|cells| cells + placement.size.area() / 2 + 100);
        let unframed = unframed(self.picture, placement);
        let transcript = Transcript::of(appearances, unframed, self.corrections, self.cancel)?;
        Some(Candidate { placement, transcript })
    }

    /// Whether so much work has been done that even a lead in hand should be left as it is.
    pub fn has_overrun(&self) -> bool {
        self.effort.get() > 2 * MOST_CELLS
    }
}

/// The edges beyond which the picture has no room for another cell.
pub fn unframed(picture: &Picture, placement: Placement) -> Cuts {
    let (lattice, block) = placement.lattice();
    let visible = lattice.block_in(picture.bounds(), OVERHANG);
    let is_last = |&edge: &Edge| {
        let axis = axis_of(edge);
        !visible.0[axis].contains(&block.beyond(edge).0[axis].start)
    };
    Edge::ALL.into_iter().filter(is_last).collect()
}

fn is_same(one: Placement, other: Placement) -> bool {
    let is_near = |axis: usize| {
        (one.region.span(axis).start - other.region.span(axis).start).abs()
            < 0.15 * one.pitch()[axis]
    };
    one.size == other.size && is_near(0) && is_near(1)
}
