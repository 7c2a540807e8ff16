//! Reasons to distrust a group's meaning, besides another meaning being nearly as good.

use super::classifier::Emblem;
use super::evidence::{Impressions, is_number};
use super::groups::CellGroup;
use crate::board::Tile;

/// So few cells can be misread, or be something odd, without the rules noticing.
const FEW: usize = 3;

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
                Emblem::Nothing => impressions.gaps[index] <= 3.0,
                _ => emblem == Emblem::Digit(0) && is_open_ground,
            };
        let is_odd = matches!(emblem, Emblem::Other | Emblem::Cross | Emblem::Digit(0 | 9));
        let is_obscured = is_few
            && is_open_ground
            && !is_number(emblem)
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
        Tile::Open(number @ 1..) => group.belief.in_emblem(Emblem::Digit(number)) < 0.004,
        _ => (1..=9).map(|digit| group.belief.in_emblem(Emblem::Digit(digit))).sum::<f32>() > 0.98,
    }
}

/// Whether it is read as a number or a flag that no group in its ink clearly shows.
fn is_guessed(group: &CellGroup, tile: Tile, groups: &[CellGroup]) -> bool {
    let (emblems, enough) = match tile {
        Tile::Open(number @ 1..) => (vec![Emblem::Digit(number)], 0.6),
        Tile::Flagged if is_number(group.appearance.emblem) => {
            (vec![Emblem::Flag, Emblem::Cross], 0.3)
        }
        _ => return false,
    };
    let chance =
        |it: &CellGroup| emblems.iter().map(|&emblem| it.belief.in_emblem(emblem)).sum::<f32>();
    let vouches = |it: &CellGroup| {
        chance(it) > 0.9 && it.appearance.ink.distance(group.appearance.ink) < 45.0
    };
    chance(group) < enough && !groups.iter().any(vouches)
}
