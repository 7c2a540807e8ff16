//! 50/50s: cells whose mines can swap places without any number ever noticing.
//!
//! ```text
//! * * *     The two covered cells share one mine. Every cell that touches just
//! 3 H 3     one of them is a mine or off the board, so nothing will ever tell
//! 1 H 1     them apart.
//! ```

use super::Why;
use super::candidates::Candidate;
use super::outlook::Outlook;
use crate::solver::budget::{Budget, Stop};
use crate::solver::field::{Fact, Rule};
use crate::solver::plane::Spot;
use crate::solver::weight::Weight;

type Offsets = &'static [(i32, i32)];

/// If the mines can be on `black` or on `white`, only the `witnesses` could tell which.
pub struct Shape {
    black: Offsets,
    white: Offsets,
    witnesses: Offsets,
}

pub const SHAPES: [Shape; 3] = [
    Shape {
        black: &[(0, 0)],
        white: &[(1, 0)],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        black: &[(0, 0)],
        white: &[(0, 1)],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        black: &[(0, 0), (1, 1)],
        white: &[(1, 0), (0, 1)],
        witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];

fn placed(outlook: &Outlook, anchor: Spot, offsets: Offsets) -> impl Iterator<Item = Spot> {
    offsets.iter().map(move |&(dx, dy)| outlook.frame().shifted(anchor, dx, dy))
}

impl Shape {
    fn members(&self, outlook: &Outlook, anchor: Spot) -> impl Iterator<Item = Spot> {
        placed(outlook, anchor, self.black).chain(placed(outlook, anchor, self.white))
    }

    /// Roughly the chance that this shape, with its top left at `anchor`, ends as a lost 50/50.
    #[inline]
    pub fn hazard(&self, outlook: &Outlook, anchor: Spot) -> f32 {
        let silent: f32 =
            placed(outlook, anchor, self.witnesses).map(|s| outlook.risk(s)).product();
        let doubt = |spot| outlook.risk(spot).min(1.0 - outlook.risk(spot));
        silent * self.members(outlook, anchor).map(doubt).fold(0.5, f32::min)
    }

    /// The exact chance of that.
    fn count(
        &self,
        root: &Outlook,
        scratch: &mut Outlook,
        anchor: Spot,
        budget: &mut Budget,
    ) -> Result<f32, Stop> {
        scratch.field.copy_from(&root.field);
        let witnesses = placed(root, anchor, self.witnesses).filter(|&s| root.field.is_unknown(s));
        for spot in placed(root, anchor, self.black).chain(witnesses) {
            scratch.field.learn(spot, Fact::Mine);
        }
        placed(root, anchor, self.white).for_each(|spot| scratch.field.learn(spot, Fact::Safe));
        match scratch.counter.count(&mut scratch.field, budget) {
            Ok(odds) => Ok(odds.layouts.share_of(root.layouts()) as f32),
            Err(Stop::Impossible) => Ok(0.0),
            Err(Stop::OverBudget) => Err(Stop::OverBudget),
        }
    }
}

/// How much of a cell's risk would be run anyway, in a 50/50 that has not formed yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latent {
    /// The chance that the cell is the mine of such a 50/50.
    pub as_member: f32,
    /// Half the chance that it is a mine which walls one in.
    pub as_witness: f32,
}

pub fn weigh_latent(
    root: &Outlook,
    scratch: &mut Outlook,
    candidates: &mut [Candidate],
    budget: &mut Budget,
) -> Result<(), Stop> {
    const NEGLIGIBLE: f32 = 0.003;
    for anchor in root.field.covered(Fact::Unknown) {
        for shape in SHAPES.iter().filter(|shape| shape.hazard(root, anchor) > NEGLIGIBLE) {
            let mut counted = None;
            for candidate in candidates.iter_mut() {
                let share = if shape.members(root, anchor).any(|s| s == candidate.spot) {
                    &mut candidate.latent.as_member
                } else if placed(root, anchor, shape.witnesses).any(|s| s == candidate.spot) {
                    &mut candidate.latent.as_witness
                } else {
                    continue;
                };
                *share += match counted {
                    Some(chance) => chance,
                    None => *counted.insert(shape.count(root, scratch, anchor, budget)?),
                };
            }
        }
    }
    Ok(())
}

/// A guess that will have to be made some time, and so is best made now, while its number
/// can still help.
pub fn unavoidable(outlook: &Outlook) -> Option<(Spot, Why)> {
    let cells = |rule: &Rule| outlook.frame().ring(rule.centre, rule.cells).collect::<Vec<_>>();
    let lone_mines: Vec<Vec<Spot>> =
        outlook.counter.rules().iter().filter(|rule| rule.need == 1).map(cells).collect();
    true_fifty_fifty(outlook, &lone_mines).or_else(|| free_try(outlook, &lone_mines))
}

/// Pairs that each hold one mine link up into chains with two layouts, black and white.
fn true_fifty_fifty(outlook: &Outlook, lone_mines: &[Vec<Spot>]) -> Option<(Spot, Why)> {
    let mut pairs: Vec<[Spot; 2]> =
        lone_mines.iter().filter_map(|spots| spots.as_slice().try_into().ok()).collect();
    while let Some([black, white]) = pairs.pop() {
        let mut chain = vec![(black, 1), (white, -1)];
        let mut grown = 0;
        while let Some(&(spot, colour)) = chain.get(grown) {
            for pair in pairs.extract_if(.., |pair| pair.contains(&spot)) {
                let other = if pair[0] == spot { pair[1] } else { pair[0] };
                if chain.iter().all(|&(member, _)| member != other) {
                    chain.push((other, -colour));
                }
            }
            grown += 1;
        }
        if swaps_unnoticed(outlook, &chain) {
            let cells = chain.iter().map(|&(spot, _)| outlook.cell(spot)).collect();
            return Some((black.min(white), Why::FiftyFifty(cells)));
        }
    }
    None
}

/// Whether the total, and each cell that could show a number, sees as much black as white.
fn swaps_unnoticed(outlook: &Outlook, chain: &[(Spot, i32)]) -> bool {
    let frame = outlook.frame();
    let is_blind = |witness: Spot| {
        let seen = chain.iter().filter(|(spot, _)| frame.around(witness).contains(spot));
        !outlook.field.can_speak(witness)
            || chain.iter().any(|&(member, _)| member == witness)
            || seen.map(|&(_, colour)| colour).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, colour)| colour).sum::<i32>() == 0
        && chain.iter().flat_map(|&(spot, _)| frame.around(spot)).all(is_blind)
}

/// Two cells that hold at most one mine and cannot be told apart: if one is a mine, it was a
/// 50/50 anyway.
fn free_try(outlook: &Outlook, lone_mines: &[Vec<Spot>]) -> Option<(Spot, Why)> {
    lone_mines.iter().find_map(|spots| {
        let later = |(index, &a)| spots[index + 1..].iter().map(move |&b| (a, b));
        let mut pairs = spots.iter().enumerate().flat_map(later);
        let (a, b) = pairs.find(|&(a, b)| swaps_unnoticed(outlook, &[(a, 1), (b, -1)]))?;
        Some((a, Why::FreeTry(outlook.cell(b))))
    })
}
