//! What someone who has to guess should notice: dead cells, 50/50s and sealed pockets.

use super::counted::CountedField;
use super::pockets;
use super::symmetry::swaps_unnoticed;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::analysis::Analysis;
use crate::engine::solver::budget::{Budget, Cancel, Stop};
use crate::engine::solver::counter::Counter;
use crate::engine::solver::field::{Fact, Field};
use crate::engine::solver::plane::Spot;

/// The work allowed for each kind of landmark.
const WORK: u64 = 20_000_000;

/// All that is listed is proved. On a board too large or tangled for the work, some is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Landmarks {
    /// The undecided cells that can show only one number, in reading order.
    pub dead: Vec<Cell>,
    /// Sets of cells whose mines lie in one of two ways, which no other cell can ever tell apart.
    pub fifty_fifties: Vec<Vec<Cell>>,
    pub pockets: Vec<Pocket>,
}

/// A few undecided cells that touch no other undecided cell and share no number with one. Only
/// the total of mines links them to the larger rest of the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Pocket {
    pub cells: Vec<Cell>,
    /// Whether it is known to fit different numbers of mines, which the total may yet decide.
    pub total_varies: bool,
}

impl Landmarks {
    /// `analysis` must be of this position.
    pub fn of(position: &Position, analysis: &Analysis, cancel: &Cancel) -> Self {
        let mut landmarks = Self::default();
        let mut root = CountedField::default();
        root.field.load(position);
        if analysis.is_exact() && root.survey_fully(&mut Budget::new(WORK, cancel)).is_ok() {
            let budget = &mut Budget::new(WORK, cancel);
            let mut trial = Trial::new(&root, budget);
            landmarks.fifty_fifties = trial.fifty_fifties();
            *trial.budget = Budget::new(WORK, cancel);
            let unknown = root.field.covered(Fact::Unknown).into_iter();
            landmarks.dead = cells(&root, unknown.filter(|&spot| trial.is_dead(spot)));
            let describe = |spots: Vec<Spot>| Pocket {
                total_varies: pockets::total_varies(&root, &spots),
                cells: cells(&root, spots),
            };
            landmarks.pockets = pockets::of(&root).into_iter().map(describe).collect();
        }
        landmarks
    }

    /// Whether each cell is safe or part of a true 50/50. Unlike the list, this leaves none out.
    pub fn are_safe_or_fifty_fifty(
        position: &Position,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let mut root = CountedField::default();
        root.field.load(position);
        root.survey_fully(budget)?;
        let even = even_chances(&root);
        let mut trial = Trial::new(&root, budget);
        for spot in cells.iter().map(|&cell| root.frame().spot(cell)) {
            let passes = root.field.fact(spot) == Fact::Safe
                || even.contains(&spot) && swaps_unnoticed(&root, &trial.chain(spot, &even)?);
            if !passes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_dead(&self, cell: Cell) -> bool {
        self.dead.binary_search(&cell).is_ok()
    }

    pub fn pocket(&self, cell: Cell) -> Option<&Pocket> {
        self.pockets.iter().find(|pocket| pocket.cells.contains(&cell))
    }

    /// The true, unavoidable 50/50 that the cell is part of.
    pub fn fifty_fifty(&self, cell: Cell) -> Option<&[Cell]> {
        self.fifty_fifties.iter().find(|cells| cells.contains(&cell)).map(Vec::as_slice)
    }
}

fn cells(root: &CountedField, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = spots.into_iter().map(|spot| root.cell(spot)).collect();
    cells.sort_unstable();
    cells
}

fn even_chances(root: &CountedField) -> Vec<Spot> {
    let mut spots = root.field.covered(Fact::Unknown);
    spots.retain(|&spot| (root.risk(spot) - 0.5).abs() < 1e-6);
    spots
}

/// Counts a position again with something supposed.
struct Trial<'a> {
    root: &'a CountedField,
    field: Field,
    counter: Counter,
    budget: &'a mut Budget,
}

impl<'a> Trial<'a> {
    fn new(root: &'a CountedField, budget: &'a mut Budget) -> Self {
        let (field, counter) = Default::default();
        Self { root, field, counter, budget }
    }

    fn suppose(&mut self, change: impl FnOnce(&mut Field)) -> Result<(), Stop> {
        self.budget.spend(self.root.frame().body().len())?;
        self.field.copy_from(&self.root.field);
        change(&mut self.field);
        self.counter.count(&mut self.field, self.budget).map(|_| ())
    }

    fn is_dead(&mut self, spot: Spot) -> bool {
        let root = self.root;
        if root.news(spot).is_empty() {
            return true;
        }
        // A neighbour off the frontier can trade places with a cell that is out of sight.
        let mut around = root.frame().ring(spot, root.unknown_around(spot));
        if root.counter.odds().interior_cells > 9 && around.any(|near| !root.is_frontier(near)) {
            return false;
        }
        let numbers = root.field.possible_numbers(spot);
        let mut shown = numbers.filter(|&number| {
            self.suppose(|field| field.open(spot, number)) != Err(Stop::Impossible)
        });
        shown.nth(1).is_none()
    }

    fn fifty_fifties(&mut self) -> Vec<Vec<Cell>> {
        let root = self.root;
        let mut pending = even_chances(root);
        let mut found = Vec::new();
        while let Some(&spot) = pending.last() {
            let Ok(chain) = self.chain(spot, &pending) else { break };
            pending.retain(|&other| chain.iter().all(|&(member, _)| member != other));
            if swaps_unnoticed(root, &chain) {
                found.push(cells(root, chain.into_iter().map(|(member, _)| member)));
            }
        }
        found.sort_unstable();
        found
    }

    /// Those `others` that always match `spot`, with 1, and that are always its opposite, with -1.
    fn chain(&mut self, spot: Spot, others: &[Spot]) -> Result<Vec<(Spot, i32)>, Stop> {
        let mut follow = |fact| {
            self.suppose(|field| field.learn(spot, fact))?;
            self.counter.teach_odds(&mut self.field);
            Ok(others.iter().map(|&other| self.field.fact(other)).collect::<Vec<_>>())
        };
        let cases = follow(Fact::Mine)?.into_iter().zip(follow(Fact::Safe)?);
        let colour = |(&other, cases)| match cases {
            (Fact::Mine, Fact::Safe) => Some((other, 1)),
            (Fact::Safe, Fact::Mine) => Some((other, -1)),
            _ => None,
        };
        Ok(others.iter().zip(cases).filter_map(colour).collect())
    }
}
