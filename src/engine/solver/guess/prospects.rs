//! What the network is told of a position's areas: which have a safe cell, and which are stalled.

use super::counted::CountedField;

#[derive(Clone, Copy, Default)]
pub struct AreaFrontier {
    pub cells: f32,
    pub doubt: f32,
    pub safety: f32,
    pub blend: f32,
}

/// The areas with a safe cell, and the others, which will each need a guess.
#[derive(Default)]
pub struct Prospects {
    pub moving_cells: f32,
    pub moving_doubt: f32,
    pub moving_risk: f32,
    pub stalled: f32,
    pub stalled_risk: f32,
    /// Of those that are small enough for the mine count to settle.
    pub small_risk: f32,
    pub small_doubt: f32,
    pub largest_cells: f32,
    /// The best safety and blend in the largest area, if it is stalled.
    pub largest_stall: Option<(f32, f32)>,
}

impl Prospects {
    /// `moving` has a bit for each area with a safe cell that could tell something.
    pub fn of(
        counted: &CountedField,
        frontiers: &[AreaFrontier],
        moving: u16,
        interior_risk: f32,
    ) -> Self {
        const SMALL: f32 = 20.0;
        let mut prospects = Self::default();
        for (index, area) in frontiers[..counted.areas.count].iter().enumerate() {
            let cells = f32::from(counted.areas.sizes[index]);
            let away = if cells > area.cells + 4.0 { 1.0 - interior_risk } else { 0.0 };
            let safety = area.safety.max(away).max(0.5);
            let is_moving = moving >> index & 1 == 1;
            let is_stalled = !is_moving && area.cells > 0.0;
            if cells > prospects.largest_cells {
                prospects.largest_cells = cells;
                prospects.largest_stall = is_stalled.then_some((safety, area.blend.max(0.4)));
            }
            if is_moving {
                prospects.moving_cells += cells;
                prospects.moving_doubt += area.doubt;
                prospects.moving_risk += 1.0 - safety;
            } else if is_stalled {
                let is_small = f32::from(cells < SMALL);
                prospects.stalled += 1.0;
                prospects.stalled_risk += 1.0 - safety;
                prospects.small_risk += is_small * (1.0 - safety);
                prospects.small_doubt += is_small * area.doubt;
            }
        }
        prospects
    }
}
