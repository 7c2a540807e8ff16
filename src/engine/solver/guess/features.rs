//! Sums up the position after a guess in the few figures that the network reads.
//!
//! Changing anything here means fitting the network again: see `docs/develop/solver.md`.

use super::areas::MOST_AREAS;
use super::counted::CountedField;
use super::prospects::{AreaFrontier, Prospects};
use super::symmetry::{Latent, SHAPES};
use crate::engine::board::Cell;
use crate::engine::solver::plane::Spot;

pub const FEATURES: usize = 52;
pub type Features = [f32; FEATURES];

/// The cells that are proved safe and not yet open.
#[derive(Default)]
pub struct SafeCells {
    cells: f32,
    /// Those whose number could say something new.
    pub live: f32,
    /// The sum and the best of their chances to clear all the cells that they bring news of.
    clearings: f32,
    best_clearing: f32,
    /// The one with that best chance.
    pub likeliest: Option<Spot>,
    cleared_cells: f32,
    news: f32,
    interior_news: f32,
    /// A bit for each area that has a live one.
    areas: u16,
}

impl SafeCells {
    pub fn of(counted: &CountedField) -> Self {
        let mut safe_cells = Self::default();
        for &spot in &counted.safe {
            safe_cells.cells += 1.0;
            let news = counted.news(spot);
            if !news.is_empty() {
                let clearing = counted.clear_chance(spot, news);
                let interior =
                    counted.frame().ring(spot, news).filter(|&s| !counted.is_frontier(s));
                safe_cells.live += 1.0;
                safe_cells.areas |= 1 << counted.areas.of(spot);
                safe_cells.clearings += clearing;
                if clearing > safe_cells.best_clearing {
                    safe_cells.best_clearing = clearing;
                    safe_cells.likeliest = Some(spot);
                }
                safe_cells.cleared_cells += clearing * f32::from(news.len());
                safe_cells.news += f32::from(news.len());
                safe_cells.interior_news += interior.count() as f32;
            }
        }
        safe_cells
    }
}

/// The unknown cells that touch a number.
#[derive(Default)]
struct Frontier {
    mines: f32,
    /// The sum of p(1 − p) over their chances p.
    doubt: f32,
    dead_doubt: f32,
    /// Doubt in cells with few neighbours left to settle it.
    cramped_doubt: f32,
    hazard: f32,
    /// The three best chances of being safe, among live cells.
    safeties: [f32; 3],
    /// The best chance of being safe and clearing the cells around.
    breakthrough: f32,
    best_blend: f32,
    areas: [AreaFrontier; MOST_AREAS],
}

impl Frontier {
    fn of(counted: &CountedField) -> Self {
        let mut frontier = Self::default();
        for &spot in &counted.frontier {
            let risk = counted.risk(spot);
            let doubt = risk * (1.0 - risk);
            let neighbours = f32::from(counted.unknown_around(spot).len());
            let area = &mut frontier.areas[counted.areas.of(spot)];
            area.cells += 1.0;
            area.doubt += doubt;
            frontier.mines += risk;
            frontier.doubt += doubt;
            frontier.cramped_doubt += doubt / (1.0 + neighbours * neighbours);
            let [across, down, square] = &SHAPES;
            frontier.hazard += across.hazard(counted, spot)
                + down.hazard(counted, spot)
                + square.hazard(counted, spot);
            let news = counted.news(spot);
            if news.is_empty() {
                frontier.dead_doubt += doubt;
                continue;
            }
            let mut safety = 1.0 - risk;
            let clearing = counted.clear_chance(spot, news);
            frontier.breakthrough = frontier.breakthrough.max(safety * clearing);
            let blend = safety * (0.8 + 0.2 * clearing);
            frontier.best_blend = frontier.best_blend.max(blend);
            area.safety = area.safety.max(safety);
            area.blend = area.blend.max(blend);
            for best in &mut frontier.safeties {
                (*best, safety) = (best.max(safety), best.min(safety));
            }
        }
        frontier
    }
}

/// How many corners are untouched, and how many unknown cells line the sides.
fn border(counted: &CountedField) -> (f32, f32) {
    let frame = counted.frame();
    let size = counted.frame().size();
    let right = size.width - 1;
    let bottom = size.height - 1;
    let spot = |x, y| frame.spot(Cell::new(x, y));
    let is_untouched = |corner: &_| {
        counted.field.is_unknown(*corner)
            && counted.unknown_around(*corner).len() == 3
            && !counted.is_frontier(*corner)
    };
    let corners = [spot(0, 0), spot(right, 0), spot(0, bottom), spot(right, bottom)];
    let unknown = |x, y| u16::from(counted.field.is_unknown(spot(x, y)));
    let across: u16 = (0..size.width).map(|x| unknown(x, 0) + unknown(x, bottom)).sum();
    let down: u16 = (0..size.height).map(|y| unknown(0, y) + unknown(right, y)).sum();
    (corners.into_iter().filter(is_untouched).count() as f32, f32::from(across + down))
}

/// Maps 0..∞ to 0..2, with `typical` at 1, so that a huge board stays in a range the network knows.
fn squashed(value: f32, typical: f32) -> f32 {
    2.0 * value / (value + typical)
}

/// `latent` is that of the cell which was just opened.
pub fn describe(counted: &CountedField, safe_cells: &SafeCells, latent: Latent) -> Features {
    let frontier = Frontier::of(counted);
    let (corners, side_cells) = border(counted);
    let cells = counted.remaining.cells as f32;
    let mines = counted.remaining.mines as f32;
    let frontier_cells = counted.frontier.len() as f32;
    let interior = cells - frontier_cells;
    let interior_risk = if interior > 0.0 { counted.counter.odds().interior as f32 } else { 0.5 };
    let bits = counted.layouts().rough_log2().max(0.0) as f32;
    let [best, second, third] = frontier.safeties.map(|safety| safety.max(0.4));
    let stuck = f32::from(safe_cells.live == 0.0);
    let prospects = Prospects::of(counted, &frontier.areas, safe_cells.areas, interior_risk);
    let risk_scale = |safety: f32| 5.0 * (1.0 - safety);
    [
        squashed(cells, 300.0),
        squashed(cells, 20.0),
        squashed(mines, 60.0),
        squashed(mines, 5.0),
        squashed(interior, 100.0),
        squashed(interior, 5.0),
        squashed(bits, 200.0),
        squashed(bits, 12.0),
        5.0 * mines / cells,
        5.0 * interior_risk.min(0.5),
        squashed(interior * interior_risk * interior_risk * interior_risk, 2.0),
        corners / 2.0,
        squashed(side_cells, 40.0),
        squashed(frontier_cells, 25.0),
        squashed(counted.counter.sweep().regions.len() as f32, 3.0),
        squashed(counted.counter.rules().len() as f32, 15.0),
        squashed(frontier.mines, 8.0),
        squashed(frontier.doubt, 5.0),
        squashed(frontier.dead_doubt, 0.7),
        squashed(frontier.cramped_doubt, 0.5),
        2.0 * squashed(frontier.hazard, 0.6),
        risk_scale(best),
        risk_scale(second),
        risk_scale(third),
        2.0 * frontier.breakthrough,
        risk_scale(frontier.best_blend.max(0.4)),
        stuck,
        stuck * risk_scale(best.max(1.0 - interior_risk)),
        stuck * risk_scale(second.max(1.0 - interior_risk)),
        f32::from(safe_cells.live == 1.0),
        squashed(safe_cells.cells, 4.0),
        squashed(safe_cells.live, 3.0),
        squashed(safe_cells.clearings, 1.0),
        2.0 * safe_cells.best_clearing,
        squashed(safe_cells.cleared_cells, 3.0),
        squashed(safe_cells.news, 10.0),
        squashed(safe_cells.interior_news, 6.0),
        squashed(safe_cells.news - safe_cells.interior_news, 5.0),
        10.0 * latent.as_member,
        10.0 * latent.as_witness,
        squashed(prospects.moving_cells, 15.0),
        squashed(prospects.moving_cells, cells),
        squashed(prospects.moving_doubt, 2.0),
        squashed(prospects.moving_risk, 0.3),
        squashed(prospects.stalled, 2.0),
        2.0 * squashed(prospects.stalled_risk, 0.8),
        2.0 * squashed(prospects.small_risk, 0.8),
        squashed(prospects.small_doubt, 1.5),
        squashed(prospects.largest_cells, cells),
        f32::from(prospects.largest_stall.is_some()),
        prospects.largest_stall.map_or(0.0, |(safety, _)| risk_scale(safety)),
        prospects.largest_stall.map_or(0.0, |(_, blend)| risk_scale(blend)),
    ]
}
