//! The few ways in which the mines near a cell can lie, from which its risk follows.

use super::budget::{Budget, Cancel, Stop};
use super::counter::Counter;
use super::field::{Fact, Field, Rule};
use super::plane::Spot;
use super::weight::{Weight, Wide, group_ways};
use crate::engine::board::{Cell, Position};

const WORK: u64 = 200_000_000;
const MOST_WAYS: usize = 6;
/// Numbers further than this from the cell are left out, so that a picture stays small.
const RADIUS: u8 = 3;

/// Where an undecided cell's risk comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Derivation {
    Near(Ways),
    /// The cell touches no number, and takes an even share of the mines that the numbers leave.
    Away {
        /// The cells that touch no number, and the undecided cells that do.
        away: Vec<Cell>,
        frontier: Vec<Cell>,
        /// The mines that are not proved, and how many of them the frontier holds on average.
        mines_left: usize,
        frontier_mines: f64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ways {
    /// The top left and bottom right of a picture that holds the groups and their numbers.
    pub area: [Cell; 2],
    /// The proved mines and safe cells in it.
    pub proved_mines: Vec<Cell>,
    pub proved_safe: Vec<Cell>,
    /// The first group is the cell itself.
    pub groups: Vec<Vec<Cell>>,
    /// The likeliest first. Every layout goes with just one of them.
    pub ways: Vec<Way>,
    /// Whether the groups are all the cells that the numbers link to the cell.
    pub is_whole: bool,
    /// How many layouts the whole board has, if they are few enough to mention.
    pub layouts: Option<u32>,
    /// How many times as likely an arrangement of the linked cells is as one with a mine more,
    /// going by the cells away from the numbers. `None` if those are too few to go by.
    pub plan: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// How many mines each group holds.
    pub mines: Vec<u8>,
    /// Its share of all layouts.
    pub share: f64,
    /// How many mines all the linked cells hold with it, on average.
    pub linked_mines: f64,
}

impl Way {
    /// Whether the cell in question is a mine.
    pub fn is_mine(&self) -> bool {
        self.mines[0] == 1
    }

    pub fn total(&self) -> u8 {
        self.mines.iter().sum()
    }
}

impl Ways {
    pub fn risk(&self) -> f64 {
        self.ways.iter().filter(|way| way.is_mine()).map(|way| way.share).sum()
    }

    /// In how many ways the mines of a way can be arranged within its groups.
    pub fn arrangements(&self, way: &Way) -> u64 {
        let groups = self.groups.iter().zip(&way.mines);
        groups.map(|(group, &mines)| group_ways(group.len() as u8, mines) as u64).product()
    }
}

impl Derivation {
    pub fn risk(&self) -> f64 {
        match self {
            Self::Near(ways) => ways.risk(),
            Self::Away { away, mines_left, frontier_mines, .. } => {
                (*mines_left as f64 - frontier_mines) / away.len() as f64
            }
        }
    }

    /// `None` if the cell is open or proved, or the position is too hard or has no total.
    pub fn of(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Self> {
        position.total()?;
        let mut field = Field::new(position);
        let mut counter = Counter::default();
        let mut budget = Budget::new(WORK, cancel);
        counter.count(&mut field, &mut budget).ok()?;
        counter.teach_odds(&mut field);
        counter.count(&mut field, &mut budget).ok()?;
        let spot = field.frame().spot(cell);
        if !field.is_unknown(spot) {
            return None;
        }
        let Some(region) = counter.regions().find(|region| region.contains(&spot)) else {
            let mut frontier_mines = 0.0;
            counter.each_chance(|_, chance| frontier_mines += chance);
            return Some(Self::Away {
                away: cells(&field, counter.interior(&field)),
                frontier: cells(&field, counter.regions().flatten()),
                mines_left: field.remaining().mines as usize,
                frontier_mines,
            });
        };
        let mut splitter =
            Splitter { field: &field, root: &counter, region, scratch: Counter::default(), budget };
        splitter.ways(spot).ok().map(Self::Near)
    }
}

fn cells(field: &Field, spots: impl IntoIterator<Item = Spot>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = spots.into_iter().map(|spot| field.frame().cell(spot)).collect();
    cells.sort_unstable();
    cells
}

/// The layouts, sorted by how many mines some groups hold.
#[derive(Clone, Default)]
struct Split {
    groups: Vec<Vec<Spot>>,
    ways: Vec<Way>,
}

impl Split {
    fn has(&self, spot: Spot) -> bool {
        self.groups.iter().any(|group| group.contains(&spot))
    }
}

struct Splitter<'a> {
    field: &'a Field,
    root: &'a Counter,
    region: Vec<Spot>,
    scratch: Counter,
    budget: Budget,
}

impl Splitter<'_> {
    /// Takes in number after number, nearest first, for as long as the ways stay few.
    fn ways(&mut self, spot: Spot) -> Result<Ways, Stop> {
        let frame = *self.field.frame();
        let distance = |rule: &Rule| frame.cell(rule.centre).distance(frame.cell(spot));
        let mut pending = self.root.rules().to_vec();
        pending.retain(|rule| distance(rule) <= RADIUS);
        pending.sort_by_key(|rule| (distance(rule), rule.cells.len()));
        let nearest = *pending.first().ok_or(Stop::Impossible)?;

        let all = Way { mines: Vec::new(), share: 1.0, linked_mines: 0.0 };
        let mut split = self.divide(&Split { groups: Vec::new(), ways: vec![all] }, vec![spot])?;
        let mut numbers = Vec::new();
        let is_linked = |rule: &Rule, split: &Split| {
            frame.ring(rule.centre, rule.cells).any(|member| split.has(member))
        };
        while let Some(next) = pending.iter().position(|rule| is_linked(rule, &split)) {
            let rule = pending.remove(next);
            let wider = self.take_in(&split, rule)?;
            if frame.ring(rule.centre, rule.cells).all(|member| wider.has(member)) {
                split = wider;
                numbers.push(rule.centre);
            }
        }
        if numbers.is_empty() {
            // Even one number has too many ways, so the last of its groups are merged.
            split = self.take_in(&split, nearest)?;
            let rest = frame.ring(nearest.centre, nearest.cells).filter(|&s| !split.has(s));
            split.groups.push(rest.collect());
            for way in &mut split.ways {
                way.mines.push(nearest.need - way.total());
            }
            numbers.push(nearest.centre);
            return Ok(self.picture(split, numbers, false));
        }
        let is_whole = self.region.iter().all(|&member| split.has(member));
        Ok(self.picture(split, numbers, is_whole))
    }

    /// Adds a number's groups, up to the first that would make too many ways.
    fn take_in(&mut self, split: &Split, rule: Rule) -> Result<Split, Stop> {
        let frontier = self.root.frontier();
        let mut split = split.clone();
        let index = self.root.rules().iter().position(|&own| own == rule);
        for group in index.into_iter().flat_map(|index| frontier.constraints[index].groups.iter()) {
            let group: Vec<Spot> = frontier.spots(group).filter(|&s| !split.has(s)).collect();
            if group.is_empty() {
                continue;
            }
            let finer = self.divide(&split, group)?;
            if finer.ways.len() > MOST_WAYS {
                break;
            }
            split = finer;
        }
        Ok(split)
    }

    /// Divides each way by the mines in one more group.
    fn divide(&mut self, split: &Split, group: Vec<Spot>) -> Result<Split, Stop> {
        let size = group.len() as u8;
        let mut finer = Split { groups: [&split.groups[..], &[group]].concat(), ways: Vec::new() };
        for (way, count) in split.ways.iter().flat_map(|way| (0..=size).map(move |n| (way, n))) {
            match self.count(&finer.groups, [&way.mines[..], &[count]].concat()) {
                Err(Stop::Impossible) => {}
                way => finer.ways.push(way?),
            }
        }
        Ok(finer)
    }

    /// The cells of a group are interchangeable, so one arrangement is counted for all.
    fn count(&mut self, groups: &[Vec<Spot>], mines: Vec<u8>) -> Result<Way, Stop> {
        let mut field = self.field.clone();
        let mut arrangements = 1.0;
        for (group, &count) in groups.iter().zip(&mines) {
            arrangements *= group_ways(group.len() as u8, count);
            for (place, &spot) in (0..).zip(group) {
                field.learn(spot, if place < count { Fact::Mine } else { Fact::Safe });
            }
        }
        let layouts = self.scratch.count(&mut field, &mut self.budget)?.layouts;
        let share = (layouts * Wide::small(arrangements)).share_of(self.root.odds().layouts);
        let chance = |&spot: &Spot| match field.fact(spot) {
            Fact::Unknown => self.scratch.chance(spot),
            fact => f64::from(fact == Fact::Mine),
        };
        Ok(Way { mines, share, linked_mines: self.region.iter().map(chance).sum() })
    }

    fn picture(&self, mut split: Split, numbers: Vec<Spot>, is_whole: bool) -> Ways {
        /// With fewer mines or safe cells than this, one more changes the ratio too much.
        const FEWEST: f64 = 5.0;
        let shown =
            cells(self.field, split.groups.iter().flatten().copied().chain(numbers.clone()));
        // A number can be checked only with its proved mines in view.
        let around = numbers.iter().flat_map(|&number| self.field.frame().around(number));
        let mines = cells(self.field, around.filter(|&spot| self.field.fact(spot) == Fact::Mine));
        let corner = |pick: fn(u8, u8) -> u8| {
            let further = |a: Cell, b: &Cell| Cell::new(pick(a.x, b.x), pick(a.y, b.y));
            shown.iter().chain(&mines).fold(shown[0], further)
        };
        let [low, high] = [corner(u8::min), corner(u8::max)];
        let [proved_mines, proved_safe] = [Fact::Mine, Fact::Safe].map(|fact| {
            let mut proved = cells(self.field, self.field.covered(fact));
            proved.retain(|cell| {
                (low.x..=high.x).contains(&cell.x) && (low.y..=high.y).contains(&cell.y)
            });
            proved
        });
        let odds = self.root.odds();
        let layouts = odds.layouts.to_f64().round();
        let mined = odds.interior * odds.interior_cells as f64;
        let clear = odds.interior_cells as f64 - mined;
        split.ways.sort_by(|a, b| b.share.total_cmp(&a.share));
        Ways {
            area: [low, high],
            proved_mines,
            proved_safe,
            groups: split.groups.into_iter().map(|group| cells(self.field, group)).collect(),
            ways: split.ways,
            is_whole,
            layouts: (layouts < 1000.0).then_some(layouts as u32),
            plan: (mined.min(clear) >= FEWEST).then(|| (clear + 0.5) / (mined + 0.5)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::solver::tests::{enumerate, seeded, small_positions};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn each_share_is_that_of_plain_enumeration(position in small_positions(12)) {
            let layouts = enumerate(&position);
            let share = |test: &dyn Fn(&Vec<Cell>) -> bool| {
                layouts.iter().filter(|mines| test(mines)).count() as f64 / layouts.len() as f64
            };
            for cell in position.covered_cells() {
                let risk = share(&|mines| mines.contains(&cell));
                let derived = match Derivation::of(&position, cell, &Cancel::default()) {
                    None => risk.round(),
                    Some(Derivation::Away { away, mines_left, frontier_mines, .. }) => {
                        (mines_left as f64 - frontier_mines) / away.len() as f64
                    }
                    Some(Derivation::Near(Ways { groups, ways, .. })) => {
                        prop_assert!(groups[0] == [cell] && (2..=MOST_WAYS).contains(&ways.len()));
                        for way in &ways {
                            let fits = |mines: &Vec<Cell>| {
                                let held = groups.iter().map(|g| g.iter().filter(|c| mines.contains(c)).count() as u8);
                                held.eq(way.mines.iter().copied())
                            };
                            prop_assert!((way.share - share(&fits)).abs() < 1e-12, "{}", position);
                        }
                        prop_assert!((ways.iter().map(|way| way.share).sum::<f64>() - 1.0).abs() < 1e-12);
                        ways.iter().filter(|way| way.is_mine()).map(|way| way.share).sum()
                    }
                };
                prop_assert!((derived - risk).abs() < 1e-12, "{}\n{}", cell, position);
            }
        }
    }
}
