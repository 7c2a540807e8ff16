//! The parts into which the unknown cells fall. Only the mine count links one *area* to another,
//! so a safe cell in one does not spare the next its guess.

use crate::engine::solver::field::{Fact, Field};
use crate::engine::solver::plane::{Plane, Ring, Spot};

/// Any further areas count as part of the last.
pub const MOST_AREAS: usize = 12;
const NONE: u8 = u8::MAX;

#[derive(Debug, Default)]
pub struct Areas {
    labels: Plane<u8>,
    /// The cells of each.
    pub sizes: [u16; MOST_AREAS],
    pub count: usize,
    pending: Vec<Spot>,
}

impl Areas {
    /// `rings` has the unknown neighbours of each cell.
    pub fn find(&mut self, field: &Field, rings: &Plane<u8>) {
        let frame = field.frame();
        self.labels.reset(frame, NONE);
        self.sizes = [0; MOST_AREAS];
        self.count = 0;
        field.each_covered(Fact::Unknown, |start| {
            if self.labels[start] != NONE {
                return;
            }
            let label = self.count.min(MOST_AREAS - 1);
            self.count = label + 1;
            self.labels[start] = label as u8;
            self.pending.push(start);
            while let Some(spot) = self.pending.pop() {
                let is_unknown = field.is_unknown(spot);
                self.sizes[label] += u16::from(is_unknown);
                // A number joins the unknown cells around it, and no other number.
                let ring = if is_unknown { Ring(u8::MAX) } else { Ring(rings[spot]) };
                for near in frame.ring(spot, ring) {
                    if self.labels[near] == NONE && field.can_speak(near) {
                        self.labels[near] = label as u8;
                        self.pending.push(near);
                    }
                }
            }
        });
    }

    /// A few moves on, they are taken to be as they were.
    pub fn copy_from(&mut self, other: &Self) {
        self.labels.copy_from(&other.labels);
        self.sizes = other.sizes;
        self.count = other.count;
    }

    /// Of a cell that was unknown.
    pub fn of(&self, spot: Spot) -> usize {
        usize::from(self.labels[spot]).min(MOST_AREAS - 1)
    }
}
