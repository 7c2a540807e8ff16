//! Reasons to distrust a group's meaning, besides another meaning being nearly as good.

use super::classifier::Emblem;
use super::evidence::Impressions;
use super::groups::{CellGroup, FEW};
use crate::board::Tile;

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
    pub fn about(
        index: usize,
        groups: &[CellGroup],
        impressions: &Impressions,
        meanings: &[Tile],
    ) -> Self {
        let (group, tile) = (&groups[index], meanings[index]);
        let (emblem, is_few) = (group.appearance.emblem, group.cells.len() <= FEW);
        let is_open_ground = impressions.is_open_ground[index];
        let looks_open = tile == Tile::Covered
            && match emblem {
                Emblem::Nothing => impressions.gaps[index] <= OPEN_GAP,
                _ => emblem == Emblem::Digit(0) && is_open_ground,
            };
        let is_odd = matches!(emblem, Emblem::Other | Emblem::Cross | Emblem::Digit(0 | 9));
        let is_obscured = is_few
            && is_open_ground
            && !emblem.is_number()
            && !matches!(emblem, Emblem::Nothing | Emblem::Mine);
        let has_kin = impressions.affinities.iter().any(|it| it.groups.contains(&index));
        let is_unique = group.cells.len() == 1 && emblem == Emblem::Nothing && !has_kin;
        let outnumbers =
            |other: usize| meanings[other] == tile && groups[other].cells.len() > group.cells.len();
        let mut rivals = impressions.rivals.iter().filter(|pair| pair.contains(&index));
        let is_off_colour = matches!(tile, Tile::Open(1..))
            && !has_kin
            && rivals.any(|pair| pair.iter().any(|&it| outnumbers(it)));
        let is_forced = is_forced(group, tile);
        Self {
            is_doubtful: looks_open
                || is_obscured
                || is_unique
                || is_guessed(group, tile, groups)
                || is_few && (is_forced || is_off_colour || emblem == Emblem::Cross),
            is_faulty: is_forced && !is_obscured,
            is_strange: looks_open || is_few && is_odd && tile != Tile::Flagged,
        }
    }
}

/// Whether the rules gave the group a meaning that its looks all but exclude.
pub fn is_forced(group: &CellGroup, tile: Tile) -> bool {
    match tile {
        Tile::Open(number @ 1..) => group.belief.in_emblem(Emblem::Digit(number)) < EXCLUDED,
        _ => {
            (1..=9).map(|digit| group.belief.in_emblem(Emblem::Digit(digit))).sum::<f32>()
                > SURELY_A_DIGIT
        }
    }
}

/// Whether it is read as a number or a flag that no group in its ink clearly shows.
fn is_guessed(group: &CellGroup, tile: Tile, groups: &[CellGroup]) -> bool {
    let (emblems, enough) = match tile {
        Tile::Open(number @ 1..) => (vec![Emblem::Digit(number)], CLEAR_NUMBER),
        Tile::Flagged if group.appearance.emblem.is_number() => {
            (vec![Emblem::Flag, Emblem::Cross], CLEAR_FLAG)
        }
        _ => return false,
    };
    let chance =
        |it: &CellGroup| emblems.iter().map(|&emblem| it.belief.in_emblem(emblem)).sum::<f32>();
    let vouches = |it: &CellGroup| {
        chance(it) > VOUCHES && it.appearance.ink.distance(group.appearance.ink) < NEAR_INK
    };
    chance(group) < enough && !groups.iter().any(vouches)
}
