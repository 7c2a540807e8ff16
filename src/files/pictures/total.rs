//! Suggests a board's total of mines.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::engine::board::{BoardSpec, Cuts, Grid, Position, Tile};
use crate::engine::solver::{Cancel, log_likelihood};
use crate::text::{Message, msg};

/// The mines of a real game, in percent of its cells.
const DENSITIES: RangeInclusive<usize> = 5..=45;
const COMMON_DENSITIES: RangeInclusive<usize> = 10..=25;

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
    /// After a picture of a mine or a flag.
    Signed(usize),
    /// Flags, or mines less flags, and the total: `7/40`.
    OutOf(usize, usize),
}

// What speaks for a total, each as the logarithm of how much likelier it makes it.
/// A figure is the mines that are left, or the total itself; and each later figure is less likely.
const COUNTER: f64 = 3.0;
const SIGNED: f64 = 8.5;
const ONE_DIGIT: f64 = -1.0;
const STATED: f64 = 1.5;
const LATER_FIGURE: f64 = -0.4;
/// It follows a stroke, after the flags or the mines that are left, or after some other number.
const OUT_OF: f64 = 7.0;
const OUT_OF_OTHER: f64 = 2.5;
const USUAL: f64 = 3.0;
const ROUND: f64 = 0.8;
const ODD_DENSITY: f64 = -1.5;
/// Figures were read, and none of them gives it.
const UNSUPPORTED: f64 = -2.0;
/// The numbers on show count for only so much, since a first click is seldom left to luck.
const WEIGHT_OF_NUMBERS: f64 = 0.7;
/// A second total is offered if it trails by less.
const NEARLY: f64 = 5.5;

/// The likeliest, and another if that is nearly as likely. `readouts` are in order of reading.
pub fn totals_of(
    tiles: &Grid<Tile>,
    readouts: &[Readout],
    cancel: &Cancel,
) -> Vec<(usize, TotalSource)> {
    let size = tiles.size();
    let flags = tiles.cells_where(|&tile| tile == Tile::Flagged).count();
    let usual = BoardSpec::usual_totals(size);
    let unsupported = if readouts.is_empty() { 0.0 } else { UNSUPPORTED };
    let mut offers: Vec<_> =
        usual.iter().map(|&total| (total, TotalSource::Usual, unsupported)).collect();
    for (&readout, rank) in readouts.iter().zip(0..6) {
        let mut offer = |total, support| {
            offers.push((total, TotalSource::Counter, support + LATER_FIGURE * f64::from(rank)))
        };
        match readout {
            Readout::OutOf(part, total) if part == flags || part + flags == total => {
                offer(total, OUT_OF)
            }
            Readout::OutOf(_, total) => offer(total, OUT_OF_OTHER),
            Readout::Signed(figure) => {
                offer(figure + flags, if figure < 10 { COUNTER } else { SIGNED });
                offer(figure, STATED);
            }
            Readout::Alone(figure) => {
                offer(figure + flags, if figure < 10 { COUNTER + ONE_DIGIT } else { COUNTER });
                offer(figure, STATED);
            }
        }
    }
    offers.sort_by(|a, b| a.0.cmp(&b.0).then(b.2.total_cmp(&a.2)));
    offers.dedup_by_key(|offer| offer.0);
    offers.retain_mut(|(total, _, support)| {
        let density = 100 * *total / size.area();
        let whole = Position::from_view(tiles, Some(*total), Cuts::NONE)
            .ok()
            .filter(|_| DENSITIES.contains(&density));
        let Some(fit) = whole.and_then(|position| log_likelihood(&position, cancel)) else {
            return false;
        };
        let priors = [
            (usual.contains(total), USUAL),
            (*total % 5 == 0, ROUND),
            (!COMMON_DENSITIES.contains(&density), ODD_DENSITY),
        ];
        *support +=
            WEIGHT_OF_NUMBERS * fit + priors.iter().filter(|it| it.0).map(|it| it.1).sum::<f64>();
        true
    });
    offers.sort_by(|a, b| b.2.total_cmp(&a.2));
    let close = offers.iter().take(2).filter(|it| it.2 > offers[0].2 - NEARLY);
    close.map(|&(total, source, _)| (total, source)).collect()
}
