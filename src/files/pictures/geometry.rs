//! Places in a picture, in pixels from its top left corner. They may be fractional.

use std::ops::Range;

use crate::engine::board::{Cell, Edge, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Region {
    pub(super) fn spanning([across, down]: [Range<f32>; 2]) -> Self {
        let (width, height) = (across.end - across.start, down.end - down.start);
        Self { left: across.start, top: down.start, width, height }
    }

    /// Its extent along an axis: 0 is across and 1 is down.
    pub(super) fn span(self, axis: usize) -> Range<f32> {
        [self.left..self.left + self.width, self.top..self.top + self.height][axis].clone()
    }

    pub(super) fn grown(self, across: f32, down: f32) -> Self {
        let (width, height) = (self.width + 2.0 * across, self.height + 2.0 * down);
        Self { left: self.left - across, top: self.top - down, width, height }
    }

    /// The part that is also in `other`. It may have no area.
    pub(super) fn within(self, other: Self) -> Self {
        Self::spanning([0, 1].map(|axis| {
            let own = self.span(axis);
            let limit = other.span(axis);
            let start = own.start.max(limit.start).min(limit.end);
            start..own.end.min(limit.end).max(start)
        }))
    }

    /// The parts left of, right of, above and below `inner`. They overlap at the corners.
    pub(super) fn around(self, inner: Self) -> [Self; 4] {
        let inner = inner.within(self);
        let [across, down] = [self.span(0), self.span(1)];
        [
            [across.start..inner.left, down.clone()],
            [inner.span(0).end..across.end, down.clone()],
            [across.clone(), down.start..inner.top],
            [across, inner.span(1).end..down.end],
        ]
        .map(Self::spanning)
    }

    pub(super) fn area(self) -> f32 {
        self.width * self.height
    }

    /// The whole pixels that it covers along an axis.
    pub(super) fn pixels(self, axis: usize) -> Range<usize> {
        let span = self.span(axis);
        span.start.round() as usize..span.end.round() as usize
    }
}

/// Where a board lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub region: Region,
    pub size: Size,
}

impl Placement {
    pub fn cell_region(self, cell: Cell) -> Region {
        let [width, height] = self.pitch();
        let left = self.region.left + f32::from(cell.x) * width;
        Region { left, top: self.region.top + f32::from(cell.y) * height, width, height }
    }

    pub(super) fn pitch(self) -> [f32; 2] {
        let Self { region, size } = self;
        [region.width / f32::from(size.width), region.height / f32::from(size.height)]
    }

    pub(super) fn lattice(self) -> (Lattice, Block) {
        let lattice = Lattice { origin: [self.region.left, self.region.top], pitch: self.pitch() };
        (lattice, Block([0..self.size.width.into(), 0..self.size.height.into()]))
    }
}

/// A grid without an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// The top left corner of site `[0, 0]`.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

/// A column and a row of a lattice.
pub type Site = [i32; 2];

impl Lattice {
    pub fn region(self, block: &Block) -> Region {
        Region::spanning([0, 1].map(|axis| {
            let at = |line: i32| self.origin[axis] + line as f32 * self.pitch[axis];
            at(block.0[axis].start)..at(block.0[axis].end)
        }))
    }

    pub fn site_region(self, [x, y]: Site) -> Region {
        self.region(&Block([x..x + 1, y..y + 1]))
    }

    /// The sites of which at most the share `overhang` sticks out of the region.
    pub fn block_in(self, region: Region, overhang: f32) -> Block {
        Block([0, 1].map(|axis| {
            let line = |at: f32| (at - self.origin[axis]) / self.pitch[axis];
            let span = region.span(axis);
            (line(span.start) - overhang).ceil() as i32..(line(span.end) + overhang).floor() as i32
        }))
    }

    /// `None` if no board has that size.
    pub fn place(self, block: &Block) -> Option<Placement> {
        let side = |axis: usize| u8::try_from(block.0[axis].len()).ok().filter(|&side| side > 0);
        let size = Size { width: side(0)?, height: side(1)? };
        Some(Placement { region: self.region(block), size })
    }
}

/// Some columns and rows of a lattice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(pub [Range<i32>; 2]);

impl Block {
    /// In reading order.
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    pub fn count(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, its)| own.start <= its.start && its.end <= own.end)
    }

    /// With one edge moved outwards by some lines, or inwards if they are negative.
    pub fn moved(&self, edge: Edge, lines: i32) -> Self {
        let mut moved = self.clone();
        let range = &mut moved.0[axis_of(edge)];
        if is_far(edge) {
            range.end += lines
        } else {
            range.start -= lines
        }
        moved
    }

    /// The line just outside an edge.
    pub fn beyond(&self, edge: Edge) -> Self {
        self.moved(edge, 1).rim(edge)
    }

    /// Its outermost line at an edge.
    pub fn rim(&self, edge: Edge) -> Self {
        let mut rim = self.clone();
        let range = &self.0[axis_of(edge)];
        let line = if is_far(edge) { range.end - 1 } else { range.start };
        rim.0[axis_of(edge)] = line..line + 1;
        rim
    }
}

/// The axis that leads to an edge.
pub fn axis_of(edge: Edge) -> usize {
    matches!(edge, Edge::Top | Edge::Bottom).into()
}

pub fn is_far(edge: Edge) -> bool {
    matches!(edge, Edge::Right | Edge::Bottom)
}

/// Whether the cell lies along that edge of a board.
pub fn borders(edge: Edge, size: Size, cell: Cell) -> bool {
    let last = [size.width, size.height][axis_of(edge)] - 1;
    [cell.x, cell.y][axis_of(edge)] == if is_far(edge) { last } else { 0 }
}
