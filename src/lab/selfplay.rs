//! Never-lost games from the first click, with no limit on work.

use crate::engine::autoplay::Series;
use crate::engine::board::Cell;
use crate::engine::solver::chance::{NeverLost, Player, counted_guess};
use crate::engine::solver::guess::Style;
use crate::engine::solver::{Budget, Cancel, Field, Guess};

/// Game number `index`, just after its first click.
pub fn start(series: &Series, index: u64, player: &mut Player) -> NeverLost {
    let field = Field::new(series.start(index).position());
    let game =
        NeverLost::dealt(field, series.seed.nth(index).nth(1).0, player, &mut Budget::unlimited());
    game.expect("a first click can be counted")
}

/// Opens safe cells until a guess is needed. False once the board is cleared.
pub fn advance(game: &mut NeverLost, player: &mut Player) -> bool {
    game.advance(player, &mut Budget::unlimited()).expect("a played position can be counted")
}

pub fn open_wave(game: &mut NeverLost, player: &mut Player) -> usize {
    game.open_wave(player, &mut Budget::unlimited()).expect("a played position can be counted")
}

pub fn guess(game: &NeverLost, player: &mut Player, style: &Style) -> Option<Guess> {
    counted_guess(&mut player.guesser, &game.field, style, &Cancel::default())
}

/// Opens a cell and returns its number.
pub fn survive(game: &mut NeverLost, player: &mut Player, cell: Cell) -> u8 {
    game.survive(player, cell, &mut Budget::unlimited()).expect("a guess can be safe")
}
