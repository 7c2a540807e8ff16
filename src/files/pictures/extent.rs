//! Finds how far along its lattice a board reaches.

use std::collections::HashMap;
use std::ops::Range;

use super::alignment::align;
use super::geometry::{Block, Lattice, Placement, Region, Site, axis_of, is_far};
use super::groups::{is_clear_number, name};
use super::ink::Interior;
use super::likeness::Thumbnail;
use super::period::Lead;
use super::pixels::Picture;
use super::ridges::Ridges;
use super::sampling::{Hue, hues};
use super::walls::is_wall;
use crate::engine::board::Edge;

/// How much of a cell may be off the picture, with the cell still read.
pub const OVERHANG: f32 = 0.25;
const LONGEST: usize = 255;
// Shares of borders that are walls: in a line that surely belongs, and in a look with no open ground.
const WALLED_LINE: f32 = 0.8;
const WALLED_LOOK: f32 = 0.96;
// Distances in levels of grey: within one look of cell, to a look that is known, and to a known ground.
const SAME_LOOK: f32 = 4.0;
const KNOWN_LOOK: f32 = 8.0;
const KNOWN_GROUND: f32 = 9.0;
/// Grounds that are further apart are not the two of a chequerboard.
const UNLIKE_GROUND: f32 = 20.0;
/// A board has few looks of cell, and text or a photograph has many.
const MOST_LOOKS: usize = 45;

/// Grows a board from the lead's window, and keeps the lattice true as it goes.
pub fn grow(
    picture: &Picture,
    ridges: &Ridges,
    bounds: Region,
    lead: &Lead,
    shift: [f32; 2],
) -> Option<(Lattice, Block)> {
    let rough = Lattice { origin: [lead.window.left, lead.window.top], pitch: lead.pitch };
    let mut lattice = align(picture, ridges, lead.window, rough, Some(shift));
    let mut block = Survey::new(picture, lattice).nucleus(&lattice.block_in(lead.window, 0.1))?;
    for round in 0..8 {
        let mut survey = Survey::new(picture, lattice);
        let visible = lattice.block_in(bounds, OVERHANG);
        let grown = survey.spread(&block, &visible);
        if round > 0 && grown == block {
            break;
        }
        block = grown;
        // A few cells give a worse pitch than the window did.
        if lattice.region(&block).area() > 0.7 * lead.window.area() {
            lattice = align(picture, ridges, lattice.region(&block), lattice, None);
        }
    }
    Some((lattice, block))
}

/// Grows a block on a lattice that is true already.
pub fn spread(picture: &Picture, lattice: Lattice, mut block: Block) -> Block {
    let mut survey = Survey::new(picture, lattice);
    let visible = lattice.block_in(picture.bounds(), OVERHANG);
    for _ in 0..4 {
        block = survey.spread(&block, &visible);
    }
    block
}

/// Whether nearly every cell has borders, so that the lattice cannot be out by half a cell.
pub fn is_ruled(picture: &Picture, placement: Placement) -> bool {
    let (lattice, block) = placement.lattice();
    let corner = Block(block.0.map(|lines| 0..lines.end.min(10)));
    corner.count() >= 25 && Survey::new(picture, lattice).walled_share(&corner) > 0.9
}

/// Whether the grid's lines run on past an edge, into cells of which only a part is in view.
pub fn runs_off(picture: &Picture, lattice: Lattice, block: &Block, edge: Edge) -> bool {
    let beyond = block.beyond(edge);
    beyond.count() > 3 && walled_at(picture, lattice, &beyond, edge, 0.0..0.3) >= 0.5
}

/// Whether a frame hides the outer part of the outermost cells at an edge.
pub fn is_half_hidden(picture: &Picture, lattice: Lattice, block: &Block, edge: Edge) -> bool {
    let walled = |block: &Block| walled_at(picture, lattice, &block.rim(edge), edge, 0.68..0.9);
    let is_framed = lattice.block_in(picture.bounds(), 0.0).holds(&block.rim(edge));
    is_framed && walled(block) < 0.1 && walled(&block.moved(edge, -1)) > 0.6
}

/// The share of the borders within a line that are walls, at these depths towards an edge.
fn walled_at(
    picture: &Picture,
    lattice: Lattice,
    line: &Block,
    edge: Edge,
    depths: Range<f32>,
) -> f32 {
    let axis = axis_of(edge);
    let pitch = lattice.pitch[axis];
    let [near, far] = if is_far(edge) {
        [depths.start, depths.end]
    } else {
        [1.0 - depths.end, 1.0 - depths.start]
    };
    let has_wall = |site: &Site| {
        let cell = lattice.site_region(*site);
        let mut spans = [cell.span(0), cell.span(1)];
        spans[axis] = spans[axis].start + near * pitch..spans[axis].start + far * pitch;
        let part = Region::spanning(spans);
        let seen = part.within(picture.bounds());
        seen.area() > 0.66 * part.area() && is_wall(picture, seen, 1 - axis)
    };
    line.sites().skip(1).filter(has_wall).count() as f32 / (line.count() - 1).max(1) as f32
}

/// What is known so far of a lattice's sites.
struct Survey<'a> {
    picture: &'a Picture,
    lattice: Lattice,
    walls: HashMap<(Site, usize), bool>,
    interiors: HashMap<Site, Interior>,
    thumbnails: HashMap<Site, Thumbnail>,
}

/// What a line of sites beside a board looks like.
#[derive(Clone, Copy, PartialEq)]
enum Belonging {
    Board,
    /// Open ground, which may be the board's or the page's.
    Bare,
    Foreign,
}

impl<'a> Survey<'a> {
    fn new(picture: &'a Picture, lattice: Lattice) -> Self {
        Self {
            picture,
            lattice,
            walls: HashMap::new(),
            interiors: HashMap::new(),
            thumbnails: HashMap::new(),
        }
    }

    fn has_wall(&mut self, site: Site, axis: usize) -> bool {
        let find = || is_wall(self.picture, self.lattice.site_region(site), axis);
        *self.walls.entry((site, axis)).or_insert_with(find)
    }

    fn walls_around(&mut self, [x, y]: Site) -> usize {
        let sides = [([x, y], 0), ([x, y], 1), ([x + 1, y], 0), ([x, y + 1], 1)];
        sides.into_iter().filter(|&(site, axis)| self.has_wall(site, axis)).count()
    }

    fn interior(&mut self, site: Site) -> Interior {
        let find = || Interior::of(self.picture, self.lattice.site_region(site));
        *self.interiors.entry(site).or_insert_with(find)
    }

    /// Whether it holds a glyph that keeps clear of its borders.
    fn is_tidy(&mut self, site: Site) -> bool {
        let [across, down] = self.lattice.pitch.map(|pitch| -0.04 * pitch);
        let room = self.lattice.site_region(site).grown(across, down);
        let interior = self.interior(site);
        interior.ink.is_some_and(|ink| {
            let inside = ink.bounds.within(room);
            inside.area() > 0.999 * ink.bounds.area()
                || inside.width > 0.999 * ink.bounds.width && self.is_number(site, 0.97)
        })
    }

    /// Whether it has a tile that keeps out of its corners.
    fn is_round(&mut self, site: Site) -> bool {
        let ground = self.interior(site).ground;
        let samples = hues(self.picture, self.lattice.site_region(site), 8, 8);
        [0, 7, 56, 63].into_iter().all(|corner| samples[corner].distance(ground) > 7.0)
    }

    /// The share of the borders within a block that are walls.
    fn walled_share(&mut self, block: &Block) -> f32 {
        let mut walls = 0;
        let mut borders = 0;
        for site in block.sites() {
            for axis in (0..2).filter(|&axis| site[axis] > block.0[axis].start) {
                walls += usize::from(self.has_wall(site, axis));
                borders += 1;
            }
        }
        walls as f32 / borders.max(1) as f32
    }

    /// The three by three sites near the middle that look most like cells.
    fn nucleus(&mut self, window: &Block) -> Option<Block> {
        let middle = window.0.clone().map(|lines| (lines.start + lines.end) / 2);
        let near = |axis: usize| {
            (window.0[axis].start + 1).max(middle[axis] - 4)
                ..(window.0[axis].end - 1).min(middle[axis] + 5)
        };
        let mut centres: Vec<Site> = Block([near(0), near(1)]).sites().collect();
        centres.sort_by_key(|site| (site[0] - middle[0]).abs() + (site[1] - middle[1]).abs());
        let blocks = centres.into_iter().map(|centre| Block(centre.map(|at| at - 1..at + 2)));
        let is_walled = |it: &Block| it.sites().all(|site| self.walls_around(site) == 4);
        blocks.clone().find(is_walled).or_else(|| {
            let scored = blocks.rev().map(|it| {
                let tidy =
                    it.sites().filter(|&site| self.is_tidy(site) || self.is_round(site)).count();
                (tidy + (9.0 * self.walled_share(&it)) as usize, it)
            });
            scored.max_by_key(|it| it.0).filter(|it| it.0 >= 4).map(|it| it.1)
        })
    }

    /// Adds lines, but not so many that an error in the pitch could tell.
    fn spread(&mut self, start: &Block, visible: &Block) -> Block {
        let limit = Block(start.0.clone().map(|lines| {
            let reach = (lines.len() as i32).max(5);
            lines.start - reach..lines.end + reach
        }));
        let mut block = start.clone();
        // Walls are quick to find and seldom mislead, so they go as far as they can first.
        for needs_walls in [true, false] {
            let mut is_growing = true;
            while is_growing {
                is_growing = false;
                for edge in Edge::ALL {
                    let larger = block.moved(edge, 1);
                    let has_room = limit.holds(&larger) && visible.holds(&larger.rim(edge));
                    if has_room
                        && larger.0[axis_of(edge)].len() <= LONGEST
                        && (self.walled_share(&larger.rim(edge)) >= WALLED_LINE
                            || !needs_walls && self.goes_on(&block, edge, visible))
                    {
                        block = larger;
                        is_growing = true;
                    }
                }
            }
        }
        block
    }

    /// For looks in which some cells have no borders.
    fn goes_on(&mut self, block: &Block, edge: Edge, visible: &Block) -> bool {
        let line = |steps: i32| block.moved(edge, steps).rim(edge);
        let is_open_plan = self.walled_share(block) < WALLED_LOOK;
        if !is_open_plan && !line(1).sites().any(|site| self.walls_around(site) == 4) {
            return false;
        }
        let mut known: Vec<Site> = Vec::new();
        for site in block.sites().step_by((block.count() / 70) | 1).chain(line(0).sites()) {
            if !self.resembles(site, &known, SAME_LOOK) {
                known.push(site);
            }
        }
        if known.len() > MOST_LOOKS {
            return false;
        }
        if is_open_plan && self.is_slab(block, edge, &known) {
            return true;
        }
        // Bare ground could be the board's only beside open cells.
        let has_bare = known.iter().any(|site| self.thumbnails[site].variation() == [false; 2]);
        let may_be_bare =
            is_open_plan && has_bare && line(0).sites().all(|site| self.walls_around(site) < 4);
        for steps in 1..=5 {
            let last = line(steps - 1);
            let is_frame = is_open_plan
                && self.is_fenced(&last, edge)
                && self.walled_share(&last) < 0.5
                && self.walled_share(&line(steps)) < 0.3;
            let belonging = match !is_frame && visible.holds(&line(steps)) {
                true => self.judge(&line(steps), &known, is_open_plan, steps == 1),
                false => Belonging::Foreign,
            };
            match belonging {
                Belonging::Board => return true,
                Belonging::Bare if may_be_bare => {}
                _ => return steps > 1 && self.is_fenced(&last, edge),
            }
        }
        false
    }

    /// Whether the next line has more of the covered cells that some looks merge into one slab:
    /// flat, of a colour that no number lies on, and never beside an empty cell.
    fn is_slab(&mut self, block: &Block, edge: Edge, known: &[Site]) -> bool {
        let (inked, plain): (Vec<Site>, Vec<Site>) =
            known.iter().partition(|&&it| self.interior(it).ink.is_some());
        let numbers: Vec<Site> = inked.into_iter().filter(|&it| self.is_number(it, 0.9)).collect();
        let open: Vec<Hue> = numbers.iter().map(|&it| self.interior(it).ground).collect();
        let is_open = |ground: Hue| open.iter().any(|it| it.distance(ground) < UNLIKE_GROUND);
        let covered: Vec<Site> =
            plain.into_iter().filter(|&it| !is_open(self.interior(it).ground)).collect();
        if open.is_empty()
            || !covered.is_empty() && covered.iter().all(|&it| self.walls_around(it) == 4)
        {
            return false;
        }
        let (mut lids, mut misfits) = (0, 0);
        let next = block.beyond(edge);
        for (inner, site) in block.rim(edge).sites().zip(next.sites()) {
            let (within, Interior { ground, ink }) = (self.interior(inner), self.interior(site));
            let is_lid = covered.is_empty()
                || covered.iter().any(|&it| self.interior(it).ground.distance(ground) < SAME_LOOK);
            match ink {
                Some(_) => misfits += usize::from(!self.is_tidy(site)),
                None if is_open(ground) => {}
                None if is_lid && (within.ink.is_some() || !is_open(within.ground)) => lids += 1,
                None => misfits += 1,
            }
        }
        lids > 0 && 8 * misfits <= next.count()
    }

    fn is_number(&mut self, site: Site, chance: f32) -> bool {
        let interior = self.interior(site);
        is_clear_number(name(self.picture, self.lattice.site_region(site), interior), chance)
    }

    fn resembles(&mut self, site: Site, known: &[Site], within: f32) -> bool {
        let find = || Thumbnail::of(self.picture, self.lattice.site_region(site));
        self.thumbnails.entry(site).or_insert_with(find);
        known.iter().any(|other| self.thumbnails[other].distance(&self.thumbnails[&site]) < within)
    }

    /// `known` are a board's looks of cell. New glyphs count only in a line that `adjoins` it.
    fn judge(
        &mut self,
        line: &Block,
        known: &[Site],
        is_open_plan: bool,
        adjoins: bool,
    ) -> Belonging {
        let mut tiles = 0;
        let mut filled = 0;
        let mut empty = 0;
        for site in line.sites() {
            let is_known = self.resembles(site, known, KNOWN_LOOK);
            let [across, down] = self.thumbnails[&site].variation();
            let is_tile = is_known
                && across
                && down
                && (self.is_tidy(site) || self.walls_around(site) == 4 || self.is_round(site));
            if is_tile
                || is_open_plan
                    && (across || down)
                    && self.interior(site).ink.is_some()
                    && self.resembles(site, known, SAME_LOOK)
            {
                tiles += 1;
                continue;
            }
            let Interior { ground, ink } = self.interior(site);
            let is_familiar = !is_open_plan
                || known.iter().any(|&it| self.interior(it).ground.distance(ground) < KNOWN_GROUND);
            if adjoins && self.is_tidy(site) && (is_familiar || self.walls_around(site) == 4) {
                filled += 1;
            } else if ink.is_none() && is_familiar {
                empty += 1;
            }
        }
        // Where every cell so far has borders, only some of the same can lead on to open ground.
        if !is_open_plan && tiles == 0 {
            return Belonging::Foreign;
        }
        match (tiles + filled, 100 * (tiles + filled + empty) / line.count()) {
            _ if tiles >= 3 && 4 * tiles >= line.count() - empty => Belonging::Board,
            (_, ..85) => Belonging::Foreign,
            (0, _) => Belonging::Bare,
            _ => Belonging::Board,
        }
    }

    /// Whether a frame runs along the outer side of the whole line.
    fn is_fenced(&mut self, line: &Block, edge: Edge) -> bool {
        let fence = if is_far(edge) { line.beyond(edge) } else { line.clone() };
        fence.sites().all(|site| self.has_wall(site, axis_of(edge)))
    }
}
