//! Games that are never lost, which say far more than a win or a loss does.
//!
//! When a guess would hit a mine, the hidden mines are dealt again, uniformly among the layouts
//! that fit the position and spare that cell. The product of the guesses' chances of being safe
//! is then an unbiased estimate of the chance of winning, with a fraction of the variance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::figure::Playout;
use crate::engine::board::{Cell, hash};
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::counter::{Counter, find_safe};
use crate::engine::solver::field::{Fact, Field};
use crate::engine::solver::guess::{Guess, Guesser, Style, Why};
use crate::engine::solver::plane::{Plane, Spot};

/// The work allowed for one count within a game. It also keeps each thread's memory small.
pub const STEP_WORK: u64 = 20_000_000;
/// The work of opening one cell, with its part of the settling that follows.
const OPENING_WORK: usize = 120;
/// A game is given up once it is this unlikely to have come so far.
const HOPELESS: f64 = 1e-4;

#[derive(Clone, Debug)]
pub struct NeverLost {
    pub field: Field,
    /// Imagined, and never those of a real game.
    mines: Plane<bool>,
    seed: u64,
}

/// The working memory of one thread.
#[derive(Debug, Default)]
pub struct Player {
    counter: Counter,
    pub guesser: Guesser,
}

/// The chance of winning from each stall that games of one seed have met, by its fingerprint.
/// Rival guesses often lead to the same stall, and the rest of the game is then played once.
pub type Sequels = FxHashMap<u64, f64>;

impl NeverLost {
    /// A game from this field, on a layout drawn uniformly from those that fit it.
    pub fn dealt(
        mut field: Field,
        seed: u64,
        player: &mut Player,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mines = draw(&mut field, &mut player.counter, &mut rng, budget)?;
        Ok(Self { field, mines, seed: rng.next_u64() })
    }

    /// A seed for this point of the game. It does not depend on the way here, so games that meet
    /// again go on alike.
    pub fn luck(&self) -> u64 {
        self.seed.wrapping_add(self.field.remaining().cells as u64)
    }

    /// Opens safe cells until a guess is needed. False once the board is cleared.
    pub fn advance(&mut self, player: &mut Player, budget: &mut Budget) -> Result<bool, Stop> {
        while self.open_wave(player, budget)? > 0 {}
        Ok(self.field.remaining().cells > 0)
    }

    /// Opens the safe cells that are easiest to prove, and returns how many there were.
    pub fn open_wave(&mut self, player: &mut Player, budget: &mut Budget) -> Result<usize, Stop> {
        let find = |budget: &mut _| find_safe(&mut self.field, &mut player.counter, budget);
        let safe = budget.lend(STEP_WORK, find)?;
        if !safe.is_empty() {
            budget.spend(OPENING_WORK * safe.len() + self.field.frame().body().len() / 4)?;
        }
        for &spot in &safe {
            self.open(spot);
        }
        Ok(safe.len())
    }

    pub fn guess(
        &self,
        player: &mut Player,
        style: &Style,
        budget: &mut Budget,
    ) -> Result<Guess, Stop> {
        budget.lend(style.work, |budget| player.guesser.choose(&self.field, style, budget))
    }

    /// Opens a cell that may be safe, moving the mines if need be, and returns its number.
    pub fn survive(
        &mut self,
        player: &mut Player,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<u8, Stop> {
        let spot = self.field.frame().spot(cell);
        if self.mines[spot] {
            self.spare(spot, &mut player.counter, budget)?;
        }
        Ok(self.open(spot))
    }

    /// Opens a cell and plays on to the end. The result is given that the cell is safe.
    pub fn play_out(
        mut self,
        first: Cell,
        player: &mut Player,
        style: &Style,
        sequels: &mut Sequels,
        budget: &mut Budget,
    ) -> Playout {
        // Each stall, with the chance of getting that far.
        let mut stalls = Vec::new();
        let mut cell = first;
        let mut alive = 1.0;
        let mut play = || {
            while alive > HOPELESS {
                self.survive(player, cell, budget)?;
                if !self.advance(player, budget)? {
                    return Ok(alive);
                }
                let stall = hash((self.field.facts(), &self.mines));
                if let Some(sequel) = sequels.get(&stall) {
                    return Ok(alive * sequel);
                }
                stalls.push((stall, alive));
                let guess = self.guess(player, style, budget)?;
                if let Why::Endgame { win_chance } = guess.why {
                    return Ok(alive * win_chance);
                }
                cell = guess.cell;
                alive *= 1.0 - guess.risk;
            }
            Err(Stop::OverBudget)
        };
        let Ok(won) = play() else { return Playout::unfinished(alive) };
        sequels.extend(stalls.into_iter().map(|(stall, alive)| (stall, won / alive)));
        Playout::finished(won)
    }

    fn open(&mut self, spot: Spot) -> u8 {
        let number = self.field.frame().around(spot).map(|near| u8::from(self.mines[near]));
        let number = number.into_iter().sum();
        self.field.open(spot, number);
        number
    }

    /// Deals again with `spot` safe, and keeps as much of the old layout as leaves the new one
    /// uniform. Rival guesses then go on sharing their luck, which cancels when they are compared.
    ///
    /// Given how many mines it holds, each region that `spot` is not in is uniform in the old
    /// layout already, and so are the cells off the frontier.
    fn spare(
        &mut self,
        spot: Spot,
        counter: &mut Counter,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.luck());
        let mut spared = self.field.clone();
        spared.learn(spot, Fact::Safe);
        let mut fresh = draw(&mut spared, counter, &mut rng, budget)?;

        budget.lend(STEP_WORK, |budget| counter.load(&mut self.field, budget))?;
        let count = |mines: &Plane<bool>, part: &[Spot]| part.iter().filter(|&&s| mines[s]).count();
        for region in counter.regions() {
            if !region.contains(&spot) && count(&self.mines, &region) == count(&fresh, &region) {
                for member in region {
                    fresh[member] = self.mines[member];
                }
            }
        }
        let mut interior = counter.interior(&self.field);
        interior.retain(|&other| other != spot);
        let held = count(&self.mines, &interior);
        let wanted = count(&fresh, &interior);
        for &member in &interior {
            fresh[member] = self.mines[member];
        }
        let adding = wanted > held;
        interior.retain(|&member| fresh[member] != adding);
        for &member in interior.sample(&mut rng, wanted.abs_diff(held)) {
            fresh[member] = adding;
        }
        self.mines = fresh;
        Ok(())
    }
}

fn draw(
    field: &mut Field,
    counter: &mut Counter,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Plane<bool>, Stop> {
    let mut mines = Plane::default();
    mines.reset(field.frame(), false);
    budget.spend(10 * field.frame().body().len())?;
    for spot in budget.lend(STEP_WORK, |budget| counter.sample(field, rng, budget))? {
        mines[spot] = true;
    }
    Ok(mines)
}
