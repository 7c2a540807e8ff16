//! Where the pointer went during a game, from the first opening on and over the board only.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use super::Millis;

/// A megabyte in memory, and about half of that on disk. A longer path is thinned.
const MOST_SAMPLES: usize = 1 << 17;
/// The cells of the classic game, in which players state a path's length.
pub const CLASSIC_CELL: u8 = 16;
/// With this, every pixel of the largest board fits in 16 bits.
const LARGEST_CELL: u8 = 128;
/// A longer gap between two samples is a rest, and the pointer travels only at its end.
const LONGEST_GLIDE: u32 = 40;

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub at: Millis,
    /// In the pixels of its path.
    pub pixel: (i16, i16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PointerPath {
    /// In pixels. A recording's own is kept, as rounding to another would change the length.
    cell_size: u8,
    /// In order of time.
    samples: Vec<Sample>,
    /// In millionths of a pixel, with what thinning has cut off. Whole numbers add up the same
    /// in any order.
    length: u64,
}

impl Default for PointerPath {
    fn default() -> Self {
        Self::new(CLASSIC_CELL)
    }
}

impl PointerPath {
    pub fn new(cell_size: u8) -> Self {
        Self { cell_size: cell_size.clamp(1, LARGEST_CELL), samples: Vec::new(), length: 0 }
    }

    pub fn cell_size(&self) -> u8 {
        self.cell_size
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn pixel(&self, spot: Point) -> (i16, i16) {
        let scaled = |cells: f32| (cells * f32::from(self.cell_size)) as i16;
        (scaled(spot.x), scaled(spot.y))
    }

    fn spot(&self, (x, y): (i16, i16)) -> Point {
        let middle = |pixel: i16| (f32::from(pixel) + 0.5) / f32::from(self.cell_size);
        Point { x: middle(x), y: middle(y) }
    }

    /// Adds a sample, in place of any that are later.
    pub fn push(&mut self, sample: Sample) {
        self.end_at(sample.at);
        match self.samples.last() {
            Some(last) if last.pixel == sample.pixel => return,
            Some(last) => self.length = self.length.saturating_add(distance(last, &sample)),
            None => {}
        }
        if self.samples.len() == MOST_SAMPLES {
            self.thin();
        }
        self.samples.push(sample);
    }

    /// Drops at least half the samples, and spaces the rest evenly in time. Dropping every other
    /// one would wear the start of a long game away, again and again.
    fn thin(&mut self) {
        let duration = self.samples.last().map_or(0, |last| last.at.0);
        let gap = duration / (MOST_SAMPLES as u32 / 2) + 1;
        self.samples.dedup_by(|later, kept| later.at.0 - kept.at.0 < gap);
    }

    /// Forgets all that came later.
    pub fn end_at(&mut self, time: Millis) {
        while let Some(late) = self.samples.pop_if(|last| last.at > time) {
            let before = self.samples.last();
            self.length = before.map_or(0, |it| self.length.saturating_sub(distance(it, &late)));
        }
    }

    /// `None` before the first sample.
    pub fn position(&self, time: Millis) -> Option<Point> {
        let (past, future) = self.samples.split_at(self.count_until(time));
        let last = past.last()?;
        let from = self.spot(last.pixel);
        let Some(next) = future.first() else { return Some(from) };
        let glide = (next.at.0 - last.at.0).min(LONGEST_GLIDE);
        let share = glide.saturating_sub(next.at.0 - time.0) as f32 / glide as f32;
        let to = self.spot(next.pixel);
        Some(Point { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) })
    }

    /// The samples from one time to another, both included.
    pub fn between(
        &self,
        from: Millis,
        to: Millis,
    ) -> impl DoubleEndedIterator<Item = (Millis, Point)> {
        let until = &self.samples[..self.count_until(to)];
        let first = until.partition_point(|sample| sample.at < from);
        until[first..].iter().map(|sample| (sample.at, self.spot(sample.pixel)))
    }

    fn count_until(&self, time: Millis) -> usize {
        self.samples.partition_point(|sample| sample.at <= time)
    }

    /// In the pixels of classic cells, to a tenth. `None` if the pointer was never seen.
    pub fn length(&self) -> Option<f64> {
        let scale = f64::from(CLASSIC_CELL) / f64::from(self.cell_size);
        (!self.samples.is_empty()).then(|| (scale * self.length as f64 / 1e5).round() / 10.0)
    }

    /// `None` if there is nothing to keep.
    pub fn packed(&self) -> Option<PackedPath> {
        let mut bytes = Vec::with_capacity(3 * self.samples.len());
        let mut before = [0; 3];
        for &Sample { at, pixel: (x, y) } in &self.samples {
            let now = [i64::from(at.0), x.into(), y.into()];
            for (now, before) in now.into_iter().zip(before) {
                push_step(&mut bytes, now - before);
            }
            before = now;
        }
        let steps = STANDARD_NO_PAD.encode(bytes);
        let packed = PackedPath { cell_size: self.cell_size, length: self.length, steps };
        (!self.samples.is_empty()).then_some(packed)
    }
}

fn distance(from: &Sample, to: &Sample) -> u64 {
    let across = f64::from(to.pixel.0) - f64::from(from.pixel.0);
    let down = f64::from(to.pixel.1) - f64::from(from.pixel.1);
    (1e6 * (across * across + down * down).sqrt()).round() as u64
}

/// A path as it is stored. `docs/reference/stored-data.md` describes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedPath {
    cell_size: u8,
    length: u64,
    steps: String,
}

impl PackedPath {
    /// `None` if it is damaged.
    pub fn unpacked(&self) -> Option<PointerPath> {
        let mut bytes = STANDARD_NO_PAD.decode(&self.steps).ok()?.into_iter();
        let mut path = PointerPath::new(self.cell_size);
        let mut now = [0; 3];
        while bytes.len() > 0 {
            for number in &mut now {
                *number += take_step(&mut bytes)?;
            }
            let pixel = (now[1].try_into().ok()?, now[2].try_into().ok()?);
            path.samples.push(Sample { at: Millis(now[0].try_into().ok()?), pixel });
        }
        let is_sound = path.samples.len() <= MOST_SAMPLES
            && path.samples.iter().all(|sample| sample.pixel.0.min(sample.pixel.1) >= 0)
            && path.samples.is_sorted_by_key(|sample| sample.at);
        is_sound.then_some(PointerPath { length: self.length, ..path })
    }
}

/// Zigzag and then LEB128, so that a small step either way takes one byte.
fn push_step(bytes: &mut Vec<u8>, step: i64) {
    let mut rest = ((step << 1) ^ (step >> 63)).cast_unsigned();
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn take_step(bytes: &mut impl Iterator<Item = u8>) -> Option<i64> {
    let mut zigzag = 0;
    for (shift, byte) in (0..35).step_by(7).zip(bytes) {
        zigzag |= i64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some((zigzag >> 1) ^ -(zigzag & 1));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(cell_size: u8, samples: &[(u32, i16, i16)]) -> PointerPath {
        let mut path = PointerPath::new(cell_size);
        for &(at, x, y) in samples {
            path.push(Sample { at: Millis(at), pixel: (x, y) });
        }
        path
    }

    #[test]
    fn the_pointer_rests_through_a_gap_and_glides_at_its_end() {
        let path = path(1, &[(10, 0, 0), (1010, 8, 4), (1020, 8, 6)]);
        let place = |time| path.position(Millis(time)).map(|spot| (spot.x, spot.y));
        let places = [(0.5, 0.5), (4.5, 2.5), (8.5, 5.5), (8.5, 6.5)].map(Some);
        assert_eq!((place(9), [900, 990, 1015, 5000].map(place)), (None, places));
        let count = |from, to| path.between(Millis(from), Millis(to)).count();
        assert_eq!([count(10, 1010), count(11, 1009), count(2000, 0)], [2, 0, 0]);
    }

    #[test]
    fn the_length_is_in_classic_pixels_and_forgets_what_is_taken_back() {
        assert_eq!(path(32, &[(0, 0, 0), (5, 30, 40)]).length(), Some(25.0));
        assert_eq!(path(16, &[(0, 0, 0), (9, 99, 7), (5, 3, 4)]).length(), Some(5.0));
        assert_eq!(path(16, &[]).length(), None);
    }

    #[test]
    fn a_long_path_is_thinned_evenly_and_keeps_its_length() {
        let steps = 5 * MOST_SAMPLES as u32;
        let zigzag: Vec<_> = (0..=steps).map(|n| (8 * n, (n % 2) as i16, 0)).collect();
        let path = path(16, &zigzag);
        assert!(path.samples().len() <= MOST_SAMPLES);
        assert!(path.between(Millis(0), Millis(steps)).count() > MOST_SAMPLES / 40);
        assert_eq!(path.length(), Some(steps.into()));
        assert_eq!(path.packed().unwrap().unpacked(), Some(path));
    }

    #[test]
    fn a_path_survives_packing_and_a_damaged_one_is_refused() {
        let path = path(24, &[(0, 32_000, 0), (0, 0, 63), (u32::MAX, 64, 0)]);
        let packed = path.packed().unwrap();
        assert_eq!(packed.unpacked(), Some(path));
        let back_in_time = STANDARD_NO_PAD.encode([4, 0, 0, 1, 0, 0]);
        let off_board = STANDARD_NO_PAD.encode([0, 1, 0]);
        for steps in ["AAA", "////////", "?", &back_in_time, &off_board] {
            assert_eq!(PackedPath { steps: steps.into(), ..packed.clone() }.unpacked(), None);
        }
    }
}
