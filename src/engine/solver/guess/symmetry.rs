//! 50/50s: cells whose mines can swap places without any number ever noticing.
//!
//! ```text
//! * * *     The two covered cells share one mine. Every cell that touches just
//! 3 H 3     one of them is a mine or off the board, so nothing will ever tell
//! 1 H 1     them apart.
//! ```

use super::Why;
use super::counted::CountedField;
use crate::engine::board::Cell;
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::field::{Fact, Rule};
use crate::engine::solver::plane::Spot;
use crate::engine::solver::weight::Weight;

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

fn placed(counted: &CountedField, anchor: Spot, offsets: Offsets) -> impl Iterator<Item = Spot> {
    offsets.iter().map(move |&(dx, dy)| counted.frame().shifted(anchor, dx, dy))
}

impl Shape {
    /// Each place for the shape that takes in `spot`, and whether that is then a member.
    pub fn anchors(
        &self,
        counted: &CountedField,
        spot: Spot,
    ) -> impl Iterator<Item = (Spot, bool)> {
        let members = self.black.iter().chain(self.white).map(|offset| (offset, true));
        let all = members.chain(self.witnesses.iter().map(|offset| (offset, false)));
        all.map(move |(&(dx, dy), is_member)| (counted.frame().shifted(spot, -dx, -dy), is_member))
    }

    fn witnesses(&self, counted: &CountedField, anchor: Spot) -> impl Iterator<Item = Spot> {
        placed(counted, anchor, self.witnesses)
    }

    /// Roughly the chance that this shape, with its top left at `anchor`, ends as a lost 50/50.
    // Inlined, the offsets are constants and the loops are unrolled.
    #[inline(always)]
    pub fn hazard(&self, counted: &CountedField, anchor: Spot) -> f32 {
        let risk = |&(dx, dy): &(i32, i32)| counted.risk(counted.frame().shifted(anchor, dx, dy));
        let mut silent = 1.0;
        let mut doubt = 0.5f32;
        for witness in self.witnesses {
            silent *= risk(witness);
        }
        if silent == 0.0 {
            return 0.0;
        }
        for (black, white) in self.black.iter().zip(self.white) {
            let black = risk(black);
            let white = risk(white);
            doubt = doubt.min(black.min(1.0 - black)).min(white.min(1.0 - white));
        }
        silent * doubt
    }

    /// The exact chance of that.
    pub fn count(
        &self,
        root: &CountedField,
        scratch: &mut CountedField,
        anchor: Spot,
        budget: &mut Budget,
    ) -> Result<f32, Stop> {
        scratch.field.copy_from(&root.field);
        let witnesses = self.witnesses(root, anchor).filter(|&s| root.field.is_unknown(s));
        for spot in placed(root, anchor, self.black).chain(witnesses) {
            scratch.field.learn(spot, Fact::Mine);
        }
        for spot in placed(root, anchor, self.white) {
            scratch.field.learn(spot, Fact::Safe);
        }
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

/// A guess that will have to be made some time, on one side or the other.
pub struct Unavoidable {
    /// Equally safe, but their numbers need not be equally useful.
    pub sides: [Spot; 2],
    /// All the cells, if they are sure to hold a mine. Otherwise they may both be safe.
    chain: Option<Vec<Cell>>,
}

impl Unavoidable {
    pub fn why(self, counted: &CountedField, taken: Spot) -> Why {
        let other = self.sides[usize::from(self.sides[0] == taken)];
        self.chain.map_or(Why::FreeTry(counted.cell(other)), Why::FiftyFifty)
    }
}

pub fn unavoidable(counted: &CountedField) -> Option<Unavoidable> {
    let cells = |rule: &Rule| counted.frame().ring(rule.centre, rule.cells).collect::<Vec<_>>();
    let lone_mines: Vec<Vec<Spot>> =
        counted.counter.rules().iter().filter(|rule| rule.need == 1).map(cells).collect();
    true_fifty_fifty(counted, &lone_mines).or_else(|| free_try(counted, &lone_mines))
}

/// Pairs that each hold one mine link up into chains with two layouts, black and white.
fn true_fifty_fifty(counted: &CountedField, lone_mines: &[Vec<Spot>]) -> Option<Unavoidable> {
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
        if swaps_unnoticed(counted, &chain) {
            let cells = chain.iter().map(|&(spot, _)| counted.cell(spot)).collect();
            return Some(Unavoidable { sides: [black, white], chain: Some(cells) });
        }
    }
    None
}

/// Whether the total, and each cell that could show a number, sees as much black as white.
pub fn swaps_unnoticed(counted: &CountedField, chain: &[(Spot, i32)]) -> bool {
    let frame = counted.frame();
    let is_blind = |witness: Spot| {
        let seen = chain.iter().filter(|(spot, _)| frame.around(witness).contains(spot));
        !counted.field.can_speak(witness)
            || chain.iter().any(|&(member, _)| member == witness)
            || seen.map(|&(_, colour)| colour).sum::<i32>() == 0
    };
    chain.iter().map(|&(_, colour)| colour).sum::<i32>() == 0
        && chain.iter().flat_map(|&(spot, _)| frame.around(spot)).all(is_blind)
}

/// Two cells that hold at most one mine and cannot be told apart: if one is a mine, it was a
/// 50/50 anyway.
fn free_try(counted: &CountedField, lone_mines: &[Vec<Spot>]) -> Option<Unavoidable> {
    lone_mines.iter().find_map(|spots| {
        let later = |(index, &a)| spots[index + 1..].iter().map(move |&b| (a, b));
        let mut pairs = spots.iter().enumerate().flat_map(later);
        let (a, b) = pairs.find(|&(a, b)| swaps_unnoticed(counted, &[(a, 1), (b, -1)]))?;
        Some(Unavoidable { sides: [a, b], chain: None })
    })
}
