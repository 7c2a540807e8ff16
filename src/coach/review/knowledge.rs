//! What the numbers prove as a game goes on. A move costs work near where it was made, and only
//! a guess has the whole board counted.

use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Budget, Counter, Fact, Field, Stop, certainty};
use crate::engine::tutor::{Proof, Prover, Step, pattern_steps};

/// How far from a cell its proof is sought before the whole board is counted, nearest first.
const REACHES: [u8; 2] = [3, 8];
/// Up to this many cells, a proof is told from the bare numbers of the whole board.
const SMALL_BOARD: usize = 2_500;

pub struct Knowledge {
    /// What one number at a time proves, and no more.
    obvious: Field,
    /// Holds the count of the whole board.
    counter: Counter,
    nearby: Counter,
    /// How counting the whole board ended, if that has been tried since a cell last opened.
    count: Option<Result<(), Stop>>,
}

impl Knowledge {
    /// The position must be possible.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self {
            obvious: Field::new(position),
            counter: Counter::default(),
            nearby: Counter::default(),
            count: None,
        };
        knowledge.settle();
        knowledge
    }

    /// Takes in the numbers that appeared in `position` when `opened` were opened.
    pub fn see(&mut self, position: &Position, mut opened: Vec<Cell>) {
        while let Some(cell) = opened.pop() {
            let spot = self.obvious.frame().spot(cell);
            let Some(number) = position.number(cell).filter(|_| self.obvious.is_covered(spot))
            else {
                continue;
            };
            self.obvious.open(spot, number);
            self.count = None;
            if number == 0 {
                opened.extend(position.size().neighbours(cell));
            }
        }
        self.settle();
    }

    fn settle(&mut self) {
        let outcome = self.obvious.settle();
        debug_assert!(outcome.is_ok(), "the numbers of a real game fit its mines");
    }

    pub fn obvious_fact(&self, cell: Cell) -> Fact {
        self.obvious.fact(self.obvious.frame().spot(cell))
    }

    pub fn has_obvious_move(&self) -> bool {
        !self.obvious.covered(Fact::Safe).is_empty()
    }

    /// The chance of a mine in a covered cell. `None` if the work ran out.
    pub fn chance(&mut self, cell: Cell, budget: &mut Budget) -> Option<f64> {
        let fact = match self.obvious_fact(cell) {
            Fact::Unknown => {
                self.nearby_proof(cell, budget).map_or(Fact::Unknown, |(fact, _)| fact)
            }
            fact => fact,
        };
        match fact {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Unknown => {
                self.count(budget).ok()?;
                budget.spend(10 * self.counter.odds().groups.len()).ok()?;
                Some(self.counter.chance(self.obvious.frame().spot(cell)))
            }
        }
    }

    /// The chance of a mine in any of these covered cells. `None` if the work ran out.
    pub fn chance_of_any(&mut self, cells: &[Cell], budget: &mut Budget) -> Option<f64> {
        let mut field = self.obvious.clone();
        let mut safety = 1.0;
        for &cell in cells {
            let spot = field.frame().spot(cell);
            self.nearby.count(&mut field, budget).ok()?;
            safety *= match field.fact(spot) {
                Fact::Safe => 1.0,
                Fact::Mine => 0.0,
                Fact::Unknown => 1.0 - self.nearby.chance(spot),
            };
            if safety == 0.0 {
                break;
            }
            field.learn(spot, Fact::Safe);
        }
        Some(1.0 - safety)
    }

    /// How many layouts fit the numbers. `None` if the work ran out.
    pub fn layouts(&mut self, budget: &mut Budget) -> Option<f64> {
        self.count(budget).ok()?;
        Some(self.counter.odds().layouts.to_f64())
    }

    /// The least chance of a mine in any covered cell. `None` if the work ran out.
    pub fn lowest_risk(&mut self, budget: &mut Budget) -> Option<f64> {
        self.count(budget).ok()?;
        if self.has_obvious_move() {
            return Some(0.0);
        }
        let odds = self.counter.odds();
        let interior = (odds.interior_cells > 0).then_some(odds.interior);
        odds.groups.iter().copied().chain(interior).reduce(f64::min)
    }

    fn count(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        *self.count.get_or_insert_with(|| {
            budget.spend(self.obvious.frame().size().area())?;
            self.counter.count(&mut self.obvious, budget).map(drop)
        })
    }

    /// What the numbers near a cell prove of it, and how far they reach.
    fn nearby_proof(&mut self, cell: Cell, budget: &mut Budget) -> Option<(Fact, u8)> {
        let frame = *self.obvious.frame();
        for reach in REACHES {
            budget.spend(100 * usize::from(reach).pow(2)).ok()?;
            let numbers = frame.size().within(cell, reach);
            let rules = numbers.filter_map(|near| self.obvious.rule(frame.spot(near)));
            self.nearby.load_rules(&frame, rules, budget).ok()?;
            let mut proved = None;
            self.nearby.prove(|spot, fact| {
                if spot == frame.spot(cell) {
                    proved = Some((fact, reach));
                }
            });
            if proved.is_some() {
                return proved;
            }
        }
        None
    }

    pub fn is_proved_nearby(&mut self, cell: Cell, budget: &mut Budget) -> bool {
        self.nearby_proof(cell, budget).is_some()
    }

    /// The patterns of two numbers within reach of a cell, as far as the work allows.
    pub fn patterns_near(&self, cell: Cell, reach: u8, budget: &mut Budget) -> Vec<Step> {
        let frame = *self.obvious.frame();
        let steps = budget.spend(frame.size().area()).and_then(|()| {
            let mut field = self.obvious.clone();
            field.mute_all_but(frame.size().within(cell, reach).map(|near| frame.spot(near)));
            pattern_steps(&mut field, budget)
        });
        steps.unwrap_or_default()
    }

    /// The proof of a cell. `None` if it has none, or the work ran out.
    pub fn why(&mut self, position: &Position, cell: Cell, budget: &mut Budget) -> Option<Proof> {
        let area = position.size().area();
        budget.spend(area).ok()?;
        let field =
            if area <= SMALL_BOARD { Field::new(position) } else { self.excerpt(cell, budget)? };
        Prover::within(position, field, budget, |prover| prover.why(cell)).ok()?
    }

    /// The way to a safe cell near `focus`. `None` if there is none, or the work ran out.
    pub fn hint(&mut self, position: &Position, focus: Cell, budget: &mut Budget) -> Option<Proof> {
        if position.size().area() <= SMALL_BOARD {
            let field = Field::new(position);
            return Prover::within(position, field, budget, |prover| prover.hint(focus)).ok()?;
        }
        budget.spend(position.size().area()).ok()?;
        let mut safe = self.obvious.covered(Fact::Safe);
        if safe.is_empty() {
            self.count(budget).ok()?;
            self.counter.each_chance(|spot, chance| safe.extend((chance == 0.0).then_some(spot)));
            if safe.is_empty() && self.counter.odds().interior == 0.0 {
                safe = self.counter.interior(&self.obvious);
            }
        }
        budget.spend(10 * safe.len()).ok()?;
        let cells = safe.into_iter().map(|spot| self.obvious.frame().cell(spot));
        let nearest = cells.min_by_key(|cell| cell.distance(focus))?;
        self.why(position, nearest, budget)
    }

    /// The part of a large board that the proof of a cell needs. What is obvious further off is
    /// taken as read, and what is obvious beside the cell is left for the proof to show.
    fn excerpt(&mut self, cell: Cell, budget: &mut Budget) -> Option<Field> {
        let reach = match self.obvious_fact(cell) {
            Fact::Unknown => self.nearby_proof(cell, budget).map(|(_, reach)| reach),
            Fact::Safe | Fact::Mine => Some(REACHES[0]),
        };
        let mut field = self.obvious.clone();
        let frame = *self.obvious.frame();
        let spots = |reach| frame.size().within(cell, reach).map(|near| frame.spot(near));
        match reach {
            Some(reach) => field.mute_all_but(spots(reach)),
            None if certainty(self.chance(cell, budget)?).is_none() => return None,
            None => {}
        }
        for spot in spots(REACHES[0] - 1).filter(|&spot| self.obvious.is_covered(spot)) {
            field.learn(spot, Fact::Unknown);
        }
        Some(field)
    }
}
