//! Looks at each cell of a board, and groups those that look alike.

use std::sync::Arc;

use super::classifier::{Belief, Classifier, Symbol};
use super::geometry::{Placement, Region};
use super::ink::Interior;
use super::likeness::Thumbnail;
use super::pixels::Picture;
use super::sampling::Hue;
use crate::engine::board::{Cell, Grid, Tile};
use crate::engine::solver::Cancel;
use crate::engine::work::give_way;

/// So few cells can be misread, or be something odd, without the rules noticing.
pub const FEW: usize = 3;
/// So many cells do not keep the rules under a wrong meaning, and so need no clear looks.
pub const MANY: usize = 8;
/// Grounds that are nearer than this, in levels of grey, are one colour.
pub const SAME_GROUND: f32 = 8.0;

/// Blanks side by side whose pictures are nearer than this are one look.
const NEXT_SHADE: f32 = 6.0;
/// A board has a few dozen looks of cell. With more than this it is something else.
const MOST_GROUPS: usize = 260;

/// How one cell looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    pub thumbnail: Thumbnail,
    pub ground: Hue,
    pub ink: Hue,
    /// The width and height of the ink, as shares of the cell.
    pub extent: [f32; 2],
    /// The ink has a second colour, as a flag on its pole has.
    pub is_two_tone: bool,
    pub belief: Belief,
    pub symbol: Symbol,
}

impl Appearance {
    fn of(picture: &Picture, cell: Region, thumbnail: Thumbnail) -> Self {
        let interior = Interior::of(picture, cell);
        let (Interior { ground, ink }, belief) = inverted(picture, cell, interior)
            .unwrap_or_else(|| (interior, name(picture, cell, interior)));
        let extent = ink.map_or([0.0; 2], |ink| {
            [ink.bounds.width / cell.width, ink.bounds.height / cell.height]
        });
        let is_two_tone = ink.is_some_and(|ink| {
            belief.likeliest() == Symbol::Flag && ink.is_two_tone(picture, ground)
        });
        let ink = ink.map_or(ground, |ink| ink.colour);
        Self { thumbnail, ground, ink, extent, is_two_tone, belief, symbol: belief.likeliest() }
    }

    /// A dot and a dash differ too little in their thumbnails, so their widths are compared.
    pub fn may_be_like(&self, other: &Self) -> bool {
        let is_small = |it: &Self| it.symbol == Symbol::Other && it.extent[1] < 0.3;
        let [one, another] = [self, other].map(|it| it.extent[0]);
        !is_small(self) && !is_small(other) || one.min(another) > 0.66 * one.max(another)
    }

    /// Whether the two must mean the same.
    pub fn is_like(&self, other: &Self) -> bool {
        // The most by which their inks, their grounds and their pictures may differ. A blank has
        // only its picture to go by, so that must be nearer.
        const INK: f32 = 35.0;
        const GROUND: f32 = 12.0;
        const PICTURE: f32 = 16.0;
        const BLANK_PICTURE: f32 = 4.5;
        let is_blank = self.symbol == Symbol::Nothing;
        self.symbol == other.symbol
            && self.may_be_like(other)
            && (is_blank || self.ink.distance(other.ink) < INK)
            && self.ground.distance(other.ground) < GROUND
            && self.thumbnail.distance(&other.thumbnail)
                < if is_blank { BLANK_PICTURE } else { PICTURE }
    }
}

pub fn name(picture: &Picture, cell: Region, Interior { ground, ink }: Interior) -> Belief {
    let Some(ink) = ink else { return Belief::certain(Symbol::Nothing) };
    let (width, height) = (ink.bounds.width / cell.width, ink.bounds.height / cell.height);
    let named = || Classifier::fitted().name(&ink.glyph(picture, ground));
    // Enlarged, a dot or a dash could be taken for anything, and a line through the cell for a 1.
    let belief = match height {
        ..0.22 => (ink.bounds.height >= 8.0 && ink.bounds.width <= ink.bounds.height)
            .then(named)
            .filter(|&it| is_clear_number(it, 0.5) || it.likeliest() == Symbol::Flag),
        0.92.. if width < 0.2 => None,
        _ => Some(named()),
    };
    let belief = belief.unwrap_or(Belief::certain(Symbol::Other));
    // A faint figure is the tile's own shading.
    let is_faint = ink.colour.distance(ground) < 28.0 && !is_clear_number(belief, 0.8);
    if is_faint { Belief::certain(Symbol::Nothing) } else { belief }
}

pub fn is_clear_number(belief: Belief, chance: f32) -> bool {
    belief.likeliest().is_number() && belief.in_symbol(belief.likeliest()) > chance
}

/// A deep shadow round a number can be taken for its ground, and the true ground for ink.
fn inverted(picture: &Picture, cell: Region, first: Interior) -> Option<(Interior, Belief)> {
    let ink = first.ink.filter(|ink| ink.bounds.area() > 0.45 * cell.area())?;
    let second = Interior::on(picture, cell, ink.colour);
    second.ink.filter(|it| {
        it.colour.distance(first.ground) > 40.0 && it.bounds.height > 0.4 * cell.height
    })?;
    let belief = name(picture, cell, second);
    is_clear_number(belief, 0.98).then_some((second, belief))
}

/// What a person has said that some looks of cell mean. The latest word counts.
#[derive(Clone, Debug, Default)]
pub struct Corrections(Vec<(Arc<Appearance>, Tile)>);

impl Corrections {
    pub fn add(&mut self, example: Arc<Appearance>, tile: Tile) {
        self.0.push((example, tile));
    }

    pub fn meaning(&self, appearance: &Appearance) -> Option<Tile> {
        self.0.iter().rfind(|(known, _)| known.is_like(appearance)).map(|&(_, tile)| tile)
    }
}

pub type Appearances = Grid<Arc<Appearance>>;

/// `None` if it was cancelled, or the cells are too varied for a board.
pub fn observe(picture: &Picture, placement: Placement, cancel: &Cancel) -> Option<Appearances> {
    const REMEMBERED: usize = 150;
    let mut distinct = Vec::<Arc<Appearance>>::new();
    let mut all = Vec::new();
    let mut illegible = 0;
    for cell in placement.size.cells() {
        let region = placement.cell_region(cell);
        let thumbnail = Thumbnail::of(picture, region);
        let twin = distinct.iter().take(REMEMBERED).find(|it| it.thumbnail.is_twin(&thumbnail));
        all.push(twin.cloned().unwrap_or_else(|| {
            let new = Arc::new(Appearance::of(picture, region, thumbnail));
            illegible += usize::from(new.belief.in_symbol(new.symbol) < 0.7);
            distinct.push(Arc::clone(&new));
            new
        }));
        if cancel.is_cancelled() || illegible > 40 + all.len() / 4 {
            return None;
        }
    }
    Some(Grid::from_fn(placement.size, |cell| Arc::clone(&all[placement.size.index(cell)])))
}

/// Cells that mean the same.
#[derive(Clone, Debug)]
pub struct Group {
    pub cells: Vec<Cell>,
    /// Of a typical cell.
    pub appearance: Arc<Appearance>,
    /// The mean over its cells.
    pub belief: Belief,
}

/// Each of the `loners` gets a group to itself. `None` if there are too many groups.
pub fn gather(appearances: &Appearances, loners: &[Cell]) -> Option<Vec<Group>> {
    let mut groups = Vec::<Group>::new();
    let mut alone = Vec::new();
    for cell in appearances.size().cells() {
        give_way();
        let appearance = Arc::clone(&appearances[cell]);
        let single = |appearance: Arc<Appearance>| Group {
            cells: vec![cell],
            belief: appearance.belief,
            appearance,
        };
        if loners.contains(&cell) {
            alone.push(single(appearance));
        } else if let Some(group) = groups.iter_mut().find(|it| it.appearance.is_like(&appearance))
        {
            group.cells.push(cell);
            for (mean, chance) in group.belief.0.iter_mut().zip(appearance.belief.0) {
                *mean += (chance - *mean) / group.cells.len() as f32;
            }
        } else if groups.len() < MOST_GROUPS {
            groups.push(single(appearance));
        } else {
            return None;
        }
    }
    let mut groups = with_shades_joined(groups, appearances);
    groups.append(&mut alone);
    Some(groups)
}

/// Uneven light makes many groups of one look, of which each is much like the next beside it.
fn with_shades_joined(mut groups: Vec<Group>, appearances: &Appearances) -> Vec<Group> {
    let size = appearances.size();
    let mut homes = Grid::filled(size, None);
    for (index, group) in
        groups.iter().enumerate().filter(|(_, it)| it.appearance.symbol == Symbol::Nothing)
    {
        group.cells.iter().for_each(|&cell| homes[cell] = Some(index));
    }
    for cell in size.cells() {
        for near in size.neighbours(cell).filter(|&near| near > cell) {
            if let (Some(kept), Some(joined)) = (homes[cell], homes[near])
                && kept != joined
                && appearances[cell].thumbnail.distance(&appearances[near].thumbnail) < NEXT_SHADE
            {
                let cells = std::mem::take(&mut groups[joined].cells);
                cells.iter().for_each(|&cell| homes[cell] = Some(kept));
                groups[kept].cells.extend(cells);
            }
        }
    }
    groups.retain(|group| !group.cells.is_empty());
    for group in groups.iter_mut().filter(|it| it.appearance.symbol == Symbol::Nothing) {
        let mut shades: Vec<_> = group.cells.iter().map(|&cell| &appearances[cell]).collect();
        shades.sort_by(|a, b| a.ground.luma().total_cmp(&b.ground.luma()));
        group.appearance = Arc::clone(shades[shades.len() / 2]);
    }
    groups
}
