//! A counted position, laid out for asking about single cells quickly.

use std::sync::LazyLock;

use super::areas::Areas;
use crate::engine::board::Cell;
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::counter::Counter;
use crate::engine::solver::field::{Fact, Field, Remaining};
use crate::engine::solver::plane::{Frame, Plane, Ring, Spot};
use crate::engine::solver::weight::Wide;

/// An unknown cell off the frontier.
const INTERIOR: u8 = 1;
/// A mine, or a spot off the board.
const WALL: u8 = 2;
const FRONTIER: u8 = 4;

/// The limits of an exact search.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub layouts: u16,
    pub work: u64,
}

#[derive(Debug, Default)]
pub struct CountedField {
    /// Knows every proved cell.
    pub field: Field,
    pub counter: Counter,
    pub remaining: Remaining,
    /// The unknown cells that touch a number.
    pub frontier: Vec<Spot>,
    /// The cells that are proved safe and not yet open.
    pub safe: Vec<Spot>,
    pub areas: Areas,
    /// Spots off the board count as mines: neither will ever show a number.
    risks: Plane<f32>,
    /// The unknown neighbours of each cell.
    rings: Plane<u8>,
    /// [`Self::news`] for each cell.
    news: Plane<u8>,
    /// [`INTERIOR`], [`WALL`], [`FRONTIER`] or 0.
    kinds: Plane<u8>,
}

/// A cell that touches all of a rule's cells learns nothing about them, since their sum is known.
/// For each ring, this lists such cells: where each lies from the ring's centre, and the rule's
/// cells as a ring of its own.
static OVERSEERS: LazyLock<[Vec<(i32, i32, u8)>; 256]> = LazyLock::new(|| {
    std::array::from_fn(|ring| {
        let oversee = |(x, y): (i32, i32)| {
            let cells = Ring(ring as u8).directions().map(|way| Ring::OFFSETS[way]);
            let mut others = cells.filter(|&cell| cell != (x, y));
            let seen = others.try_fold(0, |seen, (dx, dy)| {
                Some(seen | 1 << Ring::OFFSETS.iter().position(|&it| it == (dx - x, dy - y))?)
            })?;
            (seen != 0).then_some((x, y, seen))
        };
        (-2..=2).flat_map(|y| (-2..=2).map(move |x| (x, y))).filter_map(oversee).collect()
    })
});

impl CountedField {
    /// Counts the field. True if that proved more than single numbers do.
    pub fn survey(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let interior = self.counter.count(&mut self.field, budget)?.interior as f32;
        let proved = self.counter.teach_odds(&mut self.field);
        self.remaining = self.field.remaining();
        let frame = *self.field.frame();
        budget.spend(3 * frame.body().len())?;

        self.kinds.reset(&frame, WALL);
        self.field.map_body(&mut self.kinds, |is_unknown, can_speak| {
            (u8::from(is_unknown) * INTERIOR) | (u8::from(!can_speak) * WALL)
        });
        self.risks.reset(&frame, 1.0);
        for (risk, &kind) in self.risks[frame.body()].iter_mut().zip(&self.kinds[frame.body()]) {
            *risk = f32::from(kind & INTERIOR) * interior + f32::from(kind / WALL);
        }
        self.frontier.clear();
        self.counter.each_chance(|spot, chance| {
            if self.field.is_unknown(spot) {
                self.frontier.push(spot);
                self.kinds[spot] = FRONTIER;
                self.risks[spot] = chance as f32;
            }
        });
        self.safe.clear();
        self.field.each_covered(Fact::Safe, |spot| self.safe.push(spot));
        self.field.gather_rings(&mut self.rings);
        self.news.copy_from(&self.rings);
        let overseers = &*OVERSEERS;
        for rule in self.counter.rules() {
            for &(dx, dy, seen) in &overseers[usize::from(self.rings[rule.centre])] {
                let left = &mut self.news[frame.shifted(rule.centre, dx, dy)];
                // Only while they are all still news, or overlapping rules would take too much.
                *left &= if seen & !*left == 0 { !seen } else { !0 };
            }
        }
        Ok(proved)
    }

    /// Counts the field with every proved cell taken out of its rules.
    pub fn survey_fully(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        if self.survey(budget)? {
            self.survey(budget)?;
        }
        Ok(())
    }

    /// Becomes `parent` as it would be if `spot` showed `number`.
    pub fn survey_after(
        &mut self,
        parent: &Self,
        spot: Spot,
        number: u8,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.field.copy_from(&parent.field);
        self.field.open(spot, number);
        self.areas.copy_from(&parent.areas);
        self.survey(budget).map(|_| ())
    }

    /// The network needs them, for this position and for those that follow from it.
    pub fn find_areas(&mut self) {
        self.areas.find(&self.field, &self.rings);
    }

    pub fn frame(&self) -> &Frame {
        self.field.frame()
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.frame().cell(spot)
    }

    pub fn layouts(&self) -> Wide {
        self.counter.odds().layouts
    }

    /// Whether there are few enough layouts to search.
    pub fn is_within(&self, reach: Reach) -> bool {
        self.layouts().to_f64() <= f64::from(reach.layouts) + 0.5
    }

    pub fn risk(&self, spot: Spot) -> f32 {
        self.risks[spot]
    }

    pub fn is_frontier(&self, spot: Spot) -> bool {
        self.kinds[spot] == FRONTIER
    }

    pub fn unknown_around(&self, spot: Spot) -> Ring {
        Ring(self.rings[spot])
    }

    /// The neighbours that the cell's number would say something new about: those left after
    /// taking out each rule that lies wholly among them. With none left, the cell is dead.
    pub fn news(&self, spot: Spot) -> Ring {
        Ring(self.news[spot])
    }

    /// Roughly the chance that none of these neighbours is a mine.
    pub fn clear_chance(&self, spot: Spot, ring: Ring) -> f32 {
        self.frame().ring(spot, ring).map(|near| 1.0 - self.risks[near]).product()
    }

    /// Whether no unknown cell outside `spots` touches one of them.
    pub fn is_walled_in(&self, spots: &[Spot]) -> bool {
        let mut around = spots.iter().flat_map(|&s| self.frame().ring(s, self.unknown_around(s)));
        around.all(|near| self.is_frontier(near) && spots.contains(&near))
    }
}
