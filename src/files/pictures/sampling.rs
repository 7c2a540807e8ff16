//! Any region of a picture at any resolution.

use std::ops::Range;

use super::geometry::Region;
use super::pixels::Picture;
use crate::engine::work::give_way;

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

/// Brightness and two differences of colour. The differences count for less, since compression
/// smears them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hue(pub [f32; 3]);

impl Hue {
    pub fn of([red, green, blue]: Rgb) -> Self {
        let luma = 0.3 * red + 0.59 * green + 0.11 * blue;
        Self([luma, 0.4 * (blue - luma), 0.5 * (red - luma)])
    }

    pub fn luma(self) -> f32 {
        self.0[0]
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let [a, b, c] = [self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]];
        (a * a + b * b + c * c).sqrt()
    }

    /// Of each channel by itself. Black if there is no hue.
    pub fn median(hues: impl Iterator<Item = Self> + Clone) -> Self {
        Self([0, 1, 2].map(|channel| quantile(hues.clone().map(|hue| hue.0[channel]), 0.5)))
    }
}

/// The value that this share of the values is below. Zero if there is none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The mean colour of each of `columns` by `rows` parts of the region, in reading order. The
/// picture's outermost pixels stand in for whatever is off it.
pub fn resample(picture: &Picture, region: Region, columns: usize, rows: usize) -> Vec<Rgb> {
    let across = Taps::new(region.span(0), columns, picture.width());
    let down = Taps::new(region.span(1), rows, picture.height());
    let reach = across.reach();
    let mut line = vec![0.0; 4 * reach.len()];
    let mut samples = Vec::with_capacity(columns * rows);
    for (row, (top, weights)) in down.each().enumerate() {
        if row % 32 == 0 {
            give_way();
        }
        line.fill(0.0);
        for (y, &weight) in (top..).zip(weights) {
            for (sum, &byte) in line.iter_mut().zip(picture.row(y)[reach.clone()].as_flattened()) {
                *sum += weight * f32::from(byte);
            }
        }
        for (left, weights) in across.each() {
            let mut sum = [0.0; 4];
            for (pixel, weight) in line.as_chunks::<4>().0[left - reach.start..].iter().zip(weights)
            {
                sum = std::array::from_fn(|channel| sum[channel] + weight * pixel[channel]);
            }
            samples.push([sum[0], sum[1], sum[2]]);
        }
    }
    samples
}

pub fn hues(picture: &Picture, region: Region, columns: usize, rows: usize) -> Vec<Hue> {
    resample(picture, region, columns, rows).into_iter().map(Hue::of).collect()
}

/// Along one axis, the pixels that make up each sample.
struct Taps {
    /// A sample's first pixel, and where its weights are.
    samples: Vec<(usize, Range<usize>)>,
    weights: Vec<f32>,
}

impl Taps {
    fn new(span: Range<f32>, count: usize, pixels: usize) -> Self {
        let step = (span.end - span.start) / count as f32;
        // A box of at least one pixel interpolates when enlarging, and averages when shrinking.
        let width = step.clamp(1.0, pixels as f32);
        let mut taps = Self {
            samples: Vec::with_capacity(count),
            weights: Vec::with_capacity(count * (width as usize + 2)),
        };
        for index in 0..count {
            let middle = span.start + (index as f32 + 0.5) * step;
            let start = (middle - width / 2.0).clamp(0.0, pixels as f32 - width);
            let first = start as usize;
            let from = taps.weights.len();
            for pixel in first..((start + width) as usize + 1).min(pixels) {
                let overlap = (start + width).min(pixel as f32 + 1.0) - start.max(pixel as f32);
                taps.weights.push(overlap / width);
            }
            taps.samples.push((first, from..taps.weights.len()));
        }
        taps
    }

    fn each(&self) -> impl Iterator<Item = (usize, &[f32])> {
        self.samples.iter().map(|(first, weights)| (*first, &self.weights[weights.clone()]))
    }

    fn reach(&self) -> Range<usize> {
        let start = self.each().map(|(first, _)| first).min().unwrap_or(0);
        start..self.each().map(|(first, weights)| first + weights.len()).max().unwrap_or(0)
    }
}

/// The sum of products, as far as `short` goes. Separate sums let the compiler use vectors.
#[inline]
pub fn dot(long: &[f32], short: &[f32]) -> f32 {
    let (chunks, rest) = short.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (one, other) in long.as_chunks::<8>().0.iter().zip(chunks) {
        sums = std::array::from_fn(|at| sums[at] + one[at] * other[at]);
    }
    let tail = long[8 * chunks.len()..].iter().zip(rest).map(|(one, other)| one * other);
    sums.into_iter().chain(tail).sum()
}
