//! Chooses a cell when none is safe.
//!
//! Start at [`Guesser::choose`]. It tries an exact search where few layouts are left (`endgame`),
//! then a 50/50 that can never be avoided (`symmetry`), and otherwise looks at what each promising
//! cell could reveal (`candidates`, `lookahead`, `features`, `network`).
//!
//! To *survey* is to count the layouts. A *ring* is a mask of a cell's neighbours. Its *news* is
//! the neighbours that its number could tell about: with any it is *live*, and with none *dead*.

mod areas;
mod candidates;
mod counted;
mod endgame;
pub mod features;
mod landmarks;
mod layouts;
mod lookahead;
pub mod network;
mod pockets;
mod prospects;
mod style;
mod symmetry;
#[cfg(test)]
pub mod tests;

pub use counted::CountedField;
pub use counted::Reach;
pub use landmarks::{Landmarks, Pocket};
pub use style::{Effort, Playoff, Style};

use super::analysis::Analysis;
use super::budget::{Budget, Cancel, Stop};
use super::field::{Field, Remaining};
use super::plane::Spot;
use crate::engine::board::Cell;
use endgame::{Endgame, Solution};
use lookahead::Lookahead;

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// The chance that the cell is a mine.
    pub risk: f64,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    /// No number can ever tell the two layouts of these cells apart.
    FiftyFifty(Vec<Cell>),
    /// The cell is safe, or else in a 50/50 with this partner.
    FreeTry(Cell),
    /// It wins most often, by a search of every layout.
    Endgame { win_chance: f64 },
    /// The same, for a pocket that the rest of the board cannot affect.
    WalledIn { cells: Vec<Cell>, clear_chance: f64 },
    /// It leads to the best positions. The score estimates the chance of winning.
    Lookahead { score: f64 },
    /// The position is too hard for anything but taking the lowest chance.
    Safest,
}

impl Guess {
    /// Whether a search proves it to be as good as any.
    pub fn is_proved_best(&self) -> bool {
        matches!(self.why, Why::Endgame { .. } | Why::WalledIn { .. })
    }

    /// Whether a search of every layout chose it.
    pub fn is_searched(&self) -> bool {
        matches!(self.why, Why::Endgame { .. })
    }

    pub fn safest(analysis: &Analysis) -> Option<Self> {
        analysis.safest().map(|(cell, risk)| Self { cell, risk, why: Why::Safest })
    }
}

/// A cell that the look-ahead rates.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub cell: Cell,
    pub risk: f64,
    /// It estimates the chance of winning.
    pub score: f64,
}

#[derive(Debug, Default)]
pub struct Guesser {
    /// The position, then one for each move looked ahead.
    plies: [CountedField; 8],
    endgame: Endgame,
}

impl Guesser {
    /// Fails if the position cannot be counted within the budget, or has no unknown cell.
    pub fn choose(
        &mut self,
        field: &Field,
        style: &Style,
        budget: &mut Budget,
    ) -> Result<Guess, Stop> {
        self.survey(field, budget)?;
        let unavoidable = symmetry::unavoidable(&self.plies[0]);
        let sides = unavoidable.as_ref().map_or(&[][..], |it| &it.sides);
        let searched = self.searched_choice(sides, style.endgame, budget);
        let mut lookahead = Lookahead { style, budget };
        let (spot, why) = match (searched, unavoidable) {
            (Some(choice), _) => choice,
            (None, Some(unavoidable)) => {
                let side = lookahead.better_of(&mut self.plies, unavoidable.sides);
                (side, unavoidable.why(&self.plies[0], side))
            }
            (None, None) => lookahead.choose(&mut self.plies).ok_or(Stop::OverBudget)?,
        };
        let root = &self.plies[0];
        Ok(Guess { cell: root.cell(spot), risk: root.counter.chance(spot), why })
    }

    #[cfg(test)]
    pub fn win_chance(&mut self, field: &Field, style: &Style, cancel: &Cancel) -> Option<f64> {
        let mut budget = Budget::new(style.work, cancel);
        self.survey(field, &mut budget).ok()?;
        Some(self.solve(style.endgame, &mut budget)?.1)
    }

    /// Takes on a position, which the methods below are then about.
    pub fn survey(&mut self, field: &Field, budget: &mut Budget) -> Result<(), Stop> {
        self.plies[0].field.copy_from(field);
        self.plies[0].survey_fully(budget)?;
        self.plies[0].find_areas();
        Ok(())
    }

    /// The position, with all that is proved.
    pub fn surveyed(&self) -> &Field {
        &self.plies[0].field
    }

    /// The most promising cells, best first.
    pub fn ranking(&mut self, style: &Style, cancel: &Cancel) -> Vec<Contender> {
        let style = &Style { optimism: f64::INFINITY, ..style.clone() };
        let budget = &mut Budget::new(style.work, cancel);
        let ranking = Lookahead { style, budget }.ranking(&mut self.plies);
        let root = &self.plies[0];
        let contender = |(spot, score)| Contender {
            cell: root.cell(spot),
            risk: root.counter.chance(spot),
            score,
        };
        ranking.into_iter().map(contender).collect()
    }

    /// The cells of a playoff, with `chosen` first. None if the style holds no playoff here.
    pub fn contenders(&mut self, chosen: &Guess, style: &Style, cancel: &Cancel) -> Vec<Contender> {
        let is_held = |playoff: &Playoff| {
            matches!(chosen.why, Why::Lookahead { .. })
                && self.plies[0].remaining.cells <= playoff.most_cells
        };
        let Some(playoff) = style.playoff.filter(is_held) else { return Vec::new() };
        let mut cells = self.ranking(style, cancel);
        let Some(score) = cells.first().map(|best| best.score) else { return cells };
        cells.retain(|rival| rival.cell != chosen.cell && rival.score >= playoff.within * score);
        // Having been looked into further, it starts level with the best.
        cells.insert(0, Contender { cell: chosen.cell, risk: chosen.risk, score });
        cells.truncate(playoff.cells);
        cells
    }

    pub fn is_within(&self, reach: Reach) -> bool {
        self.plies[0].is_within(reach)
    }

    /// A best cell to open, if any is in doubt, and the chance of winning with best play.
    pub fn solve(&mut self, reach: Reach, budget: &mut Budget) -> Option<(Option<Cell>, f64)> {
        let solution = self.endgame.solve_board(&self.plies[0], reach, budget)?;
        Some((solution.first.map(|spot| self.plies[0].cell(spot)), solution.win_chance))
    }

    /// The undecided mines of each layout of what was surveyed, if they are within reach.
    pub fn layouts(&self, reach: Reach) -> Option<Vec<Vec<Cell>>> {
        let root = &self.plies[0];
        let scope = root.is_within(reach).then(|| layouts::Scope::whole(root))?;
        let listing = layouts::list(&root.counter, scope, reach.layouts.into())?;
        let mines = |bits: &layouts::CellBits| {
            let mined = listing.spots.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
            mined.map(|(_, &spot)| root.cell(spot)).collect()
        };
        Some(listing.layouts.iter().map(mines).collect())
    }

    /// Once [`Self::solve`] has succeeded: the same chance if this unknown cell is opened first.
    pub fn solve_after(&mut self, cell: Cell, budget: &mut Budget) -> Option<f64> {
        self.endgame.solve_after(self.plies[0].frame().spot(cell), budget)
    }

    /// A guess that a search proves to be as good as any. Of equals it takes a `favoured` one.
    fn searched_choice(
        &mut self,
        favoured: &[Spot],
        reach: Reach,
        budget: &mut Budget,
    ) -> Option<(Spot, Why)> {
        let root = &self.plies[0];
        let sweep = root.counter.sweep();
        for (index, spots) in root.counter.regions().enumerate() {
            let last = sweep.nodes[sweep.regions[index].last_node];
            let is_whole_board = spots.len() == root.remaining.cells;
            let mine_count_varies = last.span() > 1;
            if mine_count_varies || is_whole_board || !root.is_walled_in(&spots) {
                continue;
            }
            let remaining = Remaining { cells: spots.len(), mines: last.most as isize };
            let pocket = layouts::Scope { regions: index..index + 1, free: Vec::new(), remaining };
            if let Some(solution) = self.endgame.solve(root, pocket, reach, budget) {
                let cells = spots.iter().map(|&spot| root.cell(spot)).collect();
                let why = Why::WalledIn { cells, clear_chance: solution.win_chance };
                return Some((solution.first?, why));
            }
        }
        let Solution { first, win_chance } = self.endgame.solve_board(root, reach, budget)?;
        let is_as_good = |&spot: &Spot| {
            budget.lend(reach.work, |it| self.endgame.solve_after(spot, it)) == Some(win_chance)
        };
        Some((favoured.iter().copied().find(is_as_good).or(first)?, Why::Endgame { win_chance }))
    }
}

#[cfg(feature = "lab")]
impl Guesser {
    /// The shortlist for the latest position, best prospect first, as cells with their risks.
    pub fn shortlist(&self, style: &Style) -> Vec<(Cell, f64)> {
        let root = &self.plies[0];
        let shortlist = candidates::shortlist(root, style.shortlist, style);
        shortlist.iter().map(|c| (root.cell(c.spot), root.counter.chance(c.spot))).collect()
    }

    /// Each side of an unavoidable guess, and the best few by look-ahead, with their risks.
    pub fn sensible_cells(&mut self, most: usize) -> Vec<(Cell, f64)> {
        let ranking = self.ranking(&Effort::Deep.style(), &Cancel::default());
        let root = &self.plies[0];
        let sides = symmetry::unavoidable(root).into_iter().flat_map(|it| it.sides);
        let mut cells: Vec<Cell> = sides
            .map(|spot| root.cell(spot))
            .chain(ranking.iter().take(most).map(|it| it.cell))
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| (cell, root.counter.chance(root.frame().spot(cell)))).collect()
    }

    /// What the network is shown of a position as it stands.
    pub fn features(&mut self, field: &Field) -> Option<features::Features> {
        let counted = &mut self.plies[2];
        counted.field.copy_from(field);
        counted.survey(&mut Budget::unlimited()).ok()?;
        counted.find_areas();
        Some(features::describe(counted, &features::SafeCells::of(counted), Default::default()))
    }

    /// The chance of each number that `cell` could show, and what the network is then shown.
    pub fn outcomes(&mut self, cell: Cell) -> Vec<(f32, Option<features::Features>)> {
        use super::weight::Weight;
        let spot = self.plies[0].frame().spot(cell);
        let numbers: Vec<u8> = self.plies[0].field.possible_numbers(spot).collect();
        let outcome = |number| {
            let [root, child, ..] = &mut self.plies;
            child.survey_after(root, spot, number, &mut Budget::unlimited()).ok()?;
            let chance = child.layouts().share_of(root.layouts()) as f32;
            (chance > 0.002).then(|| (chance, self.features_after(cell, number)))
        };
        numbers.into_iter().filter_map(outcome).collect()
    }

    /// What the network is shown if, in the latest position, `cell` reveals `number`.
    pub fn features_after(&mut self, cell: Cell, number: u8) -> Option<features::Features> {
        let mut budget = Budget::unlimited();
        let [root, child, ..] = &mut self.plies;
        let mut opened = [candidates::Candidate::new(root.field.frame().spot(cell))];
        candidates::weigh_latent(root, child, &mut opened, &mut budget).ok()?;
        child.survey_after(root, opened[0].spot, number, &mut budget).ok()?;
        let describe =
            || features::describe(child, &features::SafeCells::of(child), opened[0].latent);
        (child.remaining.cells > 0).then(describe)
    }
}
