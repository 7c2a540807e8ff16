//! Lays the sites out for a sweep. Each cell that links those behind it to those ahead borrows one
//! bit of a word for as long as it does.

use rustc_hash::FxHashMap;

use super::sites::{Site, Sites};
use crate::engine::board::Cell;

/// A set of cells, by their borrowed bits.
pub type Bits = u64;

/// How far from a site a choice there still tells sketches apart.
const NEARBY: u8 = 3;

/// The choice of whether to chord one site.
pub struct Choice {
    pub cell: Cell,
    pub own: Bits,
    pub mines: Bits,
    pub solves: Bits,
    pub hubs: Bits,
    /// The sites ahead that it touches.
    pub touches: Bits,
    /// The island cells and the hubs that no earlier site had to do with.
    pub new_islands: Bits,
    pub new_hubs: Bits,
    /// The mines and island cells that a site ahead has to do with.
    pub live_assets: Bits,
    /// The sites ahead, and the hubs that they touch.
    pub live_links: Bits,
    pub live_hubs: Bits,
    /// The cells around this site.
    pub nearby: Bits,
    /// For each of the live links, those that are in its chain whenever both are chorded.
    pub joined: [Bits; Bits::BITS as usize],
}

pub fn each_bit(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A stage for each site among `cells`, in their order. `None` if the bits run out.
pub fn stages(cells: &[Cell], sites: &Sites) -> Option<Vec<Choice>> {
    let order: Vec<&Site> = cells.iter().filter_map(|&cell| sites.at(cell)).collect();
    let mut turns = FxHashMap::default();
    let mut last_uses = FxHashMap::default();
    for (turn, site) in order.iter().enumerate() {
        turns.insert(site.cell, turn);
        let used = site.mines.iter().chain(&site.solves).chain(&site.hubs);
        last_uses.extend(used.map(|&cell| (cell, turn)));
    }
    let mut lender = Lender { holders: [Cell::default(); Bits::BITS as usize], lent: 0 };
    let mut live_assets = 0;
    let mut live_hubs = 0;
    let mut live_sites = 0;
    let mut stages = Vec::with_capacity(order.len());
    for (turn, site) in order.iter().enumerate() {
        let ahead = sites.beside(site.cell).map(|near| near.cell).filter(|near| turns[near] > turn);
        let touches = lender.lend(ahead)?;
        let own = lender.lend([site.cell])?;
        let mines = lender.lend(site.mines.iter().copied())?;
        let solves = lender.lend(site.solves.iter().copied())?;
        let hubs = lender.lend(site.hubs.iter().copied())?;
        let new_islands = solves & !live_assets;
        let new_hubs = hubs & !live_hubs;

        let ending = lender.those(|cell| last_uses.get(&cell) == Some(&turn));
        live_assets = (live_assets | mines | solves) & !ending;
        live_hubs = (live_hubs | hubs) & !ending;
        live_sites = (live_sites | touches) & !own;
        lender.lent = live_assets | live_hubs | live_sites;
        stages.push(Choice {
            cell: site.cell,
            own,
            mines,
            solves,
            hubs,
            touches,
            new_islands,
            new_hubs,
            live_assets,
            live_links: live_sites | live_hubs,
            live_hubs,
            nearby: lender.those(|cell| cell.distance(site.cell) <= NEARBY),
            joined: lender.joined(sites, live_sites, live_hubs),
        });
    }
    Some(stages)
}

struct Lender {
    holders: [Cell; Bits::BITS as usize],
    lent: Bits,
}

impl Lender {
    fn lend(&mut self, cells: impl IntoIterator<Item = Cell>) -> Option<Bits> {
        let mut bits = 0;
        for cell in cells {
            let held = each_bit(self.lent).find(|&bit| self.holders[bit] == cell);
            let bit = held.or_else(|| each_bit(!self.lent).next())?;
            self.holders[bit] = cell;
            self.lent |= 1 << bit;
            bits |= 1 << bit;
        }
        Some(bits)
    }

    fn those(&self, test: impl Fn(Cell) -> bool) -> Bits {
        let passing = each_bit(self.lent).filter(|&bit| test(self.holders[bit]));
        passing.fold(0, |bits, bit| bits | 1 << bit)
    }

    fn joined(&self, sites: &Sites, ahead: Bits, hubs: Bits) -> [Bits; Bits::BITS as usize] {
        let mut joined = [0; Bits::BITS as usize];
        for bit in each_bit(ahead) {
            let Some(site) = sites.at(self.holders[bit]) else { continue };
            for other in each_bit((ahead | hubs) & !(1 << bit)) {
                let cell = self.holders[other];
                if sites.at(cell).map_or(site.hubs.contains(&cell), |near| near.joins(site)) {
                    joined[bit] |= 1 << other;
                    joined[other] |= 1 << bit;
                }
            }
        }
        joined
    }
}
