//! What looks alone say of each group's meaning. Every cost is roughly minus the logarithm of a
//! chance.

use super::breaches::Breaches;
use super::classifier::Symbol;
use super::groups::{FEW, Group, MANY};
use super::sampling::quantile;
use crate::engine::board::{Cuts, Grid, Size, Tile};

// A gap is how unlike the ground of any number a cell's own is, in levels of grey.
/// A blank with a wider gap is not on open ground.
const CLEAR_GAP: f32 = 12.0;
/// Where every blank has a wide gap, the limit is the least one, up to this, and a margin.
const WIDEST_OPEN_GAP: f32 = 20.0;
const GAP_MARGIN: f32 = 4.0;
/// Open ground is within this share of the covered cells' gap,
const OPEN_SHARE: f32 = 0.35;
/// if there are enough of them to go by.
const ENOUGH_COVERED: usize = 6;
/// The gap where there is no number to compare with.
const NO_GAP: f32 = 255.0;
/// With a limit over this, colour tells open from covered. The weights of a cell's rim follow.
const TELLING_LIMIT: f32 = 10.0;
const RIM_BESIDE_COLOUR: f32 = 0.25;
const RIM_ALONE: f32 = 0.7;

/// The cost of a meaning that the looks all but rule out, and of one that they speak against.
const IMPLAUSIBLE: f32 = 5.0;
const UNLIKELY: f32 = 3.0;
/// Inks that are further apart cannot be the same number's.
const RIVAL_INKS: f32 = 70.0;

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

pub struct Evidence {
    /// For each group, the cost of each tile.
    pub costs: Vec<[f32; TILES]>,
    /// For each group, how unlike the ground of any number its own is.
    pub gaps: Vec<f32>,
    /// For each group, whether its ground is that of the numbers and not of the covered cells.
    pub is_open_ground: Vec<bool>,
    pub prints_zeros: bool,
    /// A spanning forest, the most alike first.
    pub affinities: Vec<Affinity>,
    /// Glyphs too different to be the same number, or both to be flags.
    pub rivals: Vec<[usize; 2]>,
}

impl Evidence {
    pub fn of(size: Size, groups: &[Group]) -> Self {
        let gaps_with = |rim: f32| {
            groups.iter().map(|it| gap_from_numbers(it, groups, rim)).collect::<Vec<_>>()
        };
        // Rims vary with shadows and neighbours, so they count only where colour tells nothing.
        let by_colour = gaps_with(0.0);
        let gaps = if open_ground_limit(groups, &by_colour) > TELLING_LIMIT {
            gaps_with(RIM_BESIDE_COLOUR)
        } else {
            gaps_with(RIM_ALONE)
        };
        let blanks = groups.iter().zip(&gaps).filter(|(group, _)| may_be_blank(group));
        let least = blanks.map(|(_, &gap)| gap).fold(f32::MAX, f32::min);
        let limit = open_ground_limit(groups, &gaps)
            .min(CLEAR_GAP.max(least.min(WIDEST_OPEN_GAP) + GAP_MARGIN));
        let prints_zeros = prints_zeros(size, groups, &gaps);
        let is_open = |(group, &gap): (&Group, &f32)| {
            gap < limit && !(prints_zeros && group.appearance.symbol == Symbol::Nothing)
        };
        let is_open_ground: Vec<bool> = groups.iter().zip(&gaps).map(is_open).collect();
        let mut is_numbered = Grid::filled(size, false);
        for group in groups.iter().filter(|group| group.appearance.symbol.is_number()) {
            for near in group.cells.iter().flat_map(|&cell| size.neighbours(cell)) {
                is_numbered[near] = true;
            }
        }
        let costs_of = |(index, group): (usize, &Group)| {
            let is_by_numbers =
                !is_open_ground[index] && group.cells.iter().all(|&cell| is_numbered[cell]);
            let mut costs = glyph_costs(group, is_by_numbers);
            costs[0] += if least < NO_GAP
                && !(prints_zeros && group.appearance.symbol == Symbol::Nothing)
            {
                emptiness_cost(group, gaps[index], least)
            } else {
                IMPLAUSIBLE
            };
            if is_open_ground[index] {
                favour_open(group, &mut costs);
            }
            costs
        };
        let costs = groups.iter().enumerate().map(costs_of).collect();
        let pairs = (0..groups.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        let are_rivals = |pair: &[usize; 2]| {
            let [one, other] = pair.map(|index| &groups[index].appearance);
            (one.symbol.is_number() || one.symbol == Symbol::Flag)
                && (other.symbol.is_number() || other.symbol == Symbol::Flag)
                && one.ink.distance(other.ink) > RIVAL_INKS
        };
        let rivals = pairs.clone().filter(are_rivals).collect();
        Self {
            costs,
            gaps,
            is_open_ground,
            prints_zeros,
            affinities: affinities(groups, pairs),
            rivals,
        }
    }
}

/// Whether it may stand for a covered cell or an empty one, as the look has it.
pub fn may_be_blank(group: &Group) -> bool {
    !matches!(group.appearance.symbol, Symbol::Digit(1..) | Symbol::Flag)
}

/// An empty cell is a number's without it.
fn gap_from_numbers(group: &Group, groups: &[Group], rim: f32) -> f32 {
    let own = &group.appearance;
    let numbers = groups.iter().map(|it| &it.appearance).filter(|it| it.symbol.is_number());
    let gaps = numbers.map(|it| {
        (rim * own.thumbnail.rim_distance(&it.thumbnail)).max(own.ground.distance(it.ground))
    });
    gaps.fold(NO_GAP, f32::min)
}

/// The gap below which a ground is clearly open. Zero if covered cells have that ground too.
fn open_ground_limit(groups: &[Group], gaps: &[f32]) -> f32 {
    let unlike = groups
        .iter()
        .zip(gaps)
        .filter(|&(it, &gap)| it.appearance.symbol == Symbol::Nothing && gap > CLEAR_GAP);
    let cells = unlike.flat_map(|(group, &gap)| group.cells.iter().map(move |_| gap));
    if cells.clone().count() < ENOUGH_COVERED { 0.0 } else { OPEN_SHARE * quantile(cells, 0.5) }
}

/// `is_by_numbers` if each of its cells touches a number, as flags do and a lost game's mines
/// seldom do.
fn glyph_costs(group: &Group, is_by_numbers: bool) -> [f32; TILES] {
    /// High numbers are rare.
    const RARITY: [f32; 9] = [0.0, 0.0, 0.0, 0.0, 0.2, 0.5, 0.9, 1.3, 1.6];
    /// Players flag far more often than any other figure shows, above all beside numbers.
    const FLAG_BY_NUMBERS: f32 = 25.0;
    const FLAG_ELSEWHERE: f32 = 3.0;
    /// A single figure is taken for a lost game's mine from this chance on.
    const CLEAR_MINE: f32 = 0.7;
    /// A cross marks a wrong flag. More than this are how the look covers its cells.
    const MOST_WRONG_FLAGS: usize = 8;
    /// To be the same mistake in many cells, it must be the same drawing, so they add little.
    const WEIGHT_OF_NUMBERS: f32 = 0.15;
    /// No chance is nothing, so that the rules can overrule the looks.
    const LEAST_CHANCE: f32 = 2e-4;
    // The shares of an symbol's chance that go to a meaning which it seldom has.
    const CROSS_AS_OTHER: f32 = 0.1;
    const OTHER_AS_EMPTY: f32 = 0.1;
    const FIGURE_AS_EMPTY: f32 = 0.005;
    const ZERO_AS_COVERED: f32 = 0.05;
    const FIGURE_AS_FLAG: f32 = 0.02;

    let count = group.cells.len();
    let chance = |symbol| group.belief.in_symbol(symbol);
    let [zero, nothing] = [Symbol::Digit(0), Symbol::Nothing].map(chance);
    let [mine, cross, other] = [Symbol::Mine, Symbol::Cross, Symbol::Other].map(chance);
    let is_flag_like = is_by_numbers && (count > 1 || mine < CLEAR_MINE);
    let flag = chance(Symbol::Flag) * if is_flag_like { FLAG_BY_NUMBERS } else { FLAG_ELSEWHERE };
    let (wrong_flag, cover) = match count <= MOST_WRONG_FLAGS || is_by_numbers {
        true => (cross, CROSS_AS_OTHER * cross),
        false => (CROSS_AS_OTHER * cross, cross),
    };
    // The raised chance of a flag is taken from the other figures, not from the digits.
    let figures = chance(Symbol::Flag) + mine + cross + other;
    let scale = figures / (flag + mine + cross + other).max(1e-9);
    let weight = 1.0 + WEIGHT_OF_NUMBERS * (count as f32).ln();
    let cost = |chance: f32| -weight * (chance + LEAST_CHANCE).ln();
    let mut costs = [0.0; TILES];
    for (number, rarity) in (0..).zip(RARITY).skip(1) {
        costs[usize::from(number)] = cost(chance(Symbol::Digit(number))) + rarity;
    }
    costs[0] =
        cost(zero + nothing + scale * (OTHER_AS_EMPTY * other + FIGURE_AS_EMPTY * (mine + cross)));
    costs[tile_index(Tile::Covered)] =
        cost(nothing + ZERO_AS_COVERED * zero + scale * (mine + other + cover));
    costs[tile_index(Tile::Flagged)] =
        cost(scale * (flag + wrong_flag + FIGURE_AS_FLAG * (mine + other)));
    costs
}

/// Whether empty cells show a 0, as the rules bear out. Blanks are covered cells there.
fn prints_zeros(size: Size, groups: &[Group], gaps: &[f32]) -> bool {
    let mut tiles = vec![Tile::Covered; size.area()];
    for (group, &gap) in groups.iter().zip(gaps) {
        let is_zero = group.belief.in_symbol(Symbol::Digit(0)) > 0.3 && gap < CLEAR_GAP;
        let tile = match group.appearance.symbol {
            _ if is_zero => Tile::Open(0),
            Symbol::Digit(number @ 1..=8) => Tile::Open(number),
            _ => continue,
        };
        group.cells.iter().for_each(|&cell| tiles[size.index(cell)] = tile);
    }
    let Breaches { broken, unflooded, .. } = Breaches::of(size, &tiles, Cuts::ALL);
    6 * (broken.len() + unflooded.len()) < tiles.iter().filter(|&&it| it == Tile::Open(0)).count()
}

/// What taking the group for empty cells adds. `least_gap` is that of the blank most like a number.
fn emptiness_cost(group: &Group, gap: f32, least_gap: f32) -> f32 {
    /// A wider gap than the least costs one for so many levels, up to a most.
    const LEVELS_A_COST: f32 = 5.0;
    const MOST_FOR_GAP: f32 = 4.0;
    /// Taken off where some blank has the ground of the numbers.
    const HAS_OPEN_BLANK: f32 = 2.5;
    /// Any empty cell could be a covered one that is safe, but few players leave many such. So
    /// each takes off one, up to this.
    const MOST_FOR_PLENTY: usize = 10;
    if !may_be_blank(group) {
        return IMPLAUSIBLE;
    }
    let plenty = (group.cells.len() - 1).min(MOST_FOR_PLENTY) as f32;
    let likeness = if least_gap > CLEAR_GAP { 0.0 } else { HAS_OPEN_BLANK };
    ((gap - least_gap) / LEVELS_A_COST).min(MOST_FOR_GAP) - likeness - plenty
}

/// On open ground there can be a number, nothing, or a lost game's mine.
fn favour_open(group: &Group, costs: &mut [f32; TILES]) {
    /// For a cell under the mouse pointer: the least that it costs as empty, and the most as a
    /// number, which rises with the number.
    const HIDDEN_EMPTY: f32 = 4.0;
    const HIDDEN_NUMBER: f32 = 2.0;
    const HIDDEN_RARITY: f32 = 0.4;
    let symbol = group.appearance.symbol;
    if symbol == Symbol::Cross && group.cells.len() < MANY {
        return;
    }
    costs[tile_index(Tile::Flagged)] += IMPLAUSIBLE;
    if symbol == Symbol::Nothing
        || symbol != Symbol::Mine && !(FEW + 1..MANY).contains(&group.cells.len())
    {
        costs[tile_index(Tile::Covered)] += UNLIKELY;
    }
    // A figure that no other cell has is likely a number under the mouse pointer, and one that
    // many have is a number in a strange hand.
    if !(2..MANY).contains(&group.cells.len())
        && !symbol.is_number()
        && !matches!(symbol, Symbol::Nothing | Symbol::Mine)
    {
        if group.cells.len() == 1 {
            costs[0] = costs[0].max(HIDDEN_EMPTY);
        }
        for (number, cost) in costs.iter_mut().enumerate().take(9).skip(1) {
            *cost = cost.min(HIDDEN_NUMBER + HIDDEN_RARITY * number as f32);
        }
    }
}

/// How the cost of parting two groups falls as their pictures differ.
struct Pull {
    /// What it loses when the distance grows by a factor of e.
    slope: f32,
    /// The distance at which none is left, as a share of the ink's contrast.
    reach: f32,
    most: f32,
}

const FIGURES: Pull = Pull { slope: 5.0, reach: 0.14, most: 8.0 };
/// Different digits in one colour may differ in only a stroke, so their likeness counts for little.
const DIGITS: Pull = Pull { slope: 2.5, reach: 0.1, most: 3.0 };

fn affinities(groups: &[Group], pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Affinity> {
    /// Blanks have no ink, so their reach is in levels of grey, as is the least of any.
    const BLANKS_REACH: f32 = 14.0;
    const LEAST_REACH: f32 = 4.0;
    const SAME_INK: f32 = 30.0;
    let affinity = |pair: [usize; 2]| {
        let [one, other] = pair.map(|index| &groups[index].appearance);
        let distance = one.thumbnail.distance(&other.thumbnail).max(1.0);
        let cost = if one.symbol == Symbol::Nothing && other.symbol == Symbol::Nothing {
            FIGURES.slope * (BLANKS_REACH / distance).ln()
        } else if one.ink.distance(other.ink) < SAME_INK && one.may_be_like(other) {
            let contrast = one.ink.distance(one.ground).min(other.ink.distance(other.ground));
            let pull =
                if one.symbol.is_number() || other.symbol.is_number() { DIGITS } else { FIGURES };
            let reach = (pull.reach * contrast).max(LEAST_REACH);
            (pull.slope * (reach / distance).ln()).min(pull.most)
        } else {
            0.0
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
        Some((0..self.0.len()).filter(|&group| self.0[group] == kept).collect())
    }
}
