//! The unknown cells that touch a number, grouped by which numbers they touch.
//!
//! The cells of a group are interchangeable, so counting needs only how many mines it holds.

use super::field::Rule;
use super::plane::{Frame, Plane, Ring, Spot};

/// Up to eight indices of rules or of groups, packed so that lists compare in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links(u128);

impl Links {
    fn push(&mut self, index: usize) {
        self.0 = self.0 << 16 | (index as u128 + 1);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The indices, last pushed first.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = usize::from(rest as u16).checked_sub(1)?;
            rest >>= 16;
            Some(index)
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub rules: Links,
    /// The cells are some neighbours of one of those rules' numbers.
    centre: Spot,
    cells: Ring,
    pub size: u8,
}

/// A rule, seen as a constraint on groups.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraint {
    pub groups: Links,
    pub group_count: u8,
    pub size: u8,
    pub need: u8,
}

#[derive(Debug, Default)]
pub struct Frontier {
    frame: Frame,
    pub groups: Vec<Group>,
    /// One for each rule, in the same order.
    pub constraints: Vec<Constraint>,
    /// Each cell, as its first rule and its direction from that rule's number.
    cells: Vec<(u16, u8)>,
    /// All empty between builds.
    touching: Plane<Links>,
}

impl Frontier {
    pub fn build(&mut self, frame: &Frame, rules: &[Rule]) {
        if self.frame != *frame {
            self.frame = *frame;
            self.touching.reset(frame, Links::default());
        }
        self.groups.clear();
        self.constraints.clear();
        self.cells.resize(8 * rules.len() + 1, (0, 0));
        let mut found = 0;
        for (index, rule) in rules.iter().enumerate() {
            let mut size = 0;
            for direction in rule.cells.directions() {
                let touching = &mut self.touching[frame.step(rule.centre, direction)];
                // Written always and kept only if new, which saves an unpredictable branch.
                self.cells[found] = (index as u16, direction as u8);
                found += usize::from(touching.is_empty());
                touching.push(index);
                size += 1;
            }
            self.constraints.push(Constraint { size, need: rule.need, ..Constraint::default() });
        }
        self.cells.truncate(found);

        // The cells of a group share their first rule, so they are listed close together.
        let mut current_rule = 0;
        let mut first_group = 0;
        for &(rule, direction) in &self.cells {
            if rule != current_rule {
                current_rule = rule;
                first_group = self.groups.len();
            }
            let centre = rules[usize::from(rule)].centre;
            let links = std::mem::take(&mut self.touching[frame.step(centre, direction.into())]);
            if let Some(group) = self.groups[first_group..].iter_mut().find(|g| g.rules == links) {
                group.cells.0 |= 1 << direction;
                group.size += 1;
            } else {
                for rule in links.iter() {
                    self.constraints[rule].groups.push(self.groups.len());
                    self.constraints[rule].group_count += 1;
                }
                let cells = Ring(1 << direction);
                self.groups.push(Group { rules: links, centre, cells, size: 1 });
            }
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn spots(&self, group: usize) -> impl Iterator<Item = Spot> {
        self.frame.ring(self.groups[group].centre, self.groups[group].cells)
    }
}
