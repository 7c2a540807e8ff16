//! A counted position, laid out for asking about single cells quickly.

use super::style::Reach;
use crate::board::Cell;
use crate::solver::budget::{Budget, Stop};
use crate::solver::counter::Counter;
use crate::solver::field::{Field, Remaining};
use crate::solver::plane::{Frame, Plane, Ring, Spot};
use crate::solver::weight::Wide;

#[derive(Debug, Default)]
pub struct CountedField {
    /// Knows every proved cell.
    pub field: Field,
    pub counter: Counter,
    pub remaining: Remaining,
    /// The unknown cells that touch a number.
    pub frontier: Vec<Spot>,
    on_frontier: Plane<bool>,
    /// Spots off the board count as mines: neither will ever show a number.
    risks: Plane<f32>,
    /// The unknown neighbours of each cell, and the same again for numbers alone.
    rings: Plane<u8>,
    rule_rings: Plane<u8>,
}

/// A ring drawn in the top left 3×3 of an 8×8 window of bits.
const fn drawn(ring: u8) -> u64 {
    let ring = ring as u64;
    ring & 0b111 | (ring & 0b1000) << 5 | (ring & 0b1_0000) << 6 | (ring & 0b1110_0000) << 11
}

fn undrawn(window: u64) -> Ring {
    let ring =
        window & 0b111 | window >> 5 & 0b1000 | window >> 6 & 0b1_0000 | window >> 11 & 0b1110_0000;
    Ring(ring as u8)
}

impl CountedField {
    /// Counts the field. True if that proved more than single numbers do.
    pub fn survey(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let interior = self.counter.count(&mut self.field, budget)?.interior as f32;
        let proved = self.counter.teach_odds(&mut self.field);
        self.remaining = self.field.remaining();
        let frame = *self.field.frame();
        budget.spend(3 * frame.body().len())?;

        self.risks.reset(&frame, 1.0);
        for y in 0..frame.size().height.into() {
            self.field.map_row(y, &mut self.risks[frame.row(y)], [0.0, interior, 1.0, 0.0]);
        }
        self.frontier.clear();
        self.on_frontier.reset(&frame, false);
        self.counter.each_chance(|spot, chance| {
            if self.field.is_unknown(spot) {
                self.frontier.push(spot);
                self.on_frontier[spot] = true;
                self.risks[spot] = chance as f32;
            }
        });
        self.field.gather_rings(&mut self.rings);
        self.rule_rings.reset(&frame, 0);
        for rule in self.counter.rules() {
            self.rule_rings[rule.centre] = self.rings[rule.centre];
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
        self.survey(budget).map(|_| ())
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
        self.on_frontier[spot]
    }

    pub fn unknown_around(&self, spot: Spot) -> Ring {
        Ring(self.rings[spot])
    }

    /// The neighbours that the cell's number would say something new about: those left after
    /// taking out each rule that lies wholly among them. With none left, the cell is dead.
    pub fn news(&self, spot: Spot) -> Ring {
        const TOP_LEFT: u32 = 2 * 8 + 2;
        const ITSELF: u64 = 1 << (3 * 8 + 3);
        let mut left = drawn(self.rings[spot]) << TOP_LEFT;
        for row in 0..5 {
            let start = self.frame().shifted(spot, -2, row - 2).index();
            for (column, &ring) in (0..).zip(&self.rule_rings[start..start + 5]) {
                let rule = drawn(ring) << (8 * row + column);
                left &= if rule & !(left | ITSELF) == 0 { !rule } else { !0 };
            }
        }
        undrawn(left >> TOP_LEFT)
    }

    /// Roughly the chance that none of these neighbours is a mine.
    pub fn clear_chance(&self, spot: Spot, ring: Ring) -> f32 {
        self.frame().ring(spot, ring).map(|near| 1.0 - self.risks[near]).product()
    }

    /// Whether no unknown cell outside `spots` touches one of them.
    pub fn is_walled_in(&self, spots: &[Spot]) -> bool {
        let mut around = spots.iter().flat_map(|&s| self.frame().ring(s, self.unknown_around(s)));
        around.all(|near| self.on_frontier[near] && spots.contains(&near))
    }
}
