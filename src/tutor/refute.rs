//! Supposes that a cell is the opposite of what it is, and follows that until something breaks.

use super::cells::Cells;
use super::clue::{Clue, overlapping};
use super::packing::{Bound, Side};
use super::shrink::Oracle;
use super::step::Step;
use super::techniques;
use crate::board::Cell;
use crate::solver::{Remaining, Stop};

/// Nobody would read an argument with cases nested deeper than this.
const MOST_NESTED_CASES: usize = 3;

#[derive(Clone, Debug)]
pub struct Refutation {
    pub cell: Cell,
    pub supposed_mine: bool,
    /// What is left to find, if the argument uses the mine count.
    pub remaining: Option<Remaining>,
    /// `None` if it is too long to spell out.
    pub course: Option<Course>,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub steps: Vec<Step>,
    pub end: End,
}

#[derive(Clone, Debug)]
pub enum End {
    /// The number has too many mines, or too few cells.
    Broken(Clue),
    /// The first needs more from the cells that they share than the second allows.
    Squeezed(Clue, Clue),
    Miscounted(Bound),
    /// Something breaks if the cell is a mine, and something breaks if it is safe.
    Cases(Cell, Box<[Course; 2]>),
}

/// A supposition and what has followed from it.
#[derive(Clone)]
struct World {
    clues: Vec<Clue>,
    remaining: Option<Remaining>,
}

impl World {
    fn learn(&mut self, safe: &Cells, mines: &Cells) {
        self.clues.iter_mut().for_each(|clue| clue.learn(safe, mines));
        if let Some(remaining) = &mut self.remaining {
            remaining.cells -= safe.len() + mines.len();
            remaining.mines -= mines.len() as isize;
        }
    }

    fn supposing(&self, cell: Cell, is_mine: bool) -> Self {
        let (mut world, cell, none) = (self.clone(), Cells::one(cell), Cells::default());
        if is_mine {
            world.learn(&none, &cell)
        } else {
            world.learn(&cell, &none)
        }
        world
    }

    fn pairs(&self) -> impl Iterator<Item = (&Clue, &Clue)> {
        let clues = &self.clues;
        clues.iter().flat_map(move |a| overlapping(clues, a).map(move |b| (a, &clues[b])))
    }

    fn broken(&self) -> Option<End> {
        self.clues.iter().find(|clue| clue.need() < 0 || clue.slack() < 0).cloned().map(End::Broken)
    }

    fn squeezed(&self) -> Option<End> {
        let starves = |(a, b): &(&Clue, &Clue)| {
            a.need() - b.need() > a.cells.without(&b.cells).len() as isize
        };
        self.pairs().find(starves).map(|(a, b)| End::Squeezed(a.clone(), b.clone()))
    }

    /// Going on from the latest step keeps the argument moving in one direction.
    fn single_step(&self, latest: Cell) -> Option<Step> {
        self.clues.iter().filter_map(techniques::single).min_by_key(|step| step.distance(latest))
    }

    fn miscounted(&self, oracle: &mut Oracle, whole_clusters: bool) -> Result<Option<End>, Stop> {
        let Some(remaining) = self.remaining else { return Ok(None) };
        for side in [Side::AtLeast, Side::AtMost] {
            let bound = if whole_clusters {
                Bound::exact(
                    &self.clues,
                    side,
                    remaining,
                    (&oracle.frame, oracle.counter),
                    oracle.budget,
                )
            } else {
                Bound::packed(&self.clues, side, remaining, oracle.budget)
            };
            match bound {
                Ok(bound) if bound.leeway() < 0 => return Ok(Some(End::Miscounted(bound))),
                Ok(_) | Err(Stop::Impossible) => {}
                Err(Stop::OverBudget) => return Err(Stop::OverBudget),
            }
        }
        Ok(None)
    }

    fn follow(
        mut self,
        mut latest: Cell,
        depth: usize,
        oracle: &mut Oracle,
    ) -> Result<Option<Course>, Stop> {
        let mut steps = Vec::new();
        let end = loop {
            oracle.budget.spend(1_000 * self.clues.len())?;
            if let Some(end) = self.broken() {
                break end;
            }
            let step = match self.single_step(latest) {
                Some(step) => Some(step),
                None => match self.squeezed().map_or(self.miscounted(oracle, false)?, Some) {
                    Some(end) => break end,
                    None => self.pairs().find_map(|(a, b)| techniques::pair(a, b)),
                },
            };
            let Some(step) = step else {
                match self.dead_end(depth, oracle)? {
                    Some(end) => break end,
                    None => return Ok(None),
                }
            };
            latest = step.cells().next().unwrap_or(latest);
            self.learn(&step.safe, &step.mines);
            steps.push(step);
        };
        Ok(Some(Course { steps, end }))
    }

    /// Where no step is left: a bound on whole clusters, or else the shortest split into cases.
    fn dead_end(&self, depth: usize, oracle: &mut Oracle) -> Result<Option<End>, Stop> {
        const CELLS_TRIED: usize = 4;
        if let Some(end) = self.miscounted(oracle, true)? {
            return Ok(Some(end));
        }
        let mut cells = super::clue::cells_of(&self.clues).to_vec();
        let touching = |cell| self.clues.iter().filter(|clue| clue.cells.has(cell)).count();
        cells.sort_by_key(|&cell| std::cmp::Reverse(touching(cell)));
        let mut splits = Vec::new();
        for cell in cells.into_iter().take(if depth < MOST_NESTED_CASES { CELLS_TRIED } else { 0 })
        {
            let mut case = |is_mine| self.supposing(cell, is_mine).follow(cell, depth + 1, oracle);
            if let (Some(mine), Some(safe)) = (case(true)?, case(false)?) {
                splits.push(End::Cases(cell, Box::new([mine, safe])));
            }
        }
        Ok(splits.into_iter().min_by_key(End::length))
    }
}

impl End {
    fn length(&self) -> usize {
        match self {
            Self::Broken(_) => 1,
            Self::Squeezed(..) => 2,
            Self::Miscounted(bound) => {
                1 + bound.parts.iter().map(|part| part.clues.len()).sum::<usize>()
            }
            Self::Cases(_, cases) => 3 + cases[0].length() + cases[1].length(),
        }
    }
}

impl Course {
    /// Roughly how much there is to read.
    pub fn length(&self) -> usize {
        self.steps.iter().map(|step| step.clues.len()).sum::<usize>() + self.end.length()
    }

    /// Whether one number at a time is all that it takes.
    pub fn is_chain(&self) -> bool {
        matches!(self.end, End::Broken(_)) && self.steps.iter().all(|step| step.clues.len() == 1)
    }

    /// Drops whatever the end does not rest on, and returns the cells that the rest relies on.
    /// `None` stands for all of them.
    fn trim(&mut self) -> Option<Cells> {
        let mut needed = match &mut self.end {
            End::Broken(clue) if clue.need() < 0 => clue.mines.clone(),
            End::Broken(clue) => clue.cleared.clone(),
            End::Squeezed(a, b) => a.decided().with(&b.decided()),
            End::Miscounted(_) => return None,
            End::Cases(_, cases) => {
                let [mine, safe] = cases.each_mut().map(Self::trim);
                mine?.with(&safe?)
            }
        };
        for step in self.steps.iter_mut().rev() {
            (step.safe, step.mines) = (step.safe.shared(&needed), step.mines.shared(&needed));
            if step.cells().next().is_some() {
                needed = needed.with(&step.premises());
            }
        }
        self.steps.retain(|step| step.cells().next().is_some());
        Some(needed)
    }
}

/// `clues`, with the remaining mines if the oracle has them, must force the cell the other way.
pub fn refute(clues: &[Clue], cell: Cell, supposed_mine: bool, oracle: &mut Oracle) -> Refutation {
    const WORK: u64 = 20_000_000;
    let world =
        World { clues: clues.to_vec(), remaining: oracle.remaining }.supposing(cell, supposed_mine);
    let Oracle { frame, counter, budget, remaining } = oracle;
    let course = budget.lend(WORK, |budget| {
        world.follow(cell, 0, &mut Oracle { frame: *frame, counter, budget, remaining: *remaining })
    });
    let mut course = course.ok().flatten();
    course.iter_mut().for_each(|course| drop(course.trim()));
    Refutation { cell, supposed_mine, remaining: *remaining, course }
}
