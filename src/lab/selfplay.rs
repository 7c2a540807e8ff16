//! Games that are never lost, which say far more than a win or a loss does.
//!
//! When a guess would hit a mine, the hidden mines are dealt again, uniformly among the layouts
//! that fit the position and spare that cell. The product of the guesses' chances of being safe
//! is then an unbiased estimate of the chance of winning, with a fraction of the variance.

use rand::rngs::Xoshiro256PlusPlus;

use crate::autoplay::Series;
use crate::board::{Cell, Layout};
use crate::solver::guess::{Guesser, Style};
use crate::solver::{Budget, Cancel, Counter, Fact, Field, Guess, find_safe};

#[derive(Clone)]
pub struct NeverLost {
    pub field: Field,
    layout: Layout,
    /// How many proved cells have been opened.
    pub opened: usize,
    pub rng: Xoshiro256PlusPlus,
}

/// The working memory of one thread.
#[derive(Default)]
pub struct Player {
    counter: Counter,
    pub guesser: Guesser,
}

fn unlimited() -> Budget {
    Budget::new(u64::MAX, &Cancel::default())
}

impl NeverLost {
    pub fn new(series: &Series, index: u64) -> Self {
        let game = series.start(index);
        let layout = game.layout().expect("the game has begun").clone();
        Self {
            field: Field::new(game.position()),
            layout,
            opened: 0,
            rng: series.seed.nth(index).nth(1).rng(),
        }
    }

    /// Opens safe cells until a guess is needed. False once the board is cleared.
    pub fn advance(&mut self, player: &mut Player) -> bool {
        loop {
            let Ok(safe) = find_safe(&mut self.field, &mut player.counter, &mut unlimited()) else {
                return false;
            };
            if safe.is_empty() {
                return self.field.remaining().cells > 0;
            }
            self.opened += safe.len();
            for spot in safe {
                self.field.open(spot, self.layout.number(self.field.frame().cell(spot)));
            }
        }
    }

    pub fn guess(&self, player: &mut Player, style: &Style) -> Option<Guess> {
        player.guesser.choose(&self.field, style, &Cancel::default()).ok()
    }

    /// Opens a cell, moving the mines if need be, and returns its number.
    pub fn survive(&mut self, player: &mut Player, cell: Cell) -> u8 {
        let frame = *self.field.frame();
        if self.layout.is_mine(cell) {
            let mut spared = self.field.clone();
            spared.learn(frame.spot(cell), Fact::Safe);
            let mines = player.counter.sample(&mut spared, &mut self.rng, &mut unlimited());
            let mines =
                mines.expect("a guess can be safe").into_iter().map(|spot| frame.cell(spot));
            self.layout = Layout::new(self.layout.spec(), mines).expect("a sample is a layout");
        }
        self.field.open(frame.spot(cell), self.layout.number(cell));
        self.layout.number(cell)
    }
}
