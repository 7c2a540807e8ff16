//! Uniform dealing around the first click.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::engine::board::{BoardSpec, Cell, Layout};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of one of a series of boards. Neighbouring seeds give unrelated series.
    pub fn nth(self, index: u64) -> Self {
        if index == 0 { self } else { Self(Self(self.rng().next_u64() ^ index).rng().next_u64()) }
    }

    pub fn rng(self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0)
    }
}

/// What the first click is promised.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FirstClick {
    /// It is not a mine.
    Safe,
    /// Nor are its neighbours, if the board has room for that.
    #[default]
    Opening,
}

impl FirstClick {
    /// The start that wins most often: a corner, or for an opening a little way in from one.
    pub(crate) fn best_start(self, spec: BoardSpec) -> Cell {
        let inset = match self {
            Self::Safe => 0,
            Self::Opening if spec.size().area() > BoardSpec::INTERMEDIATE.size().area() => 3,
            Self::Opening => 2,
        };
        let along = |side: u8| inset.min((side - 1) / 2);
        Cell::new(along(spec.size().width), along(spec.size().height))
    }

    /// The cells that may hold a mine, in reading order.
    pub(crate) fn places(self, spec: BoardSpec, start: Cell) -> Vec<Cell> {
        let has_room = spec.size().within(start, 1).count() <= spec.safe_cells();
        let spared = u8::from(self == Self::Opening && has_room);
        spec.size().cells().filter(|cell| cell.distance(start) > spared).collect()
    }
}

pub fn deal(spec: BoardSpec, first_click: FirstClick, start: Cell, seed: Seed) -> Layout {
    scatter(spec, &mut first_click.places(spec, start), &mut seed.rng())
}

/// Puts the board's mines on some of `places`, which must be distinct and enough.
pub fn scatter(spec: BoardSpec, places: &mut [Cell], rng: &mut impl Rng) -> Layout {
    for index in 0..spec.mines() {
        places.swap(index, index + below(places.len() - index, rng));
    }
    Layout::new(spec, places[..spec.mines()].iter().copied())
        .expect("the places are distinct cells")
}

/// A number below `limit`. It is written out because `rand` may change how it maps bits to a
/// range, which would change every seed's board. The bias is below 2^-48.
pub fn below(limit: usize, rng: &mut impl Rng) -> usize {
    ((u128::from(rng.next_u64()) * limit as u128) >> 64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_click_is_safe_even_with_no_room_for_an_opening() {
        let centre = Cell::new(1, 1);
        for mines in 0..16 {
            let spec = BoardSpec::new(4, 4, mines).unwrap();
            let layout = deal(spec, FirstClick::Opening, centre, Seed(mines as u64));
            assert!(!layout.is_mine(centre));
            assert!(layout.is_zero(centre) || mines > 7);
        }
    }
}
