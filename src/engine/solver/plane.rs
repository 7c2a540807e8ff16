//! A board as one flat array with a margin of two cells, so that looking around needs no
//! test for the edge and whole-board passes compile to vector instructions.

use std::ops::{Index, IndexMut, Range};

use crate::engine::board::{Cell, Size};

/// Whole-board passes work on this many cells at a time.
pub const LANES: usize = 32;

/// A cell's place in a [`Plane`]. Spots sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u32);

impl Spot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some of a cell's eight neighbours, one bit each in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(pub u8);

impl Ring {
    /// The column and row of each direction.
    pub const OFFSETS: [(i32, i32); 8] =
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

    /// The directions in which `wanted` lies.
    #[inline(always)]
    pub fn of(around: [u8; 8], wanted: u8) -> Self {
        // Masks vectorise well, where shifts of single bytes do not.
        let bit = |way: usize| u8::from(around[way] == wanted).wrapping_neg() & 1 << way;
        Self(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7))
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn directions(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let direction = (bits != 0).then(|| bits.trailing_zeros() as usize % 8)?;
            bits &= bits - 1;
            Some(direction)
        })
    }
}

/// Maps cells to spots for boards of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    width: u8,
    height: u8,
    steps: [i32; 8],
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let row = i32::from(size.width) + 2;
        let steps = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
        Self { width: size.width, height: size.height, steps }
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn stride(&self) -> usize {
        usize::from(self.width) + 2
    }

    fn origin(&self) -> usize {
        (2 * self.stride() + 2).next_multiple_of(LANES)
    }

    /// Whole blocks of [`LANES`] that cover the board.
    pub fn body(&self) -> Range<usize> {
        let length = (usize::from(self.height) * self.stride()).next_multiple_of(LANES);
        self.origin()..self.origin() + length
    }

    /// The blocks of the body that hold or touch a spot in `range`.
    pub fn widen(&self, range: Range<usize>) -> Range<usize> {
        let body = self.body();
        let reach = self.stride() + 1;
        let start = (range.start - reach) / LANES * LANES;
        start.max(body.start)..(range.end + reach).next_multiple_of(LANES).min(body.end)
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        Spot((self.origin() + usize::from(cell.y) * self.stride() + usize::from(cell.x)) as u32)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let offset = spot.0 - self.origin() as u32;
        let stride = self.stride() as u32;
        Cell::new((offset % stride) as u8, (offset / stride) as u8)
    }

    /// The spots of row `y`.
    pub fn row(&self, y: usize) -> Range<usize> {
        let start = self.origin() + y * self.stride();
        start..start + usize::from(self.width)
    }

    /// The spot up to two columns and rows away.
    pub fn shifted(&self, spot: Spot, dx: i32, dy: i32) -> Spot {
        Spot(spot.0.wrapping_add_signed(dy * self.stride() as i32 + dx))
    }

    pub fn step(&self, spot: Spot, direction: usize) -> Spot {
        Spot(spot.0.wrapping_add_signed(self.steps[direction]))
    }

    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        std::array::from_fn(|direction| self.step(spot, direction))
    }

    pub fn ring(&self, centre: Spot, ring: Ring) -> impl Iterator<Item = Spot> {
        ring.directions().map(move |direction| self.step(centre, direction))
    }

    /// Sets each spot of `range` in `output` from its eight neighbours in `input`.
    #[inline(always)]
    pub fn gather(
        &self,
        range: Range<usize>,
        input: &Plane<u8>,
        output: &mut Plane<u8>,
        combine: impl Fn([u8; 8]) -> u8,
    ) {
        self.revise(range, [input, input], output, |around, _, _| combine(around));
    }

    /// The same, given also the spot's own value in `beside` and its old one in `output`. Returns
    /// the union of the new values' bits. The range is of whole blocks.
    #[inline(always)]
    pub fn revise(
        &self,
        range: Range<usize>,
        [input, beside]: [&Plane<u8>; 2],
        output: &mut Plane<u8>,
        combine: impl Fn([u8; 8], u8, u8) -> u8,
    ) -> u8 {
        let output = output.0[range.clone()].as_chunks_mut::<LANES>().0;
        let count = output.len();
        let beside = &beside.0[range.clone()].as_chunks::<LANES>().0[..count];
        let view = |way: usize| {
            let start = self.step(Spot(range.start as u32), way).index();
            &input.0[start..].as_chunks::<LANES>().0[..count]
        };
        let a = view(0);
        let b = view(1);
        let c = view(2);
        let d = view(3);
        let e = view(4);
        let f = view(5);
        let g = view(6);
        let h = view(7);
        let mut union = [0; LANES];
        for block in 0..count {
            // Copies cannot overlap the output, so the loop needs no test for that.
            let a = a[block];
            let b = b[block];
            let c = c[block];
            let d = d[block];
            let e = e[block];
            let f = f[block];
            let g = g[block];
            let h = h[block];
            let beside = beside[block];
            let mut values = output[block];
            for i in 0..LANES {
                let around = [a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]];
                values[i] = combine(around, beside[i], values[i]);
                union[i] |= values[i];
            }
            output[block] = values;
        }
        union.into_iter().fold(0, |all, one| all | one)
    }

    /// Visits, in reading order, the spots whose values in two planes pass `test`.
    #[inline(always)]
    pub fn scan(
        &self,
        planes: [&Plane<u8>; 2],
        test: impl Fn(u8, u8) -> bool,
        mut visit: impl FnMut(Spot),
    ) {
        /// Multiplying by this moves the low bit of each byte into the top byte.
        const PACK: u64 = 0x0102_0408_1020_4080;
        let body = self.body();
        let [first, second] = planes.map(|plane| plane.0[body.clone()].as_chunks::<LANES>().0);
        for (block, (first, second)) in first.iter().zip(second).enumerate() {
            let mut passed = [0; LANES];
            for lane in 0..LANES {
                passed[lane] = u8::from(test(first[lane], second[lane]));
            }
            if passed == [0; LANES] {
                continue;
            }
            let mut bits = 0;
            for (eighth, bytes) in passed.as_chunks().0.iter().enumerate() {
                bits |= u64::from_le_bytes(*bytes).wrapping_mul(PACK) >> 56 << (8 * eighth);
            }
            while bits != 0 {
                visit(Spot((body.start + block * LANES) as u32 + bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
    }
}

/// One value for each spot of a [`Frame`].
#[derive(Clone, Debug, Default, Hash)]
pub struct Plane<T>(Vec<T>);

impl<T: Copy> Plane<T> {
    /// Fills the plane for a frame, reusing its memory.
    pub fn reset(&mut self, frame: &Frame, value: T) {
        self.0.clear();
        self.0.resize(frame.body().end + frame.origin(), value);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}

impl<T> Index<Spot> for Plane<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for Plane<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}

impl<T> Index<Range<usize>> for Plane<T> {
    type Output = [T];

    fn index(&self, range: Range<usize>) -> &[T] {
        &self.0[range]
    }
}

impl<T> IndexMut<Range<usize>> for Plane<T> {
    fn index_mut(&mut self, range: Range<usize>) -> &mut [T] {
        &mut self.0[range]
    }
}
