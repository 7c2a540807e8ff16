//! Suggests a board's total of mines.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::engine::board::{BoardSpec, Cuts, Grid, Position, Tile};
use crate::engine::solver::{Cancel, may_be_possible};
use crate::text::{Message, msg};

/// The mines of a real game, in percent of its cells.
const DENSITIES: RangeInclusive<usize> = 8..=45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TotalSource {
    /// Boards of this size usually have so many.
    Usual,
    /// The game's counter, with the flags that it has taken off.
    Counter,
    /// The picture before had so many, on a board of this size.
    Earlier,
}

impl TotalSource {
    /// A sentence that follows the figure.
    pub fn message(self) -> Message {
        match self {
            Self::Usual => msg!("picture-total-usual"),
            Self::Counter => msg!("picture-total-counter"),
            Self::Earlier => msg!("picture-total-earlier"),
        }
    }
}

/// A number that stands near the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readout {
    /// Mines less flags, or perhaps seconds.
    Alone(usize),
    /// Flags, or mines less flags, and the total: `7/40`.
    OutOf(usize, usize),
}

/// `readouts` have the likeliest to be the counter first.
pub fn total_of(
    tiles: &Grid<Tile>,
    readouts: &[Readout],
    cancel: &Cancel,
) -> Option<(usize, TotalSource)> {
    let size = tiles.size();
    let fits = |total: &usize| {
        let whole = Position::from_view(tiles, Some(*total), Cuts::NONE);
        DENSITIES.contains(&(100 * total / size.area()))
            && whole.is_ok_and(|position| may_be_possible(&position, cancel))
    };
    let flags = tiles.cells_where(|&tile| tile == Tile::Flagged).count();
    let counted = readouts.iter().filter_map(|readout| match *readout {
        Readout::Alone(left) => Some(left + flags),
        Readout::OutOf(part, total) => (part == flags || part + flags == total).then_some(total),
    });
    let counted = counted.take(6).find(fits).map(|total| (total, TotalSource::Counter));
    let usual = || BoardSpec::usual_totals(size).first().copied().filter(fits);
    counted.or_else(|| usual().map(|total| (total, TotalSource::Usual)))
}
