//! A guess whose every answer has been searched to the end.

use std::collections::btree_map::{BTreeMap, Entry};

use super::choices::{Choices, Pick, is_away};
use super::tactic::Tactic;
use crate::engine::board::{BoardSpec, Cell, Position};
use crate::engine::deal::{FirstClick, Seed, below, deal};
use crate::engine::game::{Game, Millis, Move, Status};
use crate::engine::solver::chance::Census;
use crate::engine::solver::{Analysis, Cancel, Solver};
use crate::engine::tutor::Cells;

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub(super) choices: Choices,
    /// How many layouts each undecided cell wins, with best play after it.
    pub(super) wins: BTreeMap<Cell, usize>,
    /// A best cell, and the weaker one that it is set against.
    pub(super) model: Pick,
    pub(super) foil: Pick,
}

impl Dilemma {
    /// `None` unless the tactic decides the position: all that it advises is best, what it warns
    /// of is worse, and most cells are wrong.
    pub fn posed(tactic: Tactic, position: &Position, cancel: &Cancel) -> Option<Self> {
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        if analysis.safe().next().is_some() {
            return None;
        }
        Self::analysed(tactic, position, &analysis, cancel)
    }

    fn analysed(
        tactic: Tactic,
        position: &Position,
        analysis: &Analysis,
        cancel: &Cancel,
    ) -> Option<Self> {
        let layouts = tactic.layouts();
        let mut census = Census::of(position, *layouts.end(), cancel)
            .filter(|census| census.layouts().len() >= usize::from(*layouts.start()))?;
        let choices = Choices::new(position, analysis, &census, cancel);
        let reading = tactic.read(&choices)?;
        let most = census.most_wins()?;
        let mut wins = BTreeMap::new();
        for (picks, is_best) in [(&reading.advised, true), (&reading.tempting, false)] {
            for pick in picks {
                let won = census.wins(pick.cell).filter(|&won| (won == most) == is_best)?;
                wins.insert(pick.cell, won);
            }
        }
        for pick in &choices.picks {
            if let Entry::Vacant(entry) = wins.entry(pick.cell) {
                entry.insert(census.wins(pick.cell)?);
            }
        }
        let best = || choices.picks.iter().filter(|it| wins[&it.cell] == most);
        let model = *reading.advised.first().or(best().next())?;
        let foil = *reading.tempting.iter().min_by_key(|it| wins[&it.cell])?;
        (2 * best().count() <= wins.len()).then_some(Self { choices, wins, model, foil })
    }

    /// Plays small boards, with every guess lucky, until the tactic decides one. `None` only if
    /// cancelled.
    pub fn find(tactic: Tactic, seed: Seed, cancel: &Cancel) -> Option<Self> {
        let mut solver = Solver::watching(cancel);
        // Left to chance, the safest cell would nearly always be beside a number.
        let wants_away = below(2, &mut seed.rng()) == 0;
        let pose = |position: &Position, analysis: &Analysis| {
            let (safest, _) = analysis.safest()?;
            if tactic == Tactic::AwayCells && is_away(position, safest) != wants_away {
                return None;
            }
            Self::analysed(tactic, position, analysis, cancel)
        };
        let mut attempts = (0..).take_while(|_| !cancel.is_cancelled());
        attempts.find_map(|attempt| play_luckily(seed.nth(attempt), &mut solver, pose))
    }

    /// With its proved mines flagged.
    pub fn position(&self) -> &Position {
        &self.choices.position
    }

    /// All the mines of one layout that fits.
    pub fn some_mines(&self) -> impl Iterator<Item = Cell> {
        self.position().flags().chain(self.choices.layouts[0].iter().copied())
    }

    pub fn count_layouts(&self) -> usize {
        self.choices.layouts.len()
    }

    /// The cells that might be opened.
    pub fn count_choices(&self) -> usize {
        self.wins.len()
    }

    /// Every cell that wins as often as any.
    pub fn best(&self) -> Cells {
        self.choices.cells(|it| self.wins[&it.cell] == self.wins[&self.model.cell])
    }
}

/// Plays one game, until `pose` makes something of a position in which nothing is safe.
fn play_luckily(
    seed: Seed,
    solver: &mut Solver,
    pose: impl Fn(&Position, &Analysis) -> Option<Dilemma>,
) -> Option<Dilemma> {
    let mut rng = seed.nth(1).rng();
    let spec = BoardSpec::new(6, 5, 7 + below(3, &mut rng)).ok()?;
    let start = Cell::new(below(6, &mut rng) as u8, below(5, &mut rng) as u8);
    let layout = deal(spec, FirstClick::Opening, start, seed);
    let mut game = Game::on(layout.clone());
    let mut next = vec![start];
    loop {
        for &cell in &next {
            game.play(Move::Open(cell), Millis(0));
        }
        if game.status() != Status::Playing {
            return None;
        }
        let position = game.position();
        let analysis = solver.analyze(position).ok()?;
        next = analysis.safe().collect();
        if next.is_empty() {
            if let Some(dilemma) = pose(position, &analysis) {
                return Some(dilemma);
            }
            let lucky: Vec<Cell> =
                position.covered_cells().filter(|&it| !layout.is_mine(it)).collect();
            next.push(lucky[below(lucky.len(), &mut rng)]);
        }
    }
}
