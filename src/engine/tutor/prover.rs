//! Proves a position step by step, always by the simplest step there is.

use super::clue::{Clue, overlapping};
use super::shrink::ClueCounter;
use super::step::Step;
use super::technique::{Grade, Technique};
use super::techniques::{mine_count, patterns, suppose};
use crate::engine::board::{Cell, Grid, Position};
use crate::engine::solver::{Budget, Cancel, Counter, Field, Rule, Stop};
use crate::text::{Message, msg};

/// Enough for any played position, and about half a second.
const WORK: u64 = 500_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct TooHard;

impl TooHard {
    pub fn message(&self) -> Message {
        msg!("proof-too-hard")
    }
}

impl From<Stop> for TooHard {
    fn from(_: Stop) -> Self {
        Self
    }
}

/// Steps in order, each resting only on those before it. The last is the one asked for.
pub type Proof = Vec<Step>;

/// The position must be possible.
pub struct Prover<'a> {
    position: &'a Position,
    field: Field,
    counter: Counter,
    budget: Budget,
    steps: Vec<Step>,
    /// The index in `steps` of the step that decided each cell.
    decided_by: Grid<Option<u16>>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, cancel: &Cancel) -> Self {
        Self::on(position, Field::new(position), Budget::new(WORK, cancel))
    }

    pub(super) fn on(position: &'a Position, field: Field, budget: Budget) -> Self {
        Self {
            position,
            field,
            counter: Counter::default(),
            budget,
            steps: Vec::new(),
            decided_by: Grid::filled(position.size(), None),
        }
    }

    /// Runs `task` on a prover that starts from what `field` knows, and spends from `budget`.
    pub fn within<T>(
        position: &'a Position,
        field: Field,
        budget: &mut Budget,
        task: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let lent = std::mem::replace(budget, Budget::new(0, &Cancel::default()));
        let mut prover = Self::on(position, field, lent);
        let result = task(&mut prover);
        *budget = prover.budget;
        result
    }

    /// Steps for every provable cell, or for as many as the work allowed.
    pub fn explain_all(mut self) -> (Vec<Step>, Result<(), TooHard>) {
        let outcome = self.run(Cell::default(), |_, _| None).map(drop);
        if !self.position.is_all_seen() {
            self.drop_unseen_steps();
        }
        (self.steps, outcome)
    }

    /// Keeps a step about unseen cells only if one about seen cells rests on it.
    fn drop_unseen_steps(&mut self) {
        let is_seen = |step: &Step| step.cells().any(|cell| self.position.is_seen(cell));
        let mut is_kept: Vec<bool> = self.steps.iter().map(is_seen).collect();
        for (index, step) in self.steps.iter().enumerate().rev() {
            if is_kept[index] {
                for earlier in step.premises().iter().filter_map(|&cell| self.decided_by[cell]) {
                    is_kept[usize::from(earlier)] = true;
                }
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.steps.retain(|_| is_kept.next() == Some(true));
    }

    /// The easiest way to a safe cell, near `focus`. Steps that only prove mines which are
    /// flagged already are left out, since the player has made them.
    pub fn hint(&mut self, focus: Cell) -> Result<Option<Proof>, TooHard> {
        /// One more step to read weighs as much as this many cells of distance.
        const STEP_COST: usize = 4;
        let goal = self.run(focus, |prover, options| {
            let cost = |step: &&Step| {
                STEP_COST * prover.unflagged_support(step).count()
                    + usize::from(step.distance(focus))
            };
            let helps = |step: &&Step| step.safe.iter().any(|&cell| prover.position.is_seen(cell));
            options.iter().filter(helps).min_by_key(cost).cloned()
        })?;
        Ok(goal.map(|goal| self.unflagged_support(&goal).cloned().chain([goal.clone()]).collect()))
    }

    /// What auto-solve plays next: the first step towards a safe cell or, if there is none, one
    /// that flags a mine.
    pub fn next_step(mut self, focus: Cell) -> Result<Option<Step>, TooHard> {
        if let Some(proof) = self.hint(focus)? {
            return Ok(proof.into_iter().next());
        }
        Ok(self.steps.iter().find(|step| step.is_news(self.position)).cloned())
    }

    /// The proof of one cell, with every earlier step that it needs. `None` if it has none.
    pub fn why(&mut self, cell: Cell) -> Result<Option<Proof>, TooHard> {
        let goal = self.run(cell, |prover, options| {
            let deciding = options.iter().filter(|step| step.cells().any(|own| own == cell));
            deciding.min_by_key(|step| prover.support(step).len()).cloned()
        })?;
        let earlier = |goal| self.support(goal).into_iter().map(|index| self.steps[index].clone());
        Ok(goal.as_ref().map(|goal| earlier(goal).chain([goal.clone()]).collect()))
    }

    /// The simplest steps on offer, optionally once the mines that single numbers prove are known.
    pub fn options(mut self, after_obvious_mines: bool) -> Result<Vec<Step>, TooHard> {
        loop {
            let options = self.simplest_steps(Cell::default())?;
            let mut obvious =
                options.iter().filter(|step| step.form == Technique::Filled).peekable();
            if !after_obvious_mines || obvious.peek().is_none() {
                return Ok(options);
            }
            for step in obvious {
                self.take_single(step.clues[0].cell);
            }
        }
    }

    /// Takes the simplest steps until `pick` finds its goal among them, or none is left.
    fn run(
        &mut self,
        focus: Cell,
        pick: impl Fn(&Self, &[Step]) -> Option<Step>,
    ) -> Result<Option<Step>, TooHard> {
        loop {
            let mut options = self.simplest_steps(focus)?;
            if let Some(goal) = pick(self, &options) {
                return Ok(Some(goal));
            }
            options.sort_by_cached_key(|step| step.distance(focus));
            match options.first() {
                None => return Ok(None),
                Some(step) if step.form.grade() > Grade::Easy => self.take(step.clone()),
                // Each is read again, because those before it may have decided its cells.
                Some(_) => {
                    for step in &options {
                        self.take_single(step.clues[0].cell);
                    }
                }
            }
        }
    }

    fn take_single(&mut self, number: Cell) {
        let rule = self.field.rule(self.field.frame().spot(number));
        if let Some(step) = rule.and_then(|rule| patterns::single(&Clue::read(&self.field, rule))) {
            self.take(step);
        }
    }

    fn take(&mut self, step: Step) {
        step.teach(&mut self.field);
        for cell in step.cells() {
            self.decided_by[cell] = Some(self.steps.len() as u16);
        }
        self.steps.push(step);
    }

    /// The steps of the lowest level that has any.
    pub(super) fn simplest_steps(&mut self, focus: Cell) -> Result<Vec<Step>, Stop> {
        let mut rules = Vec::new();
        self.field.list_rules(&mut rules);
        self.budget.spend(self.position.size().area() / 4 + 20 * rules.len())?;
        let field = &self.field;
        let is_single = |rule: &&Rule| rule.need == 0 || rule.need == rule.cells.len();
        let singles = rules.iter().filter(is_single).map(|&rule| Clue::read(field, rule));
        let singles: Vec<Step> = singles.filter_map(|clue| patterns::single(&clue)).collect();
        if !singles.is_empty() {
            self.budget.spend(1_000 * singles.len())?;
            return Ok(singles);
        }
        if field.has_total()
            && let Some(step) = mine_count::without_clues(field)
        {
            return Ok(vec![step]);
        }

        self.budget.spend(2_000 * rules.len())?;
        let clues: Vec<Clue> = rules.iter().map(|&rule| Clue::read(field, rule)).collect();
        let mut steps = pair_steps(&clues);
        if steps.is_empty() {
            steps = triple_steps(&clues);
        }
        if let Some(easiest) = steps.iter().map(|step| step.technique().grade()).min() {
            steps.retain(|step| step.technique().grade() == easiest);
            return Ok(steps);
        }

        let engine = &mut self.counter;
        let budget = &mut self.budget;
        let mut counter = ClueCounter { frame: *field.frame(), engine, budget, remaining: None };
        Ok(Vec::from_iter(match suppose::find(&clues, focus, &mut counter)? {
            Some(step) => Some(step),
            None if field.has_total() => mine_count::find(field, &clues, focus, &mut counter)?,
            None => None,
        }))
    }

    /// The indices of the earlier steps that `step` rests on, in order.
    fn support(&self, step: &Step) -> Vec<usize> {
        let mut needed = std::collections::BTreeSet::new();
        let mut pending = vec![step];
        while let Some(step) = pending.pop() {
            let premises = step.premises();
            let mut direct: Vec<usize> = premises
                .iter()
                .filter_map(|&cell| self.decided_by[cell])
                .map(usize::from)
                .collect();
            if step.form == Technique::MineCount {
                let own = step.cells().next().and_then(|cell| self.decided_by[cell]);
                direct.extend(0..own.map_or(self.steps.len(), usize::from));
            }
            pending
                .extend(direct.into_iter().filter(|&i| needed.insert(i)).map(|i| &self.steps[i]));
        }
        needed.into_iter().collect()
    }

    fn unflagged_support(&self, step: &Step) -> impl Iterator<Item = &Step> {
        let earlier = self.support(step).into_iter().map(|index| &self.steps[index]);
        earlier.filter(|step| step.is_news(self.position))
    }
}

fn pair_steps(clues: &[Clue]) -> Vec<Step> {
    let pairs = clues.iter().flat_map(|a| overlapping(clues, a).map(move |b| (a, &clues[b])));
    let steps = pairs.filter_map(|(a, b)| patterns::pair(a, b));
    steps.map(|step| patterns::widened(&step, clues).unwrap_or(step)).collect()
}

fn triple_steps(clues: &[Clue]) -> Vec<Step> {
    let mut steps = Vec::new();
    for middle in clues {
        let around: Vec<&Clue> = overlapping(clues, middle).map(|index| &clues[index]).collect();
        for (index, a) in around.iter().enumerate() {
            steps.extend(around[index + 1..].iter().filter_map(|b| patterns::triple(a, middle, b)));
        }
    }
    steps
}

/// The two-number patterns in a settled field. They are all that grades below evil allow.
pub fn pattern_steps(field: &mut Field, budget: &mut Budget) -> Result<Vec<Step>, Stop> {
    let mut rules = Vec::new();
    field.list_rules(&mut rules);
    budget.spend(700 * rules.len())?;
    Ok(pair_steps(&rules.iter().map(|&rule| Clue::read(field, rule)).collect::<Vec<_>>()))
}
