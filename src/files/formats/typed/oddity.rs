//! How much each thing counts against a reading. The least odd reading wins, unless another is
//! within [`TOO_CLOSE`] of it.

use crate::engine::board::{Cell, Cuts, Grid, Position, Tile};
use crate::engine::solver::{Cancel, may_be_possible};

pub type Oddity = u32;

pub const TOO_CLOSE: Oddity = 1;

// In how the lines are cut into cells.
pub const BY_COLUMNS: Oddity = 2;
pub const TRIMMED: Oddity = 2;
pub const PIECE: Oddity = 3;
pub const UNEVEN_GAPS: Oddity = 2;
pub const OTHER_SIZE: Oddity = 4;
pub const LABELS_AS_CELLS: Oddity = 6;

// In what the symbols mean.
pub const RARE_MEANING: Oddity = 2;
pub const UNKNOWN_SYMBOL: Oddity = 3;
pub const TWO_SYMBOLS_ALIKE: Oddity = 6;

// In the position that results. A slip by the player or the typist is likelier than two symbols
// for one thing, so the sound reading of an impossible position does not lose to a strange one.
pub const BLANK_BY_COVERED: Oddity = 2;
const SOME_FLAGS_WRONG: Oddity = 2;
const NEEDS_CUTS: Oddity = 3;
pub const IMPOSSIBLE: Oddity = 4;
const FLAGS_FOR_COVERED: Oddity = 9;

/// Flags prove nothing to the solver, but they do tell which symbol is the flag.
pub fn of_flags(tiles: &Grid<Tile>) -> Oddity {
    let size = tiles.size();
    let count = |tile| tiles.cells_where(|&own| own == tile).count();
    let flags = count(Tile::Flagged);
    let covered = count(Tile::Covered);
    let mut touched = 0;
    let mut overfull = 0;
    for cell in size.cells() {
        let Tile::Open(number) = tiles[cell] else { continue };
        let around = size.neighbours(cell).filter(|&near| tiles[near] == Tile::Flagged).count();
        touched += usize::from(around > 0);
        overfull += usize::from(around > number.into());
    }
    let is_away =
        |&flag: &Cell| size.neighbours(flag).all(|it| !matches!(tiles[it], Tile::Open(_)));
    let away = tiles.cells_where(|&tile| tile == Tile::Flagged).filter(is_away).count();
    let are_many_wrong =
        3 * overfull > touched || 2 * away > flags || (covered == 0 && overfull > 0);
    match overfull {
        _ if are_many_wrong && flags > covered => FLAGS_FOR_COVERED,
        0 => 0,
        _ => SOME_FLAGS_WRONG,
    }
}

/// A total is left out of this, since a wrong one should be reported and not read around.
pub fn of_numbers(tiles: &Grid<Tile>) -> Oddity {
    let fits = |cuts| {
        let position = Position::from_view(tiles, None, cuts);
        position.is_ok_and(|position| may_be_possible(&position, &Cancel::default()))
    };
    match fits(Cuts::NONE) {
        true => 0,
        false if fits(Cuts::ALL) => NEEDS_CUTS,
        false => IMPOSSIBLE,
    }
}
