//! Reasons to distrust a group's meaning, besides another meaning being nearly as good.

use super::classifier::Symbol;
use super::evidence::Evidence;
use super::groups::{FEW, Group, MANY};
use crate::engine::board::Tile;

/// A cell with no wider a gap from the numbers' ground looks open.
const OPEN_GAP: f32 = 3.0;
/// The looks all but exclude a digit of a lower chance, and anything else where digits have more.
const EXCLUDED: f32 = 0.004;
const SURELY_A_DIGIT: f32 = 0.98;
/// A number or a flag of a lower chance is a guess,
const CLEAR_NUMBER: f32 = 0.6;
const CLEAR_FLAG: f32 = 0.3;
/// unless a group that shows it this clearly, in an ink this near, vouches for it.
const VOUCHES: f32 = 0.9;
const NEAR_INK: f32 = 45.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct CellDoubts {
    pub is_doubtful: bool,
    /// It breaks the rules, or was read against its looks to keep them.
    pub is_faulty: bool,
    /// It is an odd glyph that few others share, or is covered but looks open, as the blanks of
    /// other puzzles do.
    pub is_strange: bool,
}

impl CellDoubts {
    pub fn about(index: usize, groups: &[Group], evidence: &Evidence, meanings: &[Tile]) -> Self {
        let group = &groups[index];
        let tile = meanings[index];
        let symbol = group.appearance.symbol;
        let is_few = group.cells.len() <= FEW;
        let is_open_ground = evidence.is_open_ground[index];
        let looks_open = tile == Tile::Covered
            && match symbol {
                Symbol::Nothing => evidence.gaps[index] <= OPEN_GAP && !evidence.prints_zeros,
                _ => symbol == Symbol::Digit(0) && is_open_ground,
            };
        let is_zero = symbol == Symbol::Digit(0) && tile == Tile::Open(0);
        let is_odd =
            !is_zero && matches!(symbol, Symbol::Other | Symbol::Cross | Symbol::Digit(0 | 9));
        let is_obscured = is_few
            && is_open_ground
            && !is_zero
            && !symbol.is_number()
            && !matches!(symbol, Symbol::Nothing | Symbol::Mine);
        let has_kin = evidence.affinities.iter().any(|it| it.groups.contains(&index));
        let is_unique = group.cells.len() == 1 && symbol == Symbol::Nothing && !has_kin;
        let outnumbers =
            |other: usize| meanings[other] == tile && groups[other].cells.len() > group.cells.len();
        let mut rivals = evidence.rivals.iter().filter(|pair| pair.contains(&index));
        let is_off_colour = matches!(tile, Tile::Open(1..))
            && !has_kin
            && rivals.any(|pair| pair.iter().any(|&it| outnumbers(it)));
        let is_strange = looks_open || is_few && is_odd && tile != Tile::Flagged;
        let is_forced = is_forced(group, tile);
        Self {
            is_doubtful: looks_open
                || is_obscured
                || is_unique
                || group.cells.len() < MANY && is_guessed(group, tile, groups)
                || is_few && (is_forced || is_off_colour || symbol == Symbol::Cross),
            is_faulty: is_forced
                && !is_obscured
                && (group.cells.len() < MANY || tile == Tile::Covered),
            is_strange,
        }
    }
}

/// Whether the rules gave the group a meaning that its looks all but exclude.
pub fn is_forced(group: &Group, tile: Tile) -> bool {
    match tile {
        Tile::Open(number @ 1..) => group.belief.in_symbol(Symbol::Digit(number)) < EXCLUDED,
        _ => {
            (1..=9).map(|digit| group.belief.in_symbol(Symbol::Digit(digit))).sum::<f32>()
                > SURELY_A_DIGIT
        }
    }
}

/// Whether it is read as a number or a flag that no group in its ink clearly shows.
fn is_guessed(group: &Group, tile: Tile, groups: &[Group]) -> bool {
    let (symbols, enough) = match tile {
        Tile::Open(number @ 1..) => (vec![Symbol::Digit(number)], CLEAR_NUMBER),
        Tile::Flagged if group.appearance.symbol.is_number() => {
            (vec![Symbol::Flag, Symbol::Cross], CLEAR_FLAG)
        }
        _ => return false,
    };
    let chance =
        |it: &Group| symbols.iter().map(|&symbol| it.belief.in_symbol(symbol)).sum::<f32>();
    let vouches = |it: &Group| {
        chance(it) > VOUCHES && it.appearance.ink.distance(group.appearance.ink) < NEAR_INK
    };
    chance(group) < enough && !groups.iter().any(vouches)
}
