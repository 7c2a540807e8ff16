//! The numbers that may be worth a chord, and what each would cost and bring.

use super::regions::Regions;
use crate::engine::board::{Cell, Grid, Layout, Size};

#[derive(Clone)]
pub struct Site {
    pub cell: Cell,
    /// The mines that it needs flagged.
    pub mines: Vec<Cell>,
    /// The island cells that it solves, its own too.
    pub solves: Vec<Cell>,
    /// The chains beside it that are there whatever is chosen, such as openings.
    pub hubs: Vec<Cell>,
}

impl Site {
    /// Whether the two are in one chain if both are chorded.
    pub fn joins(&self, other: &Self) -> bool {
        self.cell.touches(other.cell) || self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }
}

/// Some best choice of chords uses only these sites.
pub struct Sites(Grid<Option<Site>>);

impl Sites {
    /// The sites among `cells`, given that the chords in `kept` are played elsewhere.
    pub fn among(cells: &[Cell], layout: &Layout, islands: &Regions, kept: &Grid<bool>) -> Self {
        let size = layout.size();
        let hubs = Regions::chains(layout, kept);
        let mut sites = Self(Grid::filled(size, None));
        for &cell in cells.iter().filter(|&&cell| !layout.is_mine(cell) && !layout.is_zero(cell)) {
            let is_untouched = |&near: &Cell| !size.within(near, 1).any(|other| kept[other]);
            let block = || size.within(cell, 1);
            sites.0[cell] = Some(Site {
                cell,
                mines: block().filter(|&near| layout.is_mine(near)).filter(is_untouched).collect(),
                solves: block().filter(|&n| islands.contains(n)).filter(is_untouched).collect(),
                hubs: hubs.beside(cell),
            });
        }
        while sites.drop_needless(cells) {}
        sites
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn at(&self, cell: Cell) -> Option<&Site> {
        self.0[cell].as_ref()
    }

    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = &Site> {
        self.size().neighbours(cell).filter_map(|near| self.at(near))
    }

    /// Whether any was dropped, which may make others needless.
    fn drop_needless(&mut self, cells: &[Cell]) -> bool {
        let mut has_dropped = false;
        for &cell in cells {
            if self.at(cell).is_some_and(|site| self.never_pays(site) || self.is_outdone(site)) {
                self.0[cell] = None;
                has_dropped = true;
            }
        }
        has_dropped
    }

    /// The flags that no other site could share.
    fn own_flags(&self, site: &Site) -> usize {
        site.mines.iter().filter(|&&mine| self.beside(mine).count() == 1).count()
    }

    /// Whether leaving it out loses nothing, whichever of its neighbours are chorded.
    fn never_pays(&self, site: &Site) -> bool {
        // Its chord, its flags, and the click that starts its chain.
        let price = 2 + self.own_flags(site);
        if site.solves.len() + site.hubs.len() > price {
            return false;
        }
        let around: Vec<&Site> = self.beside(site.cell).collect();
        let mask = |test: &dyn Fn(&Site) -> bool| {
            (0..around.len()).filter(|&i| test(around[i])).fold(0u16, |mask, i| mask | 1 << i)
        };
        let solvers: Vec<u16> =
            site.solves.iter().map(|&cell| mask(&|near| near.solves.contains(&cell))).collect();
        let shores: Vec<u16> =
            site.hubs.iter().map(|hub| mask(&|near| near.hubs.contains(hub))).collect();
        let joined: Vec<u16> = around.iter().map(|one| mask(&|near| near.joins(one))).collect();
        // The most is lost when no two chords join: taking one of them away could only lose more.
        let is_spread = |&chorded: &u16| {
            (0..around.len()).all(|i| chorded >> i & 1 == 0 || joined[i] & chorded & !(1 << i) == 0)
        };
        (0..1u16 << around.len()).filter(is_spread).all(|chorded| {
            let left_alone = solvers.iter().chain(&shores).filter(|&&by| by & chorded == 0);
            left_alone.count() + chorded.count_ones() as usize <= price
        })
    }

    /// Whether another site could always take its place at no cost.
    fn is_outdone(&self, site: &Site) -> bool {
        let missing = |from: &[Cell], wanted: &[Cell]| {
            wanted.iter().filter(|cell| !from.contains(cell)).count()
        };
        let own_flags = self.own_flags(site);
        let mut rivals = self.size().within(site.cell, 2).filter_map(|near| self.at(near));
        rivals.any(|rival| {
            rival.cell != site.cell
                && missing(&rival.hubs, &site.hubs) == 0
                && missing(&site.mines, &rival.mines) + missing(&rival.solves, &site.solves)
                    <= own_flags
                && self.beside(site.cell).all(|near| near.cell == rival.cell || near.joins(rival))
        })
    }
}
