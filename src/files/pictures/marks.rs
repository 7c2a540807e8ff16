//! Tells what the marks on covered cells mean, by the cells that they are on. Whatever sits on
//! proved mines is a flag, be it only a colour, unless the marks are an assistant's.

use std::sync::Arc;

use super::classifier::{Belief, Symbol};
use super::groups::{Appearance, Appearances, Group, SAME_GROUND, is_clear_number};
use super::settle::Settlement;
use crate::engine::board::{Cell, Grid, Tile};

// Grounds that are further apart, in levels of grey, are tinted, or are another colour altogether.
const TINT: f32 = 12.0;
const OTHER_COLOUR: f32 = 24.0;
/// A figure that is a mine with this chance is one that a finished game shows.
const CLEAR_MINE: f32 = 0.9;
/// Odds are written smaller than this share of a number's height.
const SMALL_PRINT: f32 = 0.8;

/// The cells with odds on them: small figures, on tiles unlike those of the numbers.
fn small_print(appearances: &Appearances) -> Vec<Cell> {
    let mut numbers: Vec<&Appearance> = appearances.rows().flatten().map(|it| &**it).collect();
    numbers.retain(|it| is_clear_number(it.belief, 0.9));
    numbers.sort_by(|a, b| b.extent[1].total_cmp(&a.extent[1]));
    // A few may be misjudged.
    let Some(height) = numbers.get(2 + numbers.len() / 8).map(|it| it.extent[1]) else {
        return Vec::new();
    };
    numbers.retain(|it| it.extent[1] > 0.9 * height);
    let is_on_open_tile = |own: &Appearance| {
        numbers.iter().any(|it| {
            it.ground.distance(own.ground) < SAME_GROUND
                && (it.thumbnail.rim_distance(&own.thumbnail) < SAME_GROUND
                    || is_clear_number(own.belief, 0.98) && own.ink.distance(it.ink) < OTHER_COLOUR)
        })
    };
    let is_figure = |it: &Appearance| {
        !matches!(it.symbol, Symbol::Nothing | Symbol::Flag)
            && (0.15..SMALL_PRINT * height).contains(&it.extent[1])
    };
    appearances.cells_where(|it| is_figure(it) && !is_on_open_tile(it)).collect()
}

/// Keeps odds from being taken for numbers, and returns the cells with what may be two digits.
pub fn set_odds_aside(appearances: &mut Appearances) -> Vec<Cell> {
    let cells = small_print(appearances);
    let is_wide = |cell: &Cell| {
        let Appearance { extent: [width, height], belief, .. } = *appearances[*cell];
        (1.1..2.2).contains(&(width / height)) && !is_clear_number(belief, 0.98)
    };
    let wide: Vec<Cell> = cells.iter().copied().filter(is_wide).collect();
    for &cell in cells.iter().filter(|_| wide.len() > 1) {
        let odds = Arc::make_mut(&mut appearances[cell]);
        (odds.symbol, odds.belief) = (Symbol::Other, Belief::certain(Symbol::Other));
    }
    wide
}

/// Changes meanings only between covered and flagged. `is_taught` says of each group whether a
/// person has given its meaning. True if the marks are an assistant's.
pub fn interpret(
    (appearances, odds): (&Appearances, &[Cell]),
    groups: &[Group],
    settled: &mut Settlement,
    is_taught: impl Fn(usize) -> bool,
) -> bool {
    let size = appearances.size();
    let Settlement { meanings, breaches, .. } = settled;
    let mut proofs = Grid::filled(size, None);
    breaches.proved.iter().for_each(|&(cell, is_mine)| proofs[cell] = Some(is_mine));
    let count = |group: &Group, is_mine| {
        group.cells.iter().filter(|&&it| proofs[it] == Some(is_mine)).count()
    };
    let unopened: Vec<usize> =
        (0..groups.len()).filter(|&it| !matches!(meanings[it], Tile::Open(_))).collect();
    let is_plain = |it: &&usize| meanings[**it] == Tile::Covered;
    let spare = |it: &&usize| groups[**it].cells.len() - count(&groups[**it], true);
    let Some(&plain) = unopened.iter().filter(is_plain).max_by_key(spare) else { return false };
    let cover = &groups[plain];
    // The light may be uneven, so every plain cell is compared.
    let tint = |own: &Appearance| {
        cover
            .cells
            .iter()
            .map(|&it| appearances[it].ground.distance(own.ground))
            .fold(f32::MAX, f32::min)
    };
    let is_inked =
        |it: &Appearance| it.symbol != cover.appearance.symbol && it.symbol != Symbol::Nothing;
    let is_marked = |it: &Appearance| is_inked(it) || tint(it) > OTHER_COLOUR;
    let marked: Vec<usize> = unopened
        .into_iter()
        .filter(|&it| is_marked(&groups[it].appearance) && !is_taught(it))
        .collect();
    let marks = || marked.iter().map(|&it| &groups[it]);

    let is_tick = |it: &&Group| {
        is_inked(&it.appearance) && tint(&it.appearance) > TINT && count(it, true) == 0
    };
    let is_odds = |cell: &&Cell| proofs[**cell].is_none() && is_inked(&appearances[**cell]);
    let has_odds = 2 * odds.iter().filter(is_odds).count() > odds.len().max(2);
    let has_flags = marked
        .iter()
        .any(|&it| meanings[it] == Tile::Flagged && groups[it].appearance.symbol == Symbol::Flag);
    // Single numbers may prove none of the ticks, but beside flags nothing else is tinted so.
    let is_beside_flags = |it: &Group| {
        has_flags && it.appearance.symbol == Symbol::Other && tint(&it.appearance) > OTHER_COLOUR
    };
    let ticks = marks()
        .filter(is_tick)
        .map(|it| if is_beside_flags(it) { it.cells.len() } else { count(it, false) });
    let has_assistant = has_odds || ticks.sum::<usize>() > 1;
    for (&index, Group { appearance: own, belief, .. }) in marked.iter().zip(marks()) {
        let is_akin = |it: &&Group| {
            it.appearance.ground.distance(own.ground).max(it.appearance.ink.distance(own.ink))
                < OTHER_COLOUR
        };
        let sum = |of: &dyn Fn(&Group) -> usize| marks().filter(is_akin).map(of).sum::<usize>();
        let [safe, mines] = [false, true].map(|is_mine| sum(&|it| count(it, is_mine)));
        let is_on_mines = safe == 0 && mines >= 2 && 2 * mines >= sum(&|it| it.cells.len());
        if has_assistant && !own.is_two_tone {
            meanings[index] = Tile::Covered;
        } else if !has_assistant
            && !has_flags
            && is_on_mines
            && belief.in_symbol(Symbol::Mine) < CLEAR_MINE
        {
            meanings[index] = Tile::Flagged;
        }
    }
    has_assistant
}
