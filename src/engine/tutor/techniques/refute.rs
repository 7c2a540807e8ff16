//! Supposes that a cell is the opposite of what it is, and follows that until something breaks.

use super::patterns;
use crate::engine::board::Cell;
use crate::engine::solver::{Remaining, Stop};
use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::{Clue, cells_of, overlapping};
use crate::engine::tutor::packing::{Bound, Side};
use crate::engine::tutor::shrink::ClueCounter;
use crate::engine::tutor::step::{Clash, Consequences, Refutation, Step};

/// Nobody would read an argument with cases nested deeper than this.
const MOST_NESTED_CASES: usize = 3;

/// A supposition and what has followed from it.
#[derive(Clone)]
struct Supposition {
    clues: Vec<Clue>,
    remaining: Option<Remaining>,
}

impl Supposition {
    fn learn(&mut self, safe: &Cells, mines: &Cells) {
        for clue in &mut self.clues {
            clue.learn(safe, mines);
        }
        if let Some(remaining) = &mut self.remaining {
            remaining.cells -= safe.len() + mines.len();
            remaining.mines -= mines.len() as isize;
        }
    }

    fn supposing(&self, cell: Cell, is_mine: bool) -> Self {
        let mut supposition = self.clone();
        let cell = Cells::one(cell);
        let none = Cells::default();
        if is_mine {
            supposition.learn(&none, &cell)
        } else {
            supposition.learn(&cell, &none)
        }
        supposition
    }

    fn pairs(&self) -> impl Iterator<Item = (&Clue, &Clue)> {
        let clues = &self.clues;
        clues.iter().flat_map(move |a| overlapping(clues, a).map(move |b| (a, &clues[b])))
    }

    fn broken(&self) -> Option<Clash> {
        self.clues
            .iter()
            .find(|clue| clue.need() < 0 || clue.slack() < 0)
            .cloned()
            .map(Clash::Broken)
    }

    fn squeezed(&self) -> Option<Clash> {
        let starves = |(a, b): &(&Clue, &Clue)| {
            a.need() - b.need() > a.cells.without(&b.cells).len() as isize
        };
        self.pairs().find(starves).map(|(a, b)| Clash::Squeezed(a.clone(), b.clone()))
    }

    /// Going on from the latest step keeps the argument moving in one direction.
    fn single_step(&self, latest: Cell) -> Option<Step> {
        self.clues.iter().filter_map(patterns::single).min_by_key(|step| step.distance(latest))
    }

    fn miscounted(
        &self,
        counter: &mut ClueCounter,
        whole_clusters: bool,
    ) -> Result<Option<Clash>, Stop> {
        let Some(remaining) = self.remaining else { return Ok(None) };
        for side in [Side::AtLeast, Side::AtMost] {
            let bound = if whole_clusters {
                Bound::exact(
                    &self.clues,
                    side,
                    remaining,
                    (&counter.frame, counter.engine),
                    counter.budget,
                )
            } else {
                Bound::packed(&self.clues, side, remaining, counter.budget)
            };
            match bound {
                Ok(bound) if bound.leeway() < 0 => return Ok(Some(Clash::Miscounted(bound))),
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
        counter: &mut ClueCounter,
    ) -> Result<Option<Consequences>, Stop> {
        let mut steps = Vec::new();
        let clash = loop {
            counter.budget.spend(1_000 * self.clues.len())?;
            if let Some(clash) = self.broken() {
                break clash;
            }
            let step = match self.single_step(latest) {
                Some(step) => Some(step),
                None => match self.squeezed().map_or(self.miscounted(counter, false)?, Some) {
                    Some(clash) => break clash,
                    None => self.pairs().find_map(|(a, b)| patterns::pair(a, b)),
                },
            };
            let Some(step) = step else {
                match self.dead_end(depth, counter)? {
                    Some(clash) => break clash,
                    None => return Ok(None),
                }
            };
            latest = step.cells().next().unwrap_or(latest);
            self.learn(&step.safe, &step.mines);
            steps.push(step);
        };
        Ok(Some(Consequences { steps, clash }))
    }

    /// Where no step is left: a bound on whole clusters, or else the shortest split into cases.
    fn dead_end(&self, depth: usize, counter: &mut ClueCounter) -> Result<Option<Clash>, Stop> {
        const CELLS_TRIED: usize = 4;
        if let Some(clash) = self.miscounted(counter, true)? {
            return Ok(Some(clash));
        }
        let mut cells = cells_of(&self.clues).to_vec();
        let touching = |cell| self.clues.iter().filter(|clue| clue.cells.has(cell)).count();
        cells.sort_by_key(|&cell| std::cmp::Reverse(touching(cell)));
        let mut splits = Vec::new();
        for cell in cells.into_iter().take(if depth < MOST_NESTED_CASES { CELLS_TRIED } else { 0 })
        {
            let mut case = |is_mine| self.supposing(cell, is_mine).follow(cell, depth + 1, counter);
            if let (Some(mine), Some(safe)) = (case(true)?, case(false)?) {
                splits.push(Clash::Cases(cell, Box::new([mine, safe])));
            }
        }
        Ok(splits.into_iter().min_by_key(Clash::length))
    }
}

impl Clash {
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

impl Consequences {
    /// Roughly how much there is to read.
    pub fn length(&self) -> usize {
        self.steps.iter().map(|step| step.clues.len()).sum::<usize>() + self.clash.length()
    }

    /// Whether one number at a time is all that it takes.
    pub fn is_chain(&self) -> bool {
        matches!(self.clash, Clash::Broken(_))
            && self.steps.iter().all(|step| step.clues.len() == 1)
    }

    /// Drops whatever the clash does not rest on, and returns the cells that the rest relies on.
    /// `None` stands for all of them.
    fn trim(&mut self) -> Option<Cells> {
        let mut needed = match &mut self.clash {
            Clash::Broken(clue) if clue.need() < 0 => clue.mines.clone(),
            Clash::Broken(clue) => clue.cleared.clone(),
            Clash::Squeezed(a, b) => a.decided().with(&b.decided()),
            Clash::Miscounted(_) => return None,
            Clash::Cases(_, cases) => {
                let [mine, safe] = cases.each_mut().map(Self::trim);
                mine?.with(&safe?)
            }
        };
        for step in self.steps.iter_mut().rev() {
            step.safe = step.safe.shared(&needed);
            step.mines = step.mines.shared(&needed);
            if step.cells().next().is_some() {
                needed = needed.with(&step.premises());
            }
        }
        self.steps.retain(|step| step.cells().next().is_some());
        Some(needed)
    }
}

/// `clues`, with the remaining mines if the counter has them, must force the cell the other way.
pub fn refute(
    clues: &[Clue],
    cell: Cell,
    supposed_mine: bool,
    counter: &mut ClueCounter,
) -> Refutation {
    const WORK: u64 = 20_000_000;
    let supposition = Supposition { clues: clues.to_vec(), remaining: counter.remaining }
        .supposing(cell, supposed_mine);
    let ClueCounter { frame, engine, budget, remaining } = counter;
    let consequences = budget.lend(WORK, |budget| {
        supposition.follow(
            cell,
            0,
            &mut ClueCounter { frame: *frame, engine, budget, remaining: *remaining },
        )
    });
    let mut consequences = consequences.ok().flatten();
    if let Some(consequences) = &mut consequences {
        consequences.trim();
    }
    Refutation { cell, supposed_mine, remaining: *remaining, consequences }
}
