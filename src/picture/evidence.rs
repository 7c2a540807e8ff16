//! What looks alone say of each group's meaning. Every cost is roughly minus the logarithm of a
//! chance.

use super::classifier::Emblem;
use super::groups::{Appearance, CellGroup};
use super::sampling::quantile;
use crate::board::{Grid, Size, Tile};

pub const TILES: usize = 11;

pub fn every_tile() -> impl Iterator<Item = Tile> {
    (0..=8).map(Tile::Open).chain([Tile::Covered, Tile::Flagged])
}

pub fn tile_index(tile: Tile) -> usize {
    match tile {
        Tile::Open(number) => number.into(),
        Tile::Covered => 9,
        Tile::Flagged => 10,
    }
}

/// Two groups that look alike, and the cost of giving them different meanings.
#[derive(Clone, Copy, Debug)]
pub struct Affinity {
    pub groups: [usize; 2],
    pub cost: f32,
}

pub struct Impressions {
    /// For each group, the cost of each tile.
    pub costs: Vec<[f32; TILES]>,
    /// For each group, how unlike the ground of any number its own is.
    pub gaps: Vec<f32>,
    /// For each group, whether its ground is that of the numbers and not of the covered cells.
    pub is_open_ground: Vec<bool>,
    /// A spanning forest, the most alike first.
    pub affinities: Vec<Affinity>,
    /// Glyphs too different to be the same number, or both to be flags.
    pub rivals: Vec<[usize; 2]>,
}

impl Impressions {
    pub fn of(size: Size, groups: &[CellGroup]) -> Self {
        let gaps_with = |rim: f32| {
            groups.iter().map(|it| gap_from_numbers(it, groups, rim)).collect::<Vec<_>>()
        };
        // Rims vary with shadows and neighbours, so they count only where colour tells nothing.
        let by_colour = gaps_with(0.0);
        let gaps = if open_ground_limit(groups, &by_colour) > 10.0 {
            gaps_with(0.25)
        } else {
            gaps_with(0.7)
        };
        let blanks = groups.iter().zip(&gaps).filter(|(group, _)| may_be_blank(group));
        let least = blanks.map(|(_, &gap)| gap).fold(f32::MAX, f32::min);
        let limit = open_ground_limit(groups, &gaps).min(12_f32.max(least.min(20.0) + 4.0));
        let is_open_ground: Vec<bool> = gaps.iter().map(|&gap| gap < limit).collect();
        let mut is_numbered = Grid::filled(size, false);
        for group in groups.iter().filter(|group| is_number(group.appearance.emblem)) {
            for near in group.cells.iter().flat_map(|&cell| size.neighbours(cell)) {
                is_numbered[near] = true;
            }
        }
        let costs_of = |(index, group): (usize, &CellGroup)| {
            let is_by_numbers =
                !is_open_ground[index] && group.cells.iter().all(|&cell| is_numbered[cell]);
            let mut costs = glyph_costs(group, is_by_numbers);
            costs[0] += if least < 255.0 { emptiness_cost(group, gaps[index], least) } else { 5.0 };
            if is_by_numbers && is_unknown_mark(group, groups) {
                // Players leave a few question marks at most, and many flags.
                let odds = (2.0 - 0.6 * (group.cells.len() as f32 - 2.0)).max(-3.0);
                costs[tile_index(Tile::Flagged)] = costs[tile_index(Tile::Covered)] + odds;
            }
            if is_open_ground[index] {
                favour_open(group, &mut costs);
            }
            costs
        };
        let costs = groups.iter().enumerate().map(costs_of).collect();
        let pairs = (0..groups.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        let are_rivals = |pair: &[usize; 2]| {
            let [one, other] = pair.map(|index| &groups[index].appearance);
            (is_number(one.emblem) || one.emblem == Emblem::Flag)
                && (is_number(other.emblem) || other.emblem == Emblem::Flag)
                && one.ink.distance(other.ink) > 70.0
        };
        let rivals = pairs.clone().filter(are_rivals).collect();
        Self { costs, gaps, is_open_ground, affinities: affinities(groups, pairs), rivals }
    }
}

pub fn is_number(emblem: Emblem) -> bool {
    matches!(emblem, Emblem::Digit(1..=8))
}

/// Whether it may stand for a covered cell or an empty one, as the look has it.
pub fn may_be_blank(group: &CellGroup) -> bool {
    !matches!(group.appearance.emblem, Emblem::Digit(1..) | Emblem::Flag)
}

/// An empty cell is a number's without it.
fn gap_from_numbers(group: &CellGroup, groups: &[CellGroup], rim: f32) -> f32 {
    let own = &group.appearance;
    let numbers = groups.iter().map(|it| &it.appearance).filter(|it| is_number(it.emblem));
    let gaps = numbers.map(|it| {
        (rim * own.thumbnail.rim_distance(&it.thumbnail)).max(own.ground.distance(it.ground))
    });
    gaps.fold(255.0, f32::min)
}

/// The gap below which a ground is clearly open. Zero if covered cells have that ground too.
fn open_ground_limit(groups: &[CellGroup], gaps: &[f32]) -> f32 {
    let unlike = groups
        .iter()
        .zip(gaps)
        .filter(|&(it, &gap)| it.appearance.emblem == Emblem::Nothing && gap > 12.0);
    let cells = unlike.flat_map(|(group, &gap)| group.cells.iter().map(move |_| gap));
    if cells.clone().count() < 6 { 0.0 } else { 0.35 * quantile(cells, 0.5) }
}

/// `is_by_numbers` if each of its cells touches a number, as flags do and a lost game's mines
/// seldom do.
fn glyph_costs(group: &CellGroup, is_by_numbers: bool) -> [f32; TILES] {
    /// High numbers are rare.
    const RARITY: [f32; 9] = [0.0, 0.0, 0.0, 0.0, 0.2, 0.5, 0.9, 1.3, 1.6];
    let (chance, count) = (|emblem| group.belief.in_emblem(emblem), group.cells.len());
    let (zero, nothing) = (chance(Emblem::Digit(0)), chance(Emblem::Nothing));
    let (mine, cross, other) = (chance(Emblem::Mine), chance(Emblem::Cross), chance(Emblem::Other));
    // Players flag far more often than any other figure shows.
    let flag =
        chance(Emblem::Flag) * if is_by_numbers && (count > 1 || mine < 0.7) { 25.0 } else { 3.0 };
    // A cross marks a wrong flag, unless it is how the look covers its cells.
    let (wrong_flag, cover) =
        if count <= 8 || is_by_numbers { (cross, 0.1 * cross) } else { (0.1 * cross, cross) };
    // The raised chance of a flag is taken from the other figures, not from the digits.
    let figures = chance(Emblem::Flag) + mine + cross + other;
    let scale = figures / (flag + mine + cross + other).max(1e-9);
    // To be the same mistake in many cells, it must be the same drawing.
    let weight = 1.0 + 0.15 * (count as f32).ln();
    let cost = |chance: f32| -weight * (chance + 2e-4).ln();
    let mut costs = [0.0; TILES];
    for (number, rarity) in (0..).zip(RARITY).skip(1) {
        costs[usize::from(number)] = cost(chance(Emblem::Digit(number))) + rarity;
    }
    costs[0] = cost(zero + nothing + scale * (0.1 * other + 0.005 * (mine + cross)));
    costs[tile_index(Tile::Covered)] = cost(nothing + 0.05 * zero + scale * (mine + other + cover));
    costs[tile_index(Tile::Flagged)] = cost(scale * (flag + wrong_flag + 0.02 * (mine + other)));
    costs
}

/// Whether it is a figure of no known kind, put on plain tiles in a game that shows no other flag.
fn is_unknown_mark(group: &CellGroup, groups: &[CellGroup]) -> bool {
    let (own, others) = (&group.appearance, groups.iter().map(|it| &it.appearance));
    let has_ground = |it: &Appearance| it.ground.distance(own.ground) < 8.0;
    own.emblem == Emblem::Other
        && others.clone().any(|it| it.emblem == Emblem::Nothing && has_ground(it))
        && others
            .clone()
            .all(|it| it.emblem != Emblem::Flag && !(is_number(it.emblem) && has_ground(it)))
}

/// What taking the group for empty cells adds. `least_gap` is that of the blank most like a number.
fn emptiness_cost(group: &CellGroup, gap: f32, least_gap: f32) -> f32 {
    if !may_be_blank(group) {
        return 5.0;
    }
    // Any empty cell could be a covered one that is safe, but few players leave many such.
    let plenty = (group.cells.len() - 1).min(10) as f32;
    let likeness = if least_gap > 12.0 { 0.0 } else { 2.5 };
    ((gap - least_gap) / 5.0).min(4.0) - likeness - plenty
}

/// On open ground there can be a number, nothing, or a lost game's mine.
fn favour_open(group: &CellGroup, costs: &mut [f32; TILES]) {
    let emblem = group.appearance.emblem;
    if emblem == Emblem::Cross {
        return;
    }
    costs[tile_index(Tile::Flagged)] += 5.0;
    if emblem == Emblem::Nothing || emblem != Emblem::Mine && group.cells.len() <= 3 {
        costs[tile_index(Tile::Covered)] += 3.0;
    }
    // A figure that no other cell has is likely a number under the mouse pointer.
    if group.cells.len() == 1
        && !is_number(emblem)
        && !matches!(emblem, Emblem::Nothing | Emblem::Mine)
    {
        costs[0] = costs[0].max(4.0);
        for (number, cost) in costs.iter_mut().enumerate().take(9).skip(1) {
            *cost = cost.min(2.0 + 0.4 * number as f32);
        }
    }
}

fn affinities(groups: &[CellGroup], pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Affinity> {
    let affinity = |pair: [usize; 2]| {
        let [one, other] = pair.map(|index| &groups[index].appearance);
        let distance = one.thumbnail.distance(&other.thumbnail).max(1.0);
        let cost = if one.emblem == Emblem::Nothing && other.emblem == Emblem::Nothing {
            5.0 * (14.0 / distance).ln()
        } else {
            // Different digits in one colour may differ in only a stroke, so this counts for little.
            let contrast = one.ink.distance(one.ground).min(other.ink.distance(other.ground));
            let is_same_ink = one.ink.distance(other.ink) < 30.0;
            let are_figures = !is_number(one.emblem) && !is_number(other.emblem);
            let (slope, near, most) = if are_figures { (5.0, 0.14, 8.0) } else { (2.5, 0.1, 3.0) };
            if is_same_ink && one.may_be_like(other) {
                (slope * ((near * contrast).max(4.0) / distance).ln()).min(most)
            } else {
                0.0
            }
        };
        Affinity { groups: pair, cost }
    };
    let mut all: Vec<Affinity> = pairs.map(affinity).filter(|it| it.cost > 0.0).collect();
    all.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let mut sets = DisjointSets::new(groups.len());
    all.retain(|affinity| sets.join(affinity.groups).is_some());
    all
}

/// Sets of groups, which are joined two at a time.
pub struct DisjointSets(Vec<usize>);

impl DisjointSets {
    pub fn new(groups: usize) -> Self {
        Self((0..groups).collect())
    }

    /// The members of the set that it makes. `None` if the two were in one already.
    pub fn join(&mut self, pair: [usize; 2]) -> Option<Vec<usize>> {
        let [kept, lost] = pair.map(|group| self.0[group]);
        if kept == lost {
            return None;
        }
        for clan in self.0.iter_mut().filter(|clan| **clan == lost) {
            *clan = kept;
        }
        Some(self.members(pair[0]))
    }

    pub fn members(&self, group: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&other| self.0[other] == self.0[group]).collect()
    }
}
